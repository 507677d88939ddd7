#!/usr/bin/env python3
"""Replaces the twelve commonest words of an English suite's queries by invented ones, and imports those as a backlog.

It prints how many of the twelve pairs `questions` asks about, and how much of the lost MAP the synonyms give back.
"""
import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

FOREIGN = "zorbak quenfil mivlod drakpun yelvoth swigmar blutnik fendrok jorvath kwilmop nurzeb plaxtor".split()
MINOR = set("the and for with that from are all not has have been after before into should".split())
WORD = re.compile(r"\b[A-Za-z]{3,}\b")
Row = dict[str, Any]


class Project:
    def __init__(self, cli: Path, folder: Path) -> None:
        self.cli, self.folder = cli, folder

    def run(self, command: str, *arguments: str | Path) -> str:
        words = [self.cli, command, self.folder / "suite.testloom", *arguments, "--json"]
        return subprocess.run(words, check=True, capture_output=True, text=True).stdout

    def write(self, name: str, rows: list[Row]) -> Path:
        (self.folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return self.folder / name

    def map_of(self, queries: list[Row]) -> float:
        answers = self.run("recommend", "--batch", self.write("batch.jsonl", queries), "--paths", "0").splitlines()
        total = 0.0
        for query, answer in zip(queries, answers):
            names = [result["function"] for result in json.loads(answer)["results"]]
            hits = [place for place, name in enumerate(names, 1) if name in query["functions"]]
            total += sum(count / place for count, place in enumerate(hits, 1)) / len(query["functions"])
        return total / len(queries)


def measure(project: Project, suite: Path) -> None:
    project.run("import", *(suite / name for name in ("functions.jsonl", "history.jsonl", "docs")
                            if (suite / name).exists()))
    queries = [json.loads(line) for line in (suite / "queries.jsonl").read_text("utf-8").splitlines()]
    counts = Counter(word for query in queries for word in sorted(set(WORD.findall(query["step"].lower())) - MINOR))
    foreign = dict(zip((word for word, _ in counts.most_common()), FOREIGN))
    changed = [query | {"step": WORD.sub(lambda word: foreign.get(word[0].lower(), word[0]), query["step"])}
               for query in queries]
    plain, lost = project.map_of(queries), project.map_of(changed)

    backlog = [{"case": f"backlog::{at // 8}", "step": query["step"], "functions": []}
               for at, query in enumerate(changed)]
    project.run("import", project.write("backlog.jsonl", backlog))
    asked = [question["terms"] for question in json.loads(project.run("questions", "--top", "30"))
             if question["kind"] == "synonym"]
    # A question may have another inflection of the word.
    missed = [word for word, other in foreign.items()
              if not any(one == other and " " not in two and two[:4] == word[:4] for one, two in asked)]
    project.run("review", "--quick", *(f"--synonym={other}={word}" for word, other in foreign.items()))
    regained = project.map_of(changed)
    print(f"{suite.name}: MAP {plain:.3f}, with foreign words {lost:.3f}, with the synonyms {regained:.3f}: "
          f"{(regained - lost) / (plain - lost):.0%} regained. {len(foreign) - len(missed)} of {len(foreign)} pairs "
          f"are among the first 30 questions. Missed: {', '.join(missed) or 'none'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("suite", type=Path, help="a folder with functions.jsonl, history.jsonl and queries.jsonl")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(Project(arguments.cli, Path(scratch)), arguments.suite)


if __name__ == "__main__":
    main()
