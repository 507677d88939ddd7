"""Serves trials from a warm interpreter: each runs in a fork, in which the changed function replaces the old one.

core/run/trial_server.h describes the requests.
"""

from __future__ import annotations

import __future__
import ast
import base64
import contextlib
import functools
import gc
import json
import os
import signal
import warnings
from time import thread_time
from types import CodeType, FunctionType
from typing import Any, Callable, Iterator, NamedTuple

import testloom_imports
from testloom_journal import Journal

# pytest closes standard input a little later.
REQUESTS = os.dup(0)
FUTURE_FLAGS = __future__.annotations.compiler_flag


class Definition(NamedTuple):
    """An outermost function, with its decorators."""
    first: int
    last: int
    owner: str


def definitions_in(node: ast.AST, owner: str = "") -> Iterator[Definition]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            first = min([child.lineno] + [decorator.lineno for decorator in child.decorator_list])
            yield Definition(first, child.end_lineno or first, owner)
        elif not isinstance(child, ast.expr):
            yield from definitions_in(child, child.name if isinstance(child, ast.ClassDef) else owner)


@functools.lru_cache(maxsize=None)
def read_original(path: str) -> tuple[list[bytes], list[Definition]]:
    with open(path, "rb") as file:
        source = file.read()
    return source.splitlines(), list(definitions_in(ast.parse(source)))


def changed_part(path: str, text: bytes) -> bytes:
    """Only the changed function, at its own line numbers, because compiling a whole file takes much longer."""
    original, definitions = read_original(path)
    lines = text.splitlines()
    changed = [number for number, (old, new) in enumerate(zip(original, lines), 1) if old != new]
    for first, last, owner in definitions:
        if changed and first <= changed[0] and changed[-1] <= last and first > 1:
            heading = f"class {owner}:" if owner else "if 1:" if lines[first - 1][:1].isspace() else ""
            return b"\n" * (first - 2) + b"\n".join([heading.encode()] + lines[first - 1:last])
    return text


def code_objects(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from code_objects(constant)


def replace_functions(functions: list[FunctionType], path: str, text: bytes) -> None:
    """Raises SyntaxError or ValueError if the changed code cannot take the place of the old."""
    flags = functions[0].__code__.co_flags & FUTURE_FLAGS if functions else 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        module = compile(changed_part(path, text), path, "exec", flags, dont_inherit=True)
    codes: dict[tuple[str, int], list[CodeType]] = {}
    for code in code_objects(module):
        codes.setdefault((code.co_name, code.co_firstlineno), []).append(code)
    for function in functions:
        namesakes = codes.get((function.__code__.co_name, function.__code__.co_firstlineno), [])
        if len(namesakes) == 1:
            function.__code__ = namesakes[0]


def loaded_functions() -> dict[str, list[FunctionType]]:
    own_path = functools.lru_cache(maxsize=None)(testloom_imports.own_path)
    functions: dict[str, list[FunctionType]] = {}
    for thing in gc.get_objects():
        if type(thing) is FunctionType:
            functions.setdefault(own_path(thing.__code__.co_filename), []).append(thing)
    return functions


def limit_time(seconds: float) -> None:
    """Ends the process with SIGALRM. The limit allows for a busy machine, so a third of it does for a busy loop."""
    def end_loop(*_: object) -> None:
        if thread_time() > seconds / 3:
            os.kill(os.getpid(), signal.SIGALRM)

    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    signal.signal(signal.SIGPROF, end_loop)
    signal.setitimer(signal.ITIMER_PROF, seconds / 3, seconds / 20)


def serve(journal: Journal, run_tests: Callable[[list[str]], Any]) -> None:
    """Never returns."""
    not_built = 86
    functions = loaded_functions()
    gc.freeze()
    journal.write("done")
    for line in os.fdopen(REQUESTS):
        request = json.loads(line)
        path = os.path.realpath(os.path.join(testloom_imports.FOLDER, request["file"]))
        text = base64.b64decode(request["text"])
        read_original(path)
        # A module that is imported later, here or in a child process, is loaded from this file.
        with open(journal.base + ".py", "wb") as changed:
            changed.write(text)
        fork = os.fork()
        if fork == 0:
            status = not_built
            try:
                os.setpgid(0, 0)
                os.environ.update(TESTLOOM_CHANGED_FILE=path, TESTLOOM_CHANGED_TEXT=changed.name)
                journal.pid = os.getpid()
                replace_functions(functions.get(path, []), path, text)
                status = 0
                limit_time(request["timeLimit"])
                run_tests(request["tests"])
            finally:
                os._exit(status)
        status = os.waitpid(fork, 0)[1]
        with contextlib.suppress(ProcessLookupError):
            os.killpg(fork, signal.SIGKILL)
        journal.write("done", built=not os.WIFEXITED(status) or os.WEXITSTATUS(status) != not_built,
                      timedOut=os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGALRM)
    os._exit(0)
