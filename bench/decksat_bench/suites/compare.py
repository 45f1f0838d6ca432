"""decksat beside its peers: total time, then peak memory. CPU time on one core, else wall-clock."""

from dataclasses import replace
from functools import partial

from decksat_bench.contest import Contest, hold
from decksat_bench.decks import Cell, paired_cell
from decksat_bench.known import CENSUS, ORDER_6_EXISTING, ORDER_6_IMPOSSIBLE, PUBLISHED_CLASSES
from decksat_bench.machine import CORES
from decksat_bench.rows import Row
from decksat_bench.tasks import Decide, Enumerate
from decksat_bench.units import MB

LARGE_CELLS = [
    Cell(7, 15, 35),
    Cell(7, 20, 46),
    Cell(7, 25, 40),
    Cell(8, 25, 50),
    Cell(8, 57, 57),
    Cell(9, 28, 63),
    Cell(9, 73, 73),
    Cell(10, 41, 82),
]


def list_cell(cell: Cell) -> Enumerate:
    return Enumerate(*cell, {cell: PUBLISHED_CLASSES[cell]})


def on_one_core_and_all(
    name: str, work: str, target: str, contest: Contest, on_all: Contest | None = None
) -> list[Row]:
    return [
        Row(f"{name}-one", f"{work}; one core", target, partial(hold, contest, 1)),
        Row(f"{name}-all", f"{work}; all cores", target, partial(hold, on_all or contest, CORES)),
    ]


FIND_6 = Contest([Decide(cell, True) for cell in ORDER_6_EXISTING], limit=10, speed_up=20)
REFUTE_6 = Contest(
    [Decide(cell, False) for cell in ORDER_6_IMPOSSIBLE],
    limit=20,
    peer_limit=20,
    speed_up=100,
    total_seconds=20,
    proof_bytes=50 * MB,
)
FIND_LARGE = Contest([Decide(cell, True) for cell in LARGE_CELLS], limit=5, each_seconds=2)
LIST_5 = Contest(
    [Enumerate(5, None, None, {cell: n for cell, n in CENSUS.items() if cell.order == 5})],
    limit=10,
    speed_up=100,
)
LIST_6 = Contest(
    [Enumerate(6, None, None, {cell: PUBLISHED_CLASSES.get(cell) for cell in ORDER_6_EXISTING})],
    limit=20,
    total_seconds=2,
)
PLANE_6 = Contest([Decide(paired_cell(7), False)], limit=300, total_seconds=300)

ROWS = [
    *on_one_core_and_all(
        "find-6",
        f"find the {len(FIND_6.tasks)} existing cells of order 6",
        "20 times the fastest peer",
        FIND_6,
    ),
    *on_one_core_and_all(
        "refute-6",
        f"refute the {len(REFUTE_6.tasks)} cells of order 6 that survive counting, proofs checked",
        "100 times the fastest peer; under 20 s; certificates under 50 MB",
        REFUTE_6,
    ),
    *on_one_core_and_all(
        "find-large",
        "find " + ", ".join(f"`{cell}`" for cell in LARGE_CELLS),
        "each under 2 s",
        FIND_LARGE,
        on_all=replace(FIND_LARGE, peer_limit=2),
    ),
    *on_one_core_and_all("list-5", "list all decks of order 5", "100 times GAP", LIST_5),
    *on_one_core_and_all("list-6", "list all decks of order 6", "under 2 s", LIST_6),
    *on_one_core_and_all(
        "list-7",
        "list `(7,15,35)`",
        "80 classes, under 10 s",
        Contest([list_cell(Cell(7, 15, 35))], limit=20, total_seconds=10),
    ),
    Row(
        "plane-6",
        "refute `(7,43,43)`, the plane of order 6, by LRAT; all cores",
        "verified, under 5 min",
        partial(hold, PLANE_6, CORES),
    ),
]
