"""The old home of the fonts, until its last importers have moved to `render.text.fonts`."""

from sheetgen.render.text.fonts import Fonts, load_fonts

__all__ = ["Fonts", "load_fonts"]
