"""Calls of decksat whose answers are checked."""

import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.checks import require
from decksat_bench.peers.peer import Attempt
from decksat_bench.process import Argument, Run
from decksat_bench.rows import Figure
from decksat_bench.tasks import Decide, Enumerate, Trial
from decksat_bench.units import seconds

YES, NO, UNKNOWN = 0, 1, 3
ANSWERS = {YES: "exists", NO: "impossible", UNKNOWN: "unknown"}
VERIFY_LIMIT = 600


def solve(bench: Bench, question: str, *more: Argument, limit: float) -> Run:
    """Runs `solve`, whose exit status must agree with its answer."""
    flags = [*question.split(), *more, "--json", "--time-limit", bench.limit(limit)]
    run = bench.decksat("solve", *flags, limit=limit).expect(*ANSWERS)
    expect_fields(run, answer=ANSWERS[run.status])
    return run


def expect_fields(run: Run, **expected: object) -> dict[str, Any]:
    result = run.json()
    for key, value in expected.items():
        require(
            result.get(key) == value, f"`{run.command}`: {key} is {result.get(key)}, not {value}"
        )
    return result


def verify(bench: Bench, folder: Path) -> Run:
    run = bench.decksat("verify", folder, "--json", limit=VERIFY_LIMIT).expect(YES)
    expect_fields(run, verified=True)
    return run


def unfinished(run: Run) -> Figure:
    return Figure(f"unknown after {seconds(run.wall)}", met=False)


def time_of(run: Run, given: Attempt) -> float:
    return run.cpu if given.threads == 1 else run.wall


def to_trial(run: Run, given: Attempt) -> Trial:
    if run.status == UNKNOWN:
        return Trial(given.limit, False, run.peak_bytes)
    return Trial(time_of(run, given), True, run.peak_bytes)


def attempt_to_decide(bench: Bench, task: Decide, given: Attempt) -> Trial:
    certificate = bench.scratch / "certificate"
    flags: list[Argument] = ["--method", "search", "--threads", given.threads, "--seed", given.seed]
    if not task.exists:
        flags += ["--certificate", certificate]
    run = solve(bench, task.cell.flags(), *flags, limit=given.limit)
    if run.status != UNKNOWN:
        task.check([run.json()["deck"]] if run.status == YES else [])
    trial = to_trial(run, given)
    if run.status == NO:
        expect_fields(run, evidence="search")
        checking = time_of(verify(bench, certificate), given)
        trial = replace(trial, proof_bytes=bytes_in(certificate), verify_seconds=checking)
    # A certificate that is left would be resumed.
    shutil.rmtree(certificate, ignore_errors=True)
    return trial


def attempt_to_enumerate(bench: Bench, task: Enumerate, given: Attempt) -> Trial:
    flags: list[Argument] = ["--json", "--threads", given.threads, "--time-limit", given.limit]
    run = bench.decksat("enumerate", *task.flags().split(), *flags, limit=given.limit)
    if run.expect(YES, UNKNOWN).status == YES:
        task.check([line["deck"] for line in run.json_lines()])
    return to_trial(run, given)


def attempt(bench: Bench, given: Attempt) -> Trial:
    if isinstance(given.task, Decide):
        return attempt_to_decide(bench, given.task, given)
    return attempt_to_enumerate(bench, given.task, given)
