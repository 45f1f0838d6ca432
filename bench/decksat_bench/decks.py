"""The benchmark's own check of a deck, which shares no code with any program that it measures."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from decksat_bench.checks import require

Deck = Sequence[Sequence[Hashable]]


class Cell(NamedTuple):
    order: int
    cards: int
    symbols: int

    def __str__(self) -> str:
        return f"({self.order},{self.cards},{self.symbols})"

    def flags(self) -> str:
        return f"-n {self.order} -c {self.cards} -l {self.symbols}"


def paired_cell(order: int) -> Cell:
    delta = order * order - order + 1
    return Cell(order, delta, delta)


def stars_of(deck: Deck) -> dict[Hashable, int]:
    """For each symbol, the cards that carry it, as a bit set."""
    stars: dict[Hashable, int] = defaultdict(int)
    for index, card in enumerate(deck):
        for symbol in card:
            stars[symbol] |= 1 << index
    return stars


def check_deck(deck: Deck) -> Cell:
    """The deck's parameters, if it meets the axioms."""
    require(deck and len(deck[0]) >= 2, "the deck is empty, or a card has under two symbols")
    order, stars = len(deck[0]), stars_of(deck)
    require(all(star.bit_count() >= 2 for star in stars.values()), "a symbol is on one card")
    for index, card in enumerate(deck):
        require(len(card) == len(set(card)) == order, f"card {index} lacks {order} symbols")
        met, meetings = 0, 0
        for symbol in card:
            met |= stars[symbol]
            meetings += stars[symbol].bit_count() - 1
        require(
            met.bit_count() == len(deck) == meetings + 1,
            f"card {index} does not share exactly one symbol with each other card",
        )
    return Cell(order, len(deck), len(stars))


def check_deck_of(cell: Cell, deck: Deck) -> None:
    found = check_deck(deck)
    require(found == cell, f"asked for {cell}, and got a deck {found}")


def is_maximal(deck: Deck) -> bool:
    """Whether no `order` stars partition the cards."""
    stars = stars_of(deck)

    def can_cover(cards: int, symbols_left: int) -> bool:
        if cards == 0 or symbols_left == 0:
            return cards == 0 and symbols_left == 0
        choices = (stars[symbol] for symbol in deck[cards.bit_length() - 1])
        return any(
            can_cover(cards ^ star, symbols_left - 1) for star in choices if star & cards == star
        )

    return not can_cover((1 << len(deck)) - 1, len(deck[0]))
