"""Reports the tests that unittest's text runner runs, as it does for `python -m unittest` and for Django."""

from __future__ import annotations

import inspect
import os
import sys
import unittest
import unittest.case
from typing import Any, Callable, Iterator

import testloom_imports
from testloom_journal import Journal, failure_text, leave_unmeasured
from testloom_probes import probes

run_suite = unittest.TextTestRunner.run


def tests_in(suite: Any) -> Iterator[Any]:
    if isinstance(suite, unittest.TestSuite):
        for part in suite:
            yield from tests_in(part)
    else:
        yield suite


class Recorder:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.running = ""
        self.outcome = "pass"
        self.failures: list[str] = []

    def listen_to(self, result: Any) -> Any:
        listeners: dict[str, Callable[..., None]] = {
            "startTest": self.start,
            "stopTest": self.end,
            "addError": lambda test, error: self.report(test, "error", error),
            "addFailure": lambda test, error: self.report(test, "fail", error),
            "addSubTest": lambda test, _, error: self.report(test, "fail", error) if error else None,
            "addSkip": lambda test, _: self.report(test, "skip"),
            "addExpectedFailure": lambda test, _: self.report(test, "skip"),
            "addUnexpectedSuccess": lambda test: self.report(test, "fail"),
        }
        for name, listener in listeners.items():
            setattr(result, name, self.before(listener, getattr(result, name)))
        return result

    @staticmethod
    def before(listener: Callable[..., None], method: Callable[..., None]) -> Callable[..., None]:
        def both(*arguments: Any) -> None:
            listener(*arguments)
            with probes.unmeasured():
                method(*arguments)
        return both

    def start(self, test: Any) -> None:
        self.running, self.outcome, self.failures = test.id(), "pass", []
        code = getattr(inspect.unwrap(getattr(test, test._testMethodName, test)), "__code__", None)
        self.journal.start(self.running, code.co_filename if code else "", code.co_firstlineno if code else 0)

    def report(self, test: Any, outcome: str, error: Any = None) -> None:
        with probes.unmeasured():
            failure = failure_text(error[1]) if error else ""
        if not self.running:
            # A class or a module failed to set itself up, so its tests never start.
            self.journal.end(test.id(), outcome, failure, set())
        elif outcome != "skip" or self.outcome == "pass":
            self.outcome = outcome
            self.failures.append(failure)

    def end(self, _: Any) -> None:
        self.journal.end(self.running, self.outcome, "\n".join(self.failures), set())
        self.running = ""


def run_recorded(runner: Any, suite: Any) -> unittest.TestResult:
    if "TESTLOOM_JOURNAL" not in os.environ:
        return run_suite(runner, suite)
    tests = list(tests_in(suite))
    unloaded = [str(test._exception) for test in tests if type(test).__name__ == "_FailedTest"]
    if unloaded:
        sys.exit("\n".join(unloaded))

    journal = Journal("main")
    journal.write("plan", tests=len(tests))
    journal.begin_tests()
    for name in ("safe_repr", "_common_shorten_repr"):
        leave_unmeasured(unittest.case, name)
    make_result = runner._makeResult
    runner._makeResult = lambda: Recorder(journal).listen_to(make_result())
    runner.failfast = False
    if not testloom_imports.IS_RECORDING:
        import testloom_trials

        def run_trial(names: list[str]) -> None:
            chosen = set(names)
            run_suite(runner, unittest.TestSuite(test for test in tests if test.id() in chosen))

        testloom_trials.serve(journal, run_trial)
    return run_suite(runner, unittest.TestSuite(test for test in tests if journal.wants(test.id())))


def install() -> None:
    setattr(unittest.TextTestRunner, "run", run_recorded)
