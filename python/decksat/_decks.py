"""Working with real decks. A deck is a list of cards, a result that holds one, or a file."""

import json
from collections.abc import Iterable
from typing import Any, Literal, Unpack

from decksat._arguments import Cards, Names, Page, Path, Progress, Reading, Span
from decksat._calling import call, document, table_of
from decksat._results import Deck, Result, Table


class Check(Result):
    """Whether cards are a deck: its properties if so, and else what is wrong."""

    valid: bool
    playable: bool
    parameters: dict[str, int]
    symmetric: bool | None
    paired: bool | None
    maximal: bool | None
    resolvable: bool | None
    automorphisms: str | None
    generators: str | None
    orbits: dict[str, Deck] | None
    violations: list[dict[str, Any]]
    repair: dict[str, Any] | None
    deck: Deck | None


class Completion(Result):
    """The cards that were added, and the whole deck."""

    added: Deck
    deck: Deck | None
    parameters: dict[str, int] | None
    optimal: bool
    reason: str | None


class Constructed(Result):
    """A checked deck."""

    parameters: dict[str, int]
    deck: Deck


class Comparison(Result):
    """Whether two decks are the same but for names and order; None at the time limit."""

    isomorphic: bool | None
    mapping: dict[str, Deck] | None
    reason: str | None


class Triples(Result):
    """The triples with a common symbol among `cards`, which are numbered from 1."""

    cards: list[int]
    count: int
    triples: list[dict[str, Any]]


class Printed(Result):
    """What was written."""

    cards: int
    symbols: int
    pages: int | None
    parameters: dict[str, int] | None
    left_out: int | None
    other_sizes: list[dict[str, int]] | None
    files: list[str]


def check(
    deck: Cards,
    *,
    repair: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Check:
    """Says whether cards are a deck, and how to mend them if not. `repair` gives the mended deck.

    >>> check([["a", "b"], ["b", "c"], ["c", "a"]]).valid
    True
    """
    return call("check", locals(), Check)


def complete(
    deck: Cards,
    *,
    time_limit: float | None = None,
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Completion:
    """Adds as many cards as the deck's symbols allow, in 30 seconds unless told otherwise."""
    return call("complete", locals(), Completion)


def construct(
    name: str,
    *numbers: int,
    names: Names | None = None,
    charset: str | None = None,
    from_: Literal[0, 1] | None = None,
) -> Constructed:
    """Builds a deck by one of the `constructions()`.

    >>> len(construct("plane", 8).deck)
    57
    """
    return call("construct", locals(), Constructed)


def fill(
    deck: Cards,
    filling: Cards | None = None,
    *,
    names: Names | None = None,
    input_format: str = "auto",
    time_limit: float | None = None,
) -> Constructed:
    """Puts the filling on each star of a parallel class, or each group of cards that do not meet.

    With no filling, each pair of cards that share no symbol gets one.

    >>> fill(construct("affine", 2, 3), construct("pairs", 2)).parameters
    {'order': 5, 'cards': 9, 'symbols': 18}
    """
    return call("fill", locals(), Constructed)


def constructions() -> Table[Result]:
    """The `name` of each construction, with the `numbers` that it takes."""
    return table_of(document("constructions", {}), Result)


def isomorphic(
    deck: Cards,
    other: Cards,
    *,
    time_limit: float | None = None,
    progress: Progress | None = None,
    **reading: Unpack[Reading],
) -> Comparison:
    """Says whether two decks are the same but for names and order, and gives the mapping."""
    return call("isomorphic", locals(), Comparison)


def triple(
    deck: Cards,
    chosen: Iterable[int] = (),
    *,
    deal: int | None = None,
    seed: int = 0,
    **reading: Unpack[Reading],
) -> Triples:
    """Lists the triples with a common symbol among the chosen cards, numbered from 1, or all.

    `deal` lays out only so many of them, at random.
    """
    return call("triple", locals(), Triples)


def read_deck(deck: Cards, **reading: Unpack[Reading]) -> Deck:
    """The cards of a file in any format that decksat reads. They are not checked."""
    cards: Deck = json.loads(document("write_deck", locals() | {"format": "json"}))
    return cards


def write_deck(
    deck: Cards,
    format: str | None = None,
    *,
    output: Path | None = None,
    as_blocks: bool = False,
    **reading: Unpack[Reading],
) -> str:
    """The deck, or its list of blocks, in one of the formats of `decksat check --format`.

    It is also written to any `output`, whose ending then chooses the format unless one is given.
    """
    return document("write_deck", locals())


def print(
    deck: Cards | None = None,
    output: Path | None = None,
    *,
    images: Path | None = None,
    names: Names | None = None,
    order: Span | None = None,
    cards: Span | None = None,
    symbols: Span | None = None,
    draw: Literal["auto", "pictures", "text"] | None = None,
    faces: Literal[1, 2] | None = None,
    crop: Literal["trim", "round", "none"] | None = None,
    upright: bool = False,
    colour: str | None = None,
    font: str | None = None,
    seed: int = 0,
    dual: bool = False,
    input_format: str = "auto",
    charset: str | None = None,
    progress: Progress | None = None,
    **page: Unpack[Page],
) -> Printed:
    """Draws a deck as cards to cut out: a .pdf of sheets, or a .svg or .png file for each card.

    With no deck it makes the game with the most cards from the `images` or `names`.
    """
    return call("print", locals(), Printed)
