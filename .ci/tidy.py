"""Runs clang-tidy on the build's units, skipping those whose inputs have passed before.

A unit joins the sources of one target, so Qt's headers, which take most of the time, are read once for all of them.

usage: tidy.py [FILE_OR_FOLDER...]      after a build; only the units with a source there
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
INCLUDE = re.compile(r'^#include "([^"]+)"', re.M)

Flags = tuple[str, ...]


def flags_of(command: str) -> Flags:
    """The compiler's flags, less the precompiled header and the options that only GCC knows."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPIC"))]
    return (*flags, *(f"-isystem{folder}" for word, folder in zip(words, words[1:]) if word == "-isystem"))


def inputs_of(source: Path, found: set[Path]) -> set[Path]:
    """A source and the project's headers that it reaches."""
    found.add(source)
    for name in INCLUDE.findall(source.read_text("utf-8")):
        for header in (ROOT / name, source.parent / name):
            if header.is_file() and header not in found:
                inputs_of(header, found)
    return found


def sources_of(unit: Path) -> list[Path]:
    """The sources that a unit joins, or else the file itself."""
    return list(map(Path, INCLUDE.findall(unit.read_text("utf-8")))) if unit.parent.name == "Unity" else [unit]


def stamp_of(source: Path, flags: Flags, setup: bytes) -> Path:
    """The file whose presence says that the source has passed with these very inputs."""
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for path in sorted(inputs_of(source, set())):
        digest.update((str(path) + path.read_text("utf-8")).replace(str(ROOT), "").encode())
    return PASSED / digest.hexdigest()


def is_clean(unit: Path, flags: Flags, setup: bytes) -> bool:
    stamp = stamp_of(unit, flags, setup)
    if not stamp.exists():
        result = subprocess.run([TIDY, "--quiet", unit, "--", *flags], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return False
        stamp.touch()
    return True


def main() -> int:
    wanted = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]

    def is_wanted(path: Path) -> bool:
        return not path.is_relative_to(BUILD) and any(path.is_relative_to(place) for place in wanted)

    flags = {Path(entry["file"]): flags_of(entry["command"])
             for entry in json.loads((BUILD / "compile_commands.json").read_text("utf-8"))}
    units = [unit for unit in sorted(flags) if unit.is_file() and any(map(is_wanted, sources_of(unit)))]
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        clean = sum(pool.map(lambda unit: is_clean(unit, flags[unit], setup), units))
    print(f"clang-tidy: {clean} of {len(units)} units are clean")
    return 0 if clean == len(units) else 1


if __name__ == "__main__":
    sys.exit(main())
