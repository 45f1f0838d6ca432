"""The classes and types that the package exports, and that its functions return."""

from decksat._calling import Enumeration, Remark
from decksat._decks import Check, Comparison, Completion, Constructed, Printed, Triples
from decksat._questions import Answer, Count, DeckClass, Encodings, Verification
from decksat._results import Deck, Layout, Result, Table
from decksat._set import FoundSets, Odds, SetCounts
from decksat._sweeps import Tally

__all__ = [
    "Answer",
    "Check",
    "Comparison",
    "Completion",
    "Constructed",
    "Count",
    "Deck",
    "DeckClass",
    "Encodings",
    "Enumeration",
    "FoundSets",
    "Layout",
    "Odds",
    "Printed",
    "Remark",
    "Result",
    "SetCounts",
    "Table",
    "Tally",
    "Triples",
    "Verification",
]
