"""Runs an operation of the C++ API. Python stays free meanwhile, and Ctrl-C stops the work."""

import builtins
import json
import warnings
from collections.abc import Generator, Mapping
from typing import Any, TypeVar

from decksat._arguments import keywords_of
from decksat._core import Job, Message
from decksat._results import Result, Table

R = TypeVar("R", bound=Result)


class Remark(UserWarning):
    """What the command line says on stderr, such as how a doubtful file was taken."""


def text_of(message: Message) -> str:
    return message.bytes.decode(errors="replace")


def messages(name: str, arguments: Mapping[str, Any]) -> Generator[Message, None, None]:
    """The operation's results and documents. It works only while the next is asked for."""
    job = Job(name, keywords_of(arguments))
    try:
        while (message := job.poll()).kind != "end":
            if message.kind in ("result", "document"):
                yield message
            elif message.kind == "remark":
                warnings.warn(text_of(message), Remark, stacklevel=4)
            elif message.kind == "progress":
                if arguments.get("progress") is not None:
                    arguments["progress"](text_of(message))
            elif message.kind:
                raise getattr(builtins, message.kind)(text_of(message))
    finally:
        job.close()


def result_of(message: Message, kind: type[R]) -> R:
    def describe() -> str:
        return message.describe().decode(errors="replace")

    return kind(json.loads(text_of(message)), message.outcome, describe)


def call(name: str, arguments: Mapping[str, Any], kind: type[R]) -> R:
    *_, message = messages(name, arguments)
    return result_of(message, kind)


def document(name: str, arguments: Mapping[str, Any]) -> str:
    [message] = messages(name, arguments)
    return text_of(message)


def table_of(lines: str, kind: type[R]) -> Table[R]:
    return Table(kind(json.loads(line)) for line in lines.split("\n") if line)
