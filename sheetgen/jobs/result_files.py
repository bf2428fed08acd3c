"""Writes one command's files, and clears away those that an earlier run left under the same name."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.files import slug, write_files
from sheetgen.base.files_read import among_files_read
from sheetgen.base.messages import Message, mention
from sheetgen.base.names import some
from sheetgen.jobs.output_folder import OutputFolder, checksum

# The first release kept no state, so its further files can be known only by these suffixes.
_RELEASED_SUFFIX = r"(answers|backs|\d{1,3}-[^.]+)"
_MOST_NAMED = 12


class ResultFiles(OutputFolder):
    """The file that the user named, and the further files beside it, such as answers or guests' booklets.

    The user chose the name, so whatever has it is replaced, and the folder is not locked: other runs
    may be writing other names there. The state lists only the further files, and exists only while they do.
    """

    def __init__(self, first: Path, warn: Callable[[str], None], keeps_state: bool = True) -> None:
        digest = checksum(first.name.encode(errors="replace"))[:8]
        super().__init__(first.parent, f".sheetgen-{slug(first.name)}-{digest}", warn)
        self._first, self._keeps_state = first, keeps_state

    def write(self, files: Mapping[Path, bytes], elsewhere: Mapping[Path, bytes]) -> None:
        """Write the result's `files` and those that go `elsewhere`, all or none. Then remove stale ones."""
        with suppress(InputError):  # With a damaged state, old files are named and not removed.
            self.read_state()
        self.checksums = {path.name: checksum(files[path]) for path in files if path != self._first}
        state = self.path / self._state_name
        if state.is_symlink():
            state.unlink()
        new_state = {state: self._state(self.checksums, {})} if self.checksums and self._keeps_state else {}
        write_files({**files, **elsewhere, **new_state}.items())
        written = {self._first.name, *self.checksums, *(path.name for path in elsewhere)}
        stale = [name for name in self._ours.keys() - written if self._is_further(name, "[^/\\\\]+")]
        if removed := self._remove(stale):
            self._warn(
                f"Removed {some(removed, _MOST_NAMED)}, which an earlier run made and this one does not."
            )
        if not new_state:
            with suppress(OSError):
                state.unlink()
        self._note_leftovers({*written, *self._ours})

    def _note_leftovers(self, known: set[str]) -> None:
        paths = [path for path in further_files(self._first) if path.name not in known]
        paths = [path for path in paths if self._is_further(path.name, _RELEASED_SUFFIX)]
        inputs = among_files_read(paths)
        if left := [path.name for path in paths if path not in inputs]:
            self._warn(f"This run did not make {some(left, _MOST_NAMED)}. Check before printing the folder.")

    def _is_further(self, name: str, suffix: str) -> bool:
        pattern = f"{re.escape(self._first.stem)}-{suffix}{re.escape(self._first.suffix)}"
        return bool(re.fullmatch(pattern, name))


def refuse_clash(path: Path | None, option: str, others: Iterable[Path], other_option: str) -> None:
    """Raise if the file that one option names is among those that another writes."""
    if path and _spelling(path) in map(_spelling, others):
        problem = Message(
            "{option} and {other} would write the same file, {path}. Give each a name of its own.",
            option=mention(option),
            other=mention(other_option),
            path=path,
        )
        raise InputError(problem, option)


def _spelling(path: Path) -> str:
    """Return one spelling for all paths to a file that may not exist yet. Only Linux heeds letter case."""
    real = os.path.realpath(path)
    return real if sys.platform == "linux" else real.casefold()


def further_files(first: Path) -> list[Path]:
    """Return the files that are already there with this one's name and a suffix, in any letter case."""
    start, end = f"{first.stem}-".casefold(), first.suffix.casefold()
    try:
        names = sorted(os.listdir(first.parent))  # noqa: PTH208 - a large folder is quicker as text
    except (OSError, ValueError):
        return []
    folded = ((name, name.casefold()) for name in names)
    return [
        first.with_name(name) for name, plain in folded if plain.startswith(start) and plain.endswith(end)
    ]
