"""The version of the file formats: layouts, themes, cards, jobs, records and manifests."""

from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.names import quoted

FORMAT = 1


def check_format(version: object, file: str | Path) -> None:
    """Refuse a file whose `format` key names a version that this release cannot read."""
    if str(version) in (f"{FORMAT}", f"{FORMAT}.0"):
        return
    is_newer = isinstance(version, int) and version > FORMAT
    way_out = "Upgrade sheetgen." if is_newer else f"Write format = {FORMAT}."
    problem = f"it is in format {quoted(version)}, and this sheetgen reads format {FORMAT}. {way_out}"
    raise InputError(problem, place=file)
