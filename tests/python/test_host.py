"""The package as a guest in a process that is not its own."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import decksat

OUT_OF_REACH = {"order": 9, "symbols": "92..", "threads": 1}


def test_it_is_the_installed_package_with_its_types():
    folder = Path(decksat.__file__).parent
    assert not folder.is_relative_to(os.environ["SOURCE"])
    assert (folder / "py.typed").exists()
    assert (folder / "_core.pyi").exists()


def test_ctrl_c_from_another_thread_stops_a_search():
    # That thread can only run if the search has released the GIL.
    threads = len(list(Path("/proc/self/task").iterdir()))
    started = threading.Event()

    def interrupt():
        started.wait()
        os.kill(os.getpid(), signal.SIGINT)

    other = threading.Thread(target=interrupt)
    other.start()
    with pytest.raises(KeyboardInterrupt):
        decksat.solve(**OUT_OF_REACH, progress=lambda _: started.set())
    other.join()
    assert len(list(Path("/proc/self/task").iterdir())) <= threads + 1


def test_an_exception_in_progress_ends_the_call():
    def refuse(status):
        raise KeyError(status)

    with pytest.raises(KeyError):
        decksat.solve(**OUT_OF_REACH, progress=refuse)


def test_enumerate_is_lazy_and_says_when_it_is_cut_short():
    classes = decksat.enumerate(order=range(2, 10))
    assert next(classes).parameters == {"order": 2, "cards": 3, "symbols": 3}
    assert classes.complete is None
    classes.close()
    assert (list(classes), classes.complete) == ([], False)

    classes = decksat.enumerate(order=5, limit=2)
    assert (len(list(classes)), classes.complete) == (2, False)
    classes = decksat.enumerate(order=3)
    assert (len(list(classes)), classes.complete) == (3, True)
    with pytest.warns(decksat.Remark, match="time limit"):
        list(decksat.enumerate(order=8, time_limit=0))


def test_a_census_is_shared_out_and_added_up(tmp_path):
    with pytest.warns(decksat.Remark, match="one shard"):
        part = list(decksat.enumerate(order=5, out=tmp_path, shard=(0, 2)))
    whole = decksat.enumerate(order=5, out=tmp_path, count=True)
    assert 0 < len(part) < whole.count == 45
    assert sum(cell["maximal"] for cell in whole.cells) == 9


def test_python_exits_with_a_list_unfinished():
    script = "import decksat; kept = decksat.enumerate(order=6); next(kept)"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")


def test_it_prints_nothing_and_leaves_the_process_alone(tmp_path, capfd):
    def state():
        lines = Path("/proc/self/status").read_text().splitlines()
        signals = [line for line in lines if line.startswith(("SigBlk", "SigIgn", "SigCgt"))]
        return (
            signals,
            Path("/proc/self/limits").read_text(),
            len(list(Path("/proc/self/fd").iterdir())),
        )

    decksat.set_count()  # the C library takes a signal for itself with the first thread
    before = state()
    decksat.sweep(order=4, method="search", memory_limit="1G", out=tmp_path)
    assert state() == before
    assert capfd.readouterr() == ("", "")


def test_a_sweep_needs_no_exit_statuses(tmp_path):
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert decksat.sweep(order=4, method="search", out=tmp_path).unknown == 0
    finally:
        signal.signal(signal.SIGCHLD, before)
    assert decksat.verify(tmp_path)
