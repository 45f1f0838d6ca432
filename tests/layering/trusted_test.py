"""Holds docs/soundness.md to the code that the checker is made of."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/soundness.md").read_text("utf-8")
TRUSTED = PAGE.split("## The trusted code")[1].split("\n## ")[0]


def files_named(text: str) -> set[Path]:
    patterns = re.findall(r"`(\w+/\S+)`", text)
    return {file for pattern in patterns for file in ROOT.glob(pattern) if file.is_file()}


def lines_of(text: str) -> int:
    return sum(file.read_bytes().count(b"\n") for file in files_named(text))


class TrustedCode(unittest.TestCase):
    def test_every_file_of_the_checker_is_named(self) -> None:
        reached = [ROOT / "verifier/program/main.cpp"]
        for file in reached:
            for header in re.findall(r'#include "(\S+)"', file.read_text("utf-8")):
                pair = (ROOT / header, (ROOT / header).with_suffix(".cpp"))
                reached += [each for each in pair if each.exists() and each not in reached]
        self.assertGreater(len(reached), 50)
        self.assertFalse(set(reached) - files_named(TRUSTED))

    def test_the_counts_of_lines_are_true(self) -> None:
        rules, rest = TRUSTED.split("### ")[1:3]
        claims = re.findall(r"^\|(.*?)\| (\d+) \|", TRUSTED, re.MULTILINE)
        totals = re.findall(r"([\d,]+) lines", rules + rest)
        claims += zip((rules, rules + rest), totals, strict=True)
        for text, count in claims:
            lines = lines_of(text)
            self.assertAlmostEqual(int(count.replace(",", "")), lines, delta=lines / 10, msg=text)


if __name__ == "__main__":
    unittest.main()
