#!/usr/bin/env python3
"""Ranks real faults with `testloom-cli diagnose` and with FauxPy's mutation mode, and times both.

FAULTS and VERSIONS are as for faults-benchmark. FauxPy takes minutes a fault, so its results are kept in REPORTS.
Ties share their mean rank. FauxPy ranks only the lines that it could change, so it may have no rank for a fault.
"""
import argparse
import csv
import json
import os
import resource
import shutil
import subprocess
import time
from pathlib import Path


def timed(command, folder, fault):
    """The command's output, and the seconds that it took on the clock and on the processor."""
    def processor_seconds():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    # FauxPy runs the tests in a copy of the folder, with the first python on the PATH.
    variables = {"PYTHONPATH": fault["pythonpath"], "PATH": f"{Path(command[0]).parent}:{os.environ['PATH']}"}
    clock, processor = time.perf_counter(), processor_seconds()
    output = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, text=True).stdout
    return output, time.perf_counter() - clock, processor_seconds() - processor


def rank_of(scores, faulty):
    best = max((score for place, score in scores.items() if place in faulty), default=None)
    if best is None:
        return "none"
    return sum(score > best for score in scores.values()) + (sum(score == best for score in scores.values()) + 1) / 2


def fauxpy(python, version, fault, report):
    copy = report / version.name
    if not (report / "seconds.json").exists():
        shutil.rmtree(report, ignore_errors=True)
        shutil.copytree(version, copy)
        source = Path(fault["file"])
        tests = [str(path.relative_to(copy)) for path in copy.glob("**/test*")]
        command = [python, "-m", "pytest", *fault["args"], "--family", "mbfl", "--granularity", "statement",
                   "--src", str(source.parent), "--exclude", f"[{','.join(tests)}]"]
        output, *seconds = timed(command, copy, fault)
        (report / "output.txt").write_text(output)
        (report / "seconds.json").write_text(json.dumps(seconds))
    ranks = []
    for technique in ("Metallaxis", "Muse"):
        with next(report.glob(f"*/Scores_{technique}.csv")).open() as file:
            rows = list(csv.reader(file))[1:]
        scores = {entity.removeprefix(f"{copy}/").replace("::", ":"): float(score) for entity, score in rows}
        ranks.append(rank_of(scores, fault["faulty"]))
    return ranks, json.loads((report / "seconds.json").read_text())


def ours(cli, python, version, fault):
    command = [cli, "diagnose", "--json", "--", python, "-m", "pytest", *fault["args"]]
    output, *seconds = timed(command, version, fault)
    scores = {f"{line['file']}:{line['line']}": line["score"] for line in json.loads(output)["lines"]}
    return rank_of(scores, fault["faulty"]), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("python", type=Path, help="a Python that has pytest and FauxPy")
    parser.add_argument("faults", type=Path)
    parser.add_argument("versions", type=Path)
    parser.add_argument("reports", type=Path)
    parser.add_argument("names", nargs="+", help="the faults to run")
    arguments = parser.parse_args()
    faults = {fault["name"]: fault for fault in map(json.loads, arguments.faults.read_text().splitlines())}
    print(f"{'fault':24} Metallaxis   MUSE  clock processor | Testloom  clock processor")
    for name in arguments.names:
        version, python = arguments.versions.absolute() / name, arguments.python.absolute()
        ranks, theirs = fauxpy(python, version, faults[name], arguments.reports.absolute() / name)
        rank, seconds = ours(arguments.cli.absolute(), python, version, faults[name])
        print(f"{name:24} {ranks[0]:>10} {ranks[1]:>6} {theirs[0]:6.0f} {theirs[1]:9.0f} |"
              f" {rank:>8} {seconds[0]:6.1f} {seconds[1]:9.1f}", flush=True)


if __name__ == "__main__":
    main()
