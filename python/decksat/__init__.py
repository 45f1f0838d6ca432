"""Decides whether a Spot It! (Dobble) deck exists, and proves the answer.

Functions are named as the commands, keywords as the long flags, and the attributes of a result as
the keys of the command's JSON. Decks are lists of lists. Bad input raises ValueError.

>>> solve(order=8, paired=True).parameters
{'order': 8, 'cards': 57, 'symbols': 57}
"""

from decksat import _core
from decksat._arguments import Page, Question
from decksat._calling import Remark
from decksat._decks import (
    Check,
    Comparison,
    Completion,
    Constructed,
    Printed,
    Triples,
    check,
    complete,
    construct,
    constructions,
    fill,
    isomorphic,
    read_deck,
    triple,
    write_deck,
)
from decksat._decks import print as print
from decksat._questions import (
    Answer,
    Count,
    DeckClass,
    Encodings,
    Enumeration,
    Verification,
    decode,
    encode,
    encodings,
    solve,
    verify,
)
from decksat._questions import enumerate as enumerate
from decksat._results import Deck, Layout, Result, Table
from decksat._set import (
    FoundSets,
    Odds,
    SetCounts,
    set_count,
    set_encode,
    set_find,
    set_free,
    set_odds,
    set_print,
    set_sweep,
)
from decksat._sweeps import Tally, report, sweep

__version__ = _core.version

# Without `enumerate` and `print`, so that `import *` leaves Python's own alone.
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
    "Page",
    "Printed",
    "Question",
    "Remark",
    "Result",
    "SetCounts",
    "Table",
    "Tally",
    "Triples",
    "Verification",
    "check",
    "complete",
    "construct",
    "constructions",
    "decode",
    "encode",
    "encodings",
    "fill",
    "isomorphic",
    "read_deck",
    "report",
    "set_count",
    "set_encode",
    "set_find",
    "set_free",
    "set_odds",
    "set_print",
    "set_sweep",
    "solve",
    "sweep",
    "triple",
    "verify",
    "write_deck",
]
