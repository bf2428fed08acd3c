"""One picture of a set in a box, perhaps with its label beneath, as grids and galleries print it."""

from collections.abc import Iterable
from functools import lru_cache

from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Artwork, Box, Mark
from sheetgen.render.text.paragraph import line_height, paragraph

LEAST_SIDE = 6.0  # millimetres; a smaller picture is hard to tell from others
_FILLED = 0.8  # the share of its box that a picture spans
_CAPTION_WIDTH = 0.94
_CAPTION_HEIGHT = 0.42  # the most of its box that a label takes


def artwork(source: str, label: str, style: Style) -> Artwork:
    from sheetgen.render.picture_finder import find_picture  # Only sheets with pictures load it.

    return find_picture(source, label, style.mono)


def caption_of(source: str, label: str) -> str:
    from sheetgen.render.picture_finder import picture_set

    return picture_set(source).caption(label)


def least_side(source: str, captioned: Iterable[str], style: Style) -> float:
    """Return the side of the smallest square that holds a picture over any of those labels."""
    sides = (_least_side(caption_of(source, label), style) for label in captioned)
    return max(sides, default=LEAST_SIDE)


@lru_cache(maxsize=1024)
def _least_side(caption: str, style: Style) -> float:
    text = paragraph(caption, style.bold, style.least)
    side = max(line_height(style.least) / _CAPTION_HEIGHT, min(text.widest_word, text.size * PT * 7))
    side /= _CAPTION_WIDTH - 0.01
    while text.wrapped(side * _CAPTION_WIDTH).height > side * _CAPTION_HEIGHT:
        side *= 1.04
    return side


def in_box(source: str, label: str, box: Box, style: Style, caption: str = "") -> list[Mark]:
    picture, side = artwork(source, label, style), min(box.width, box.height)
    margin = side * (1 - _FILLED) / 2
    if not caption:
        return [picture.within(box.inset(margin))]
    width, size = box.width * _CAPTION_WIDTH, max(style.least, round(side * 0.125 / PT, 1))
    text = paragraph(caption, style.bold, size, style.ink, "centre")
    # A long label shrinks a little to stay on one line, so that its picture is as large as its neighbours.
    block = text.fitted(width, line_height(size), max(style.least, size * 0.7))
    if block.height > side * _CAPTION_HEIGHT:
        block = text.fitted(width, side * _CAPTION_HEIGHT, style.least)
    height = max(block.height, line_height(size))
    strip = Box(box.centre[0] - width / 2, box.bottom - margin * 0.4 - height, width, height)
    above = Box(box.x + margin, box.y + margin * 0.7, box.width - 2 * margin, strip.y - box.y - margin * 0.8)
    return [picture.within(above), *block.in_middle(strip)]
