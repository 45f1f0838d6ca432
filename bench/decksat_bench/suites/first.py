"""Beside the first release, built from git history. CPU time on one core, checking included."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.calls import NO, UNKNOWN, YES, expect_fields, solve, unfinished, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck_of
from decksat_bench.machine import ROOT
from decksat_bench.process import Run
from decksat_bench.releases import compared, first_release
from decksat_bench.rows import Figure, Row
from decksat_bench.units import MB, seconds, size

LIMIT = 1800


def refute(cell: Cell, target: float, patience: float, bench: Bench) -> Figure:
    """The first release is stopped once it has had `patience` times as long."""
    now = solve(bench, cell.flags(), "--threads", 1, limit=LIMIT).expect(NO, UNKNOWN)
    if now.status == UNKNOWN:
        return unfinished(now)
    limit = patience * now.wall
    then = solve(first_release(bench), cell.flags(), "--threads", 1, limit=limit)
    return compared(now.cpu, then.expect(NO, UNKNOWN).cpu, target, then.status == NO)


def sweep(bench: Bench, folder: Path) -> tuple[Run, list[object]]:
    flags = ("-n", 7, "--jobs", 1, "--keep-proofs", "1G", "--out", folder)
    run = bench.decksat("sweep", *flags, limit=LIMIT).expect(YES)
    lines = bench.decksat("report", folder, "--format", "json").expect(YES).json_lines()
    return run, [(line["parameters"], line["answer"]) for line in lines]


def sweep_order_7(bench: Bench) -> Figure:
    now, answers = sweep(bench, bench.scratch / "now")
    then, old_answers = sweep(first_release(bench), bench.scratch / "then")
    require(answers == old_answers, "the two releases disagree on a cell")
    figure = compared(now.cpu, then.cpu, 10)
    sizes = [size(bytes_in(bench.scratch / name / "proofs")) for name in ("now", "then")]
    return replace(figure, text=f"{figure.text}; proofs {' against '.join(sizes)}")


def most_cards(bench: Bench) -> Figure:
    run = solve(bench, "-n 7 --maximize cards", "--threads", 1, limit=LIMIT).expect(YES)
    check_deck_of(Cell(7, 25, 40), expect_fields(run, optimal=True)["deck"])
    return Figure(seconds(run.cpu), run.cpu < 30)


def verify_atlas(bench: Bench) -> Figure:
    folder = ROOT / "atlas/order-7"
    run = verify(bench, folder)
    proofs = bytes_in(folder / "proofs")
    return Figure(f"{seconds(run.cpu)}, {size(proofs)}", run.cpu < 120 and proofs < 15 * MB)


def cell_row(cell: Cell, target: int, patience: int) -> Row:
    return Row(
        f"first-{cell.order}-{cell.cards}-{cell.symbols}",
        f"`solve {cell.flags()}`",
        f"{target} times as fast",
        partial(refute, cell, target, patience),
    )


ROWS = [
    Row("first-sweep-7", "`sweep -n 7`", "10 times as fast", sweep_order_7),
    *(
        cell_row(Cell(7, cards, symbols), 5, 100)
        for cards, symbols in [(24, 43), (23, 42), (22, 44), (26, 41), (25, 46)]
    ),
    *(cell_row(Cell(8, cards, symbols), 10, 12) for cards, symbols in [(43, 58), (42, 61)]),
    Row("most-cards-7", "`solve -n 7 --maximize cards`", "under 30 s", most_cards),
    Row("verify-7", "`verify atlas/order-7`", "under 2 minutes and 15 MB", verify_atlas),
]
