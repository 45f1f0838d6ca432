"""Runs ctest on tiny suites, to see that .ci/refuse_skips.py notices each kind of skip."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / ".ci/refuse_skips.py"
CTEST = sys.argv.pop(1)


def is_accepted(script: str, properties: str = "SKIP_RETURN_CODE 77") -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test.sh").write_text(script)
        Path(folder, "CTestTestfile.cmake").write_text(
            "add_test(plain true)\nadd_test(tried sh test.sh)\n"
            f"set_tests_properties(tried PROPERTIES {properties})\n"
        )
        subprocess.run([CTEST, "-Q", "--output-junit", "tests.xml"], cwd=folder, check=True)
        check = [sys.executable, CHECK, "tests.xml"]
        return subprocess.run(check, cwd=folder, capture_output=True, check=False).returncode == 0


class Skips(unittest.TestCase):
    def test_a_whole_run_is_accepted(self) -> None:
        self.assertTrue(is_accepted("echo 'decksat: skipped: notes.txt'; echo '9 passed in 1.0s'"))

    def test_what_ctest_skips_is_noticed(self) -> None:
        self.assertFalse(is_accepted("exit 77"))
        self.assertFalse(is_accepted("true", "DISABLED TRUE"))

    def test_what_a_test_program_skips_is_noticed(self) -> None:
        for summary in (
            "test cases: 2 | 1 passed | 1 skipped",
            "8 passed, 1 skipped, 2 warnings in 0.52s",
            "OK (skipped=1)",
        ):
            self.assertFalse(is_accepted(f"echo '{summary}'"), summary)


if __name__ == "__main__":
    unittest.main()
