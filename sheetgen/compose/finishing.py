"""What a page or a cut piece keeps room for at its edges: the holes for a ring, and the maker's line."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Circle, Group, Mark
from sheetgen.render.text.paragraph import TextBlock, paragraph

Punch: TypeAlias = Literal["left", "top"]

ABOVE_FOOT = 2
"""The space between the line at the foot and what stands over it."""

_CLEAR_OF_HOLES = 20
_HOLE_FROM_EDGE, _HOLE_RADIUS, _BETWEEN_HOLES = 12, 3, 80  # ISO 838
_LETTER_SIDE, _BETWEEN_LETTER_HOLES = 279.4, 108  # Letter's long side goes in a binder with three rings.


def clear_of_holes(area: Box, piece: Box, punch: Punch | None) -> Box:
    """Return the part of the area that is far enough from the piece's punched edge."""
    if punch == "top":
        return area.below(max(0, piece.y + _CLEAR_OF_HOLES - area.y))
    taken = max(0, piece.x + _CLEAR_OF_HOLES - area.x) if punch else 0
    return area._replace(x=area.x + taken, width=area.width - taken)


def hole_guides(piece: Box, punch: Punch | None, style: Style) -> Iterator[Mark]:
    """Yield a ring wherever an office punch makes a hole. A piece too short for a pair gets one."""
    if punch is None:
        return
    side, (x, y) = piece.width if punch == "top" else piece.height, piece.centre
    offsets = [0.0]
    if abs(side - _LETTER_SIDE) < 1:
        offsets = [-_BETWEEN_LETTER_HOLES, 0, _BETWEEN_LETTER_HOLES]
    elif side >= _BETWEEN_HOLES + 2 * _HOLE_FROM_EDGE:
        offsets = [-_BETWEEN_HOLES / 2, _BETWEEN_HOLES / 2]
    centres = [
        (x + offset, piece.y + _HOLE_FROM_EDGE) if punch == "top" else (piece.x + _HOLE_FROM_EDGE, y + offset)
        for offset in offsets
    ]
    # The ring is smaller than the hole, so that it is punched away.
    yield Group([Circle(*centre, _HOLE_RADIUS - 1, style.faint) for centre in centres], tag="CutMarks")


def brand_line(text: str, width: float, style: Style) -> TextBlock:
    """Return the maker's line in the smallest type, on as many lines as it takes."""
    align: Literal["left", "centre"] = "left" if style.large_print else "centre"
    return paragraph(text, style.regular, style.small, style.muted, align).wrapped(width)
