"""Gives a job to one build, and checks the answer."""

import json
import sys
import tempfile
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from decksat_bench.calls import NO, UNKNOWN, YES
from decksat_bench.checks import WrongAnswerError
from decksat_bench.machine import TOOLS
from decksat_bench.process import Argument, Run, measure
from decksat_bench.units import seconds
from decksat_bench.wide.job import Call, Job

PYTHON_CALL = Path(__file__).with_name("python_call.py")
REFUSED = 2

# A call that is quicker than this many seconds is made thrice, and its best time counts.
NOISY = 0.05
# Making a job's input may take this many times the cap.
PREPARATION_CAPS = 10


class Ending(Enum):
    ANSWERED = "answered"
    CAPPED = "hit the cap"
    # It has no such command, flag or Python package, or it gives up.
    DECLINED = "declined"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Timing:
    ending: Ending
    seconds: float = 0
    answer: object = None
    # Why there is no answer.
    cause: str = ""

    def __str__(self) -> str:
        if self.ending is Ending.ANSWERED:
            return seconds(self.seconds)
        if self.ending is Ending.CAPPED:
            return f"≥ {seconds(self.seconds)}"
        return f"{self.ending.value}: {self.cause}"


def command_line(program: Path, job: Job) -> list[Argument]:
    call = job.call
    if job.on_one_thread:
        call = replace(call, options={**call.options, "threads": 1})
    if not job.in_python:
        return [program, *call.words(), *(["--json"] if job.answer else [])]
    function = call.command.replace(" ", "_")
    arguments = [json.dumps(call.operands), json.dumps(call.options)]
    return [sys.executable, "-P", PYTHON_CALL, program.with_name("python"), function, *arguments]


def prepare(program: Path, call: Call, folder: Path, cap: float) -> Run:
    words = call.words()
    command: list[Argument] = [program, *words]
    if call.command == "cadical":
        command = [TOOLS / "cadical", *words[1:]]
    return measure(command, wall_limit=PREPARATION_CAPS * cap, cwd=folder)


def last_words(run: Run) -> str:
    return (run.stderr.strip().splitlines() or [f"exit status {run.status}"])[-1][:100]


def time_once(program: Path, job: Job, cap: float) -> Timing:
    with tempfile.TemporaryDirectory(prefix="decksat-bench-") as scratch:
        folder = Path(scratch)
        for name, text in job.files.items():
            (folder / name).write_text(text)
        for call in job.preparation:
            # CaDiCaL exits with 10 when it has a model.
            if (run := prepare(program, call, folder, cap)).status not in (YES, 10):
                return Timing(Ending.DECLINED, cause=f"no input from `{call}`: {last_words(run)}")
        limits = (cap, PREPARATION_CAPS * cap) if job.on_one_thread else (0, cap)
        command = command_line(program, job)
        run = measure(command, cpu_limit=limits[0], wall_limit=limits[1], cwd=folder)
    time = run.cpu if job.on_one_thread else run.wall
    if run.timed_out:
        return Timing(Ending.CAPPED, time)
    if run.status not in (YES, NO):
        ending = Ending.DECLINED if run.status in (REFUSED, UNKNOWN) else Ending.FAILED
        return Timing(ending, cause=last_words(run))
    try:
        results = run.json_lines() if job.answer else []
        if any(result.get("answer") == "unknown" for result in results):
            return Timing(Ending.DECLINED, cause="unknown")
        return Timing(Ending.ANSWERED, time, job.answer(results) if job.answer else run.status)
    except (WrongAnswerError, LookupError, ValueError) as error:
        return Timing(Ending.FAILED, cause=f"{error!r}: {last_words(run)}")


def time_job(program: Path, job: Job, cap: float) -> Timing:
    if job.in_python and not (program.parent / "python/decksat").is_dir():
        return Timing(Ending.DECLINED, cause="it has no Python package")
    first = time_once(program, job, cap)
    if first.ending is not Ending.ANSWERED or first.seconds >= NOISY or job.preparation:
        return first
    timings = [first, *(time_once(program, job, cap) for _ in range(2))]
    return min(timings, key=lambda timing: (timing.ending is Ending.ANSWERED, timing.seconds))
