"""Changes how Python loads the files of the suite's folder: with probes while recording, or changed for a trial."""

from __future__ import annotations

import atexit
import builtins
import marshal
import os
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import source_hash
from types import CodeType, ModuleType
from typing import Any

FOLDER = os.environ.get("TESTLOOM_FOLDER", "")
CACHE = os.environ.get("TESTLOOM_CACHE", "")
IS_RECORDING = "TESTLOOM_TRIALS" not in os.environ

load_code = SourceFileLoader.get_code
run_module = SourceFileLoader.exec_module


def own_path(path: str) -> str:
    """The real path of a file of the project; empty for any other, such as one of a package installed there."""
    real = os.path.realpath(path)
    return real if real.startswith(FOLDER + os.sep) and "-packages" + os.sep not in real[len(FOLDER):] else ""


def hash_of(data: bytes) -> str:
    # Older type stubs take the result for a number.
    return bytes(source_hash(data)).hex()


def add_probes(tree: Any, source: bytes, path: str) -> dict[str, Any]:
    from testloom_instrument import Instrumenter

    instrumenter = Instrumenter(f"__testloom_{hash_of(os.fsencode(path) + source)}__")
    instrumenter.visit_block(tree.body, in_function=False)
    return {"array": instrumenter.array, "file": own_path(path), "probes": [sorted(at) for at in instrumenter.probes]}


def code_with_probes(source: bytes, path: str) -> CodeType:
    from testloom_probes import probes

    plugin_time = os.stat(os.path.join(os.path.dirname(__file__), "testloom_instrument.py")).st_mtime_ns
    version = (hash_of(source), plugin_time, sys.flags.optimize)
    saved = os.path.join(CACHE, f"{hash_of(os.fsencode(path))}.{sys.implementation.cache_tag}")
    code: CodeType
    try:
        with open(saved, "rb") as file:
            saved_version, module, code = marshal.loads(file.read())
    except (OSError, EOFError, ValueError):
        saved_version = None
    if saved_version != version:
        import ast

        tree = ast.parse(source, path)
        module = add_probes(tree, source, path)
        code = compile(tree, path, "exec", dont_inherit=True)
        with open(f"{saved}.{os.getpid()}", "wb") as output:
            marshal.dump((version, module, code), output)
        os.replace(output.name, saved)
    probes.add_module(module)
    return code


def get_code(self: SourceFileLoader, fullname: str) -> CodeType | None:
    path = self.get_filename(fullname)
    own = own_path(path)
    if own and own == os.environ.get("TESTLOOM_CHANGED_FILE"):
        changed: CodeType = compile(self.get_data(os.environ["TESTLOOM_CHANGED_TEXT"]), path, "exec", dont_inherit=True)
        return changed
    if own and IS_RECORDING:
        try:
            return code_with_probes(self.get_data(path), path)
        except (SyntaxError, RecursionError):
            pass  # Python's own loader reports the first in its usual words, and can load the second.
    return load_code(self, fullname)


def exec_module(self: SourceFileLoader, module: ModuleType) -> None:
    from testloom_probes import probes

    with probes.unmeasured():
        run_module(self, module)


def keep_probes_for_finalizers() -> None:
    """Python resets the built-in names before it runs the last __del__ methods, so the modules get the arrays."""
    from testloom_probes import probes

    arrays = {module["file"]: array for array, module in probes.loaded.items()}
    for module in list(sys.modules.values()):
        path = vars(module).get("__file__") if type(module) is ModuleType else None
        if isinstance(path, str) and os.path.realpath(path) in arrays:
            array = arrays[os.path.realpath(path)]
            setattr(module, array, getattr(builtins, array))


def install() -> None:
    if not FOLDER or SourceFileLoader.get_code is get_code:
        return
    # A package in the "src" layout that was never installed is still found, after all that is installed.
    if os.path.isdir(os.path.join(FOLDER, "src")):
        sys.path.append(os.path.join(FOLDER, "src"))
    if IS_RECORDING:
        from testloom_probes import probes

        if os.path.exists(os.environ.get("TESTLOOM_PROBES", "")):
            probes.use_file(os.environ["TESTLOOM_PROBES"])
        setattr(SourceFileLoader, "exec_module", exec_module)
        atexit.register(keep_probes_for_finalizers)
    setattr(SourceFileLoader, "get_code", get_code)
