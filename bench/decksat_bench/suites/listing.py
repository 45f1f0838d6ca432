"""Counting classes, beside the last release and nauty's genbgL. CPU time on one core."""

from dataclasses import replace
from functools import partial

from decksat_bench.bench import Bench
from decksat_bench.calls import UNKNOWN, YES, expect_fields
from decksat_bench.checks import require
from decksat_bench.decks import Cell
from decksat_bench.machine import ROOT, TOOLS
from decksat_bench.peers.peer import multiplicities
from decksat_bench.process import Argument, Run, measure
from decksat_bench.releases import compared, last_release
from decksat_bench.rows import Figure, Row
from decksat_bench.units import MB, seconds, size

MINUTE = 60
PEER_LIMIT = 60


def count(bench: Bench, question: str, limit: float, *more: Argument) -> Run:
    flags = ("--count", "--json", "--threads", 1, "--time-limit", bench.limit(limit), *more)
    return bench.decksat("enumerate", *question.split(), *flags, limit=limit).expect(YES, UNKNOWN)


def genbg(cell: Cell, classes: int) -> str:
    """On the graph of symbols and cards, in which two cards have one common neighbour."""
    sizes = multiplicities(*cell)
    degrees = (f"-d{sizes[0]}:{cell.order}", f"-D{sizes[-1]}:{cell.order}")
    call: list[Argument] = [
        TOOLS / "genbgL",
        "-u",
        "-Y1",
        "-Z1",
        *degrees,
        cell.symbols,
        cell.cards,
    ]
    run = measure(call, cpu_limit=PEER_LIMIT)
    if run.timed_out:
        return f"≥ {seconds(PEER_LIMIT)}"
    require(f">Z {classes} graphs" in run.expect(0).stderr, "genbgL has another count")
    return seconds(run.cpu)


def beside_others(question: str, target: float, cell: Cell | None, bench: Bench) -> Figure:
    now = count(bench, question, MINUTE).expect(YES)
    classes = now.json()["count"]
    then = count(last_release(bench), question, 5 * MINUTE).expect(YES)
    expect_fields(then, count=classes)
    figure = compared(now.cpu, then.cpu, target)
    return replace(figure, columns={"genbgL": genbg(cell, classes)} if cell else {})


def order_7(bench: Bench) -> Figure:
    run = count(bench, "-n 7", 30 * MINUTE).expect(YES)
    stored = count(bench, "-n 7", MINUTE, "--out", ROOT / "atlas/census/order-7").json()
    expect_fields(run, cells=stored["cells"])
    text = f"{stored['count']:,} classes in {seconds(run.cpu)}, {size(run.peak_bytes)}"
    return Figure(text, run.cpu < 40 and run.peak_bytes < 100 * MB)


def published(question: str, classes: int, minutes: int, bench: Bench) -> Figure:
    run = count(bench, question, minutes * MINUTE)
    found = run.json()["count"]
    require(found == classes if run.status == YES else found <= classes, "the count is wrong")
    state = "complete" if run.status == YES else "cut short"
    text = f"{found:,} found, {state} after {seconds(run.cpu)}, {size(run.peak_bytes)}"
    return Figure(text, run.status == YES)


def compared_row(name: str, question: str, target: int, cell: Cell | None = None) -> Row:
    measure_it = partial(beside_others, question, target, cell)
    return Row(name, f"`{question}`", f"{target} times as fast", measure_it)


def published_row(name: str, question: str, classes: int, minutes: int) -> Row:
    measure_it = partial(published, question, classes, minutes)
    return Row(name, f"`{question}`", f"{classes:,} in {minutes} minutes", measure_it)


ROWS = [
    Row("count-7", "`-n 7`", "under 40 s and 100 MB", order_7),
    compared_row("count-6-13-26", "-n 6 -c 13 -l 26", 1, Cell(6, 13, 26)),
    compared_row("count-7-15-35", "-n 7 -c 15 -l 35", 1),
    compared_row("count-9-13", "-n 9 -c 13", 1),
    compared_row("count-7-20-40", "-n 7 -c 20 -l 40", 4),
    compared_row("count-8-45-60", "-n 8 -c 45 -l 60", 4),
    published_row("count-8-15-45", "-n 8 -c 15 --profile 2:15,3:30", 10_177_328, 30),
    published_row("count-9-73-73", "-n 9 -c 73 -l 73", 1, 1),
    published_row("count-8-25-50", "-n 8 -c 25 -l 50", 18, 10),
    published_row("count-10-91-91", "-n 10 --paired", 4, 60),
]
