"""Draws a small and a large input for each command that is no search for a cell."""

import json
from collections.abc import Callable
from itertools import product
from random import Random

from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck
from decksat_bench.wide.job import Call, Job, Result, keys


def plane(prime: int) -> list[list[int]]:
    """The lines of the affine plane, each with its slope, and the line of all slopes."""
    slopes = prime * prime
    lines = [
        [*(x * prime + (slope * x + height) % prime for x in range(prime)), slopes + slope]
        for slope, height in product(range(prime), repeat=2)
    ]
    lines += [[*range(x * prime, (x + 1) * prime), slopes + prime] for x in range(prime)]
    return [*lines, list(range(slopes, slopes + prime + 1))]


def relabelled(random: Random, deck: list[list[int]]) -> str:
    symbols = 1 + max(map(max, deck))
    names = random.sample(range(symbols), symbols)
    cards = [[names[symbol] for symbol in card] for card in random.sample(deck, len(deck))]
    return "".join(" ".join(map(str, card)) + "\n" for card in cards)


def draw_deck(random: Random, primes: tuple[int, ...]) -> list[list[int]]:
    """A plane that has lost a few cards."""
    prime = random.choice(primes)
    cards = plane(prime)
    return random.sample(cards, len(cards) - random.randint(1, prime - 2))


def deck_job(
    random: Random, primes: tuple[int, ...], call: Call, answer: Callable[[list[Result]], object]
) -> Job:
    deck = draw_deck(random, primes)
    files = {name: relabelled(random, deck) for name in ("deck.txt", "copy.txt")}
    return Job(call, answer, files, note=f"{len(deck)} cards of {len(deck[0])}")


def cell_of_deck(results: list[Result]) -> object:
    return check_deck(results[0]["deck"])


def check(random: Random, large: bool) -> Job:
    call = Call("check", ["deck.txt"])
    return deck_job(random, (61, 67, 71) if large else (5, 7), call, keys("valid", "parameters"))


def complete(random: Random, large: bool) -> Job:
    call = Call("complete", ["deck.txt"])
    return deck_job(random, (43, 47, 53) if large else (5, 7), call, cell_of_deck)


def isomorphic(random: Random, large: bool) -> Job:
    call = Call("isomorphic", ["deck.txt", "copy.txt"])
    return deck_job(random, (43, 47, 53) if large else (5, 7), call, keys("isomorphic"))


def triple(random: Random, large: bool) -> Job:
    call = Call("triple", ["deck.txt"])
    return deck_job(random, (13, 17) if large else (5, 7), call, keys("count"))


def print_deck(random: Random, large: bool) -> Job:
    call = Call("print", ["deck.txt"], {"output": "cards.pdf"})
    return deck_job(random, (11,) if large else (3, 5), call, keys("cards", "pages"))


def construct(random: Random, large: bool) -> Job:
    order = 1 + random.choice((79, 81, 83, 89) if large else (5, 7, 8, 9))
    return Job(Call("construct", ["plane", order]), cell_of_deck)


def encode(random: Random, large: bool) -> Job:
    order = 12 if large else 5
    cards = random.randint(3 * order, 4 * order)
    cell = Cell(order, cards, order * (order - 1) + 1)
    return Job(Call("encode", (), cell._asdict() | {"output": "deck.cnf"}), None)


def decode(random: Random, large: bool) -> Job:
    """The formula is decksat's own, and timing.py has CaDiCaL write its model."""
    cell = random.choice(
        [Cell(6, cards, 31) for cards in (29, 30, 31)]
        if large
        else [Cell(4, 9, 12), Cell(4, 8, 13)]
    )
    formula = Call("encode", (), cell._asdict() | {"output": "deck.cnf"})
    model = Call("cadical", ["deck.cnf", "-q", "-w", "model.txt"])
    call = Call("decode", ["deck.cnf", "model.txt"])
    return Job(call, cell_of_deck, preparation=[formula, model], note=f"of {cell}")


def draw_sweep(random: Random, large: bool) -> Call:
    order = 6 if large else random.choice((4, 5))
    first = random.randint(order + 1, 2 * order)
    return Call("sweep", (), {"order": order, "cards": f"{first}..", "out": "table"})


def sweep(random: Random, large: bool) -> Job:
    return Job(draw_sweep(random, large), keys("exists", "impossible", "unknown"))


def verify(random: Random, large: bool) -> Job:
    def verified(results: list[Result]) -> object:
        require(results[0]["verified"], "the sweep is not verified")
        return True

    table = draw_sweep(random, large)
    return Job(Call("verify", ["table"]), verified, preparation=[table], note=str(table))


def report(random: Random, large: bool) -> Job:
    table = draw_sweep(random, large)
    call = Call("report", ["table"], {"format": "html", "output": "table.html"})
    return Job(call, None, preparation=[table], note=str(table))


def set_count(random: Random, large: bool) -> Job:
    features = random.randint(500, 1000) if large else random.randint(3, 6)
    game = {"options": random.randint(3, 12), "features": features}
    return Job(Call("set count", (), game), keys("cards", "sets"))


def set_find(random: Random, large: bool) -> Job:
    features, dealt = (8, random.randint(1000, 1500)) if large else (4, random.randint(12, 21))
    cards = random.sample(list(product("012", repeat=features)), dealt)
    files = {"table.txt": "".join("".join(card) + "\n" for card in cards)}

    def sets(results: list[Result]) -> object:
        return json.dumps(sorted(results[0]["places"]))

    return Job(Call("set find", ["table.txt"]), sets, files, note=f"{dealt} cards")


def set_free(random: Random, large: bool) -> Job:
    games = [(3, 4, 20), (3, 4, 21), (4, 3, 28), (3, 5, 45)] if large else [(3, 3, 9), (3, 3, 10)]
    options = dict(zip(("options", "features", "size"), random.choice(games), strict=True))
    return Job(Call("set free", (), options), keys("answer"))


def set_odds(random: Random, large: bool) -> Job:
    game = (
        {"options": 4, "dealt": random.randint(20, 30)}
        if large
        else {"dealt": random.randint(3, 8)}
    )
    return Job(Call("set odds", (), game), keys("dealt", "exact"))


def set_encode(random: Random, large: bool) -> Job:
    features, size = (6, random.randint(100, 113)) if large else (4, random.randint(18, 21))
    options: dict[str, str | int] = {"features": features, "size": size, "output": "free.cnf"}
    return Job(Call("set encode", (), options), None)


def set_sweep(random: Random, large: bool) -> Job:
    options, features = ("3", "1..4") if large else (f"3..{random.randint(3, 5)}", "1..2")
    call = Call("set sweep", (), {"options": options, "features": features, "out": "table"})
    return Job(call, keys("cells", "unknown"))


def set_print(random: Random, large: bool) -> Job:
    options, features = (random.randint(4, 5), 4) if large else (3, random.randint(2, 4))
    call = Call("set print", (), {"options": options, "features": features, "output": "set.pdf"})
    return Job(call, keys("cards", "pages"))


OTHER_COMMANDS = {
    draw.__name__.removesuffix("_deck").replace("_", "-"): draw
    for draw in (
        *(check, complete, construct, isomorphic, triple, print_deck),
        *(encode, decode, sweep, verify, report),
        *(set_count, set_find, set_free, set_odds, set_encode, set_sweep, set_print),
    )
}
