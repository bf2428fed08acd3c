"""Gives an emoji in a line of text its colour picture, where the built-in library has one."""

from sheetgen.base.resources import FONTS
from sheetgen.render.library import emoji_drawing
from sheetgen.render.marks import Box, Picture
from sheetgen.render.text.faces import GlyphRun

# The square that Noto Emoji's outlines fill, in ems from the start of the baseline, with y running down.
_SQUARE = Box(0.05, -0.93, 1.17, 1.17)


def colour_picture(run: GlyphRun, x: float, baseline: float, em: float) -> Picture | None:
    """Return the picture to print in place of the run's outline. An emoji from a user's font stays theirs."""
    drawing = emoji_drawing(run.text) if run.face.path.parent == FONTS else None
    box = Box(x + _SQUARE.x * em, baseline + _SQUARE.y * em, _SQUARE.width * em, _SQUARE.height * em)
    return Picture(box, drawing) if drawing else None
