"""The answers that the benchmark expects."""

import csv
import json
from functools import cache
from pathlib import Path

from decksat_bench.decks import Cell
from decksat_bench.machine import ROOT


def read_cells(path: Path, column: str) -> dict[Cell, int]:
    with path.open(newline="") as file:
        return {
            Cell(*(int(row[name]) for name in Cell._fields)): int(row[column])
            for row in csv.DictReader(file, delimiter="\t")
        }


@cache
def atlas_cells() -> dict[Cell, bool | None]:
    """Whether each cell exists, of those in the atlas that counting leaves. None is unknown."""
    cells = {}
    for path in sorted(ROOT.glob("atlas/order*/cells-*.jsonl")):
        for line in map(json.loads, path.read_text().splitlines()):
            if "parameters" in line and line.get("evidence") != "counting":
                cell = Cell(*(line["parameters"][name] for name in Cell._fields))
                cells[cell] = {"exists": True, "impossible": False}.get(line["answer"])
    return cells


# The number of classes in each existing cell of orders 2 to 5.
CENSUS = read_cells(ROOT / "tests/data/census.tsv", "classes")

ORDER_6_SURVIVORS = read_cells(ROOT / "bench/order6.tsv", "exists")
ORDER_6_EXISTING = [cell for cell, exists in ORDER_6_SURVIVORS.items() if exists]
ORDER_6_IMPOSSIBLE = [cell for cell, exists in ORDER_6_SURVIVORS.items() if not exists]

# Duals of the Steiner systems S(2,3,13), S(2,3,15) and S(2,4,25), and the plane of order 5.
PUBLISHED_CLASSES = {
    Cell(6, 13, 26): 2,
    Cell(7, 15, 35): 80,
    Cell(8, 25, 50): 18,
    Cell(6, 31, 31): 1,
}
