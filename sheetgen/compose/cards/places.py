"""Card sizes, where cards of one size stand on the paper, and the marks to cut them by."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.messages import Message
from sheetgen.compose import laminating
from sheetgen.compose.paper import SIZES, Paper
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Group, Line, Mark

_TRUE_SIZES = {
    "a6": SIZES["a6"],
    "a5": SIZES["a5"],
    "poker": (63.5, 88.9),
    "tarot": (70, 120),
    "4x6in": (101.6, 152.4),
}
CARD_SIZES = ("quarter", *_TRUE_SIZES, "page")

_UNPRINTABLE = 6.35  # at the paper's edge
_CLEAR_EDGE = 2.2  # between the cut and the card's outline, for scissors that wander
_SLIVER = 0.01


class Places(NamedTuple):
    """Cards in rows and columns in the middle of the paper."""

    paper: Paper
    width: float
    """Of a card as it is read, like `height`."""
    height: float
    cols: int
    rows: int
    turned: bool
    laminated: bool

    @property
    def per_page(self) -> int:
        return self.cols * self.rows

    @property
    def face(self) -> Box:
        """What is printed of a card, from its top left corner."""
        first = self.piece(0)
        usual = laminating.CLEAR_EDGE if self.laminated else _CLEAR_EDGE
        return Box(0, 0, self.width, self.height).inset(
            max(usual, _UNPRINTABLE + 0.1 - min(first.x, first.y))
        )

    def piece(self, index: int) -> Box:
        gap = _gap(self.laminated)
        across, down = (self.height, self.width) if self.turned else (self.width, self.height)
        left = (self.paper.width - self.cols * (across + gap) + gap) / 2
        top = (self.paper.height - self.rows * (down + gap) + gap) / 2
        row, col = divmod(index, self.cols)
        return Box(left + col * (across + gap), top + row * (down + gap), across, down)

    def cutting_guides(self, used: int, style: Style) -> Iterator[Mark]:
        """Cards that touch share a cut, so their marks stand only round the outside."""
        pieces = [self.piece(index) for index in range(used)]
        if pieces[0].x < _SLIVER and pieces[0].y < _SLIVER:  # the paper is the card
            return
        if self.laminated:
            yield from (laminating.piece_guides(piece, style) for piece in pieces)
            return
        lines = (line for piece in pieces for line in laminating.cut_marks(piece, style, length=3))
        outside = {
            tuple(round(value, 2) for value in line[:4]): line
            for line in lines
            if not any(_starts_on(line, piece) for piece in pieces)
        }
        yield Group(list(outside.values()), tag="CutMarks")


def places_for(size: str, setup: PageSetup) -> Places:
    """As many as fit, upright unless more fit on their sides."""
    paper, live, laminated = setup.paper, setup.live(), setup.look.laminate
    gap = _gap(laminated)
    if size == "page":
        return Places(paper, live.width, live.height, 1, 1, False, laminated)
    if size == "quarter":
        return Places(paper, (live.width - gap) / 2, (live.height - gap) / 2, 2, 2, False, laminated)
    width, height = _TRUE_SIZES[size]
    # A card nearly as big as the paper reaches into the margins, and `face` keeps its ink out of them.
    for margin in (_UNPRINTABLE, 0):
        room = [side - 2 * margin + gap + _SLIVER for side in (paper.width, paper.height)]
        ways = [
            Places(
                paper,
                width,
                height,
                int(room[0] // (across + gap)),
                int(room[1] // (down + gap)),
                turned,
                laminated,
            )
            for turned, (across, down) in ((False, (width, height)), (True, (height, width)))
        ]
        if (best := max(ways, key=lambda places: places.per_page)).per_page:
            return best
    problem = Message(
        "{--card:{size}} is {mm} mm, which is larger than {paper} paper.",
        size=size,
        mm=f"{width:g}×{height:g}",
        paper=paper.label,
    )
    raise InputError(problem, "card", ways_out=[trying("card", "page"), advice("a larger {--paper}")])


def _gap(laminated: bool) -> float:
    return laminating.BETWEEN_PIECES if laminated else 0


def _starts_on(line: Line, piece: Box) -> bool:
    box = piece.inset(-_SLIVER)
    return box.x <= line.x1 <= box.right and box.y <= line.y1 <= box.bottom
