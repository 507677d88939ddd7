"""Reports tests to Testloom. core/run/journal.h describes the events."""

from __future__ import annotations

import faulthandler
import functools
import json
import os
import signal
import time
import traceback
from typing import Any, Callable

import testloom_imports
from testloom_probes import probes

MOST_FRAMES = 100
# Tests may mock the clock and the JSON encoder.
now = time.perf_counter
encode = json.JSONEncoder(separators=(",", ":")).encode


def failure_text(error: BaseException) -> str:
    """The message, then the project's part of the traceback of the error and of its causes."""
    message = "".join(traceback.format_exception_only(type(error), error))
    frames: list[str] = []
    causes: list[BaseException] = [error]
    for cause in causes:
        frames += [f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}\n'
                   for frame, line in traceback.walk_tb(cause.__traceback__)
                   if frame.f_code.co_filename.endswith(".py") and is_own(frame.f_code.co_filename)]
        earlier = cause.__cause__ or (None if cause.__suppress_context__ else cause.__context__)
        if earlier and not any(earlier is known for known in causes):
            causes.append(earlier)
    return message + ("Traceback (most recent call last):\n" + "".join(frames[-MOST_FRAMES:]) if frames else "")


@functools.lru_cache(maxsize=None)
def is_own(path: str) -> bool:
    return bool(testloom_imports.own_path(path))


def leave_unmeasured(owner: Any, name: str) -> None:
    """For a function of the framework that words a failure, and so calls the project's __repr__ methods."""
    if hasattr(owner, name):
        setattr(owner, name, wrap_unmeasured(getattr(owner, name)))


def wrap_unmeasured(function: Callable[..., Any]) -> Callable[..., Any]:
    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        with probes.unmeasured():
            return function(*arguments, **keywords)
    return wrapper


class Journal:
    def __init__(self, name: str) -> None:
        self.base = os.path.join(os.environ["TESTLOOM_JOURNAL"], name)
        self.file = open(self.base + ".jsonl", "ab", buffering=0)
        with open(os.environ["TESTLOOM_SELECTION"], "rb") as file:
            selection = json.load(file)
        self.only, self.done = set(selection["only"]), set(selection["done"])
        self.started = 0.0
        self.listed_probes = 0
        self.pid = os.getpid()

    def wants(self, test: str) -> bool:
        return (not self.only or test in self.only) and test not in self.done

    def begin_tests(self) -> None:
        """For the process that runs the tests. A test that starts a test framework itself is left alone."""
        del os.environ["TESTLOOM_JOURNAL"]
        if testloom_imports.IS_RECORDING:
            probes.use_file(self.base + ".probes")
            os.environ["TESTLOOM_PROBES"] = probes.path
            self.stack_file = open(self.base + ".stack", "w")
            faulthandler.enable(self.stack_file, all_threads=False)
            faulthandler.register(signal.SIGTERM, self.stack_file, all_threads=False, chain=True)

    def write(self, event: str, **fields: Any) -> None:
        # A process that a test forked may return into the framework.
        if os.getpid() == self.pid:
            self.file.write(encode({"event": event, **fields}).encode() + b"\n")

    def start(self, test: str, file: str, line: int) -> None:
        self.write("start", test=test, file=file, line=line)
        probes.take()
        self.started = now()

    def end(self, test: str, outcome: str, failure: str, shared_probes: set[int]) -> None:
        lines = probes.lines_of(probes.take() | shared_probes)
        for file, code in probes.lines_of(set(range(self.listed_probes, len(probes.places)))).items():
            self.write("code", file=file, lines=code)
        self.listed_probes = len(probes.places)
        self.write("end", test=test, outcome=outcome, failure=failure, seconds=now() - self.started, lines=lines)
