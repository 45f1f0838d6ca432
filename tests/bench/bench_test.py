"""The benchmark's checks must be able to fail, and its comparisons must be fair."""

import ast
import random
import subprocess
import sys
import tempfile
import unittest
from contextlib import redirect_stderr
from graphlib import CycleError, TopologicalSorter
from io import StringIO
from itertools import combinations
from pathlib import Path

from decksat_bench.checks import WrongAnswerError
from decksat_bench.contest import Contest, Score, judge, ratio_text, score_peer
from decksat_bench.decks import Cell, check_deck, is_maximal
from decksat_bench.isomorphism import count_classes
from decksat_bench.known import CENSUS
from decksat_bench.machine import ROOT
from decksat_bench.peers import textbook
from decksat_bench.peers.peer import Attempt, Peer, multiplicities
from decksat_bench.peers.results import PeerResults, ResultsFileError, read_records
from decksat_bench.process import measure
from decksat_bench.suites.sweep import cells_of
from decksat_bench.tasks import Decide, Enumerate, Trial
from decksat_bench.units import MB
from decksat_bench.wide.command import draw_jobs, make_parser
from decksat_bench.wide.job import Call, Job, keys
from decksat_bench.wide.summary import Measured, table
from decksat_bench.wide.timing import Ending, Timing, time_job

FANO = [[(start + step) % 7 for step in (0, 1, 3)] for start in range(7)]
FANO_CELL = Cell(3, 7, 7)


def score(*seconds: float, finished: bool = True) -> Score:
    return Score([[Trial(each, finished, 0)] for each in seconds], len(seconds))


class Checks(unittest.TestCase):
    def test_a_deck_gives_its_cell(self) -> None:
        self.assertEqual(check_deck(FANO), FANO_CELL)

    def test_any_one_changed_symbol_is_caught(self) -> None:
        for card in range(7):
            for symbol in set(range(8)) - {FANO[card][0]}:
                deck = [*FANO[:card], [symbol, *FANO[card][1:]], *FANO[card + 1 :]]
                self.assertRaises(WrongAnswerError, check_deck, deck)

    def test_other_faults_are_caught(self) -> None:
        square = [[0, 1], [1, 2], [2, 3], [3, 0]]
        for deck in ([], FANO[:3], [*FANO, FANO[0]], square):
            self.assertRaises(WrongAnswerError, check_deck, deck)

    def test_maximality(self) -> None:
        self.assertTrue(is_maximal(FANO))
        self.assertFalse(is_maximal(FANO[:6]))

    def test_a_wrong_decision_is_caught(self) -> None:
        self.assertRaises(WrongAnswerError, Decide(FANO_CELL, True).check, [])
        self.assertRaises(WrongAnswerError, Decide(FANO_CELL, True).check, [FANO[:6]])
        self.assertRaises(WrongAnswerError, Decide(FANO_CELL, False).check, [FANO])

    def test_a_wrong_list_is_caught(self) -> None:
        task = Enumerate(3, 7, None, {FANO_CELL: None})
        task.check([FANO])
        for decks in ([], [FANO, FANO[::-1]], [FANO, FANO[:6]]):
            self.assertRaises(WrongAnswerError, task.check, decks)

    def test_classes_ignore_labels_in_large_decks(self) -> None:
        pairs = list(combinations(range(12), 2))
        deck = [[at for at, pair in enumerate(pairs) if card in pair] for card in range(12)]
        shuffler = random.Random(0)
        shuffled = [shuffler.sample(card, 11) for card in shuffler.sample(deck, 12)]
        self.assertEqual(count_classes([deck, shuffled, FANO, FANO[:6]]), 3)


