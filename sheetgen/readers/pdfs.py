"""Opens a user's PDF with pypdf, and says plainly what is wrong with a broken one."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sheetgen.base import limits
from sheetgen.base.errors import InputError, SheetgenError
from sheetgen.readers.text import read_bytes, source_name

if TYPE_CHECKING:
    from pypdf import PdfReader

_HEADER_WITHIN = 1024  # Viewers accept this many stray bytes before the header.


def read_pdf(source: str | Path) -> "PdfReader":
    """Open the PDF in a file, or on standard input for `-`. Refuse one with no pages or with a password.

    pypdf reads each object when it is first used, so do further work inside `damage_reported`.
    """
    from pypdf import PdfReader

    name = source_name(source)
    content = read_bytes(source, limits.LARGE_FILE_BYTES)
    if not content:
        raise InputError(f"{name} is empty. Save or download the PDF again.")
    start = content.find(b"%PDF-", 0, _HEADER_WITHIN)
    if start < 0:
        raise InputError(f"{name} is not a PDF. Export it as a PDF from the program that made it.")
    with damage_reported(name):
        reader = PdfReader(io.BytesIO(content[start:]))
        if reader.is_encrypted and not reader.decrypt(""):
            raise InputError(f"{name} is encrypted and needs a password. Save a copy without one.")
        if not reader.pages:
            raise InputError(f"{name} has no pages. Export it again.")
    return reader


@contextmanager
def damage_reported(place: str) -> Iterator[None]:
    """Turn whatever a broken PDF makes pypdf raise into an InputError, and keep its log off the terminal."""
    from pypdf.errors import DependencyError, LimitReachedError

    damaged = f"{place} is damaged. Export or download the PDF again."
    log, watch = logging.getLogger("pypdf"), _LostContentWatch()
    log.addHandler(watch)
    try:
        yield
    except (SheetgenError, OSError):
        raise
    except DependencyError:
        raise InputError(f"{place} is encrypted. Save a copy without a password or restrictions.") from None
    except (LimitReachedError, MemoryError):
        raise InputError(f"{place} is damaged or too complex to read. Export a simpler PDF.") from None
    except Exception as error:  # A wrong type anywhere in the file surfaces as any built-in error.
        raise InputError(damaged) from error
    finally:
        log.removeHandler(watch)
    if watch.lost:
        raise InputError(damaged)


class _LostContentWatch(logging.Handler):
    """Notices a stream that pypdf cannot unpack, which pypdf only logs and then treats as blank."""

    lost = False

    def emit(self, record: logging.LogRecord) -> None:
        self.lost |= record.name == "pypdf.filters" and "decompress" in record.getMessage()
