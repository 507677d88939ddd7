"""Runs clang-tidy on the named sources, or on all, skipping those whose inputs have passed before.

Nine tenths of its time go to Qt's headers, so the sources of a target are checked a batch at a time.

usage: tidy.py [FILE_OR_FOLDER...]      after a build, from the project's root
"""
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "testloom-tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.M)
PRIVATE = re.compile(r"^namespace \{$.*?^\} // namespace$", re.M | re.S)
DECLARED = re.compile(r"^(?!namespace)\w[^(={\n]*?(\w+)(?: :[^:]|\(| =| ?\{)", re.M)
BATCH_SIZE = 20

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


def stamp_of(source: Path, flags: Flags, setup: bytes) -> Path:
    """The file whose presence says that the source has passed with these very inputs."""
    digest = hashlib.sha256(setup + " ".join(flags).replace(str(ROOT), "").encode())
    for path in sorted(inputs_of(source, set())):
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    return PASSED / digest.hexdigest()


def batches_of(sources: list[Path]) -> list[list[Path]]:
    """Groups that are likely to compile as one, since no two of their files declare the same private name."""
    batches: list[tuple[list[Path], set[str]]] = []
    for source in sources:
        names = set(DECLARED.findall("".join(PRIVATE.findall(source.read_text("utf-8")))))
        for members, taken in batches:
            if len(members) < BATCH_SIZE and not taken & names:
                members.append(source)
                taken |= names
                break
        else:
            batches.append(([source], names))
    return [members for members, _ in batches]


def clean_among(batch: list[Path], flags: Flags) -> list[Path]:
    """The sources that pass. Only a source that fails by itself is reported."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", dir=BUILD) as joined:
        joined.writelines(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in batch)
        joined.flush()
        result = subprocess.run([TIDY, "--quiet", joined.name, "--", *flags], capture_output=True, text=True)
    if result.returncode == 0:
        return batch
    if len(batch) == 1:
        print(result.stdout or result.stderr, flush=True)
        return []
    blamed = [source for source in batch if re.search(rf"^{re.escape(str(source))}:.* error: ", result.stdout, re.M)]
    parts = [[source] for source in blamed] + [[source for source in batch if source not in blamed]]
    if not blamed:
        parts = [batch[:len(batch) // 2], batch[len(batch) // 2:]]
    return [source for part in parts if part for source in clean_among(part, flags)]


def main() -> int:
    wanted = [Path(name).resolve() for name in sys.argv[1:]] or [ROOT]
    flags = {Path(entry["file"]): flags_of(entry["command"])
             for entry in json.loads((BUILD / "compile_commands.json").read_text("utf-8"))}
    setup = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    stamps = {path: stamp_of(path, flags[path], setup) for path in sorted(flags)
              if not path.is_relative_to(BUILD) and any(path.is_relative_to(place) for place in wanted)}
    PASSED.mkdir(parents=True, exist_ok=True)
    unchecked: dict[Flags, list[Path]] = {}
    for path, stamp in stamps.items():
        if not stamp.exists():
            unchecked.setdefault(flags[path], []).append(path)

    def check(batch: list[Path]) -> None:
        for source in clean_among(batch, flags[batch[0]]):
            stamps[source].touch()

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(check, [batch for sources in unchecked.values() for batch in batches_of(sources)]))
    clean = sum(stamp.exists() for stamp in stamps.values())
    print(f"clang-tidy: {clean} of {len(stamps)} files are clean")
    return 0 if clean == len(stamps) else 1


if __name__ == "__main__":
    sys.exit(main())
