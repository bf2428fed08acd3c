"""What a page puts on paper."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sheetgen.preflight.fonts import PdfFont
from sheetgen.preflight.geometry import EVERYWHERE, Bounds

CUT_MARKS = "/CutMarks"
BLEED = "/Bleed"


class Ink(NamedTuple):
    """One thing painted. Its box may be larger than the thing is.

    A `rule` is a single stroke across or down the page, and a `line` is any other. `size` is in points as
    printed: the height of text, the width of a stroke, the shorter side of a fill. `tone` runs from 0 for
    white to 1 for solid ink. `tag` is CUT_MARKS or BLEED where the PDF says so.
    """

    kind: Literal["text", "rule", "line", "fill", "picture"]
    box: Bounds
    size: float
    tone: float
    tag: str
    font: PdfFont | None = None


class Drawing(NamedTuple):
    """A page or a form XObject. A form is read once, then shifted to each place where it is used."""

    parts: "list[Ink | Drawing]"
    box: Bounds
    flawed: bool  # some part is at fault wherever it lies
    marks: int  # inks, those of inner drawings included
    x: float = 0
    y: float = 0

    def worth_a_look(
        self, safe: Bounds, x: float = 0, y: float = 0, clip: Bounds = EVERYWHERE
    ) -> Iterator[Ink]:
        """The visible inks where they land, skipping every flawless drawing that lies within `safe`."""
        box = self.box.moved(x, y).clipped(clip)
        if box is None or (not self.flawed and box.within(safe)):
            return
        x, y = x + self.x, y + self.y
        for part in self.parts:
            if isinstance(part, Drawing):
                yield from part.worth_a_look(safe, x, y, box)
            elif visible := part.box.moved(x, y).clipped(box):
                yield part._replace(box=visible)
