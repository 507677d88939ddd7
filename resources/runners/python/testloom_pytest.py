"""The pytest plugin. PYTEST_PLUGINS names it."""

from __future__ import annotations

import os
import pathlib
import re
import unittest.case
from typing import Any, Callable, Generator, TypeVar, cast

import pytest
from _pytest.assertion import rewrite

import testloom_imports
from testloom_journal import Journal, failure_text, leave_unmeasured
from testloom_probes import Probes, probes

if not testloom_imports.IS_RECORDING:
    import testloom_trials

Wrapper = Generator[None, Any, None]
Hook = TypeVar("Hook")
TEST_FILE = re.compile(r"test_.*|.*_test\.py|conftest\.py")


def hookimpl(**options: bool) -> Callable[[Hook], Hook]:
    """pytest's own decorator, which has no types in some of its versions."""
    decorator: Any = pytest.hookimpl
    return cast("Callable[[Hook], Hook]", decorator(**options))


class Recorder:
    def __init__(self, config: Any) -> None:
        self.config = config
        self.journal = Journal(getattr(config, "workerinput", {}).get("workerid", "main"))
        self.outcome = "pass"
        self.failures: list[str] = []
        # A fixture that several tests share runs once, and counts for each of them.
        self.fixture_probes: dict[str, set[int]] = {}

    @hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self.journal.write("plan", tests=len(items))
        items[:] = [item for item in items if self.journal.wants(item.nodeid)]

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed and self.config.option.continue_on_collection_errors:
            self.journal.write("warning", message=f"{report.nodeid}: {report.longreprtext.splitlines()[-1]}")

    @hookimpl(hookwrapper=True)
    def pytest_runtestloop(self, session: Any) -> Wrapper:
        if not self.config.pluginmanager.has_plugin("dsession"):
            self.journal.begin_tests()
            os.environ["PYTEST_PLUGINS"] = os.environ["PYTEST_PLUGINS"].replace(__name__, "").strip(",")
            if not os.environ["PYTEST_PLUGINS"]:
                del os.environ["PYTEST_PLUGINS"]
        if not testloom_imports.IS_RECORDING and session.items:
            self.items = {item.nodeid: (position, item) for position, item in enumerate(session.items)}
            # Nobody reads pytest's own report of a trial, which takes longer to word than most tests take to run.
            for item in session.items:
                item._repr_failure_py = lambda *arguments, **keywords: ""
            testloom_trials.serve(self.journal, self.run_trial)
        yield

    def run_trial(self, names: list[str]) -> None:
        items = [item for _, item in sorted(self.items[name] for name in names if name in self.items)]
        for item, following in zip(items, [*items[1:], None]):
            self.config.hook.pytest_runtest_protocol(item=item, nextitem=following)

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Wrapper:
        self.outcome, self.failures = "pass", []
        file, line, _ = item.location
        self.journal.start(item.nodeid, os.path.join(self.config.rootdir, file), 0 if line is None else line + 1)
        result = yield
        if result.excinfo:
            self.outcome, self.failures = "error", [failure_text(result.excinfo[1])]
        shared = [self.fixture_probes.get(name, ()) for name in getattr(item, "fixturenames", ())]
        self.journal.end(item.nodeid, self.outcome, "\n".join(self.failures), set().union(*shared))

    @hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Wrapper:
        if fixturedef.scope == "function":
            self.fixture_probes.pop(fixturedef.argname, None)
            yield
            return
        before = probes.take()
        yield
        self.fixture_probes[fixturedef.argname] = probes.take()
        probes.put_back(before | self.fixture_probes[fixturedef.argname])

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Wrapper:
        with probes.unmeasured():
            report = (yield).get_result()
            if report.failed:
                is_doctest = call.excinfo and "doctest" in call.excinfo.typename.lower()
                has_traceback = call.excinfo and not is_doctest
                self.failures.append(failure_text(call.excinfo.value) if has_traceback else report.longreprtext)
                self.outcome = "fail" if call.when == "call" or self.outcome == "fail" else "error"
            elif report.skipped and self.outcome == "pass":
                self.outcome = "skip"

    @hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: Any) -> None:
        """An xdist worker has died, and left its probes behind."""
        left = Probes()
        left.use_file(os.path.join(os.path.dirname(self.journal.base), report.node.gateway.id + ".probes"))
        self.journal.write("end", test=crashitem, outcome="error", failure=str(report.longrepr),
                           lines=left.lines_of(left.take()))


def measure_rewritten_modules() -> None:
    """pytest loads the modules of its own plugins itself, and the project may be such a plugin."""
    rewrite_asserts, read_cache = rewrite.rewrite_asserts, rewrite._read_pyc

    def is_measured(path: Any) -> bool:
        return bool(testloom_imports.own_path(str(path))) and not TEST_FILE.fullmatch(os.path.basename(path))

    def rewrite_with_probes(tree: Any, source: bytes, path: str, *others: Any) -> None:
        if is_measured(path):
            probes.add_module(testloom_imports.add_probes(tree, source, path))
        rewrite_asserts(tree, source, path, *others)

    setattr(rewrite, "rewrite_asserts", rewrite_with_probes)
    setattr(rewrite, "_read_pyc", lambda path, *others: None if is_measured(path) else read_cache(path, *others))


@hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: Any) -> Wrapper:
    if "TESTLOOM_JOURNAL" in os.environ:
        early_config.known_args_namespace.no_cov = True
    yield


@hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: Any) -> Wrapper:
    if "TESTLOOM_JOURNAL" in os.environ:
        # Every test must run, and no report may be written into the user's folder.
        vars(config.option).update(maxfail=0, stepwise=False, usepdb=False, xmlpath=None, htmlpath=None)
        if not testloom_imports.IS_RECORDING:
            vars(config.option).update(numprocesses=0, dist="no", tx=[])
    yield


@hookimpl(trylast=True)
def pytest_configure(config: Any) -> None:
    if "TESTLOOM_JOURNAL" not in os.environ:
        return
    if getattr(config, "cache", None):
        config.cache._cachedir = pathlib.Path(testloom_imports.CACHE, "pytest")
    config.pluginmanager.register(Recorder(config))
    for name in ("_saferepr", "_call_reprcompare", "_format_assertmsg"):
        leave_unmeasured(rewrite, name)
    for name in ("safe_repr", "_common_shorten_repr"):
        leave_unmeasured(unittest.case, name)


if testloom_imports.IS_RECORDING:
    measure_rewritten_modules()
