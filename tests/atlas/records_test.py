"""Each record's deck is a deck, with the stated parameters."""

import csv
from pathlib import Path

from decksat_bench.decks import check_deck

FOLDER = Path(__file__).resolve().parents[2] / "atlas/records"


rows = list(csv.DictReader((FOLDER / "records.tsv").read_text().splitlines(), delimiter="\t"))
assert len(rows) == 3 * 31
for row in rows:
    order, noun, value = int(row["order"]), row["most"].split()[0], int(row["value"])
    deck = [line.split() for line in (FOLDER / row["deck"]).read_text().splitlines()]
    cell = check_deck(deck)._asdict()
    assert (cell["order"], cell[noun]) == (order, value), row
    assert value <= int(row["upper_bound"]), row
    assert " " not in row["most"] or cell["symbols"] <= order * order - order + 1, row
