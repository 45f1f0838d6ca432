"""Decides whether a Spot It! (Dobble) deck exists, and proves the answer.

Functions are named as the commands, keywords as the long flags, and the attributes of a result as
the keys of the command's JSON. Decks are lists of lists. Bad input raises ValueError.

>>> solve(order=8, paired=True).parameters
{'order': 8, 'cards': 57, 'symbols': 57}
"""

from decksat import _core
from decksat._functions import *  # noqa: F403
from decksat._functions import __all__ as __all__
from decksat._functions import enumerate as enumerate
from decksat._functions import print as print

__version__ = _core.version