class Peers(unittest.TestCase):
    def test_the_textbook_cnf_agrees_with_the_census(self) -> None:
        for cell in cells_of(3) + [cell for cell in cells_of(4) if cell.symbols <= 13]:
            if not multiplicities(*cell):
                self.assertNotIn(cell, CENSUS)
            elif cell in CENSUS or cell.cards <= 8:
                trial = textbook.attempt(Attempt(Decide(cell, cell in CENSUS), 1, 0, 60))
                self.assertTrue(trial.finished, cell)
                self.assertEqual(trial.proof_bytes > 0, cell not in CENSUS, cell)

    def test_a_stored_time_out_is_reused_only_up_to_its_limit(self) -> None:
        limits = []

        def time_out(given: Attempt) -> Trial:
            limits.append(given.limit)
            return Trial(given.limit, False, 0)

        peer = Peer("slow", lambda: "1", time_out)
        with tempfile.TemporaryDirectory() as folder, redirect_stderr(StringIO()):
            path = Path(folder, "results.json")
            for limit in (10, 10, 5, 20):
                results = PeerResults(path, True, None, read_records(path))
                trial = results.trial(peer, Attempt(Decide(FANO_CELL, True), 1, 0, limit))
                self.assertEqual(trial, Trial(limit, False, 0))
        self.assertEqual(limits, [10, 20])

    def test_a_missing_peer_is_not_run(self) -> None:
        peer = Peer("absent", lambda: None, lambda _: self.fail("it was run"))
        results = PeerResults(Path("unused"), True, None, {})
        self.assertIsNone(results.trial(peer, Attempt(Decide(FANO_CELL, True), 1, 0, 1)))

    def test_a_foreign_results_file_is_refused(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "results.json")
            for text in ("", "[]", '{"version": 0}', '{"version": 1, "records": {"a": {}}}'):
                path.write_text(text)
                self.assertRaises(ResultsFileError, read_records, path)


class Scoring(unittest.TestCase):
    def test_a_peer_that_is_well_behind_is_stopped_and_marked(self) -> None:
        tasks = [Decide(FANO_CELL, True)] * 5
        stopped = score_peer(lambda *_: Trial(4, True, 0), tasks, range(3), cut_off=7)
        self.assertIn("≥ 8.00 s, stopped after 2 of 5", str(stopped))

    def test_ratios_show_their_bounds(self) -> None:
        self.assertEqual(ratio_text(score(1, 1), score(5, 5)), "5.0")
        self.assertEqual(ratio_text(score(2), score(10, finished=False)), "≥ 5.0")
        self.assertEqual(ratio_text(score(2, finished=False), score(10)), "≤ 5.0")

    def test_the_fastest_peer_decides(self) -> None:
        contest = Contest([], limit=10, speed_up=20)
        self.assertIs(judge(contest, score(1), [score(20), score(90)]), True)
        self.assertIs(judge(contest, score(1), [score(19), score(90)]), False)
        self.assertIs(judge(contest, score(1, finished=False), [score(90)]), False)
        self.assertIsNone(judge(contest, score(1), [None, score(90)]))


