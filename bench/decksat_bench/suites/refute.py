"""Hard proofs. Wall-clock time, on all cores unless a row says not."""

from dataclasses import dataclass
from random import Random

from decksat_bench.bench import Bench, bytes_in
from decksat_bench.calls import NO, UNKNOWN, YES, expect_fields, solve, unfinished, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck, check_deck_of, is_maximal
from decksat_bench.known import ORDER_6_EXISTING, atlas_cells
from decksat_bench.machine import CORES
from decksat_bench.process import Run
from decksat_bench.rows import Figure, Row
from decksat_bench.units import GB, seconds, size

# The question of the rows on two cores and on `verify`. It must be impossible, and take long
# enough to refute that start-up does not matter.
HARD_REFUTATION = "-n 8 -c 39 -l 61"

HARD_LIMIT = 60
MAXIMAL_SECONDS = 30


@dataclass(frozen=True)
class Refutation:
    search: Run
    check: Run | None  # None if the search did not finish
    proof_bytes: int


# By the number of threads: two rows need the same long run.
refutations: dict[int, Refutation] = {}


def refute(bench: Bench, threads: int) -> Refutation:
    if threads not in refutations:
        certificate = bench.scratch / f"certificate-{threads}"
        flags = ("--threads", threads, "--certificate", certificate)
        search = solve(bench, HARD_REFUTATION, *flags, limit=HARD_LIMIT).expect(NO, UNKNOWN)
        check = None
        if search.status == NO:
            expect_fields(search, evidence="search")
            check = verify(bench, certificate)
        refutations[threads] = Refutation(search, check, bytes_in(certificate))
    return refutations[threads]


def two_cores(bench: Bench) -> Figure:
    if CORES < 2:
        return Figure("not run: it needs two cores")
    walls = []
    for threads in (2, 1):
        search = refute(bench, threads).search
        if search.status == UNKNOWN:
            return unfinished(search)
        walls.append(search.wall)
    two, one = walls
    return Figure(
        f"{one / two:.2f} times: {seconds(one)} on one, {seconds(two)} on two", one >= 1.85 * two
    )


def two_shards(bench: Bench) -> Figure:
    """By CPU time: the slower shard against the whole. The last run, which checks, is left out."""
    whole = refute(bench, 1).search
    flags = ("--threads", 1, "--certificate", bench.scratch / "shards")
    slowest = max(
        solve(bench, HARD_REFUTATION, *flags, "--shard", shard, limit=HARD_LIMIT).cpu
        for shard in ("0/2", "1/2")
    )
    text = (
        f"{whole.cpu / slowest:.2f} times: {seconds(whole.cpu)} whole, {seconds(slowest)} a shard"
    )
    return Figure(text, whole.cpu >= 1.85 * slowest)


def estimated_seconds(bench: Bench, cell: Cell) -> float:
    folder = bench.scratch / f"estimate-{cell.cards}-{cell.symbols}"
    flags = ("--time-limit", 0.01, "--estimate", 1, "--jobs", 1, "--out", folder)
    bench.decksat("sweep", *cell.flags().split(), *flags).expect(UNKNOWN)
    (line,) = bench.decksat("report", folder, "--format", "json").json_lines()
    return 3600 * float(line["estimate"]["core_hours"] or 0)


def estimates(bench: Bench) -> Figure:
    """Of cells whose refutation takes from about a second to a minute."""
    refuted = [cell for cell, exists in atlas_cells().items() if exists is False]
    pool = [c for c in refuted if c.order == 8 and 38 <= c.cards <= 42 and c.symbols <= 62]
    ratios = []
    for cell in Random(bench.seeds[0]).sample(sorted(pool), 10):
        run = solve(bench, cell.flags(), "--threads", 1, limit=5 * HARD_LIMIT).expect(NO)
        ratios.append(estimated_seconds(bench, cell) / run.cpu)
    close = sum(1 / 3 <= ratio <= 3 for ratio in ratios)
    text = f"{close} of 10; estimates are {min(ratios):.2f} to {max(ratios):.2f} times the time"
    return Figure(text, close >= 8)


def verification(bench: Bench) -> Figure:
    refutation = refute(bench, CORES)
    search, check = refutation.search, refutation.check
    if check is None:
        return unfinished(search)
    text = (
        f"{check.wall / search.wall:.2f} of the search ({check.cpu / search.cpu:.2f} by CPU time): "
        f"{seconds(check.wall)} against {seconds(search.wall)}, {size(check.peak_bytes)}, "
        f"proofs {size(refutation.proof_bytes)}"
    )
    return Figure(text, check.wall <= 1.1 * search.wall and check.peak_bytes < GB)


def decide_maximality(bench: Bench, cell: Cell, maximal: bool) -> Run:
    flag = "--maximal" if maximal else "--not-maximal"
    run = solve(bench, cell.flags(), flag, "--method", "search", limit=MAXIMAL_SECONDS)
    if run.status == YES:
        deck = run.json()["deck"]
        check_deck_of(cell, deck)
        require(is_maximal(deck) == maximal, f"`{run.command}` gave the wrong kind of deck")
    return run


def maximality(bench: Bench) -> Figure:
    listing = bench.decksat("enumerate", "-n", 6, "--json").expect(YES).json_lines()
    kinds = {(check_deck(line["deck"]), is_maximal(line["deck"])) for line in listing}
    runs = []
    for cell in ORDER_6_EXISTING:
        for maximal in (True, False):
            run = decide_maximality(bench, cell, maximal)
            agrees = run.status == UNKNOWN or (run.status == YES) == ((cell, maximal) in kinds)
            require(agrees, f"`{run.command}` and `enumerate` disagree")
            runs.append(run)
    decided = sum(run.status != UNKNOWN for run in runs)
    slowest = max(run.wall for run in runs)
    total = sum(run.wall for run in runs)
    text = f"{decided} of {len(runs)} decided, slowest {seconds(slowest)}, {seconds(total)} in all"
    return Figure(text, decided == len(runs) and slowest < MAXIMAL_SECONDS)


ROWS = [
    Row(
        "maximal-6",
        "`--maximal` and `--not-maximal` for every existing cell of order 6",
        "all decided, each under 30 s",
        maximality,
    ),
    Row("two-cores", f"`solve {HARD_REFUTATION}` on two cores", "1.85 times one core", two_cores),
    Row("two-shards", f"`solve {HARD_REFUTATION}` in two shards", "1.85 times", two_shards),
    Row("estimates", "`sweep --estimate 1` at order 8", "8 of 10 within 3 times", estimates),
    Row(
        "verify",
        f"`verify` after `solve {HARD_REFUTATION}`",
        "about as long as the search, under 1 GB",
        verification,
    ),
]
