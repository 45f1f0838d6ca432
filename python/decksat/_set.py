"""The results about Set."""

from decksat._results import Layout, Result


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
