"""Guides for pieces that are cut out and then sealed, and the pouches that they need."""

import math

from sheetgen.compose.paper import Paper
from sheetgen.layout.style import Style
from sheetgen.render.document import Pouches
from sheetgen.render.marks import Box, Group, Line, Mark, Path, Rect, outline

SEALED_EDGE = 3
BETWEEN_PIECES = 2 * SEALED_EDGE
CLEAR_EDGE = 4
"""Paper left blank inside the cut, which also forgives a back that prints slightly off its front."""

_CORNER = 4
_POUCHES = {
    "A6": (111, 154),
    "A5": (154, 216),
    "Half-letter": (152.4, 228.6),
    "A4": (216, 303),
    "Letter": (228.6, 292.1),
    "Legal": (228.6, 368.3),
    "A3": (303, 426),
}


def piece_guides(piece: Box, style: Style) -> Group:
    """Return a rounded guide at each corner, and cut marks in line with the edges."""
    steps = outline(Rect(piece, radius=_CORNER))
    marks: list[Mark] = [Path(steps[at : at + 2], style.faint) for at in range(1, 9, 2)]
    return Group([*marks, *cut_marks(piece, style)], tag="CutMarks")


def cut_marks(piece: Box, style: Style, clear: float = 0.8, length: float = 2.2) -> list[Line]:
    """Return short lines outside each corner, `clear` of the piece so that none shows once it is cut."""
    marks = []
    for x, across in ((piece.x, -1), (piece.right, 1)):
        for y, down in ((piece.y, -1), (piece.bottom, 1)):
            marks.append(Line(x + across * clear, y, x + across * (clear + length), y, style.cell))
            marks.append(Line(x, y + down * clear, x, y + down * (clear + length), style.cell))
    return marks


def pouches_for(paper: Paper, count: int, piece: Box | None = None) -> Pouches:
    """Return the pouches for `count` whole sheets of the paper, or that many pieces cut from it."""
    size, pouch = next(
        ((size, pouch) for size, pouch in _POUCHES.items() if _holds(pouch, paper.width, paper.height)),
        (None, (paper.width + BETWEEN_PIECES, paper.height + BETWEEN_PIECES)),
    )
    each = max(1, _holds(pouch, piece.width, piece.height)) if piece else 1
    name = size or f"{math.ceil(pouch[0])}×{math.ceil(pouch[1])} mm"
    return Pouches(math.ceil(count / each), name, piece is not None)


def _holds(pouch: tuple[float, float], width: float, height: float) -> int:
    """Count the pieces that lie in the pouch, each with its sealed edge all round."""
    across, down = width + BETWEEN_PIECES - 0.01, height + BETWEEN_PIECES - 0.01
    return max(int(one // across) * int(other // down) for one, other in (pouch, pouch[::-1]))
