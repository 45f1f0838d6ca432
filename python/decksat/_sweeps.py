"""The result of a sweep."""

from decksat._results import Result


class Tally(Result):
    """How many cells have each answer."""

    cells: int
    exists: int
    impossible: int
    unknown: int
    seconds: float
