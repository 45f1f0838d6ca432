"""The jobs that decksat and its peers are given, with the answers that they must reach."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from decksat_bench.checks import require
from decksat_bench.decks import Cell, Deck, check_deck, check_deck_of, paired_cell
from decksat_bench.isomorphism import count_classes


@dataclass(frozen=True)
class Decide:
    """Find a deck of the cell, or refute it."""

    cell: Cell
    exists: bool

    def __str__(self) -> str:
        return f"decide {self.cell.flags()}"

    def check(self, decks: Sequence[Deck]) -> None:
        require(bool(decks) == self.exists, f"{self}: the answer is wrong")
        for deck in decks:
            check_deck_of(self.cell, deck)


@dataclass(frozen=True)
class Enumerate:
    """List one deck of each class. `classes` has the cells that exist; None is a count unknown."""

    order: int
    cards: int | None
    symbols: int | None
    classes: Mapping[Cell, int | None]

    def flags(self) -> str:
        given = {"-n": self.order, "-c": self.cards, "-l": self.symbols}
        return " ".join(f"{flag} {value}" for flag, value in given.items() if value)

    def __str__(self) -> str:
        return f"enumerate {self.flags()}"

    def by_cards(self) -> list["Enumerate"]:
        """The same job, in one part for each number of cards."""
        if self.cards:
            return [self]
        return [
            Enumerate(
                self.order,
                cards,
                self.symbols,
                {cell: n for cell, n in self.classes.items() if cell.cards == cards},
            )
            for cards in range(self.order + 1, paired_cell(self.order).cards + 1)
        ]

    def check(self, decks: Sequence[Deck]) -> None:
        found = Counter(check_deck(deck) for deck in decks)
        for cell in sorted(found.keys() | self.classes.keys()):
            expected = self.classes.get(cell, 0)
            right = found[cell] > 0 if expected is None else found[cell] == expected
            require(right, f"{self}: {found[cell]} is the wrong number of classes for {cell}")
        require(count_classes(decks) == len(decks), f"{self}: two decks are isomorphic")


Task = Decide | Enumerate


@dataclass(frozen=True)
class Trial:
    """One program on one task. If it did not finish, `seconds` is its limit."""

    seconds: float
    finished: bool
    peak_bytes: int
    proof_bytes: int = 0
    verify_seconds: float = 0
