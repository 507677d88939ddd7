"""Runs clang-tidy on the named sources, or on all, skipping those whose inputs have passed before.

usage: tidy.py [FILE_OR_FOLDER...]      after a build, from the project's root
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "testloom-tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def flags_of(command: str) -> list[str]:
    """The compiler's flags, less the precompiled header and the options that only GCC knows."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPIC"))]
    return flags + [f"-isystem{folder}" for word, folder in zip(words, words[1:]) if word == "-isystem"]


def inputs_of(source: Path, found: set[Path]) -> set[Path]:
    """A source and the project's headers that it reaches."""
    found.add(source)
    for name in INCLUDE.findall(source.read_text("utf-8")):
        for header in (ROOT / name, source.parent / name):
            if header.is_file() and header not in found:
                inputs_of(header, found)
    return found


def check(source: Path, flags: list[str], setup: bytes) -> bool:
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for path in sorted(inputs_of(source, set())):
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", str(source), "--", *flags], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    wanted = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    commands = {Path(entry["file"]): entry["command"]
                for entry in json.loads((BUILD / "compile_commands.json").read_text("utf-8"))}
    sources = [path for path in commands
               if not path.is_relative_to(BUILD) and any(path.is_relative_to(place) for place in wanted)]
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda path: check(path, flags_of(commands[path]), setup), sources))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
