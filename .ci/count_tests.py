"""Prints 'N passed, N failed' for Meson's test logs, counting the tests inside each suite.

Usage: count_tests.py FAILED_STEPS LOG...
"""

import json
import re
import sys
from pathlib import Path

CRITERION = re.compile(r"Tested: (\d+) \| Passing: (\d+)")
UNITTEST = re.compile(r"^Ran (\d+) tests? in", re.MULTILINE)
UNITTEST_OTHERS = re.compile(r"\b(failures|errors|skipped)=(\d+)")


def count(output: str, succeeded: bool) -> tuple[int, int]:
    passed, failed = int(succeeded), 0
    if found := CRITERION.search(output):
        passed, failed = int(found[2]), int(found[1]) - int(found[2])
    elif found := UNITTEST.search(output):
        others = {kind: int(size) for kind, size in UNITTEST_OTHERS.findall(output[found.end():])}
        passed = max(int(found[1]) - sum(others.values()), 0)
        failed = others.get("failures", 0) + others.get("errors", 0)
    return passed, max(failed, not succeeded)


def main() -> None:
    logs = [Path(name) for name in sys.argv[2:] if Path(name).exists()]
    suites = [json.loads(line) for log in logs for line in log.read_text().splitlines()]
    counts = [count(suite.get("stdout", "") + suite.get("stderr", ""), suite["result"] == "OK")
              for suite in suites if suite["result"] != "SKIP"]
    failed = max(sum(each for _, each in counts), int(sys.argv[1]))
    print(f"{sum(each for each, _ in counts)} passed, {failed} failed")


if __name__ == "__main__":
    main()
