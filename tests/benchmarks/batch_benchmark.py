#!/usr/bin/env python3
"""Times `testloom-cli recommend --batch --json --paths 0` beside the SciPy recipe, a query.

Ours includes reading the queries and writing the answers; the time of a batch of one is subtracted as start-up.
The recipe runs on one thread and Testloom on all, so the processor time of all threads is given beside the clock's.
"""
import argparse
import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
# Enough to stand out from the start-up's noise. No answer is cached.
REPEATS = 20


def now():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime, time.perf_counter()


def best_times(command):
    """The least processor time, and the least time on the clock."""
    times = []
    for _ in range(RUNS):
        start = now()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append([end - begin for begin, end in zip(start, now())])
    return [min(kind) for kind in zip(*times)]


def milliseconds_a_query(cli, suite, scratch):
    project = scratch / "suite.testloom"
    sources = [suite / name for name in ("functions.jsonl", "history.jsonl", "docs") if (suite / name).exists()]
    subprocess.run([cli, "import", project, *sources], check=True, capture_output=True)
    queries = (suite / "queries.jsonl").read_text("utf-8").splitlines()
    steps = [json.dumps({"step": json.loads(line)["step"]}) for line in queries]
    times = []
    for batch in (steps[:1], steps[:1] + steps * REPEATS):
        (scratch / "batch.jsonl").write_text("\n".join(batch), "utf-8")
        times.append(best_times([cli, "recommend", project, "--batch", scratch / "batch.jsonl", "--json",
                                 "--paths", "0"]))
    return [(whole - start_up) * 1000 / (len(steps) * REPEATS) for start_up, whole in zip(*times)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("baseline", type=Path, help="recommend.py, which has the recipe in SciPy")
    parser.add_argument("suite", type=Path)
    arguments = parser.parse_args()
    output = subprocess.check_output([sys.executable, arguments.baseline, arguments.suite], text=True)
    reference = float(re.search(r"^evidence  .* ([0-9.]+)$", output, re.M)[1])
    with tempfile.TemporaryDirectory() as scratch:
        ours = milliseconds_a_query(arguments.cli, arguments.suite, Path(scratch))
    print(f"SciPy: {reference:.2f} ms of processor time a query")
    for kind, taken in zip(("of processor time", "on the clock"), ours):
        print(f"Testloom: {taken:.3f} ms {kind}, {reference / taken:.0f} times faster")


if __name__ == "__main__":
    main()
