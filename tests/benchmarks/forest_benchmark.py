#!/usr/bin/env python3
"""Times `testloom-cli localize --detector forest` beside the same method in scikit-learn.

Both are timed as whole processes, reading included. Each version is a folder with coverage.csv.gz and truth.json.
"""
import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

RUNS = 5


def timed(command):
    start = time.perf_counter()
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return time.perf_counter() - start, output


def ours(cli, version, threads):
    """The median time over several seeds, and how many tests each seed flags."""
    command = [cli, "localize", version / "coverage.csv.gz", "--detector", "forest", "--json", "--threads", threads]
    runs = [timed([*command, "--seed", str(seed)]) for seed in range(RUNS)]
    flagged = [sum(test["cc"] for test in json.loads(output)["tests"]) for _, output in runs]
    return statistics.median(seconds for seconds, _ in runs), flagged


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("baseline", type=Path, help="localize.py, which has the method in scikit-learn")
    parser.add_argument("versions", type=Path, nargs="+")
    arguments = parser.parse_args()
    for version in arguments.versions:
        reference, output = timed([sys.executable, arguments.baseline, version, "--method", "forest"])
        flagged = re.search("flagged=([0-9]+)", output)[1]
        print(f"{version.name}\n  scikit-learn {reference:8.3f} s         flags {flagged}")
        for threads in ("1", "2"):
            seconds, flagged = ours(arguments.cli, version, threads)
            print(f"  --threads {threads}  {seconds:8.3f} s {reference / seconds:5.0f}x  flags {flagged}", flush=True)


if __name__ == "__main__":
    main()
