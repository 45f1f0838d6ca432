"""Asking whether a deck exists."""

import warnings
from collections.abc import Iterable, Iterator
from typing import Any, Literal, Unpack, overload

from decksat._arguments import (
    Cardinality,
    Cards,
    Encoding,
    Method,
    Names,
    Path,
    Progress,
    Question,
    Shard,
    Span,
    Syntax,
    as_shard,
)
from decksat._calling import Remark, call, document, messages, result_of, text_of
from decksat._results import Deck, Evidence, Layout, Result, Verdict


class Answer(Result):
    """Whether a deck, or a layout of Set, exists."""

    answer: Verdict
    evidence: Evidence
    reason: str
    parameters: dict[str, int] | None
    deck: Deck | None
    layout: Layout | None
    optimal: bool | None
    found_by: Literal["construction", "catalogue", "cadical", "search", "outside"] | None
    statistics: dict[str, int] | None


class Verification(Result):
    """Whether a certificate or a sweep holds, and what it claims.

    `question` has every condition, so any `given` cards too. A deck is known to be best for its
    `objective` only if `optimal` is true.
    """

    verified: bool
    standing: Literal["verified", "rejected", "cited, not checked", "partly checked"]
    question: dict[str, Any]
    objective: str | None
    answer: Verdict | None
    evidence: Evidence
    optimal: bool | None
    bruck_ryser: bool
    unchecked_cells: list[dict[str, int]] | None
    detail: str | None


class DeckClass(Result):
    """One deck of an isomorphism class. `automorphisms` is its group's order, in decimal."""

    parameters: dict[str, int]
    deck: Deck
    maximal: bool
    automorphisms: str
    profile: str


class Count(Result):
    """How many classes there are, or at least how many if it is not complete.

    Each of `cells` has `parameters`, `count`, `maximal`, `complete` and `groups`.
    """

    count: int
    complete: bool
    cells: list[dict[str, Any]]
    shard: str | None


class Encodings(Result):
    """The values of three keywords of `encode`, each with its `name` and `description`."""

    encoding: list[dict[str, str]]
    cardinality: list[dict[str, str]]
    format: list[dict[str, str]]


class Enumeration(Iterator[DeckClass]):
    """The classes, each sought when it is asked for.

    `complete` is None until the end, and then says whether every class was listed.
    """

    def __init__(self, arguments: dict[str, Any]) -> None:
        self.complete: bool | None = None
        self._left = arguments["limit"]
        self._is_part = not str(as_shard(arguments["shard"]) or "0/1").endswith("/1")
        self._messages = messages("enumerate", arguments)

    def __next__(self) -> DeckClass:
        try:
            message = next(self._messages)
        except BaseException:
            self.close()
            raise
        if message.kind == "result":
            self._left = self._left and self._left - 1
            return result_of(message, DeckClass)
        self.close()
        cut_short = text_of(message)
        self.complete = not cut_short and not self._is_part
        if cut_short and self._left != 0:
            warnings.warn(f"the list was cut short: {cut_short}", Remark, stacklevel=2)
        raise StopIteration

    def close(self) -> None:
        """Ends the search, as dropping the iterator does."""
        self._messages.close()
        self.complete = bool(self.complete)


def solve(
    *,
    maximize: Literal["cards", "symbols"] | None = None,
    minimize: Literal["cards", "symbols"] | None = None,
    extend: Cards | None = None,
    input_format: str = "auto",
    charset: str | None = None,
    names: Names | None = None,
    from_: Literal[0, 1] | None = None,
    method: Method = "auto",
    solver: str | None = None,
    encoding: Encoding | None = None,
    cardinality: Cardinality | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    certificate: Path | None = None,
    shard: Shard | None = None,
    progress: Progress | None = None,
    **question: Unpack[Question],
) -> Answer:
    """Decides whether a deck exists, with evidence. At the time limit the answer is "unknown".

    The question is any of `order`, `cards`, `symbols` and `multiplicity` (a number, "5..9" or a
    range), `profile`, `symmetric`, `paired`, `maximal` (True or False), `automorphism` and `group`
    ("(1,2,3),(1,4)" or a file). In the cards to `extend`, None is any symbol. `certificate` is a
    folder for `verify`. `solver` is a shell command that runs another SAT solver on the formula.

    >>> solve(order=6, cards=13, symbols=29).answer
    'impossible'
    """
    return call("solve", locals(), Answer)


