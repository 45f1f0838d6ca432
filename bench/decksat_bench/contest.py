"""Runs decksat and its peers on the same tasks, and compares their totals."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean

from decksat_bench import calls
from decksat_bench.bench import Bench
from decksat_bench.peers import cp_sat, gap, textbook
from decksat_bench.peers.peer import Attempt, Peer
from decksat_bench.rows import Figure
from decksat_bench.tasks import Enumerate, Task, Trial
from decksat_bench.units import seconds, size

PEERS = (textbook.PEER, cp_sat.PEER, gap.PEER)

# A peer is stopped once its total is this many times the best peer's.
WELL_BEHIND = 2

# decksat gets no further seeds on a row once it has had this many seconds.
ENOUGH_SECONDS = 5


@dataclass(frozen=True)
class Contest:
    """Tasks, limits for one call, and targets; a target that is infinite or zero is none."""

    tasks: Sequence[Task]
    limit: float
    peer_limit: float = 10
    speed_up: float = 0
    total_seconds: float = math.inf  # with the time of `verify`
    each_seconds: float = math.inf
    proof_bytes: float = math.inf


@dataclass(frozen=True)
class Score:
    """One program's trials: a list for each task that it began, with a trial for each seed."""

    trials: list[list[Trial]]
    tasks: int

    def all(self) -> list[Trial]:
        return [trial for each in self.trials for trial in each]

    def total(self) -> float:
        return sum(fmean(trial.seconds for trial in each) for each in self.trials)

    def slowest(self) -> float:
        return max(trial.seconds for trial in self.all())

    def proof_bytes(self) -> float:
        return sum(fmean(trial.proof_bytes for trial in each) for each in self.trials)

    def verify_seconds(self) -> float:
        return sum(fmean(trial.verify_seconds for trial in each) for each in self.trials)

    def timed_out(self) -> int:
        return sum(not all(trial.finished for trial in each) for each in self.trials)

    def is_lower_bound(self) -> bool:
        return self.timed_out() > 0 or len(self.trials) < self.tasks

    def __str__(self) -> str:
        notes = [f"{'≥ ' if self.is_lower_bound() else ''}{seconds(self.total())}"]
        if len(self.trials) < self.tasks:
            notes.append(f"stopped after {len(self.trials)} of {self.tasks}")
        if self.timed_out():
            notes.append(f"{self.timed_out()} of {len(self.trials)} timed out")
        if (seeds := max(map(len, self.trials))) > 1:
            notes.append(f"{seeds} seeds")
        notes.append(size(max(trial.peak_bytes for trial in self.all())))
        if self.proof_bytes():
            notes.append(f"proofs {size(self.proof_bytes())}")
        if self.verify_seconds():
            notes.append(f"`verify` {seconds(self.verify_seconds())}")
        return ", ".join(notes)


def score_decksat(bench: Bench, contest: Contest, threads: int) -> Score:
    score = Score([[] for _ in contest.tasks], len(contest.tasks))
    for seed in bench.seeds:
        for task, trials in zip(contest.tasks, score.trials, strict=True):
            trials.append(
                calls.attempt(bench, Attempt(task, threads, seed, bench.limit(contest.limit)))
            )
        if sum(trial.seconds for trial in score.all()) > ENOUGH_SECONDS:
            break
    return score


def score_peer(
    run: Callable[[Task, int], Trial | None], tasks: Sequence[Task], seeds: range, cut_off: float
) -> Score | None:
    """The first seed on every task, then the others where it finished. None if not run."""
    score = Score([], len(tasks))
    for task in tasks:
        trial = run(task, seeds[0])
        if trial is None:
            return None
        score.trials.append([trial])
        if score.total() > cut_off:
            return score
    for task, trials in zip(tasks, score.trials, strict=True):
        if trials[0].finished:
            trials.extend(trial for seed in seeds[1:] if (trial := run(task, seed)))
    return score


def score_peers(bench: Bench, contest: Contest, threads: int) -> dict[str, Score | None]:
    limit = bench.peers.limit_override or contest.peer_limit
    listing = any(isinstance(task, Enumerate) for task in contest.tasks)
    # No peer lists decks of several sizes in one call.
    tasks = [
        part
        for task in contest.tasks
        for part in (task.by_cards() if isinstance(task, Enumerate) else [task])
    ]

    def run(peer: Peer, task: Task, seed: int) -> Trial | None:
        return bench.peers.trial(peer, Attempt(task, threads if peer.parallel else 1, seed, limit))

    scores: dict[str, Score | None] = {}
    for peer in PEERS:
        if listing and not peer.enumerates:
            continue
        best = min((score.total() for score in scores.values() if score), default=math.inf)
        # A parallel search varies from run to run whatever its seed, and costs every core.
        repeated = peer.seeded and not (peer.parallel and threads > 1)
        seeds = bench.seeds if repeated else range(1)
        scores[peer.name] = score_peer(partial(run, peer), tasks, seeds, WELL_BEHIND * best)
    return scores


def ratio_text(ours: Score, theirs: Score) -> str:
    if ours.is_lower_bound() and theirs.is_lower_bound():
        return "unknown"
    ratio = theirs.total() / ours.total()
    bound = "≥ " if theirs.is_lower_bound() else "≤ " if ours.is_lower_bound() else ""
    return f"{bound}{ratio:,.{1 if ratio < 100 else 0}f}"


def judge(contest: Contest, ours: Score, peers: Sequence[Score | None]) -> bool | None:
    """Whether the targets are met; None if a peer that was not run could change that."""
    met = (
        not ours.timed_out()
        and ours.total() + ours.verify_seconds() < contest.total_seconds
        and ours.slowest() < contest.each_seconds
        and ours.proof_bytes() < contest.proof_bytes
        and all(peer.total() >= contest.speed_up * ours.total() for peer in peers if peer)
    )
    return None if met and contest.speed_up and None in peers else met


def hold(contest: Contest, threads: int, bench: Bench) -> Figure:
    peers = score_peers(bench, contest, threads)
    columns = {peer.name: "cannot list" for peer in PEERS}
    columns |= {name: str(score or "not run") for name, score in peers.items()}
    if bench.only_peers:
        return Figure("not run", None, columns)
    ours = score_decksat(bench, contest, threads)
    fastest = min((score for score in peers.values() if score), key=Score.total, default=None)
    columns["Times the fastest peer"] = ratio_text(ours, fastest) if fastest else ""
    slowest = f", slowest {seconds(ours.slowest())}" if ours.tasks > 1 else ""
    return Figure(f"{ours}{slowest}", judge(contest, ours, list(peers.values())), columns)
