"""Results, whose attributes are the keys of the command's JSON."""

import html
import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, Self, TypeAlias, TypeVar

from decksat._core import Output

Deck: TypeAlias = list[list[int | str]]
Layout: TypeAlias = list[list[int]]
Verdict: TypeAlias = Literal["exists", "impossible", "unknown"]
Evidence: TypeAlias = Literal["deck", "counting", "lrat", "search", "cited"] | None

MOST_LINES_SHOWN = 100


def text_of(data: bytes) -> str:
    return data.decode(errors="replace")


class Result:
    """What a command gives. A key that this result lacks, but others of its class have, is None.

    It is true if the command would exit with 0, and false for 1. An unknown result is neither, so
    testing it raises ValueError. `str` gives the command's text, which a notebook shows.
    """

    _output: Output | None = None

    def __init__(
        self,
        keys: dict[str, Any],
        outcome: int | None = None,
        describe: Callable[[], str] | None = None,
    ) -> None:
        self._keys = keys
        self._outcome = outcome
        self._describe = describe

    @classmethod
    def of(cls, output: Output) -> Self:
        """The result of a call. Its keys are read when they are first needed."""
        self = cls.__new__(cls)
        self._output = output
        self._outcome = output.outcome
        return self

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON."""
        return dict(self._keys)

    def __getattr__(self, key: str) -> Any:  # noqa: ANN401
        known = vars(self)
        if self._output is not None and "_keys" not in known:
            if (value := self._output.field(key)) is not None:
                known[key] = value
                return value
            keys = json.loads(text_of(self._output.json()))
            known["_keys"] = keys | {name: known[name] for name in keys.keys() & known}
        if key == "_keys":
            return known[key]
        if not key.startswith("_") and (key in self._keys or key in type(self).__annotations__):
            return self._keys.get(key)
        raise AttributeError(f"this {type(self).__name__} has no {key!r}")

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *self._keys}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._keys == other._keys

    def __bool__(self) -> bool:
        # A row of a table has no exit code of its own.
        by_answer = {"impossible": 1, "unknown": 3}.get(self._keys.get("answer", ""), 0)
        outcome = by_answer if self._outcome is None else self._outcome
        if outcome not in (0, 1):
            raise ValueError("the result is unknown, so it is neither true nor false")
        return outcome == 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._keys, self._outcome, partial(str, str(self)))

    def __str__(self) -> str:
        if self._output is not None:
            return text_of(self._output.text()).rstrip("\n")
        return self._describe().rstrip("\n") if self._describe else str(self._keys)

    def __repr__(self) -> str:
        lines = str(self).split("\n")
        if len(lines) > MOST_LINES_SHOWN:
            lines[MOST_LINES_SHOWN - 10 : -10] = [f"... {len(lines) - MOST_LINES_SHOWN} more lines"]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(repr(self))}</pre>"


R = TypeVar("R", bound=Result)


class Table(list[R]):
    """A list of results, which a notebook shows as a table."""

    def records(self) -> list[dict[str, Any]]:
        """A flat dictionary for each row, as pandas.DataFrame and csv.DictWriter take them."""
        rows = [row.to_dict() for row in self]
        return [(row.pop("parameters", None) or {}) | row for row in rows]

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Iterable[object]) -> str:
            texts = ("" if cell is None else html.escape(str(cell)) for cell in cells)
            return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

        rows = Table(self[:MOST_LINES_SHOWN]).records()
        columns = {
            key: None
            for row in rows
            for key, value in row.items()
            if not isinstance(value, list | dict)
        }
        lines = [line("th", columns), *(line("td", map(row.get, columns)) for row in rows)]
        rest = f"<p>and {len(self) - len(rows):,} more rows</p>" if len(self) > len(rows) else ""
        return f"<table>{''.join(lines)}</table>{rest}"
