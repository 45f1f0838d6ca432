"""Brings atlas/records up to date. A stored deck stays unless a better one is found.

Usage: records.py DECKSAT SECONDS [ORDER...]. Each of an order's three searches gets SECONDS.
"""

import csv
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[1] / "atlas/records"
TABLE = FOLDER / "records.tsv"
COLUMNS = ("order", "most", "value", "upper_bound", "bound_by", "deck", "source")
OBJECTIVES = ("cards", "cards with l <= Delta", "symbols")


def ask(program: str, flags: str) -> dict[str, Any]:
    call = [program, "solve", *flags.split(), "--json"]
    return dict(json.loads(subprocess.run(call, check=False, stdout=subprocess.PIPE).stdout))


def search(program: str, seconds: str, order: int, objective: str) -> dict[str, Any]:
    noun = objective.split(maxsplit=1)[0]
    question = f"-n {order}" + (f" -l ..{order * order - order + 1}" if " " in objective else "")
    found = ask(program, f"{question} --maximize {noun} --threads 1 --time-limit {seconds}")
    value = found["parameters"][noun]
    bound = value if found["optimal"] else int(found["open"].split("..")[-1])
    evidence = found.get("optimal_evidence")
    if not found["optimal"]:
        # A plane that does not exist takes its largest parts with it.
        has_no_plane = ask(program, f"-n {order} --paired --time-limit 1")["answer"] == "impossible"
        if noun == "cards" and has_no_plane:
            bound = min(bound, (order - 1) ** 2 - 1)
        beyond = ask(program, f"{question} --{noun} {bound + 1}..")
        assert beyond["answer"] == "impossible", beyond
        evidence = beyond["evidence"]
    name = "{order}-{cards}-{symbols}.txt".format(**found["parameters"])
    if not (FOLDER / name).exists():
        (FOLDER / name).write_text("".join(" ".join(map(str, c)) + "\n" for c in found["deck"]))
    row = (order, objective, value, bound, evidence, name, found["reason"].splitlines()[0])
    return dict(zip(COLUMNS, row, strict=True))


def better_of(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    deck = new if new["value"] > int(old["value"]) else old
    bound = new if new["upper_bound"] < int(old["upper_bound"]) else old
    return deck | {key: bound[key] for key in ("upper_bound", "bound_by")}


def save(rows: dict[tuple[int, str], dict[str, Any]]) -> None:
    with TABLE.open("w", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows[key] for key in sorted(rows))
    used = {row["deck"] for row in rows.values()}
    for deck in FOLDER.glob("*.txt"):
        if deck.name not in used:
            deck.unlink()


def main() -> None:
    program, seconds, *orders = sys.argv[1:]
    FOLDER.mkdir(exist_ok=True)
    stored = TABLE.read_text().splitlines() if TABLE.exists() else []
    rows = {(int(row["order"]), row["most"]): row for row in csv.DictReader(stored, delimiter="\t")}
    for order in map(int, orders) if orders else range(2, 33):
        for objective in OBJECTIVES:
            new = search(program, seconds, order, objective)
            rows[order, objective] = better_of(rows.get((order, objective), new), new)
            save(rows)


if __name__ == "__main__":
    main()
