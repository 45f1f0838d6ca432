"""Beside the last release, built from git history. CPU time on one core, checking included."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.calls import NO, UNKNOWN, YES, expect_fields, solve, unfinished, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck_of
from decksat_bench.machine import ROOT
from decksat_bench.process import Run
from decksat_bench.releases import compared, last_release
from decksat_bench.rows import Figure, Row
from decksat_bench.units import MB, seconds, size

LIMIT = 1800
TARGET = 4


def refute(cell: Cell, bench: Bench) -> Figure:
    """The last release is stopped once it has had a few times as long as the target allows."""
    now = solve(bench, cell.flags(), "--threads", 1, limit=LIMIT).expect(NO, UNKNOWN)
    if now.status == UNKNOWN:
        return unfinished(now)
    limit = max(20, 4 * TARGET * now.wall)
    then = solve(last_release(bench), cell.flags(), "--threads", 1, limit=limit)
    return compared(now.cpu, then.expect(NO, UNKNOWN).cpu, TARGET, then.status == NO)


def sweep(bench: Bench, folder: Path, *more: str) -> tuple[Run, list[object]]:
    flags = ("-n", 7, "--jobs", 1, "--keep-proofs", "1G", "--out", folder)
    run = bench.decksat("sweep", *flags, *more, limit=LIMIT).expect(YES)
    lines = bench.decksat("report", folder, "--format", "json").expect(YES).json_lines()
    return run, [(line["parameters"], line["answer"]) for line in lines]


def sweep_order_7(bench: Bench) -> Figure:
    now, answers = sweep(bench, bench.scratch / "now")
    then, old_answers = sweep(last_release(bench), bench.scratch / "then")
    require(answers == old_answers, "the two releases disagree on a cell")
    figure = compared(now.cpu, then.cpu, TARGET)
    sizes = [size(bytes_in(bench.scratch / name / "proofs")) for name in ("now", "then")]
    return replace(figure, text=f"{figure.text}; proofs {' against '.join(sizes)}")


def sweep_maximal(bench: Bench) -> Figure:
    plain, _ = sweep(bench, bench.scratch / "plain")
    maximal, _ = sweep(bench, bench.scratch / "maximal", "--maximal")
    text = f"{seconds(maximal.cpu)} against {seconds(plain.cpu)}"
    return Figure(text, maximal.cpu <= 2 * plain.cpu)


def most_cards(bench: Bench) -> Figure:
    run = solve(bench, "-n 7 --maximize cards", "--threads", 1, limit=LIMIT).expect(YES)
    check_deck_of(Cell(7, 25, 40), expect_fields(run, optimal=True)["deck"])
    return Figure(seconds(run.cpu), run.cpu < 30)


def verify_atlas(bench: Bench) -> Figure:
    folder = ROOT / "atlas/order-7"
    run = verify(bench, folder)
    proofs = bytes_in(folder / "proofs")
    return Figure(f"{seconds(run.cpu)}, {size(proofs)}", run.cpu < 120 and proofs < 15 * MB)


def cell_row(cell: Cell) -> Row:
    name = f"release-{cell.order}-{cell.cards}-{cell.symbols}"
    return Row(name, f"`solve {cell.flags()}`", f"{TARGET} times as fast", partial(refute, cell))


ROWS = [
    Row("release-sweep-7", "`sweep -n 7`", f"{TARGET} times as fast", sweep_order_7),
    Row("sweep-7-maximal", "`sweep -n 7 --maximal`", "at most twice `sweep -n 7`", sweep_maximal),
    *(cell_row(Cell(7, *cell)) for cell in [(24, 43), (23, 42), (22, 44), (26, 41), (25, 46)]),
    *(cell_row(Cell(8, *cell)) for cell in [(43, 58), (42, 61), (25, 62)]),
    Row("most-cards-7", "`solve -n 7 --maximize cards`", "under 30 s", most_cards),
    Row("verify-7", "`verify atlas/order-7`", "under 2 minutes and 15 MB", verify_atlas),
]
