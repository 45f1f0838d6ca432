"""The checker that is proved in Lean. Wall-clock time on all cores."""

from functools import partial

from decksat_bench.bench import Bench
from decksat_bench.calls import YES
from decksat_bench.checks import require
from decksat_bench.machine import ROOT
from decksat_bench.process import measure
from decksat_bench.rows import Figure, Row
from decksat_bench.units import GB, seconds, size

CERTIFY = ROOT / "scripts/certify"


def certify(name: str, cells: int, target: float, _: Bench) -> Figure:
    measure([CERTIFY, ROOT / "atlas/orders-2-6"]).expect(YES)  # installs and builds
    run = measure([CERTIFY, ROOT / "atlas" / name]).expect(YES)
    require(f"these {cells} cells" in run.stdout and "except" not in run.stdout, "another claim")
    text = f"{seconds(run.wall)}, {seconds(run.cpu)} of CPU time, {size(run.peak_bytes)}"
    return Figure(text, run.wall < target and run.peak_bytes < 4 * GB)


ROWS = [
    Row(
        f"certify-{name}",
        f"`scripts/certify atlas/{name}`",
        f"under {target:,} s and 4 GB",
        partial(certify, name, cells, target),
    )
    for name, cells, target in (("orders-2-6", 88, 10), ("order-7", 72, 1200))
]
