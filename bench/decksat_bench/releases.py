"""Earlier releases, built from git history, to measure against."""

import os
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

from decksat_bench.bench import Bench
from decksat_bench.checks import require
from decksat_bench.machine import ROOT
from decksat_bench.rows import Figure
from decksat_bench.units import seconds

# As commits, the latest first.
RELEASES = ("5515a91", "c9aff5c")


@cache
def release_program(commit: str) -> Path:
    """It is built on first use, unless it is at $DECKSAT_RELEASES/COMMIT/decksat."""
    given = os.environ.get("DECKSAT_RELEASES")
    if given and Path(given, commit, "decksat").exists():
        return Path(given, commit, "decksat").absolute()
    built = subprocess.run([ROOT / "bench/build_release.sh", commit], check=False)
    require(built.returncode == 0, f"release {commit} could not be built")
    return ROOT / f"build-{commit}/build/decksat"


def last_release(bench: Bench) -> Bench:
    return replace(bench, program=release_program(RELEASES[0]), limit_override=None)


def compared(now: float, then: float, target: float, finished: bool = True) -> Figure:
    at_least = "" if finished else "≥ "
    text = f"{at_least}{then / now:.1f} times: {seconds(now)} against {at_least}{seconds(then)}"
    return Figure(text, then >= target * now)