class Measuring(unittest.TestCase):
    def test_limits_stop_a_program(self) -> None:
        self.assertTrue(measure([sys.executable, "-c", "while True: 0"], cpu_limit=0.1).timed_out)
        self.assertTrue(measure(["sleep", 60], wall_limit=0.1).timed_out)

    def test_peak_memory_is_the_programs_own(self) -> None:
        ballast = b"x" * (100 * MB)
        self.assertLess(measure(["true"]).peak_bytes, len(ballast) / 2)
        self.assertGreater(measure([sys.executable, "-c", "b'x' * 10**8"]).peak_bytes, 100 * MB)

    def test_a_failing_program_fails_the_run(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-B", "-m", "decksat_bench", "solve", "--rows", "dobble"]
            flags = ["--program", "/bin/true", "--results", f"{folder}/results.json"]
            run = subprocess.run([*command, *flags], capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 1)
        self.assertIn("FAILED", run.stdout)


class Wide(unittest.TestCase):
    JOB = Job(Call("solve"), keys("answer"))

    def drawn(self, flags: str) -> list[str]:
        options = make_parser().parse_args(f"--orders 6,7,8 --front-ends cli {flags}".split())
        return [f"{kind} {job}" for kind, job in draw_jobs(options, Path("unused"))]

    def measured(self, today: Timing, *releases: Timing) -> Measured:
        return Measured("find", self.JOB, today, dict(zip("ab", releases, strict=False)))

    def test_the_seed_alone_fixes_each_input(self) -> None:
        inputs = self.drawn("--kinds find,refute,list,conditions --seed 1")
        self.assertLess(set(self.drawn("--kinds refute --draws 3 --seed 1")), set(inputs))
        others = self.drawn("--kinds find,refute,list,conditions --seed 2")
        self.assertLess(len(set(inputs) & set(others)), len(inputs) / 4)

    def test_the_mean_and_the_worst_are_given_by_length(self) -> None:
        times = [(0.5, 4), (0.2, 0.1), (0.01, 0.02)]
        inputs = [
            self.measured(*(Timing(Ending.ANSWERED, each) for each in pair)) for pair in times
        ]
        text = table(inputs, "a")
        self.assertIn("| 1 s or more | 1 of 3 | 8.00 | 8.00 |", text)
        self.assertIn("| 0.1 s or more | 2 of 3 | 2.00 | 0.50 |", text)
        self.assertIn("| all | 3 of 3 | 2.00 | 0.50 | `solve`: 0.20 s against 0.10 s |", text)

    def test_a_cap_makes_a_bound_and_a_lack_is_not_compared(self) -> None:
        quick, capped = Timing(Ending.ANSWERED, 1), Timing(Ending.CAPPED, 3)
        self.assertIn("| ≥ 3.00 |", table([self.measured(quick, capped)], "a"))
        self.assertIn("| ≤ 0.33 |", table([self.measured(capped, capped, quick)], "ab"))
        for lacking in (capped, Timing(Ending.DECLINED)):
            self.assertIn("| 0 of 1 |", table([self.measured(capped, lacking)], "a"))

    def test_a_wrong_or_lost_answer_is_a_fault(self) -> None:
        yes, no = (Timing(Ending.ANSWERED, 1, answer) for answer in ("exists", "impossible"))
        self.assertFalse(list(self.measured(yes, yes, Timing(Ending.DECLINED)).faults()))
        for today in (no, Timing(Ending.DECLINED), Timing(Ending.FAILED)):
            self.assertTrue(list(self.measured(today, yes).faults()), today)
        self.assertIs(
            time_job(Path("/bin/true"), Job(Call("x"), lambda found: found[0]), 1).ending,
            Ending.FAILED,
        )


class Imports(unittest.TestCase):
    def order_of(self, sources: dict[str, str]) -> list[str]:
        """Imports count wherever they stand, even under TYPE_CHECKING."""
        imports: dict[str, set[str]] = {name: set() for name in sources}
        for name, text in sources.items():
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.ImportFrom):
                    imports[name] |= {node.module, *(f"{node.module}.{x.name}" for x in node.names)}
                elif isinstance(node, ast.Import):
                    imports[name] |= {each.name for each in node.names}
        return list(TopologicalSorter(imports).static_order())

    def test_they_form_no_cycle(self) -> None:
        sources = {
            ".".join(path.relative_to(ROOT / "bench").with_suffix("").parts): path.read_text()
            for path in (ROOT / "bench").rglob("*.py")
        }
        order = self.order_of(sources)
        self.assertLess(order.index("decksat_bench.bench"), order.index("decksat_bench.rows"))

    def test_a_cycle_is_noticed(self) -> None:
        sources = {"p.a": "if False:\n    from p import b", "p.b": "from p.a import x"}
        self.assertRaises(CycleError, self.order_of, sources)


if __name__ == "__main__":
    unittest.main()
