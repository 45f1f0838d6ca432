"""CaDiCaL alone, on decksat's formulas and on the textbook's. CPU time on one core."""

from functools import partial

from decksat_bench.bench import Bench
from decksat_bench.calls import NO, UNKNOWN, YES, expect_fields, solve, unfinished, verify
from decksat_bench.checks import require
from decksat_bench.decks import Cell, check_deck_of
from decksat_bench.known import ORDER_6_IMPOSSIBLE
from decksat_bench.machine import ROOT
from decksat_bench.peers import textbook
from decksat_bench.peers.peer import Attempt
from decksat_bench.process import Run, measure
from decksat_bench.rows import Figure, Row
from decksat_bench.tasks import Decide
from decksat_bench.units import seconds

CNF = ("--method", "cnf", "--threads", 1)


def on_textbook(bench: Bench, cells: list[Cell], exists: bool, limit: float) -> dict[str, str]:
    limit = bench.limit(limit)
    trials = [textbook.attempt(Attempt(Decide(cell, exists), 1, 0, limit)) for cell in cells]
    done = sum(trial.finished for trial in trials)
    total = seconds(sum(trial.seconds for trial in trials))
    return {"Textbook CNF": f"{done} of {len(cells)} in {total}"}


def refute_order_6(bench: Bench) -> Figure:
    runs = [solve(bench, cell.flags(), *CNF, limit=30) for cell in ORDER_6_IMPOSSIBLE]
    for run in runs:
        expect_fields(run.expect(NO), evidence="lrat")
    total = sum(run.cpu for run in runs)
    return Figure(seconds(total), total < 30, on_textbook(bench, ORDER_6_IMPOSSIBLE, False, 10))


def sweep(bench: Bench) -> Figure:
    folder = bench.scratch / "sweep"
    flags = ("-n", "2..6", "--method", "cnf", "--jobs", 1, "--out", folder)
    run = bench.decksat("sweep", *flags, limit=240).expect(YES)
    verify(bench, folder)
    return Figure(seconds(run.cpu), run.cpu < 120)


def stock_cadical(bench: Bench, question: str, limit: float) -> Run:
    formula = bench.scratch / "formula.cnf"
    bench.decksat("encode", *question.split(), "--encoding", "anchored", "-o", formula).expect(YES)
    return measure([textbook.CADICAL, "-q", formula], cpu_limit=limit)


def anchored_order_6(bench: Bench) -> Figure:
    runs = [stock_cadical(bench, cell.flags(), 60) for cell in ORDER_6_IMPOSSIBLE]
    slowest = max(run.expect(textbook.UNSATISFIABLE).cpu for run in runs)
    total = sum(run.cpu for run in runs)
    return Figure(f"slowest {seconds(slowest)}, {seconds(total)} in all", slowest < 30)


def anchored_maximal(bench: Bench) -> Figure:
    run = stock_cadical(bench, "-n 5 -c 12 -l 19 --maximal", 60).expect(textbook.SATISFIABLE)
    model = bench.scratch / "model"
    model.write_text(run.stdout)
    bench.decksat("decode", bench.scratch / "formula.cnf", model).expect(YES)
    return Figure(seconds(run.cpu), run.cpu < 5)


def find(cell: Cell, bench: Bench) -> Figure:
    run = solve(bench, cell.flags(), *CNF, limit=30).expect(YES, UNKNOWN)
    if run.status == UNKNOWN:
        return unfinished(run)
    check_deck_of(cell, expect_fields(run, found_by="cadical")["deck"])
    return Figure(seconds(run.cpu), run.cpu < 5, on_textbook(bench, [cell], True, 10))


def refute_order_7(bench: Bench) -> Figure:
    table = bench.decksat("report", ROOT / "atlas/order-7", "--format", "json").json_lines()
    cells = [Cell(**line["parameters"]) for line in table if line["evidence"] == "search"]
    require(cells, "the atlas has no searched cell")
    runs = [solve(bench, cell.flags(), *CNF, limit=60).expect(NO, UNKNOWN) for cell in cells]
    done = [str(cell) for cell, run in zip(cells, runs, strict=True) if run.status == NO]
    return Figure(f"{len(done)} of {len(cells)} in {bench.limit(60):g} s each: {' '.join(done)}")


ROWS = [
    Row("cnf-6", "`--method cnf` on the 8 hard cells of order 6", "under 30 s", refute_order_6),
    Row("cnf-sweep", "`sweep -n 2..6 --method cnf`", "under 120 s", sweep),
    Row("anchored-6", "`cadical` on `anchored`, those 8", "under 30 s each", anchored_order_6),
    Row("anchored-maximal", "the same, `(5,12,19) --maximal`", "under 5 s", anchored_maximal),
    *(
        Row(f"cnf-find-{cell.cards}", f"`--method cnf`, `{cell}`", "under 5 s", partial(find, cell))
        for cell in (Cell(8, 57, 57), Cell(7, 20, 46), Cell(8, 25, 50), Cell(9, 28, 63))
    ),
    Row("cnf-7", "`--method cnf` on the hard cells of order 7", "many", refute_order_7),
]
