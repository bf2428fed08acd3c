"""Knows which files a run has read, so that none of its results replaces one.

`readers.text.read_bytes` reports every file that it opens, in worker processes too. An option that
names a file is therefore protected without further code, as long as it is read through there.
"""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

from sheetgen.base.errors import InputError, advice
from sheetgen.base.messages import mention

FilesRead: TypeAlias = dict[str | int, str]
"""What to call each file that was read, by its full path or, for standard input, its descriptor."""

_CURRENT: ContextVar[FilesRead | None] = ContextVar("files_read", default=None)


@contextmanager
def watching_reads(earlier: FilesRead | None = None) -> Iterator[FilesRead]:
    """Treat the block as one run, or as a further part of the run that read the `earlier` files."""
    files = {} if earlier is None else earlier
    token = _CURRENT.set(files)
    try:
        yield files
    finally:
        _CURRENT.reset(token)


def files_read() -> FilesRead:
    """Return the current run's own table, which grows as it reads. Outside a run nothing is kept."""
    files = _CURRENT.get()
    return {} if files is None else files


def remember_read(path: str | Path) -> None:
    files_read().setdefault(str(Path(path).absolute()), str(path))


def among_files_read(paths: Iterable[Path]) -> dict[Path, str]:
    """Return those paths that lead to a file that was read, each with the name that it was read by."""
    existing = {path: identity for path in paths if (identity := _identity(path))}
    names = {_identity(source): name for source, name in files_read().items()} if existing else {}
    return {path: names[identity] for path, identity in existing.items() if identity in names}


def refuse_replacing(paths: Iterable[Path], option: str = "output") -> None:
    """Raise if writing to any of the paths would replace a file that the run reads."""
    for path, name in among_files_read(paths).items():
        what = "a file that" if Path(name) == path else f"the same file as {name}, which"
        problem = f"{path} is {what} this run reads, and writing there would destroy it."
        way_out = advice("choose another name with {option}", option=mention(option))
        raise InputError(problem, option, ways_out=[way_out])


def file_stamp(path: str | Path) -> object:
    """Return a value that changes with the file or folder, so that a cache does not serve an old copy."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _identity(file: str | int | Path) -> object:
    """Return a value that is equal for every path, link and spelling of a plain file, or else None."""
    try:
        status = os.stat(file)  # noqa: PTH116 - it may be a descriptor
    except (OSError, ValueError):
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    if not status.st_ino and not isinstance(file, int):  # Some network drives do not number their files.
        return os.path.normcase(os.path.realpath(file))
    return status.st_dev, status.st_ino
