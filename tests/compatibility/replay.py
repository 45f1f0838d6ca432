"""Holds a program to what the released one did for the calls in calls.txt.

replay.py PROGRAM [GROUP...]             compares with recorded/GROUP.jsonl
replay.py --record PROGRAM [GROUP...]    writes those files; PROGRAM must be a release
"""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LONGEST_TEXT = 1500
FREE = "<free>"


def read_groups() -> dict[str, list[str]]:
    groups = {}
    for line in (HERE / "calls.txt").read_text().splitlines():
        if line.startswith("["):
            calls = groups[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            calls.append(line)
    return groups


def with_older_names(data: bytes) -> bytes:
    """A printed command may use the newer name of a flag's value."""
    return data.replace(b"--method search", b"--method sat")


def digest(data: bytes) -> str:
    return "sha256 " + hashlib.sha256(with_older_names(data)).hexdigest()


def hashes_under(folder: Path) -> dict[str, str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): digest(path.read_bytes()) for path in files}


def as_text(data: bytes) -> str:
    return digest(data) if len(data) > LONGEST_TEXT else data.decode(errors="replace")


def as_json_lines(data: bytes) -> list[dict[str, Any]] | None:
    try:
        lines = [json.loads(line) for line in data.splitlines()]
    except ValueError:
        return None
    return lines if lines and all(isinstance(line, dict) for line in lines) else None


def without(free_keys: list[str], value: object) -> object:
    if isinstance(value, dict):
        return {k: FREE if k in free_keys else without(free_keys, v) for k, v in value.items()}
    return [without(free_keys, item) for item in value] if isinstance(value, list) else value


def observe(line: str, folder: Path, environment: dict[str, str]) -> dict[str, Any]:
    """What the line's call does, as far as its mode holds it."""
    mode, command = line.split(maxsplit=1)
    mode, *free_keys = mode.split("-")
    before = hashes_under(folder) if mode == "all" else {}
    run = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
        check=False,
    )
    seen = {"exit": run.returncode}
    if mode == "exit":
        return seen
    stdout = with_older_names(run.stdout)
    seen["stdout"] = without(free_keys, as_json_lines(stdout)) or as_text(stdout)
    if run.returncode == 2:
        seen["stderr"] = as_text(run.stderr)
    if mode == "all":
        written = hashes_under(folder).items() - before.items()
        seen["files"] = dict(sorted(written))
    return seen


def is_report(text: object) -> bool:
    return isinstance(text, str) and text.startswith("valid\n")


def differences(old: object, new: object, place: str) -> Iterator[str]:
    """An object may gain keys, and the report on a valid deck last lines; all else must stay."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}[{index}]")
    elif is_report(old) and isinstance(new, str) and new.startswith(old):
        return
    elif old != new or type(old) is not type(new):
        yield f"{place} was {old!r:.2000}\n  {place} is  {new!r:.2000}"


def play(program: Path, calls: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as scratch:
        programs, folder = Path(scratch, "bin"), Path(scratch, "calls")
        programs.mkdir()
        (programs / "decksat").symlink_to(program)
        shutil.copytree(HERE / "stored", folder)
        shutil.copytree(HERE.parent / "data" / "decks", folder / "decks")
        environment = os.environ | {"PATH": f"{programs}:{os.environ['PATH']}", "LC_ALL": "C"}
        return [{"call": line} | observe(line, folder, environment) for line in calls]


def main() -> bool:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--record", action="store_true")
    parser.add_argument("program", type=lambda name: Path(name).resolve(strict=True))
    parser.add_argument("groups", nargs="*")
    arguments = parser.parse_args()
    groups = read_groups()
    failed = False
    for name in arguments.groups or groups:
        seen = play(arguments.program, groups[name])
        record = HERE / "recorded" / f"{name}.jsonl"
        if arguments.record:
            record.write_text("".join(json.dumps(call) + "\n" for call in seen))
            continue
        recorded = [json.loads(line) for line in record.read_text().splitlines()]
        for old, new in zip(recorded, seen, strict=True):
            if faults := list(differences(old, new, ""))[:5]:
                failed = True
                print(f"[{name}] {new['call']}", *faults, sep="\n  ")
    return failed


if __name__ == "__main__":
    sys.exit(main())
