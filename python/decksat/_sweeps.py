"""Tables of results."""

import os
from collections.abc import Iterable
from typing import Unpack, overload

from decksat._arguments import Method, Path, Progress, Question, Shard, Span
from decksat._calling import call, document, table_of
from decksat._questions import Answer
from decksat._results import Result, Table


class Tally(Result):
    """How many cells have each answer."""

    cells: int
    exists: int
    impossible: int
    unknown: int
    seconds: float


def sweep(
    *,
    out: Path,
    time_limit: float | None = None,
    jobs: int | None = None,
    shard: Shard | None = None,
    seed: int = 0,
    method: Method = "auto",
    memory_limit: int | str | None = None,
    keep_proofs: int | str | None = None,
    estimate: float | None = None,
    decks: Path | Iterable[Path] = (),
    progress: Progress | None = None,
    **question: Unpack[Question],
) -> Tally:
    """Answers the question for every cell in its ranges, with certificates, in the folder `out`.

    The limits are for each cell; a bare `memory_limit` is in megabytes. Another call on the same
    folder resumes, and `report` reads it.
    """
    decks = [decks] if isinstance(decks, str | os.PathLike) else decks
    return call("sweep", locals(), Tally)


@overload
def report(folder: Path, *, order: Span | None = ...) -> Table[Answer]: ...
@overload
def report(
    folder: Path, *, format: str, order: Span | None = ..., output: Path | None = ...
) -> str: ...
@overload
def report(folder: Path, *, output: Path, order: Span | None = ...) -> str: ...
def report(
    folder: Path,
    *,
    format: str | None = None,
    order: Span | None = None,
    output: Path | None = None,
) -> Table[Answer] | str:
    """The cells of a sweep, as a table of answers.

    With a `format` ("text", "csv", "json", "latex", "html" or "svg") or an `output`, whose ending
    suggests one, it gives that document instead.
    """
    if format is None and output is None:
        return table_of(document("report", locals() | {"format": "json"}), Answer)
    return document("report", locals())
