"""What a batch has written in its folder, kept there so that a later run can carry on."""

import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base.errors import InputError, SheetgenError
from sheetgen.base.files import cannot_write, remove_partial_files, write_files
from sheetgen.base.names import some
from sheetgen.generators.base import PuzzlePool
from sheetgen.jobs.batch.tasks import EntryOutline, PdfOutline, checksum

MANIFEST = "manifest.json"
_LEDGER = ".sheetgen-batch"
_PLAIN_NAME = re.compile(r"[^./\\:\0][^./\\:\0]{0,150}\.(pdf|json)")
_LOCK_SECONDS = 2  # the workers of a killed run hold its lock for a moment longer


class Made(NamedTuple):
    fingerprint: str
    files: dict[str, str]
    """Checksums by name."""
    outline: EntryOutline
    used: frozenset[Hashable] = frozenset()
    avoided: str = ""
    """If it had to be made again so as to repeat nothing, a digest of what came before it."""


class Ledger:
    """A line of JSON for each step, added before its files are written. A line cut short is ignored."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seed: str | None = None
        self.made: dict[str, Made] = {}
        self._ours: dict[str, set[str]] = defaultdict(set)
        self._read_manifest()
        for line in self._bytes(_LEDGER).splitlines():
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self._read_line(json.loads(line))

    def is_whole(self, made: Made) -> bool:
        return all(checksum(self._bytes(name)) == expected for name, expected in made.files.items())

    def refuse_strangers(self, names: Iterable[str]) -> None:
        """Raise if writing those names would replace anything that no batch wrote here."""
        paths = [self.folder / name for name in (*names, _LEDGER)]
        strangers = [
            path.name
            for path in paths
            if path.is_symlink()
            or (path.exists() and not (path.is_file() and (path.name in self._ours or path.name == _LEDGER)))
        ]
        if strangers:
            raise InputError(
                f"{self.folder} already holds {some(strangers, 4)}, which this batch did not write. "
                "Make room, or choose another folder with -o."
            )

    @contextmanager
    def opened(self, seed: str) -> Iterator[None]:
        """Takes the folder for this run alone, and stores the seed before any work is done."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise cannot_write(self.folder, error) from None
        with _locked(self.folder):
            remove_partial_files(self.folder)
            if seed != self.seed:
                self._append({"seed": seed})
                self.seed = seed
            yield

    def write(self, made: Made, contents: Sequence[bytes], warn: Callable[[str], None]) -> None:
        """Enter it, then write those of its files that differ from what is there."""
        files = []
        for (name, expected), content in zip(made.files.items(), contents, strict=True):
            path, present = self.folder / name, checksum(self._bytes(name))
            if path.exists() and present not in (expected, *self._ours[name]):
                warn(f"{path} was damaged or changed since it was made, and is made again.")
            if present != expected:
                files.append((path, content))
        self._append(_line(made))
        write_files(files)

    def close(self, kept: Sequence[Made], spared: Collection[Path], warn: Callable[[str], None]) -> None:
        """Remove what earlier runs wrote and this one does not need, and forget it."""
        needed = {name for made in kept for name in made.files}
        removed = []
        for name in sorted(self._ours.keys() - needed):
            path = self.folder / name
            if path.is_symlink() or not path.is_file() or path.resolve() in spared:
                continue
            if checksum(self._bytes(name)) in self._ours[name]:
                path.unlink()
                removed.append(name)
            else:
                warn(f"{path} is no longer part of the job. It has been changed, so it is left alone.")
        if removed:
            warn(f"Removed {some(removed, 4)}, which the job no longer makes.")
        content = "".join(
            f"\n{json.dumps(line)}" for line in [{"seed": self.seed}, *map(_line, kept)]
        ).encode()
        if content != self._bytes(_LEDGER):
            write_files([(self.folder / _LEDGER, content)])

    def _append(self, line: Mapping[str, Any]) -> None:
        try:
            with (self.folder / _LEDGER).open("ab") as file:
                file.write(f"\n{json.dumps(line)}".encode())
        except OSError as error:
            raise cannot_write(self.folder, error) from None

    def _bytes(self, name: str) -> bytes:
        path = self.folder / name
        try:
            return path.read_bytes() if path.is_file() else b""
        except OSError:
            return b""

    def _read_line(self, line: Mapping[str, Any]) -> None:
        if "seed" in line:
            self.seed = str(line["seed"])
            return
        self._own(line["files"].items())
        drawn = tuple((PuzzlePool(*stock), int(count)) for stock, count in line.get("drawn", ()))
        outline = EntryOutline(
            [PdfOutline(**part) for part in line["parts"]], line["puzzles"], tuple(line["notes"]), drawn
        )
        used = frozenset(map(tuple, line["used"]))
        self.made[line["fingerprint"]] = Made(
            line["fingerprint"], line["files"], outline, used, line["avoided"]
        )

    def _read_manifest(self) -> None:
        """A folder that was copied without its hidden files still has this much."""
        content = self._bytes(MANIFEST)
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            manifest = json.loads(content)
            if manifest["generator"].startswith("sheetgen "):
                listed = [manifest["all"], *manifest["files"], *manifest["records"]]
                self._own(
                    [*((item["file"], item["sha256"]) for item in listed), (MANIFEST, checksum(content))]
                )
                self.seed = str(manifest["seed"])

    def _own(self, files: Iterable[tuple[str, str]]) -> None:
        for name, digest in files:
            if _PLAIN_NAME.fullmatch(name):
                self._ours[name].add(digest)


def _line(made: Made) -> dict[str, Any]:
    return {
        "fingerprint": made.fingerprint,
        "files": made.files,
        "parts": [part._asdict() for part in made.outline.parts],
        "puzzles": made.outline.puzzles,
        "notes": made.outline.notes,
        "drawn": made.outline.drawn,
        "used": sorted(made.used, key=repr),
        "avoided": made.avoided,
    }


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle, deadline = os.open(folder, os.O_RDONLY), time.monotonic() + _LOCK_SECONDS
    try:
        while True:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise SheetgenError(
                        f"Another batch is writing to {folder}. Wait for it to end."
                    ) from None
                time.sleep(0.05)
                continue
            except OSError:  # some network drives have no locks
                pass
            break
        yield
    finally:
        os.close(handle)
