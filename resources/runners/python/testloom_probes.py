"""The probes' bytes. They live in a mapped file, so they survive a crash, and child processes share them.

PATH.index has one line of JSON for each module, in the order of their bytes in PATH:
{"array": NAME, "file": PATH, "probes": [[LINE, ...], ...]}.
"""

from __future__ import annotations

import builtins
import contextlib
import fcntl
import json
import mmap
import os
from typing import Any, Iterator

MOST_PROBES = 1 << 24


class Probes:
    def __init__(self) -> None:
        self.path = ""
        self.marks = mmap.mmap(-1, MOST_PROBES)
        self.loaded: dict[str, dict[str, Any]] = {}
        self.offsets: dict[str, int] = {}
        self.places: list[tuple[str, list[int]]] = []
        self.index_read = 0

    def use_file(self, path: str) -> None:
        """From now on, all probes write to this file."""
        with open(path, "a+b") as file:
            file.truncate(MOST_PROBES)
            self.marks = mmap.mmap(file.fileno(), MOST_PROBES)
        self.path, self.offsets, self.places, self.index_read = path, {}, [], 0
        self.index = os.open(path + ".index", os.O_RDWR | os.O_CREAT | os.O_APPEND)
        for module in list(self.loaded.values()):
            self.add_module(module)

    def add_module(self, module: dict[str, Any]) -> None:
        """Makes the module's array of probes a built-in name, which keeps it out of the module's own names."""
        array, count = module["array"], len(module["probes"])
        self.loaded[array] = module
        if self.path:
            fcntl.lockf(self.index, fcntl.LOCK_EX)
            self.read_index()
            if array not in self.offsets:
                os.write(self.index, json.dumps(module).encode() + b"\n")
                self.read_index()
            fcntl.lockf(self.index, fcntl.LOCK_UN)
        offset = self.offsets.get(array, 0)
        setattr(builtins, array, memoryview(self.marks)[offset:offset + count])

    def read_index(self) -> None:
        added = os.pread(self.index, os.fstat(self.index).st_size - self.index_read, self.index_read)
        for line in added.split(b"\n")[:-1]:
            module = json.loads(line)
            self.offsets[module["array"]] = len(self.places)
            self.places += [(module["file"], lines) for lines in module["probes"]]
            self.index_read += len(line) + 1

    def take(self) -> set[int]:
        """Returns the probes that have run since the last call."""
        if self.path:
            self.read_index()
        marks = self.marks[:len(self.places)]
        self.marks[:len(marks)] = bytes(len(marks))
        found = set()
        probe = marks.find(1)
        while probe >= 0:
            found.add(probe)
            probe = marks.find(1, probe + 1)
        return found

    def put_back(self, probes: set[int]) -> None:
        for probe in probes:
            self.marks[probe] = 1

    def lines_of(self, probes: set[int]) -> dict[str, list[int]]:
        lines: dict[str, list[int]] = {}
        for probe in probes:
            file, numbers = self.places[probe]
            lines.setdefault(file, []).extend(numbers)
        return lines

    @contextlib.contextmanager
    def unmeasured(self) -> Iterator[None]:
        before = self.marks[:len(self.places)]
        try:
            yield
        finally:
            self.marks[:len(self.places)] = before.ljust(len(self.places), b"\0")


probes = Probes()
