"""Fails if the JUnit report of ctest shows a test that was skipped, wholly or in part."""

import re
import sys
from xml.etree import ElementTree

# How Catch2, pytest and unittest count skipped cases, in a run that ctest takes as passed.
COUNT_OF_SKIPS = re.compile(
    r"^.*(\| +[1-9]\d* skipped$|\b[1-9]\d* skipped.* in \d|\(.*skipped=\d)", re.M
)


def main(report: str) -> int:
    tests = list(ElementTree.parse(report).iter("testcase"))
    skipped = [
        test.get("name")
        for test in tests
        if test.get("status") in ("notrun", "disabled")
        or COUNT_OF_SKIPS.search(test.findtext("system-out", ""))
    ]
    for name in skipped:
        print(f"skipped: {name}", file=sys.stderr)
    print(f"{len(skipped)} of {len(tests)} tests were skipped")
    return 1 if skipped or not tests else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
