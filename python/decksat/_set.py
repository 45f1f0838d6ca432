"""Set, with any number of options (and so of cards in a set) and of features."""

import os
from typing import Any, Literal, Unpack

from decksat._arguments import Cards, Method, Page, Path, Progress, Shard, Span, as_flag
from decksat._calling import call, document, table_of
from decksat._decks import Printed
from decksat._questions import Answer
from decksat._results import Layout, Result, Table
from decksat._sweeps import Tally


class SetCounts(Result):
    """The size of a game, exactly, in decimal."""

    cards: str
    sets: str
    sets_by_equal_features: list[str]
    sets_through_two_cards: list[str]


class FoundSets(Result):
    """The sets of a layout, as cards and as places in it, from 0."""

    layout: Layout
    sets: list[Layout]
    places: list[list[int]]
    missing: Layout | None


class Odds(Result):
    """The chance that so many dealt cards hold a set, with a 95% interval unless it is exact."""

    options: int
    features: int
    dealt: int
    probability: float
    exact: bool
    interval: list[float]


def counted_from_zero(arguments: dict[str, Any]) -> dict[str, Any]:
    """Only a file's digits are guessed to count from 1."""
    is_file = isinstance(arguments["layout"], str | os.PathLike)
    return arguments if is_file else arguments | {"from_": arguments["from_"] or 0}


def with_ranges(arguments: dict[str, Any]) -> dict[str, Any]:
    return arguments | {key: as_flag(arguments[key]) for key in ("options", "features")}


def set_count(*, options: int = 3, features: int = 4) -> SetCounts:
    """Counts the cards and sets of a game.

    >>> set_count().sets
    '1080'
    """
    return call("set_count", locals(), SetCounts)


def set_free(
    *,
    options: int = 3,
    features: int = 4,
    size: int | None = None,
    method: Method = "auto",
    time_limit: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    certificate: Path | None = None,
    shard: Shard | None = None,
    progress: Progress | None = None,
) -> Answer:
    """Finds `size` cards that hold no set, or proves that there are none.

    Without a size it gives the largest `layout` found and a checked `upper_bound`. That search
    ends after a fixed amount of work, unless it has a time limit.
    """
    return call("set_free", locals(), Answer)


def set_find(
    layout: Cards,
    *,
    missing: bool = False,
    options: int | None = None,
    features: int | None = None,
    from_: Literal[0, 1] | None = None,
    charset: str | None = None,
    time_limit: float | None = None,
) -> FoundSets:
    """Lists the sets among given cards, and with `missing` the other cards that would make one.

    A card is a list of options, counted from 0 unless `from_` is 1.
    """
    return call("set_find", counted_from_zero(locals()), FoundSets)


def set_odds(
    *,
    options: Span = 3,
    features: Span = 4,
    dealt: Span | None = None,
    samples: int | None = None,
    svg: Path | None = None,
    seed: int = 0,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Table[Odds]:
    """The chance that dealt cards hold a set, for each game and size. `svg` draws the curves."""
    return table_of(document("set_odds", with_ranges(locals())), Odds)


def set_encode(
    *,
    size: int,
    options: int = 3,
    features: int = 4,
    plain: bool = False,
    output: Path | None = None,
) -> str:
    """DIMACS CNF that is satisfiable exactly when `size` cards can hold no set."""
    return document("set_encode", locals())


def set_sweep(
    *,
    out: Path,
    options: Span = 3,
    features: Span = 4,
    time_limit: float | None = None,
    jobs: int | None = None,
    shard: Shard | None = None,
    seed: int = 0,
    method: Method = "auto",
    memory_limit: int | str | None = None,
    keep_proofs: int | str | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Runs `set_free` for each game, as `sweep` does for decks."""
    return call("set_sweep", with_ranges(locals()), Tally)


def set_print(
    layout: Cards | None = None,
    *,
    output: Path,
    options: int | None = None,
    features: int | None = None,
    from_: Literal[0, 1] | None = None,
    charset: str | None = None,
    **page: Unpack[Page],
) -> Printed:
    """Draws the cards of a layout, or of the whole game."""
    return call("set_print", counted_from_zero(locals()), Printed)
