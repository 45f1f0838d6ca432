"""Draws cells of orders 6 to 9 to find, to refute and to list, and questions with a condition."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck, check_deck_of, is_maximal, paired_cell
from decksat_bench.known import atlas_cells
from decksat_bench.wide.job import Call, Job, Result, Value, keys

# By turns. Orders 7 and 8 have most of the cells that take a second or so.
ORDERS = (7, 8, 9, 7, 8, 6)

# By order: cells with more cards than the first number and fewer than the second have too many
# classes to list.
UNLISTABLE = {6: (0, 0), 7: (0, 0), 8: (13, 40), 9: (13, 67)}

# Longer lists are only counted.
MOST_LISTED = 100_000


@dataclass(frozen=True)
class Draw:
    """What one job is drawn with."""

    random: Random
    # Among the jobs of its kind, from 0.
    turn: int
    order: int
    # Whether counting alone refutes a cell, which leaves nothing to measure.
    falls_to_counting: Callable[[Cell], bool]


def has_room(cell: Cell) -> bool:
    """Whether multiplicities from 2 to n can have the sum and the sum of squares of the cell."""
    order, cards, symbols = cell
    total, squares = order * cards, cards * (cards + order - 1)
    return total**2 <= symbols * squares and squares <= (order + 2) * total - 2 * order * symbols


def cell_beyond_atlas(draw: Draw, card_counts: list[int]) -> Cell:
    most_symbols = paired_cell(draw.order).symbols + draw.order
    while True:
        cards = draw.random.choice(card_counts)
        cell = Cell(draw.order, cards, draw.random.randint(cards, most_symbols))
        if has_room(cell) and not draw.falls_to_counting(cell):
            return cell


def draw_cell(draw: Draw, exists: bool, fits: Callable[[int], bool] = lambda _: True) -> Cell:
    """`fits` takes a number of cards. Beyond the atlas, the answer is only likely to be `exists`:
    decks with few cards mostly do, and those with more symbols than the plane and nearly as many
    cards mostly do not."""
    known = [cell for cell in atlas_cells() if cell.order == draw.order]
    if known:
        pool = [cell for cell in known if atlas_cells()[cell] is exists and fits(cell.cards)]
        return draw.random.choice(sorted(pool))
    plane = paired_cell(draw.order).cards
    counts = range(draw.order + 1, plane // 2) if exists else range(2 * plane // 3, plane)
    while True:
        cell = cell_beyond_atlas(draw, [cards for cards in counts if fits(cards)])
        if exists or cell.symbols > plane:
            return cell


def decided(cell: Cell, results: list[Result]) -> object:
    (result,) = results
    if result["answer"] == "exists":
        check_deck_of(cell, result["deck"])
    return result["answer"]


def as_in_atlas(cell: Cell, results: list[Result]) -> object:
    answer = decided(cell, results)
    require(atlas_cells().get(cell) in (None, answer == "exists"), f"the atlas differs on {cell}")
    return answer


def find(draw: Draw) -> Job:
    cell = draw_cell(draw, exists=True)
    return Job(Call("solve", (), cell._asdict()), partial(as_in_atlas, cell))


def refute(draw: Draw) -> Job:
    cell = draw_cell(draw, exists=False)
    return Job(Call("solve", (), cell._asdict()), partial(as_in_atlas, cell), on_one_thread=True)


def listed(cell: Cell, results: list[Result]) -> object:
    for result in results[:100]:
        check_deck_of(cell, result["deck"])
    # Builds list in different orders, so only whole lists have the same groups.
    groups = Counter(str(result["automorphisms"]) for result in results)
    return len(results), sorted(groups.items()) if len(results) < MOST_LISTED else None


def list_classes(draw: Draw) -> Job:
    low, high = UNLISTABLE[draw.order]
    cell = draw_cell(draw, exists=True, fits=lambda cards: not low < cards < high)
    if draw.random.random() < 0.5:
        call = Call("enumerate", (), cell._asdict() | {"count": True})
        return Job(call, keys("count"), on_one_thread=True)
    call = Call("enumerate", (), cell._asdict() | {"limit": MOST_LISTED})
    return Job(call, partial(listed, cell), on_one_thread=True)


def draw_profile(random: Random, cell: Cell) -> str:
    """Starts with even multiplicities, and spreads them until their squares add up as they must."""
    order, cards, symbols = cell
    total, squares = order * cards, cards * (cards + order - 1)
    while True:
        sizes = [(total + symbol) // symbols for symbol in range(symbols)]
        for _ in range(100 * symbols):
            lack = squares - sum(size * size for size in sizes)
            if lack == 0:
                return ",".join(f"{size}:{count}" for size, count in sorted(Counter(sizes).items()))
            up, down = random.sample(range(symbols), 2)
            if sizes[up] < order and sizes[down] > 2 and 2 * (sizes[up] - sizes[down] + 1) <= lack:
                sizes[up] += 1
                sizes[down] -= 1


def draw_cycles(random: Random, cards: int) -> str:
    length = random.choice((2, 3, 5))
    starts = range(1, cards - length + 2, length)
    return "".join(f"({','.join(map(str, range(at, at + length)))})" for at in starts)


def pencil(order: int, cards: int) -> str:
    """Cards that share the symbol 0."""
    width = order - 1
    return json.dumps([[0, *range(1 + at * width, 1 + (at + 1) * width)] for at in range(cards)])


def with_condition(cell: Cell, condition: dict[str, Value], results: list[Result]) -> object:
    answer = decided(cell, results)
    if answer == "exists" and "maximal" in condition:
        require(is_maximal(results[0]["deck"]) == condition["maximal"], "maximality is wrong")
    return answer


def most_cards(results: list[Result]) -> object:
    (result,) = results
    return check_deck(result["deck"]).cards, result["optimal"]


def conditions(draw: Draw) -> Job:
    """Each turn has the next condition, on a cell that exists without it."""
    random = draw.random
    cell = draw_cell(draw, exists=True)
    choices: list[dict[str, Value]] = [
        {"maximal": True},
        {"profile": draw_profile(random, cell)},
        {"automorphism": random.choice((2, 3, 4, 5, 7))},
        {"extend": "start.json"},
        {"maximize": "cards"},
        {"maximal": False},
        {"multiplicity": f"{random.choice((2, 3))}..{cell.order - random.choice((1, 2))}"},
        {"group": draw_cycles(random, cell.cards)},
        {"symmetric": True},
        {"paired": False},
        {"symmetric": False},
        {"paired": True},
    ]
    condition = choices[draw.turn % len(choices)]
    if "maximize" in condition:
        options = {"order": cell.order, "symbols": cell.symbols, **condition}
        return Job(Call("solve", (), options), most_cards)
    if condition.get("symmetric") or condition.get("paired"):
        # Few cells have such decks, so the question is of the whole order.
        options = {"order": cell.order, "cards": f"{cell.cards}..", **condition}
        return Job(Call("solve", (), options), keys("answer"))
    return Job(
        Call("solve", (), cell._asdict() | condition),
        partial(with_condition, cell, condition),
        files={"start.json": pencil(cell.order, 3)},
    )


SEARCHES = {"find": find, "refute": refute, "list": list_classes, "conditions": conditions}
