"""Writes results so that a failure leaves the old files whole."""

import errno
import os
import re
import stat
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sheetgen.base.errors import SheetgenError
from sheetgen.base.files_read import refuse_replacing

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_PARTIAL = re.compile(r"\..*\.sheetgen-\d+\.part")
_LOCK_SECONDS = 2  # The workers of a killed run hold its lock for a moment longer.


def slug(text: str, fallback: str = "sheet") -> str:
    """Return users' text as a harmless piece of a file name: letters and digits, joined by hyphens."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:  # In this locale, file names cannot hold it.
        text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    kept = (
        char if unicodedata.category(char)[0] in "LMN" else " "
        for char in unicodedata.normalize("NFC", text).lower()
    )
    name = "-".join("".join(kept).split())[:50].strip("-") or fallback
    return f"{name}-1" if _WINDOWS_DEVICES.fullmatch(name) else name


def write_files(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write each file beside its target, and only then rename them all. Folders are made as needed."""
    staged: list[tuple[Path, Path]] = []
    paths: list[Path] = []
    path = Path()
    try:
        for path, content in files:
            paths.append(path)
            refuse_replacing([path])
            _refuse_link_loop(path)
            if path.exists() and not path.is_file():  # A device or pipe cannot be replaced.
                path.write_bytes(content)
                continue
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            partial = target.with_name(f".{target.name[:50]}.{len(staged)}.sheetgen-{os.getpid()}.part")
            staged.append((partial, target))
            partial.write_bytes(content)
            if target.exists():
                partial.chmod(stat.S_IMODE(target.stat().st_mode))
        for _, path in staged:
            _try_opening(path)
        for partial, path in staged:
            partial.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from None
    except UnicodeEncodeError:
        raise cannot_write(path, "file names in this locale cannot hold its letters") from None
    finally:
        for partial, _ in staged:
            with suppress(OSError, UnicodeEncodeError):
                partial.unlink()
    return paths


def check_writable(path: Path) -> None:
    """Refuse, before any work, a file or folder that could not be written."""
    try:
        _refuse_link_loop(path)
        _try_opening(path)
        existing = next(place for place in (path, *path.absolute().parents) if place.exists())
    except OSError as error:
        raise cannot_write(path, error) from None
    if existing != path and not existing.is_dir():
        raise cannot_write(path, f"{existing} is a file, not a folder")
    folder = existing.resolve().parent if existing.is_file() else existing
    if not os.access(folder, os.W_OK):
        raise cannot_write(path, "permission denied")


def _refuse_link_loop(path: Path) -> None:
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP or getattr(error, "winerror", None) == 1921:
            raise cannot_write(path, "its symbolic links lead round in a circle") from None


def _try_opening(path: Path) -> None:
    """Fail now on a file that a viewer holds open, since Windows would not let it be replaced."""
    if sys.platform == "win32" and path.is_file():
        path.open("r+b").close()


def remove_partial_files(folder: Path) -> None:
    """Clear away what a killed run left half-written."""
    for path in folder.glob(".*.part"):
        if _PARTIAL.fullmatch(path.name):
            path.unlink(missing_ok=True)


def remove_empty_folders(folders: Iterable[Path]) -> None:
    """Remove the folders in turn, up to the first that still holds something."""
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Keep other runs out of the folder. One that had to be made goes again if it is left empty."""
    with ExitStack() as afterwards:
        missing = [place for place in (folder, *folder.parents) if not place.exists()]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            handle = _lock(folder)
        except OSError as error:
            raise cannot_write(folder, error) from None
        afterwards.callback(remove_empty_folders, missing)
        afterwards.callback(os.close, handle)
        yield


def _lock(folder: Path) -> int:
    """Return a descriptor that holds the folder until it is closed."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError, FileExistsError):
            return _lock_at_once(folder)
        time.sleep(0.05)
    raise SheetgenError(f"Another run is writing to {folder}. Wait for it to end.")


def _lock_at_once(folder: Path) -> int:
    if sys.platform == "win32":  # It cannot lock a folder, but it deletes this file even after a kill.
        return os.open(folder / ".sheetgen-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(handle)
        raise
    except OSError:  # Some network drives have no locks.
        pass
    return handle


def _is_writable_file(path: Path) -> bool:
    return os.path.isfile(path) and os.access(path, os.W_OK)


def cannot_write(path: Path, cause: OSError | str) -> SheetgenError:
    if sys.platform == "win32" and isinstance(cause, PermissionError) and _is_writable_file(path):
        return SheetgenError(f"Cannot write {path}: another program has it open. Close it and try again.")
    reason = cause if isinstance(cause, str) else cause.strerror or str(cause)
    return SheetgenError(
        f"Cannot write {path}: {reason[:1].lower()}{reason[1:]}. Choose another place with -o."
    )
