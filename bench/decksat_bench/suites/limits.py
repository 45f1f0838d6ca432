"""What a short time limit leaves in hand, and how closely it is kept. Wall-clock time."""

from functools import partial

from decksat_bench.bench import Bench
from decksat_bench.calls import UNKNOWN, YES, expect_fields, solve
from decksat_bench.checks import require
from decksat_bench.decks import check_deck, check_deck_of, paired_cell
from decksat_bench.rows import Figure, Row
from decksat_bench.units import seconds

# How long a call may go on past its limit, and what "at once" is taken to mean.
SLACK = 1
SHORT_LIMIT = 0.5


def optimise(order: int, noun: str, least: int, bench: Bench) -> Figure:
    run = solve(bench, f"-n {order} --maximize {noun}", limit=5).expect(YES)
    value = check_deck(run.json()["deck"])._asdict()[noun]
    return Figure(f"{value} {noun} in {seconds(run.wall)}", value >= least)


def optimum_row(order: int, noun: str, least: int) -> Row:
    return Row(
        f"most-{noun}-{order}",
        f"`solve -n {order} --maximize {noun} --time-limit 5`",
        f"at least {least}",
        partial(optimise, order, noun, least),
    )


def every_stage(bench: Bench) -> Figure:
    run = solve(bench, "-n 9 -l 86..", limit=5).expect(YES, UNKNOWN)
    if run.status == YES:
        return Figure(f"`{check_deck(run.json()['deck'])}` in {seconds(run.wall)}", met=True)
    stages = ("counting", "constructions", "group action", "complete search")
    tried = sum(stage in run.json()["reason"] for stage in stages)
    return Figure(f"{tried} of {len(stages)} stages", tried == len(stages))


def no_search(bench: Bench) -> Figure:
    run = solve(bench, "-n 13 --paired", limit=5)
    reason = expect_fields(run, answer="unknown")["reason"]
    return Figure(seconds(run.wall), run.wall < SLACK and "No search applies" in reason)


def first_plane(bench: Bench) -> Figure:
    flags = ("-n", 10, "--paired", "--limit", 1, "--json", "--time-limit", 8)
    run = bench.decksat("enumerate", *flags).expect(UNKNOWN)
    lines = run.json_lines()
    for line in lines:
        check_deck_of(paired_cell(10), line["deck"])
    return Figure(f"{len(lines)} in {seconds(run.wall)}", len(lines) == 1 and run.wall < SLACK)


def hasty_sweep(bench: Bench) -> Figure:
    folder = bench.scratch / "sweep"
    flags = ("-n", "9..12", "--time-limit", 0.001)
    run = bench.decksat("sweep", *flags, "--out", folder, limit=360).expect(UNKNOWN)
    lines = (line for file in folder.glob("*.jsonl") for line in file.read_text().splitlines())
    decks = sum('"answer":"exists"' in line for line in lines)
    return Figure(f"{decks:,} decks in {seconds(run.wall)}", decks > 0 and run.wall < 180)


def largest_deck(call: str, bench: Bench) -> Figure:
    cards = bench.decksat("construct", "plane", 128, "--format", "text").expect(YES).stdout
    file = bench.scratch / "deck.txt"
    file.write_text("".join(cards.splitlines(keepends=True)[:-3]))
    arguments = [str(file) if word == "DECK" else word for word in call.split()]
    run = bench.decksat(*arguments, "--time-limit", SHORT_LIMIT).expect(YES, UNKNOWN)
    return Figure(seconds(run.wall), run.wall < SHORT_LIMIT + SLACK)


def largest_deck_row(call: str) -> Row:
    return Row(
        f"{call.split()[0]}-128",
        f"`{call} --time-limit {SHORT_LIMIT}`, on the plane of order 128 less 3 cards",
        f"under {SHORT_LIMIT + SLACK} s",
        partial(largest_deck, call),
    )


def longest_count(bench: Bench) -> Figure:
    run = bench.decksat("set", "count", "-p", 69, "-d", 1000, "--json").expect(YES)
    require(len(run.json()["sets_by_equal_features"]) == 1000, "the list is not whole")
    return Figure(seconds(run.wall), run.wall < 5)


ROWS = [
    optimum_row(9, "symbols", 85),
    optimum_row(17, "symbols", 441),
    optimum_row(11, "cards", 45),
    Row("every-stage", "`solve -n 9 -l 86.. --time-limit 5`", "each stage has a turn", every_stage),
    Row("no-search", "`solve -n 13 --paired`", f"unknown, under {SLACK} s", no_search),
    Row("first-plane", "`enumerate -n 10 --paired --limit 1`", f"under {SLACK} s", first_plane),
    Row("hasty-sweep", "`sweep -n 9..12 --time-limit 0.001`", "under 180 s", hasty_sweep),
    largest_deck_row("check DECK"),
    largest_deck_row("complete DECK"),
    largest_deck_row("isomorphic DECK DECK"),
    largest_deck_row("solve --extend DECK"),
    Row("longest-count", "`set count -p 69 -d 1000`", "under 5 s", longest_count),
]
