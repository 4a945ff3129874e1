"""Prints "N passed, N failed" from meson's testlog.json.

Meson counts programs. This counts the cases inside those that report them in TAP.
"""
import json
import re
import sys


def count(program):
    """The cases of one test program that passed, and those that failed."""
    output = program.get("stdout", "")
    passed = len(re.findall(r"^ok \d+(?!.*# SKIP)", output, re.MULTILINE))
    failed = len(re.findall(r"^not ok \d+", output, re.MULTILINE))
    if program["result"] == "SKIP":
        return 0, 0
    if program["result"] in ("OK", "EXPECTEDFAIL"):
        return max(passed, 1), 0
    # A crash, a timeout or a leak fails a program without failing any of its cases.
    return passed, max(failed, 1)


def main():
    with open(sys.argv[1], encoding="utf-8") as log:
        counts = [count(json.loads(line)) for line in log]
    print(f"{sum(passed for passed, _ in counts)} passed, {sum(failed for _, failed in counts)} failed")


if __name__ == "__main__":
    main()
