"""Sweeping whole tables. Wall-clock time."""

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.calls import UNKNOWN, YES, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, paired_cell
from decksat_bench.known import CENSUS, ORDER_6_EXISTING
from decksat_bench.rows import Figure, Row
from decksat_bench.units import seconds, size

TARGET = 60


def cells_of(order: int) -> list[Cell]:
    return [
        Cell(order, cards, symbols)
        for cards in range(order + 1, paired_cell(order).cards + 1)
        for symbols in range(cards, cards * order // 2 + 1)
    ]


def sweep_small_orders(bench: Bench) -> Figure:
    folder = bench.scratch / "sweep"
    flags = ("-n", "2..6", "--jobs", 2, "--time-limit", bench.limit(TARGET))
    run = bench.decksat("sweep", *flags, "--out", folder, limit=2 * TARGET).expect(YES, UNKNOWN)

    report = bench.decksat("report", folder, "--format", "json").expect(YES, UNKNOWN).json_lines()
    answers = [(Cell(**line["parameters"]), line["answer"]) for line in report]
    cells = [cell for order in range(2, 7) for cell in cells_of(order)]
    require(sorted(cell for cell, _ in answers) == cells, "the report does not list each cell once")
    existing = {*CENSUS, *ORDER_6_EXISTING}
    for cell, answer in answers:
        right = "exists" if cell in existing else "impossible"
        require(answer in (right, "unknown"), f"the sweep says {answer} for {cell}")
    settled = sum(answer != "unknown" for _, answer in answers)

    check = verify(bench, folder)
    text = (
        f"{settled:,} of {len(cells):,} cells in {seconds(run.wall)}, {size(run.peak_bytes)}; "
        f"{size(bytes_in(folder))} on disk, verified in {seconds(check.wall)}"
    )
    return Figure(text, settled == len(cells) and run.wall < TARGET)


ROWS = [
    Row(
        "sweep-2-6",
        "`sweep -n 2..6 --jobs 2`",
        f"every cell settled and verified, under {TARGET} s",
        sweep_small_orders,
    ),
]
