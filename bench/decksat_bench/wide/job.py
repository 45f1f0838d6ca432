"""One input, with the call that a user would make for it."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Result = dict[str, Any]
Value = str | int | bool


@dataclass(frozen=True)
class Call:
    """A command. Its options are named as Python's keywords, which are the long flags."""

    command: str
    operands: Sequence[str | int] = ()
    options: Mapping[str, Value] = field(default_factory=dict)

    def words(self) -> list[str]:
        words = [*self.command.split(), *map(str, self.operands)]
        for keyword, value in self.options.items():
            flag = keyword.replace("_", "-")
            if isinstance(value, bool):
                words.append(f"--{flag}" if value else f"--not-{flag}")
            else:
                words += [f"--{flag}", str(value)]
        return words

    def __str__(self) -> str:
        return shlex.join(self.words())


@dataclass(frozen=True)
class Job:
    call: Call
    # Checks the JSON results, and gives what all builds must agree on. Without it, the command has
    # no JSON, and only has to succeed.
    answer: Callable[[list[Result]], object] | None
    # By name: the text of each file that the call reads.
    files: Mapping[str, str] = field(default_factory=dict)
    # Makes the call's input, untimed and with the same build.
    preparation: Sequence[Call] = ()
    # Measured in CPU time, with --threads 1. Other jobs are in wall-clock time, on all cores.
    on_one_thread: bool = False
    in_python: bool = False
    # Says what the files hold.
    note: str = ""

    def __str__(self) -> str:
        return f"`{self.call}`{f' ({self.note})' if self.note else ''}"


def keys(*names: str) -> Callable[[list[Result]], object]:
    """An answer that is these keys of each result."""
    return lambda results: [[result[name] for name in names] for result in results]