def verify(
    folder: Path,
    *,
    regenerate: bool = False,
    write_cnf: Path | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Verification:
    """Checks a certificate, or every cell of a sweep, without trusting the search.

    With `regenerate`, each proof that a sweep does not store is searched for again, and checked.
    """
    return call("verify", locals(), Verification)


@overload
def enumerate(
    *,
    count: Literal[False] = ...,
    extend: Cards | None = ...,
    input_format: str = ...,
    charset: str | None = ...,
    limit: int | None = ...,
    group_order: Span | None = ...,
    out: Path | None = ...,
    shard: Shard | None = ...,
    names: Names | None = ...,
    from_: Literal[0, 1] | None = ...,
    time_limit: float | None = ...,
    threads: int | None = ...,
    progress: Progress | None = ...,
    **question: Unpack[Question],
) -> Enumeration: ...
@overload
def enumerate(
    *,
    count: Literal[True],
    extend: Cards | None = ...,
    input_format: str = ...,
    charset: str | None = ...,
    limit: int | None = ...,
    group_order: Span | None = ...,
    out: Path | None = ...,
    shard: Shard | None = ...,
    names: Names | None = ...,
    from_: Literal[0, 1] | None = ...,
    time_limit: float | None = ...,
    threads: int | None = ...,
    progress: Progress | None = ...,
    **question: Unpack[Question],
) -> Count: ...
def enumerate(
    *,
    count: bool = False,
    extend: Cards | None = None,
    input_format: str = "auto",
    charset: str | None = None,
    limit: int | None = None,
    group_order: Span | None = None,
    out: Path | None = None,
    shard: Shard | None = None,
    names: Names | None = None,
    from_: Literal[0, 1] | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    **question: Unpack[Question],
) -> Enumeration | Count:
    """An iterator over one deck of each isomorphism class, or with `count` only their number.

    The question is as for `solve`, with an upper bound on the order, the cards or the symbols. The
    time limit runs from the first request for a deck, pauses included. `group_order` keeps only
    the decks with so many automorphisms. The folder `out` keeps what is found, to resume from; with
    `shard` a call does one part, and a call without it adds them up.

    >>> len(list(enumerate(order=5, cards=9, symbols=18)))
    3
    """
    # The question is sent twice, and an iterator can be read only once.
    if isinstance(extend, Iterator):
        extend = list(extend)
    if isinstance(names, Iterator):
        names = list(names)
    arguments = dict(locals())
    if count:
        return call("enumerate", arguments, Count)
    # A bad question is refused here, and not at the first deck.
    trial = {"count": True, "time_limit": 0, "progress": None, "out": None, "shard": None}
    call("enumerate", arguments | trial, Count)
    return Enumeration(arguments)


@overload
def encode(
    *,
    output: Path | None = ...,
    encoding: Encoding | None = ...,
    cardinality: Cardinality | None = ...,
    format: Syntax | None = ...,
    no_symmetry_breaking: bool = ...,
    cube_width: int | None = ...,
    extend: Cards | None = ...,
    input_format: str = ...,
    charset: str | None = ...,
    **question: Unpack[Question],
) -> str: ...
@overload
def encode(
    *,
    each: Path,
    encoding: Encoding | None = ...,
    cardinality: Cardinality | None = ...,
    format: Syntax | None = ...,
    no_symmetry_breaking: bool = ...,
    cube_width: int | None = ...,
    extend: Cards | None = ...,
    input_format: str = ...,
    charset: str | None = ...,
    time_limit: float | None = ...,
    progress: Progress | None = ...,
    **question: Unpack[Question],
) -> int: ...
@overload
def encode(
    *,
    cubes: Path,
    cube_width: int = ...,
    extend: Cards | None = ...,
    input_format: str = ...,
    charset: str | None = ...,
    time_limit: float | None = ...,
    progress: Progress | None = ...,
    **question: Unpack[Question],
) -> int: ...
def encode(
    *,
    output: Path | None = None,
    encoding: Encoding | None = None,
    cardinality: Cardinality | None = None,
    format: Syntax | None = None,
    no_symmetry_breaking: bool = False,
    each: Path | None = None,
    cubes: Path | None = None,
    cube_width: int | None = None,
    extend: Cards | None = None,
    input_format: str = "auto",
    charset: str | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
    **question: Unpack[Question],
) -> str | int:
    """A formula that is satisfiable exactly when the deck exists; also written to any `output`.

    `encodings()` describes the choices. With `each` it writes a formula for each cell and an index
    to that folder, and with `cubes` one for each cube; both return how many.
    """
    if cubes is not None:
        if any((output, no_symmetry_breaking, each, encoding, cardinality, format)):
            raise ValueError("cubes goes with cube_width, and with no other choice of the output")
        return int(document("encode_cubes", locals()))
    if each is None:
        return document("encode", locals())
    if output is not None:
        raise ValueError("each does not go with output")
    return int(document("encode_each", locals()))


def encodings() -> Encodings:
    """What `encode --list` describes."""
    return call("encodings", {}, Encodings)


def decode(
    cnf: Path,
    model: Path | Iterable[int] | None = None,
    *,
    proof: Path | None = None,
    certificate: Path | None = None,
    names: Names | None = None,
    from_: Literal[0, 1] | None = None,
) -> Answer:
    """Checks another solver's model or LRAT `proof` of a formula of `encode` or `set_encode`.

    Each is a file or its contents, and the model may be a list of literals. A bare UNSAT has no
    proof, so its answer is "unknown". With a proof, `certificate` is a folder for `verify`.
    """
    if isinstance(model, Iterable) and not isinstance(model, str):
        model = f"SAT\n{' '.join(str(literal) for literal in model if literal != 0)} 0\n"
    return call("decode", locals(), Answer)
