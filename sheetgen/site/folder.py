"""The site's folder, and the manifest by which a rebuild knows what it wrote and what is still good."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from sheetgen.base.errors import InputError
from sheetgen.base.files import check_writable, remove_partial_files, write_files
from sheetgen.base.workers import Workers
from sheetgen.readers.text import read_bytes

MANIFEST = ".sheetgen-site.json"
_FORMAT = 1


class Made(NamedTuple):
    files: Mapping[str, bytes]
    """By path within the site."""
    facts: Mapping[str, Any]
    """What the pages need to know of them. It is stored as JSON."""


class Task(NamedTuple):
    name: str
    inputs: object
    """All that decides the result, as JSON can write it."""
    make: Callable[[], Made]
    """It may run in another process."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


class Folder:
    """Gathers a build's files. Nothing on disk changes before `commit`."""

    def __init__(self, path: Path, workers: Workers) -> None:
        check_writable(path / MANIFEST)
        self._path, self._workers = path, workers
        self._before = _read_manifest(path / MANIFEST)
        self._tasks: dict[str, Any] = {}
        self._changed: dict[str, bytes] = {}
        self.checksums: dict[str, str] = {}
        """Of every file in this build."""

    @property
    def earlier_seed(self) -> str | None:
        return self._before.get("seed")

    def run(self, tasks: Iterable[Task]) -> dict[str, Mapping[str, Any]]:
        """Each task's facts. It is run only if its inputs have changed, or a file of its own has."""
        names, due = [], []
        for task in tasks:
            names.append(task.name)
            fingerprint = digest(json.dumps(task.inputs, sort_keys=True, default=str).encode())
            entry = self._before["tasks"].get(task.name)
            if entry and entry["fingerprint"] == fingerprint and all(map(self._is_intact, entry["files"])):
                self._tasks[task.name] = entry
                self.checksums |= {file: self._before["files"][file] for file in entry["files"]}
            else:
                due.append((task, fingerprint))
        results = self._workers.map(_make, [task for task, _ in due])
        for (task, fingerprint), made in zip(due, results, strict=True):
            self._tasks[task.name] = {"fingerprint": fingerprint, "files": [*made.files], "facts": made.facts}
            self.add(made.files)
        return {name: self._tasks[name]["facts"] for name in names}

    def add(self, files: Mapping[str, bytes]) -> None:
        for name, content in files.items():
            self.checksums[name] = digest(content)
            found = self._on_disk(name)
            if found not in (None, self.checksums[name]) and name not in self._before["files"]:
                raise InputError(
                    f"{self._path / name} is in the way, and sheetgen did not write it. "
                    "Move it, or choose another folder with -o.",
                    "output",
                )
            if found != self.checksums[name]:
                self._changed[name] = content

    def read(self, name: str) -> bytes:
        return self._changed[name] if name in self._changed else (self._path / name).read_bytes()

    def commit(self, seed: str, warn: Callable[[str], None]) -> tuple[int, int]:
        """Write what changed and remove what is stale; returns how many files of each."""
        manifest = {"format": _FORMAT, "seed": seed, "files": self.checksums, "tasks": self._tasks}
        stale = [name for name in self._before["files"] if name not in self.checksums]
        for folder in {(self._path / name).parent for name in self.checksums}:
            remove_partial_files(folder)
        # The manifest goes first, so that a build killed half-way still knows these files for its own.
        listing = json.dumps(manifest, sort_keys=True).encode()
        first = {} if digest(listing) == self._on_disk(MANIFEST) else {MANIFEST: listing}
        write_files((self._path / name, content) for name, content in (first | self._changed).items())
        return len(self._changed), sum(self._remove(name, warn) for name in stale)

    def _remove(self, name: str, warn: Callable[[str], None]) -> bool:
        path = self._path / name
        if not self._is_intact(name):
            if path.exists():
                warn(f"{path} is no longer part of the site, but it was edited, so it stays.")
            return False
        path.unlink()
        with suppress(OSError):  # a folder that still holds something stays
            for parent in PurePosixPath(name).parents[:-1]:
                (self._path / parent).rmdir()
        return True

    def _is_intact(self, name: str) -> bool:
        return name in self._before["files"] and self._on_disk(name) == self._before["files"][name]

    def _on_disk(self, name: str) -> str | None:
        try:
            return digest((self._path / name).read_bytes())
        except FileNotFoundError:
            return None
        except OSError:  # such as a folder of that name
            return "unreadable"


def _make(task: Task) -> Made:
    return task.make()


def _read_manifest(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {"files": {}, "tasks": {}}
    try:
        manifest: dict[str, Any] = json.loads(read_bytes(path))
        if manifest["format"] != _FORMAT:
            raise InputError(f"{path} is from another version of sheetgen. Choose another folder with -o.")
        paths = [Path(name) for name, _ in manifest["files"].items()]
        inside = all(not path.anchor and ".." not in path.parts for path in paths)
        entries = manifest["tasks"].values()
        whole = all(entry.keys() == {"fingerprint", "files", "facts"} for entry in entries)
        if inside and whole and isinstance(manifest["seed"], str):
            return manifest
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError(
        f"{path} is damaged, so sheetgen cannot tell its own files from yours. "
        "Empty the folder, or choose another with -o."
    )
