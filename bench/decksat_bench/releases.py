"""The first release, built from git history, to measure against."""

import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

from decksat_bench.bench import Bench
from decksat_bench.machine import ROOT
from decksat_bench.rows import Figure, require, seconds


@cache
def first_program() -> Path:
    built = subprocess.run([ROOT / "bench/first_release.sh"], check=False)
    require(built.returncode == 0, "the first release could not be built")
    return ROOT / "build-first/build/decksat"


def first_release(bench: Bench) -> Bench:
    return replace(bench, program=first_program(), limit_override=None)


def compared(now: float, then: float, target: float, finished: bool = True) -> Figure:
    at_least = "" if finished else "≥ "
    text = f"{at_least}{then / now:.1f} times: {seconds(now)} against {at_least}{seconds(then)}"
    return Figure(text, then >= target * now)
