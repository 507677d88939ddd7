#!/usr/bin/env python3
"""Times the recording of a folder's suite beside its plain test command, and gives the rate of its trials.

Each time is the median of several runs after one that is not counted, so that nothing is left to build. The recording
includes the second run of the failing tests. Only a red suite has trials.
"""
import argparse
import json
import shlex
import statistics
import subprocess
import time
from pathlib import Path


def median_seconds(measure, runs):
    measure()
    return statistics.median(measure() for _ in range(runs))


def seconds_of(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, capture_output=True)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("folder", type=Path, help="a copy, since the plain command writes into it")
    parser.add_argument("--command", type=shlex.split, help="the plain command; by default the one that diagnose finds")
    parser.add_argument("--cov", metavar="PACKAGE", help="also time pytest-cov with contexts")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--budget", default="0", help="seconds for trials")
    arguments = parser.parse_args()

    def diagnose(budget):
        command = [arguments.cli, "diagnose", arguments.folder, "--json", "--budget", budget]
        own = ["--", *arguments.command] if arguments.command else []
        return json.loads(subprocess.run(command + own, check=True, capture_output=True).stdout)

    first = diagnose(arguments.budget)
    recording = statistics.median(diagnose("0")["seconds"]["recording"] for _ in range(arguments.runs))
    plain = median_seconds(lambda: seconds_of(first["command"], arguments.folder), arguments.runs)
    print(f"{first['runner']}, {len(first['tests'])} tests: plain {plain:.1f} s, recording {recording:.1f} s,"
          f" {recording / plain:.2f}x")
    if arguments.cov:
        command = [*first["command"], f"--cov={arguments.cov}", "--cov-context=test", "--cov-report="]
        contexts = median_seconds(lambda: seconds_of(command, arguments.folder), arguments.runs)
        print(f"pytest-cov with contexts {contexts:.1f} s; recording takes {recording / contexts:.2f}x that")
    if first["trials"]:
        print(f"{first['trials'] / first['seconds']['experiments']:.1f} trials a second")


if __name__ == "__main__":
    main()
