"""What a suite is made of: rows, and the figures that they measure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from decksat_bench.bench import Bench


@dataclass(frozen=True)
class Figure:
    """A measurement in words. `met` is None if there is no target, or no way to judge it."""

    text: str
    met: bool | None = None
    columns: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Row:
    """One line of a table. `name` is what --rows selects; `work` and `target` are Markdown."""

    name: str
    work: str
    target: str
    measure: Callable[[Bench], Figure]
