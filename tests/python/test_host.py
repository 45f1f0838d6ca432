"""The package as a guest in a process that is not its own."""

import itertools
import os
import signal
import subprocess
import sys
import threading
import time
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


def test_a_list_does_no_work_while_it_is_not_asked():
    classes = decksat.enumerate(order=7, threads=1)
    assert len(list(itertools.islice(classes, 2000))) == 2000
    time.sleep(0.2)
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.03


def test_a_census_is_shared_out_and_added_up(tmp_path):
    with pytest.warns(decksat.Remark, match="one shard"):
        classes = decksat.enumerate(order=5, out=tmp_path, shard=(0, 2))
        part = list(classes)
    assert classes.complete is False
    whole = decksat.enumerate(order=5, out=tmp_path, count=True)
    assert 0 < len(part) < whole.count == 45
    assert sum(cell["maximal"] for cell in whole.cells) == 9


PRELUDE = """
import decksat, os, signal, sys, threading, time

def repeat_in_a_daemon(work):
    def repeat():
        while True:
            work()
    threading.Thread(target=repeat, daemon=True).start()

def in_a_child(work):
    if os.fork() == 0:
        signal.alarm(20)
        work()
        sys.exit()
    assert os.wait()[1] == 0
"""


def ends_quietly(script, folder=None):
    """Runs a script in a Python of its own, with the helpers above."""
    call = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", PRELUDE + script]
    ended = subprocess.run(call, capture_output=True, timeout=120, cwd=folder)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")


def test_python_exits_with_a_list_unfinished():
    ends_quietly("kept = decksat.enumerate(order=6); next(kept)")


@pytest.mark.parametrize(
    "call",
    [
        "solve(order=9, symbols='92..')",
        "solve(order=7, cards=20)",
        "check([[1, 2], [2, 3], [3, 1]]).valid",
        "enumerate(order=7, count=True)",
        "sweep(order=8, out='table')",
    ],
)
def test_python_exits_while_a_daemon_thread_is_in_a_call(call, tmp_path):
    ends_quietly(f"repeat_in_a_daemon(lambda: decksat.{call}); time.sleep(0.2)", tmp_path)


def test_an_exit_ends_the_programs_that_a_call_has_started(tmp_path):
    ends_quietly(
        """
solver = "echo $$ > draft; mv draft pid; exec sleep 60 #"
repeat_in_a_daemon(lambda: decksat.solve(order=3, solver=solver))
while not os.path.exists("pid"):
    time.sleep(0.01)
""",
        tmp_path,
    )
    assert not Path("/proc", (tmp_path / "pid").read_text().strip()).exists()


def test_a_list_goes_on_in_the_parent_of_a_fork_and_says_so_in_the_child():
    ends_quietly("""
classes = decksat.enumerate(order=5)
next(classes)

def go_on():
    try:
        list(classes)
    except RuntimeError as refusal:
        assert "parent process" in str(refusal) and not classes.complete
    else:
        raise AssertionError
    assert len(list(decksat.enumerate(order=3))) == 3

in_a_child(go_on)
in_a_child(lambda: None)
assert len(list(classes)) == 44 and classes.complete
""")


def test_a_child_works_that_is_forked_during_the_first_call():
    # The first call makes the library's tables. Each trial is a process that has made none.
    ends_quietly("""
work = lambda: decksat.solve(order=7, cards=20, symbols=41, threads=1)

def trial(seconds):
    repeat_in_a_daemon(work)
    time.sleep(seconds)
    in_a_child(work)

for step in range(60):
    in_a_child(lambda: trial(step * 0.00005))
""")


@pytest.mark.parametrize(
    "call",
    [
        "enumerate(order=7, count=True, time_limit=0.4, out='kept').count > 0",
        "solve(order=6, cards=13, symbols=29, method='cnf').answer == 'impossible'",
    ],
)
def test_a_child_neither_locks_nor_writes_the_files_of_its_parent(call, tmp_path):
    ends_quietly(
        f"""
def work():
    assert decksat.{call}

worker = threading.Thread(target=work)
worker.start()
time.sleep(0.02)
if (sleeper := os.fork()) == 0:
    time.sleep(20)
    os._exit(0)
while worker.is_alive():
    in_a_child(lambda: None)
work()
os.kill(sleeper, signal.SIGKILL)
""",
        tmp_path,
    )


needs_drawing = pytest.mark.skipif(
    not Path(os.environ["BUILD"], "decksat-print").exists(),
    reason="built without the drawing libraries",
)


# Each call spends some of its time under a lock: CaDiCaL's, the unwinder's, ICU's or Pango's.
@pytest.mark.parametrize(
    ("call", "forks"),
    [
        ("solve(order=3, cards=6, method='cnf', threads=1)", 200),
        ("solve(order=9, symbols='92..', time_limit=0)", 300),
        ("read_deck('a b\\nb c\\nc a\\n', charset='shift_jis')", 100),
        pytest.param(
            "print(names=list('abc'), output=f'{os.getpid()}.pdf')", 10, marks=needs_drawing
        ),
    ],
)
def test_a_child_works_that_is_forked_during_a_call(call, forks, tmp_path):
    ends_quietly(
        f"""
work = lambda: decksat.{call}
repeat_in_a_daemon(work)
for step in range({forks}):
    time.sleep(step % 20 * 0.00001)
    in_a_child(lambda: (work(), os._exit(0)))
""",
        tmp_path,
    )


@needs_drawing
def test_a_child_refuses_the_filters_whose_threads_stayed_in_its_parent(tmp_path):
    (tmp_path / "back.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><filter id="f">'
        '<feGaussianBlur stdDeviation="3"/></filter><circle r="50" filter="url(#f)"/></svg>'
    )
    ends_quietly(
        """
work = lambda: decksat.print(names=list("abc"), back_image="back.svg", output="a.pdf")

def is_refused():
    try:
        work()
    except ValueError as refusal:
        assert "forked process" in str(refusal)
    else:
        raise AssertionError

in_a_child(work)
work()
in_a_child(is_refused)
""",
        tmp_path,
    )
