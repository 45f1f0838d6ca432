"""Runs a program and measures it."""

import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from decksat_bench.checks import WrongAnswerError, require

LAUNCHER = Path(__file__).with_name("launcher.py")

Argument = str | int | float | Path


@dataclass(frozen=True)
class Run:
    """A finished process. Times are in seconds; `cpu` is user plus system time."""

    command: str
    status: int
    wall: float
    cpu: float
    peak_bytes: int
    stdout: str
    stderr: str

    @property
    def timed_out(self) -> bool:
        return -self.status in (signal.SIGPROF, signal.SIGALRM)

    def expect(self, *statuses: int) -> "Run":
        """This run, if it exited with one of the statuses."""
        ending = "timed out" if self.timed_out else f"exited with {self.status}"
        cause = (self.stderr or self.stdout).strip()[-200:]
        require(self.status in statuses, f"`{self.command}` {ending}: {cause}")
        return self

    def json_lines(self) -> list[dict[str, Any]]:
        try:
            return [json.loads(line) for line in self.stdout.splitlines()]
        except json.JSONDecodeError as error:
            raise WrongAnswerError(f"`{self.command}` printed bad JSON: {error}") from error

    def json(self) -> dict[str, Any]:
        objects = self.json_lines()
        require(len(objects) == 1, f"`{self.command}` printed {len(objects)} JSON objects")
        return objects[0]


def measure(
    command: Sequence[Argument],
    *,
    cpu_limit: float = 0,
    wall_limit: float = 0,
    cwd: Path | None = None,
) -> Run:
    """Runs the command to its end, or to a limit in seconds; 0 is no limit."""
    words = [str(word) for word in command]
    with tempfile.TemporaryDirectory(prefix="decksat-bench-") as folder:
        report, out, err = (Path(folder, name) for name in ("report", "out", "err"))
        launch = [sys.executable, "-I", "-S", LAUNCHER, report, cpu_limit, wall_limit]
        # Files, not pipes: a program must never wait for the benchmark to read its output.
        with out.open("wb") as stdout, err.open("wb") as stderr:
            subprocess.run(
                [*map(str, launch), *words],
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                cwd=cwd,
                check=True,
            )
        status, wall, cpu, peak = report.read_text().split()
        return Run(
            command=" ".join([Path(words[0]).name, *words[1:]]),
            status=int(status),
            wall=float(wall),
            cpu=float(cpu),
            peak_bytes=int(peak),
            stdout=out.read_text(errors="replace"),
            stderr=err.read_text(errors="replace"),
        )
