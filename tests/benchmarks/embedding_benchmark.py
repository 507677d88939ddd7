#!/usr/bin/env python3
"""Tries a sentence-embedding model as a ranker, and as two more signals beside Testloom's score.

The signals are the cosine with a function's name and description, and the vote of the nearest past steps. Their weights
are chosen on a held-out quarter of the history, and then measured on the queries. It needs sentence-transformers.
"""
import argparse
import gzip
import itertools
import json
import re
import subprocess
import tempfile
import time
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS = (0, 0.5, 1, 2, 4, 8, 16, 32)
LONGEST_TEXT = 64
VOTERS = 20
LISTED = 100
HELD_OUT_STEPS = 600
Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [json.loads(line) for line in data.splitlines()]


def letters_of(step: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", step.lower()))


class Embedder:
    """It embeds each text once, on one thread."""

    def __init__(self, model: str) -> None:
        torch.set_num_threads(1)
        self.model = SentenceTransformer(model, device="cpu")
        self.model.max_seq_length = LONGEST_TEXT
        self.known: dict[str, np.ndarray] = {}
        self.seconds = 0.0

    def __call__(self, texts: list[str]) -> np.ndarray:
        if new := sorted(set(texts) - self.known.keys()):
            start = time.process_time()
            self.known.update(zip(new, self.model.encode(new, normalize_embeddings=True)))
            self.seconds += time.process_time() - start
        return np.array([self.known[text] for text in texts])


class Rankers:
    """Testloom and the model, given the same functions and history. Scores are arrays of queries by functions."""

    def __init__(self, cli: Path, embed: Embedder, suite: Path, history: list[Row]) -> None:
        self.cli, self.embed, self.history = cli, embed, history
        self.functions = read_rows(suite / "functions.jsonl")
        self.places = {function["name"]: place for place, function in enumerate(self.functions)}
        self.scratch = tempfile.TemporaryDirectory()
        past = [self.write("history.jsonl", history)] if history else []
        self.run("import", suite / "functions.jsonl", suite / "docs", *past)

    def write(self, name: str, rows: list[Row]) -> Path:
        path = Path(self.scratch.name, name)
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        return path

    def run(self, command: str, *arguments: str | Path) -> bytes:
        words = [self.cli, command, Path(self.scratch.name, "suite.testloom"), *arguments, "--json"]
        return subprocess.run(words, check=True, capture_output=True).stdout

    def ours(self, queries: list[Row]) -> np.ndarray:
        """A function that a full list leaves out scores just below its last."""
        answers = self.run("recommend", "--batch", self.write("batch.jsonl", queries), "--paths=0", f"--top={LISTED}")
        scores = np.zeros((len(queries), len(self.functions)))
        for row, answer in zip(scores, answers.splitlines()):
            results = json.loads(answer)["results"]
            row += results[-1]["score"] - 0.001 if len(results) == LISTED else 0
            for result in results:
                row[self.places[result["function"]]] = result["score"]
        return scores

    def by_text(self, queries: list[Row]) -> np.ndarray:
        texts = [re.sub(r"[._]+|(?<=[a-z])(?=[A-Z])", " ", function["name"]).lower() + ". " + function["description"]
                 for function in self.functions]
        return self.embed([query["step"] for query in queries]) @ self.embed(texts).T

    def by_steps(self, queries: list[Row]) -> np.ndarray:
        """The root of a function's share of a vote in which each near step has its cosine to the eighth power."""
        if not self.history:
            return np.zeros((len(queries), len(self.functions)))
        alike = defaultdict(list)
        for row in self.history:
            alike[letters_of(row["step"])].append(row)
        used = np.zeros((len(alike), len(self.functions)))
        for shares, rows in zip(used, alike.values()):
            np.add.at(shares, [self.places[name] for row in rows for name in row["functions"]], 1 / len(rows))
        past = self.embed([rows[0]["step"] for rows in alike.values()])
        cosines = (self.embed([query["step"] for query in queries]) @ past.T).clip(0)
        votes = cosines ** 8 * (cosines >= np.sort(cosines)[:, [-min(VOTERS, len(alike))]])
        return np.sqrt(votes @ used / (votes.sum(1, keepdims=True) + 1e-9))

    def scores(self, queries: list[Row]) -> np.ndarray:
        return np.stack([self.ours(queries), self.by_text(queries), self.by_steps(queries)], axis=-1)

    def map_of(self, scores: np.ndarray, queries: list[Row]) -> float:
        total = 0.0
        for row, query in zip(scores, queries):
            best = [self.functions[place]["name"] for place in np.argsort(-row, kind="stable")[:10] if row[place] > 0]
            hits = [place for place, name in enumerate(best, 1) if name in query["functions"]]
            total += sum(count / place for count, place in enumerate(hits, 1)) / len(query["functions"])
        return total / len(queries)

    def best_weights(self, queries: list[Row]) -> tuple[float, ...]:
        scores = self.scores(queries)
        return max(itertools.product([1], WEIGHTS, WEIGHTS), key=lambda each: self.map_of(scores @ each, queries))

    def report(self, title: str, queries: list[Row], weights: tuple[float, ...]) -> None:
        scores = self.scores(queries)
        maps = [self.map_of(scores @ each, queries) for each in (*np.eye(3), weights)]
        print(f"{title:44}" + "".join(f"{value:10.3f}" for value in maps) + f"   {weights[1:]}", flush=True)


def hold_out(history: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rest of the history, and steps of every fourth file with their earlier ones. Small files go by folder."""
    files = [row["case"].partition("::")[0] for row in history]
    has_small_files = len(history) < 6 * len(set(files))
    is_held = [zlib.crc32((file.rpartition("/")[0] if has_small_files else file).encode()) % 4 == 0 for file in files]
    rest = [row for row, held in zip(history, is_held) if not held]
    seen = {letters_of(row["step"]) for row in rest}
    earlier: dict[str, list[Row]] = defaultdict(list)
    queries = []
    for row, file in itertools.compress(zip(history, files), is_held):
        if letters_of(row["step"]) not in seen:
            seen.add(letters_of(row["step"]))
            queries.append(row | {"previous": list(earlier[file])})
        earlier[file].append(row)
    return rest, sorted(queries, key=lambda query: zlib.crc32(query["step"].encode()))[:HELD_OUT_STEPS]


def text_alone(queries: list[Row]) -> list[Row]:
    return [{"step": query["step"], "functions": query["functions"]} for query in queries]


def measure(cli: Path, embed: Embedder, suite: Path) -> None:
    history, in_file = read_rows(suite / "history.jsonl"), read_rows(suite / "queries-in-file.jsonl.gz")
    queries = read_rows(suite / "queries.jsonl")
    rest, held_out = hold_out(history)
    tuning, whole, empty = (Rankers(cli, embed, suite, rows) for rows in (rest, history, []))
    with_history, without = tuning.best_weights(text_alone(held_out)), empty.best_weights(text_alone(held_out))
    whole.report(f"{suite.name}, text alone", queries, with_history)
    whole.report(f"{suite.name}, in the file", in_file, tuning.best_weights(held_out))
    empty.report(f"{suite.name}, no history", queries, without)

    translations = Path(__file__).with_name(f"{suite.name}_in_chinese.tsv")
    if translations.exists():
        lines = [line.split("\t") for line in translations.read_text("utf-8").splitlines() if not line.startswith("#")]
        english = [queries[int(number) - 1] for number, _ in lines]
        chinese = [query | {"step": step} for query, (_, step) in zip(english, lines)]
        for language, asked in (("English", english), ("Chinese", chinese)):
            whole.report(f"{suite.name}, {len(asked)} in {language}", asked, with_history)
            empty.report(f"{suite.name}, {len(asked)} in {language}, no history", asked, without)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="testloom-cli")
    parser.add_argument("suites", type=Path, nargs="+", help="folders with functions, history, docs and queries")
    parser.add_argument("--model", default=MODEL, help="a model's name on Hugging Face, or its folder")
    arguments = parser.parse_args()
    embed = Embedder(arguments.model)
    print(f"{'MAP':44}  Testloom  to texts  by steps  together   weights")
    for suite in arguments.suites:
        measure(arguments.cli, embed, suite)
    print(f"Embedding {len(embed.known)} texts took {embed.seconds:.0f} s of processor time.")


if __name__ == "__main__":
    main()
