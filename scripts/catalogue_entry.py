"""Prints a deck as a line for constructions/catalogue.jsonl.

Usage: catalogue_entry.py DECKSAT DECK CREDIT. The line has generators of the deck's automorphism
group, and one star of each orbit.
"""

import json
import re
import subprocess
import sys


def permutation(cycles: str, cards: int) -> list[int]:
    images = list(range(cards))
    for cycle in re.findall(r"[\d,]+", cycles):
        members = [int(card) - 1 for card in cycle.split(",")]
        for card, image in zip(members, members[1:] + members[:1], strict=True):
            images[card] = image
    return images


def main() -> None:
    program, file, credit = sys.argv[1:]
    call = [program, "check", file, "--json", "--repair", "--time-limit", "60"]
    report = json.loads(subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout)
    deck = report["deck"]
    generators = re.split(r"(?<=\)),", report["generators"])
    entry = {
        "parameters": report["parameters"],
        "credit": credit,
        "generators": [permutation(each, len(deck)) for each in generators if each != "()"],
        "stars": [
            [place for place, card in enumerate(deck) if orbit[0] in card]
            for orbit in report["orbits"]["symbols"]
        ],
    }
    print(json.dumps(entry, separators=(",", ":")))


if __name__ == "__main__":
    main()
