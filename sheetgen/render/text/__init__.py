"""The one engine that sets text, for parts and cards alike.

`fonts` turns a string into glyphs, `breaking` decides where lines end, `paragraph` places the lines,
and `columns` shares them among columns. Callers give text in reading order and take back marks, so
whatever depends on the script or the language belongs in this package.
"""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """Offer the old names until their last importers have moved to `paragraph`."""
    if name not in ("fit_block", "lines_in_middle", "line_height", "lines_from_top"):
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.paragraph"), name)
