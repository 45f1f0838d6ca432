"""The programs that these tests run, and the folders that they run them on."""

import json
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DECKSAT_BUILD", ROOT / "build"))
ATLAS = ROOT / "atlas"
# What scripts/certify runs, without its look at whether the build is up to date.
CERTIFY = ROOT / "lean/.lake/build/bin/certify"
VERIFY = BUILD / "decksat-verify"


@dataclass(frozen=True)
class Outcome:
    code: int
    text: str


def run(*words: object, folder: Path | None = None, seconds: float = 600) -> Outcome:
    done = subprocess.run(
        [str(word) for word in words], capture_output=True, timeout=seconds, cwd=folder, check=False
    )
    return Outcome(done.returncode, (done.stdout + done.stderr).decode(errors="replace"))


def lines_of(sweep: Path) -> list[dict]:
    return [json.loads(x) for file in sweep.glob("*.jsonl") for x in file.read_text().splitlines()]


def write_lines(sweep: Path, lines: list[dict]) -> None:
    for file in sweep.glob("*.jsonl"):
        file.unlink()
    (sweep / "cells.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


def cell_of(line: dict) -> tuple[int, ...]:
    return tuple(line["parameters"][key] for key in ("order", "cards", "symbols"))


class FolderTest(unittest.TestCase):
    def new_folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory())) / "folder"

    def made_by(self, call: str) -> Path:
        """The folder that a call of decksat writes."""
        folder = self.new_folder()
        flag = "--out" if call.startswith("sweep") else "--certificate"
        made = run(BUILD / "decksat", *call.split(), flag, folder)
        self.assertIn(made.code, (0, 1), made.text)
        return folder
