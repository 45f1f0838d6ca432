"""Single questions. Wall-clock time on all cores; the slowest seed where there is a search."""

from collections.abc import Callable
from functools import partial

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.calls import NO, UNKNOWN, YES, expect_fields, solve, unfinished, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck, paired_cell
from decksat_bench.rows import Figure, Row
from decksat_bench.units import seconds, size

# Questions that need no search have no target in seconds; this is what "at once" is taken to mean.
AT_ONCE = 1


def find(question: str, fits: Callable[[Cell], bool], target: float, bench: Bench) -> Figure:
    walls = []
    for seed in bench.seeds:
        run = solve(bench, question, "--seed", seed, limit=2 * target).expect(YES, UNKNOWN)
        if run.status == UNKNOWN:
            return unfinished(run)
        cell = check_deck(run.json()["deck"])
        require(fits(cell), f"`{run.command}` gave a deck {cell}")
        walls.append((run.wall, cell))
    wall, cell = max(walls)
    return Figure(f"{seconds(wall)}, `{cell}`", wall < target)


def find_row(
    name: str, question: str, fits: Callable[[Cell], bool], result: str, target: float
) -> Row:
    return Row(
        name,
        f"`solve {question}`",
        f"{result}, under {target} s",
        partial(find, question, fits, target),
    )


def certify(bench: Bench) -> Figure:
    certificate = bench.scratch / "certificate"
    search = solve(
        bench, "-n 6 -c 13 -l 29 --method search", "--certificate", certificate, limit=60
    )
    if search.status == UNKNOWN:
        return unfinished(search)
    expect_fields(search, answer="impossible", evidence="search")
    check = verify(bench, certificate)
    text = f"{seconds(search.wall)} + {seconds(check.wall)}, proofs {size(bytes_in(certificate))}"
    return Figure(text, search.wall + check.wall < 60)


def bruck_ryser(bench: Bench) -> Figure:
    run = solve(bench, "-n 7 --paired", limit=10)
    reason = expect_fields(run, answer="impossible", evidence="counting")["reason"]
    require("Bruck" in reason, f"the reason does not name the theorem: {reason}")
    return Figure(seconds(run.wall), run.wall < AT_ONCE)


def cited(bench: Bench) -> Figure:
    certificate = bench.scratch / "certificate"
    run = solve(bench, "-n 11 --paired", "--certificate", certificate, limit=10).expect(NO)
    expect_fields(run, evidence="cited")
    expect_fields(bench.decksat("verify", certificate, "--json").expect(UNKNOWN), verified=False)
    return Figure(seconds(run.wall), met=True)


ROWS = [
    find_row(
        "dobble",
        "-n 8 --paired --method search",
        lambda cell: cell == paired_cell(8),
        "the Dobble deck",
        5,
    ),
    find_row(
        "long-7",
        "-n 7 -l 44.. --method search",
        lambda cell: cell.order == 7 and cell.symbols > 43,
        "more than 43 symbols",
        30,
    ),
    Row(
        "certify",
        "`solve -n 6 -c 13 -l 29 --method search --certificate d`, `verify d`",
        "`search`, verified, under 60 s together",
        certify,
    ),
    Row(
        "bruck-ryser",
        "`solve -n 7 --paired`",
        f"impossible by counting, under {AT_ONCE} s",
        bruck_ryser,
    ),
    Row("cited", "`solve -n 11 --paired`", "impossible, `cited`, not verified", cited),
    find_row("paired-33", "-n 33 --paired", lambda cell: cell == paired_cell(33), "1,057 cards", 1),
]
