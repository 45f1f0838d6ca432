"""The peers' measurements, which are slow and do not depend on decksat, kept in a file."""

import json
import os
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from decksat_bench.machine import processor
from decksat_bench.peers.peer import Attempt, Peer
from decksat_bench.tasks import Trial
from decksat_bench.units import seconds

# Raise this when a peer's model changes, so that no old figure is reused.
VERSION = 1


class ResultsFileError(Exception):
    """The results file cannot be read or written."""


@dataclass(frozen=True)
class Record:
    trial: Trial
    version: str  # of the peer


def read_records(path: Path) -> dict[str, Record]:
    try:
        content = json.loads(path.read_bytes())
        if content["version"] != VERSION:
            raise ResultsFileError(
                f"{path} is not of version {VERSION}; remove it, or name another"
            )
        return {key: to_record(entry) for key, entry in content["records"].items()}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise ResultsFileError(f"cannot read {path}: {error.strerror}") from error
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise ResultsFileError(f"{path} is not a results file of this benchmark") from error


def to_record(entry: dict[str, Any]) -> Record:
    trial = entry["trial"]
    if not 0 <= trial["seconds"] < float("inf") or not isinstance(trial["finished"], bool):
        raise ValueError(trial)
    sizes = int(trial["peak_bytes"]), int(trial["proof_bytes"])
    return Record(Trial(float(trial["seconds"]), trial["finished"], *sizes), str(entry["version"]))


def write_records(path: Path, records: dict[str, Record]) -> None:
    content = {"version": VERSION, "records": {key: asdict(each) for key, each in records.items()}}
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(json.dumps(content, indent=1) + "\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ResultsFileError(f"cannot write {path}: {error.strerror}") from error


def under_limit(trial: Trial, limit: float) -> Trial | None:
    """What a stored trial says about a run with this limit, if anything."""
    if trial.seconds >= limit:
        return Trial(limit, False, trial.peak_bytes)
    return trial if trial.finished else None


@dataclass
class PeerResults:
    path: Path
    may_run: bool
    limit_override: float | None
    records: dict[str, Record]
    installed: dict[str, str | None] = field(default_factory=dict)
    versions_used: set[str] = field(default_factory=set)

    def trial(self, peer: Peer, attempt: Attempt) -> Trial | None:
        """The stored trial, or else a new one; None if the peer is missing or not asked for."""
        settings = f"threads {attempt.threads} | seed {attempt.seed}"
        key = f"{processor()} | {peer.name} | {attempt.task} | {settings}"
        record = self.records.get(key)
        if record is None or under_limit(record.trial, attempt.limit) is None:
            version = self.version_to_run(peer)
            if version is None:
                return None
            record = self.records[key] = Record(peer.attempt(attempt), version)
            write_records(self.path, read_records(self.path) | {key: record})
            print(f"  {key}: {seconds(record.trial.seconds)}", file=sys.stderr)
        self.versions_used.add(record.version)
        return under_limit(record.trial, attempt.limit)

    def version_to_run(self, peer: Peer) -> str | None:
        if self.may_run and peer.name not in self.installed:
            self.installed[peer.name] = peer.find_version()
        return self.installed.get(peer.name)
