"""census_test.py DECKSAT: the stored census is finished, confirmed, and agrees with the sweeps."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

ATLAS = Path(__file__).resolve().parents[2] / "atlas"


def lines_of(*words):
    printed = subprocess.check_output([sys.argv[1], *words, "--json"], text=True, timeout=60)
    return [json.loads(line) for line in printed.splitlines()]


def stored(name, question, *more):
    return lines_of("enumerate", *question.split(), *more, "--out", ATLAS / "census" / name)


def key_of(line):
    return tuple(line["parameters"].values())


cells = {}
for name, question, most_cards in (("order-7", "-n 7", 43), ("order-8", "-n 8 -c ..14", 14)):
    [census] = stored(name, question, "--count", "--time-limit", "0")
    table = lines_of("report", ATLAS / name)
    existing = [key_of(line) for line in table if line["answer"] == "exists"]
    assert [key_of(cell) for cell in census["cells"]] == [
        key for key in existing if key[1] <= most_cards
    ]
    cells |= {key_of(cell): cell for cell in census["cells"]}

decks = stored("order-7-decks", "-n 7 -c 22..")
assert Counter((key_of(deck), deck["automorphisms"]) for deck in decks) == {
    (key, group["automorphisms"]): group["count"]
    for key, cell in cells.items()
    if key[1] >= 22
    for group in cell["groups"]
}

planes = stored("planes-9", "-n 10 --paired")
assert sorted(int(plane["automorphisms"]) for plane in planes) == [33696, 311040, 311040, 84913920]
