"""What the functions take, and how that is written for python/keywords.cpp."""

import json
import numbers
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias, TypedDict

from decksat._results import Result

Path: TypeAlias = str | os.PathLike[str]
# 5, "5..9", "44..", "..9" or range(5, 10).
Span: TypeAlias = int | str | range
# Cards, a result that holds them, a file, or a file's contents: any string with a line break.
Cards: TypeAlias = Iterable[Iterable[int | str | None]] | Result | Path
Names: TypeAlias = Iterable[int | str] | Path
Method: TypeAlias = Literal["auto", "search", "cnf"]
Encoding: TypeAlias = Literal["incidence", "anchored", "orbits"]
Cardinality: TypeAlias = Literal["totalizer", "sequential", "network"]
Syntax: TypeAlias = Literal["dimacs", "opb", "qdimacs", "icnf"]
# "0/4" or (0, 4).
Shard: TypeAlias = str | tuple[int, int]
# Told what is going on, in one short line, on the calling thread.
Progress: TypeAlias = Callable[[str], object]


class Question(TypedDict, total=False):
    """What is asked of a deck. Whatever is left out is free."""

    order: Span | None
    cards: Span | None
    symbols: Span | None
    multiplicity: Span | None
    profile: Mapping[int, int] | str | None
    symmetric: bool | None
    paired: bool | None
    maximal: bool | None
    not_symmetric: bool
    not_paired: bool
    not_maximal: bool
    automorphism: int
    group: Path | None


class Reading(TypedDict, total=False):
    """How a deck is read. With `dual` each row is a symbol's star, as in a list of blocks."""

    input_format: str
    charset: str | None
    dual: bool
    names: Names | None
    from_: Literal[0, 1] | None


class Page(TypedDict, total=False):
    """How cards are printed. A length is a number of millimetres, or like "0.125in"."""

    format: Literal["pdf", "svg", "png"]
    shape: Literal["round", "rectangle", "hexagon"]
    size: float | str
    paper: Literal["a4", "letter"]
    bleed: float | str
    margin: float | str
    cut_marks: Literal["outline", "crop", "both", "none"]
    backs: bool
    back_image: Path
    legend: bool
    dpi: int


def plain(value: object) -> object:
    """A value that JSON lacks, such as SageMath's or NumPy's, as one that it has."""
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise ValueError(f"decksat cannot take {value!r}")


def to_json(value: object) -> str:
    return json.dumps(value, default=plain, ensure_ascii=False, allow_nan=False)


def as_flag(value: object) -> str | None:
    """A value as the command line writes it."""
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise ValueError(f"{value!r} must have a step of 1, and not be empty")
        return f"{value[0]}..{value[-1]}"
    if isinstance(value, Mapping):
        return ",".join(f"{key}:{count}" for key, count in value.items())
    return None if value is None else str(value)


def as_shard(value: object) -> object:
    return "/".join(map(str, value)) if isinstance(value, tuple) else value


def as_input(value: object) -> object:
    """A file's name, or its contents."""
    if isinstance(value, str):
        return {"contents": value} if "\n" in value else value
    if isinstance(value, Iterable) and not isinstance(value, Mapping | bytes):
        # Each on a line, so that a message's line is the card's number.
        return {"contents": "[" + ",\n".join(map(to_json, value)) + "]"}
    return value if isinstance(value, os.PathLike) else {"contents": to_json(value)}


FLAGS = "order cards symbols multiplicity profile group_order dealt memory_limit keep_proofs"
INPUTS = "deck other filling extend names layout cnf model proof"
WRITERS: dict[str, Callable[[object], object]] = {
    **dict.fromkeys(FLAGS.split(), as_flag),
    **dict.fromkeys(INPUTS.split(), as_input),
    "shard": as_shard,
}


def keywords_of(arguments: Mapping[str, Any]) -> bytes:
    """A function's arguments, among which `question`, `reading` and `page` hold more."""
    given = dict(arguments)
    for group, kind in (("question", Question), ("reading", Reading), ("page", Page)):
        for key, value in given.pop(group, {}).items():
            if key not in kind.__annotations__:
                raise TypeError(f"unexpected keyword argument {key!r}")
            given[key] = as_flag(value) if key in ("size", "bleed", "margin") else value
    written = {
        key: WRITERS[key](value) if key in WRITERS else value
        for key, value in given.items()
        if value is not None and key != "progress"
    }
    return to_json(written).encode(errors="surrogateescape")
