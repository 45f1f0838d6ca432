"""The command line of bench/run."""

import argparse
import importlib
import os
import pkgutil
import sys
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType

from decksat_bench import suites
from decksat_bench.bench import Bench
from decksat_bench.checks import WrongAnswerError
from decksat_bench.machine import CORES, ROOT, processor, set_up
from decksat_bench.peers.results import PeerResults, ResultsFileError, read_records
from decksat_bench.rows import Figure, Row
from decksat_bench.table import markdown
from decksat_bench.units import count, duration
from decksat_bench.wide import command as wide

PEERS_SUITE = "compare"


def find_suites() -> dict[str, ModuleType]:
    names = sorted(module.name for module in pkgutil.iter_modules(suites.__path__))
    return {name: importlib.import_module(f"{suites.__name__}.{name}") for name in names}


def make_parser(known: dict[str, ModuleType]) -> argparse.ArgumentParser:
    listing = "".join(
        f"\n  {name}: {suite.__doc__}\n    rows: {', '.join(row.name for row in suite.ROWS)}"
        for name, suite in known.items()
    )
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description="Print measured figures beside their targets, as Markdown.",
        epilog=f"suites:{listing}\n\nFor inputs drawn at random, see 'bench/run wide --help'.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help="the suites to run (default: all)")
    add("--program", type=Path, metavar="PATH", help="measure this decksat, and build nothing")
    add("--rows", default="*", metavar="A,B", help="only these rows; * is a wildcard")
    add("--seeds", type=count, default=3, metavar="N", help="seeds 0 to N-1 (default: 3)")
    add("--limit", type=duration, metavar="S", help="limit of each decksat call (default: by row)")
    add("--peers", action="store_true", help="run the peers where no figure is stored")
    add("--only-peers", action="store_true", help="the same, and leave decksat out")
    add("--fresh", action="store_true", help="run the peers again, even where a figure is stored")
    add(
        "--peer-limit", type=duration, metavar="S", help="limit of each peer call (default: by row)"
    )
    add(
        "--results",
        type=Path,
        default=ROOT / "build/bench-results.json",
        metavar="FILE",
        help="where the peers' figures are stored (default: build/bench-results.json)",
    )
    return parser


def select_rows(
    parser: argparse.ArgumentParser, known: dict[str, ModuleType], options: argparse.Namespace
) -> dict[str, list[Row]]:
    for name in options.suites:
        if name not in known:
            parser.error(f"there is no suite {name!r}; the suites are {', '.join(known)}")
    default = [PEERS_SUITE] if options.only_peers else list(known)
    if options.only_peers and options.suites not in ([], default):
        parser.error(f"--only-peers: only the suite {PEERS_SUITE} has peers")
    rows: dict[str, list[Row]] = {name: known[name].ROWS for name in options.suites or default}
    patterns = options.rows.split(",")
    for pattern in patterns:
        if not any(fnmatchcase(row.name, pattern) for suite in rows.values() for row in suite):
            parser.error(f"no row matches {pattern!r}; --help lists the rows")
    chosen = {
        name: [row for row in suite if any(fnmatchcase(row.name, each) for each in patterns)]
        for name, suite in rows.items()
    }
    return {name: suite for name, suite in chosen.items() if suite}


def open_results(options: argparse.Namespace) -> PeerResults:
    stored = read_records(options.results)
    may_run = options.peers or options.only_peers or options.fresh
    return PeerResults(
        options.results, may_run, options.peer_limit, {} if options.fresh else stored
    )


def measure_row(row: Row, options: argparse.Namespace, peers: PeerResults) -> Figure:
    with tempfile.TemporaryDirectory(prefix="decksat-bench-") as scratch:
        program = (options.program or ROOT / "build/decksat").absolute()
        seeds = range(options.seeds)
        return row.measure(
            Bench(program, Path(scratch), seeds, options.limit, peers, options.only_peers)
        )


def main() -> int:
    if sys.argv[1:2] == ["wide"]:
        return wide.main(sys.argv[2:])
    known = find_suites()
    parser = make_parser(known)
    options = parser.parse_intermixed_args()
    chosen = select_rows(parser, known, options)
    peers = open_results(options)
    if options.program is not None:
        if not (options.program.is_file() and os.access(options.program, os.X_OK)):
            parser.error(f"--program: {options.program} is not a program")
    elif not options.only_peers and not set_up(
        "build", "release", "decksat_program", "decksat_printer"
    ):
        return 2

    print(f"Measured on {CORES} cores of {processor()}.")
    status = 0
    for name, rows in chosen.items():
        results = []
        for row in rows:
            try:
                figure = measure_row(row, options, peers)
            except WrongAnswerError as error:
                figure, status = Figure(f"**FAILED**: {error}", met=False), 1
            except KeyError as error:
                figure, status = Figure(f"**FAILED**: an answer lacks {error}", met=False), 1
            print(f"{name} {row.name}: {figure.text}", file=sys.stderr)
            results.append((row, figure))
        print(f"\n## {name}\n\n{known[name].__doc__}\n\n{markdown(results)}", flush=True)
    if peers.versions_used:
        print(f"\nPeers: {'; '.join(sorted(peers.versions_used))}.")
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except ResultsFileError as error:
        print(f"bench/run: error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(3)
