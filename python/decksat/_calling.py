"""Runs an operation. Python stays free meanwhile, and Ctrl-C stops the work.

Each function of the package passes its name and its arguments to one of those here, as the type
that it returns requires.
"""

import json
import warnings
from collections.abc import Generator, Iterator, Mapping
from typing import Any, TypeVar

from decksat._arguments import Argument, Progress, arguments_of
from decksat._core import Job, Output
from decksat._questions import DeckClass
from decksat._results import Result, Table, text_of

R = TypeVar("R", bound=Result)


class Remark(UserWarning):
    """What the command line says on stderr, such as how a doubtful file was taken."""


def next_news(
    job: Job, progress: Progress | None, stacklevel: int
) -> tuple[list[Output], Output | Exception | None]:
    """The next classes of a list, and how the job ended if it has.

    `stacklevel` leads from here to the user's line, which a remark names.
    """
    while True:
        status, remarks, classes, end = job.poll()
        if status and progress is not None:
            progress(status)
        for remark in remarks:
            warnings.warn(remark, Remark, stacklevel=stacklevel)
        if classes or end is not None:
            return classes, end


def run(name: str, arguments: list[Argument], progress: Progress | None) -> Output:
    job = Job(name, arguments)
    try:
        _, end = next_news(job, progress, stacklevel=5)
    finally:
        job.close()
    if isinstance(end, Exception):
        raise end
    assert end is not None
    return end


def result(name: str, given: Mapping[str, Any], kind: type[R]) -> R:
    return kind.of(run(name, arguments_of(name, given), given["progress"]))


def table(name: str, given: Mapping[str, Any], kind: type[R]) -> Table[R]:
    lines = text_of(run(name, arguments_of(name, given), given["progress"]).json())
    return Table(kind(json.loads(line)) for line in lines.split("\n") if line)


def document(name: str, given: Mapping[str, Any]) -> str:
    return text_of(run(name, arguments_of(name, given), given["progress"]).text())


def value(name: str, given: Mapping[str, Any]) -> Any:  # noqa: ANN401
    return json.loads(text_of(run(name, arguments_of(name, given), given["progress"]).json()))


def classes_of(
    name: str, arguments: list[Argument], progress: Progress | None
) -> Generator[DeckClass, None, bool]:
    """Yields the classes of a list, and returns whether they were all."""
    job = Job(name, arguments)
    try:
        end = None
        while end is None:
            classes, end = next_news(job, progress, stacklevel=4)
            yield from map(DeckClass.of, classes)
    finally:
        job.close()
    if isinstance(end, Exception):
        raise end
    count = json.loads(end.json())
    return bool(count["complete"]) and "shard" not in count


class Enumeration(Iterator[DeckClass]):
    """The classes, which are sought a few at a time as they are asked for.

    `complete` is None until the end, and then says whether every class was listed. So it is False
    for one shard of several.
    """

    def __init__(self, name: str, given: Mapping[str, Any]) -> None:
        self.complete: bool | None = None
        arguments = arguments_of(name, given)
        # A count with no time refuses a bad question here, and not at the first deck.
        left_out = ("out", "shard", "format", "time-limit")
        trial = [argument for argument in arguments if argument[0] not in left_out]
        run(name, trial + arguments_of(name, {"count": True, "time_limit": 0}), None)
        self._classes = classes_of(name, arguments, given["progress"])

    def __next__(self) -> DeckClass:
        try:
            return next(self._classes)
        except StopIteration as end:
            self.complete = bool(self.complete or end.value)
            raise StopIteration from None
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Ends the search, as dropping the iterator does."""
        self._classes.close()
        self.complete = bool(self.complete)
