"""The command line of `bench/run wide`."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from random import Random

from decksat_bench.checks import WrongAnswerError
from decksat_bench.decks import Cell
from decksat_bench.machine import CORES, ROOT, processor, set_up
from decksat_bench.process import measure
from decksat_bench.releases import RELEASES, release_program
from decksat_bench.units import count, duration
from decksat_bench.wide.job import Job
from decksat_bench.wide.other_commands import OTHER_COMMANDS
from decksat_bench.wide.searches import ORDERS, SEARCHES, Draw
from decksat_bench.wide.summary import Measured, report
from decksat_bench.wide.timing import time_job

KINDS = [*SEARCHES, *OTHER_COMMANDS]
FRONT_ENDS = ["cli", "python"]
# Of the searches, one in so many is called from Python too.
PYTHON_EVERY = 4


def some_of(known: Sequence[str]) -> Callable[[str], list[str]]:
    def choose(text: str) -> list[str]:
        for pattern in text.split(","):
            if not any(fnmatchcase(name, pattern) for name in known):
                raise argparse.ArgumentTypeError(f"{pattern!r} is none of {', '.join(known)}")
        return [name for name in known if any(map(partial(fnmatchcase, name), text.split(",")))]

    return choose


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench/run wide",
        description="Time inputs drawn at random, beside earlier releases, and print Markdown.",
        epilog=f"kinds: {', '.join(KINDS)}",
    )
    add = parser.add_argument
    add("--seed", type=int, default=0, metavar="N", help="fixes the inputs (default: 0)")
    add("--draws", type=count, default=12, metavar="N", help="of each search (default: 12)")
    add("--cap", type=duration, default=3.0, metavar="S", help="stops a call (default: 3 seconds)")
    add("--program", type=Path, metavar="PATH", help="measure this decksat in place of today's")
    for flag, known in {
        "--kinds": KINDS,
        "--orders": ["6", "7", "8", "9"],
        "--front-ends": FRONT_ENDS,
        "--releases": list(RELEASES),
    }.items():
        among = "the kinds below" if known is KINDS else ",".join(known)
        help_text = f"only these, among {among}; * is a wildcard"
        add(flag, type=some_of(known), default=known, metavar="A,B", help=help_text)
    return parser


@cache
def falls_to_counting(program: Path, cell: Cell) -> bool:
    run = measure([program, "solve", *cell.flags().split(), "--json", "--time-limit", 0.2])
    return run.json().get("evidence") == "counting"


def draw_jobs(options: argparse.Namespace, reference: Path) -> Iterator[tuple[str, Job]]:
    """Each job has a generator of its own, so the choice of kinds and draws changes no other."""
    orders = [order for order in ORDERS if str(order) in options.orders]
    for kind in options.kinds:
        is_search = kind in SEARCHES
        for turn in range(options.draws if is_search else 2):
            random = Random(f"{options.seed} {kind} {turn}")
            if is_search:
                # A condition's turn must not fix its order.
                place = random.randrange(len(orders)) if kind == "conditions" else turn
                order = orders[place % len(orders)]
                job = SEARCHES[kind](
                    Draw(random, turn, order, partial(falls_to_counting, reference))
                )
            else:
                job = OTHER_COMMANDS[kind](random, turn == 1)
            if "cli" in options.front_ends:
                yield kind, job
            is_sampled = turn % PYTHON_EVERY == 0 or "cli" not in options.front_ends
            if "python" in options.front_ends and (is_sampled or not is_search):
                yield (
                    f"{kind if is_search else 'other commands'} in Python",
                    replace(job, in_python=True),
                )


def main(arguments: Sequence[str]) -> int:
    parser = make_parser()
    options = parser.parse_args(arguments)
    targets = ("decksat_program", "decksat_printer", "decksat_python")
    if options.program is None and not set_up("build", "release", *targets):
        return 2
    today = (options.program or ROOT / "build/decksat").absolute()
    if not today.is_file():
        parser.error(f"--program: {today} is not a program")
    try:
        releases = {commit: release_program(commit) for commit in options.releases}
    except WrongAnswerError as error:
        parser.error(str(error))

    measured = []
    for kind, job in draw_jobs(options, next(iter(releases.values()))):
        now = time_job(today, job, options.cap)
        then = {commit: time_job(program, job, options.cap) for commit, program in releases.items()}
        measured.append(Measured(kind, job, now, then))
        others = "".join(f"; {commit} {timing}" for commit, timing in then.items())
        print(f"{kind}, {job}: {now}{others}", file=sys.stderr)
    measured.sort(key=lambda each: each.job.in_python)
    print(f"Seed {options.seed}, cap {options.cap:g} s, on {CORES} cores of {processor()}.")
    print(report(measured, options.releases))
    return int(any(fault for each in measured for fault in each.faults()))
