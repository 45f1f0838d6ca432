"""Printing the 57 cards of order 8. Wall-clock time."""

import random
import struct
import subprocess
import sys
from pathlib import Path

from decksat_bench.bench import Bench
from decksat_bench.checks import require
from decksat_bench.process import Argument, Run
from decksat_bench.rows import Figure, Row
from decksat_bench.units import MB, seconds, size

CARDS = 57
WIDTH, HEIGHT = 4000, 3000
PATCH = 8  # pixels; patches this large still show at print resolution, and so cost bytes there
# The Exif segment of a phone that was held upright.
ROTATED = b"\xff\xe1\x00\x22Exif\0\0MM\0\x2a" + struct.pack(">IHHHIHHI", 8, 1, 274, 3, 1, 6, 0, 0)


def grainy_strips(rng: random.Random) -> list[bytes]:
    """One long row of drifting colours, several times, each with other sensor noise."""
    colour, strip = [128, 128, 128], bytearray()
    for _ in range(4 * WIDTH // PATCH):
        colour = [min(240, max(0, channel + rng.randint(-20, 20))) for channel in colour]
        strip += bytes(colour) * PATCH
    return [bytes(value + rng.randrange(16) for value in strip) for _ in range(16)]


def write_photos(folder: Path) -> None:
    rng = random.Random(0)
    strips = grainy_strips(rng)
    cjpeg = Path(sys.executable).with_name("cjpeg")
    folder.mkdir()
    for number in range(CARDS):
        rows = [f"P6 {WIDTH} {HEIGHT} 255\n".encode()]
        for _ in range(HEIGHT // PATCH):
            start = 3 * rng.randrange(3 * WIDTH)
            rows += [rng.choice(strips)[start : start + 3 * WIDTH] for _ in range(PATCH)]
        jpeg = subprocess.check_output([cjpeg, "-quality", "92"], input=b"".join(rows))
        exif = ROTATED if number % 2 else b""
        (folder / f"IMG_{number}.jpg").write_bytes(jpeg[:2] + exif + jpeg[2:])


def print_deck(bench: Bench, *options: Argument) -> tuple[Run, bytes]:
    deck = bench.decksat("solve", "-n", 8, "--paired", "--json").expect(0).json()["deck"]
    source, pdf = bench.scratch / "deck.txt", bench.scratch / "deck.pdf"
    source.write_text("".join(" ".join(map(str, card)) + "\n" for card in deck))
    run = bench.decksat("print", source, "-o", pdf, "--json", *options, limit=120).expect(0)
    require((run.json()["cards"], run.json()["pages"]) == (CARDS, 10), "not 57 cards on 10 pages")
    return run, pdf.read_bytes()


def built_in(bench: Bench) -> Figure:
    run, pdf = print_deck(bench)
    return Figure(f"{seconds(run.wall)}, a file of {size(len(pdf))}", run.wall < 2)


def photos(bench: Bench) -> Figure:
    write_photos(bench.scratch / "photos")
    run, pdf = print_deck(bench, "--images", bench.scratch / "photos")
    require(pdf.count(b"/DCTDecode") == CARDS, "the photos are not embedded once each")
    return Figure(
        f"{seconds(run.wall)}, {size(run.peak_bytes)}, a file of {size(len(pdf))}",
        run.wall < 30 and run.peak_bytes < 500 * MB and len(pdf) < 30 * MB,
    )


ROWS = [
    Row("print-57", "`print` with the built-in pictures", "under 2 s", built_in),
    Row(
        "print-photos",
        "`print --images` with 57 generated JPEG photos of 12 megapixels",
        "under 30 s, 500 MB and a file of 30 MB",
        photos,
    ),
]
