"""Compares the times of today's build with those of the releases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import geometric_mean

from decksat_bench.table import line
from decksat_bench.wide.job import Job
from decksat_bench.wide.timing import Ending, Timing

# The inputs are summed up by the longer of the two times that are compared.
LEAST_SECONDS = {"all": 0, "0.1 s or more": 0.1, "1 s or more": 1}
# A process that did next to nothing may be charged no CPU time.
SHORTEST = 0.001


@dataclass(frozen=True)
class Measured:
    kind: str
    job: Job
    today: Timing
    # By commit.
    releases: Mapping[str, Timing]

    def faults(self) -> Iterator[str]:
        builds = {"today's build": self.today, **self.releases}
        answers = {
            name: timing.answer
            for name, timing in builds.items()
            if timing.ending is Ending.ANSWERED
        }
        if any(answer != next(iter(answers.values())) for answer in answers.values()):
            yield f"{self.job}: the answers differ: {str(answers)[:300]}"
        is_lost = self.today.ending is Ending.DECLINED and answers
        if self.today.ending is Ending.FAILED or is_lost:
            yield f"{self.job}: today's build {self.today}"


@dataclass(frozen=True)
class SpeedUp:
    """A release's time over today's. A call that hit the cap counts with the time that it had."""

    job: Job
    today: Timing
    then: Timing

    @property
    def factor(self) -> float:
        return max(self.then.seconds, SHORTEST) / max(self.today.seconds, SHORTEST)


def speed_up(measured: Measured, commits: Sequence[str]) -> SpeedUp | None:
    """Against the fastest of these releases. None unless one side answered and the other ran."""
    timed = (Ending.ANSWERED, Ending.CAPPED)
    others = [
        measured.releases[each] for each in commits if measured.releases[each].ending in timed
    ]
    if not others or measured.today.ending not in timed:
        return None
    then = min(others, key=lambda timing: (timing.ending is Ending.CAPPED, timing.seconds))
    if then.ending is measured.today.ending is Ending.CAPPED:
        return None
    return SpeedUp(measured.job, measured.today, then)


def mean_text(speed_ups: Sequence[SpeedUp]) -> str:
    """It is a bound if calls of one side hit the cap, and only a rough figure if of both."""
    is_more = any(each.then.ending is Ending.CAPPED for each in speed_ups)
    is_less = any(each.today.ending is Ending.CAPPED for each in speed_ups)
    mark = "≈ " if is_more and is_less else "≥ " if is_more else "≤ " if is_less else ""
    return f"{mark}{geometric_mean(each.factor for each in speed_ups):.2f}"


def rows_of_kind(kind: str, inputs: Sequence[Measured], commits: Sequence[str]) -> Iterator[str]:
    """The longest inputs come first. A group that adds none to the one before is left out."""
    compared = [found for each in inputs if (found := speed_up(each, commits))]
    if not compared:
        yield line([kind, "all", f"0 of {len(inputs)}", "", "", ""])
    shown: list[SpeedUp] = []
    for group, least in reversed(LEAST_SECONDS.items()):
        chosen = [each for each in compared if max(each.today.seconds, each.then.seconds) >= least]
        if len(chosen) == len(shown):
            continue
        shown = chosen
        worst = min(chosen, key=lambda each: each.factor)
        count = f"{len(chosen)} of {len(inputs)}"
        cause = f"{worst.job}: {worst.today} against {worst.then}"
        yield line([kind, group, count, mean_text(chosen), mean_text([worst]), cause])


def table(measured: Sequence[Measured], commits: Sequence[str]) -> str:
    header = ["Kind", "Inputs", "Compared", "Geometric mean", "Worst", "Worst input"]
    lines = [line(header), line("---" for _ in header)]
    for kind in dict.fromkeys(each.kind for each in measured):
        lines += rows_of_kind(kind, [each for each in measured if each.kind == kind], commits)
    return "\n".join(lines)


def without_answer(measured: Sequence[Measured]) -> Iterator[str]:
    for each in measured:
        builds = {"today": each.today, **each.releases}
        lacking = [
            f"{name} {timing}"
            for name, timing in builds.items()
            if timing.ending is not Ending.ANSWERED
        ]
        if lacking:
            yield f"- {each.kind}, {each.job}: {'; '.join(lacking)}"


def report(measured: Sequence[Measured], commits: Sequence[str]) -> str:
    rivals = {commit: [commit] for commit in commits}
    if len(commits) > 1:
        rivals["the faster release"] = list(commits)
    parts = ["Each figure is a release's time divided by today's, so more than 1 is a gain."]
    parts += [f"## Against {name}\n\n{table(measured, each)}" for name, each in rivals.items()]
    if lacking := list(without_answer(measured)):
        parts.append("## Calls without an answer\n\n" + "\n".join(lacking))
    if faults := [f"- {fault}" for each in measured for fault in each.faults()]:
        parts.append("## FAILED\n\n" + "\n".join(faults))
    return "\n\n".join(parts)
