"""What the pages of one document have in common."""

from dataclasses import dataclass
from typing import Any

from sheetgen.compose.paper import Paper
from sheetgen.layout.style import PrintPreset, Style, style_for
from sheetgen.render.marks import Align, Box, Text
from sheetgen.render.pictures import Image
from sheetgen.render.text import line_height, lines_from_top


@dataclass(frozen=True)
class PageSetup:
    paper: Paper
    look: PrintPreset
    margin: float
    title: str | None = None
    """The user's heading, in place of the game's name."""
    logo: Image | None = None
    folios: bool = False
    """Whether pages show their numbers."""
    bound: bool = False
    """Pages of a book or booklet: nothing is cut out of them, and their numbers sit at the outer edge."""
    gutter: float = 0
    """Added to the margin at the spine."""

    def live(self, number: int = 1) -> Box:
        """The area inside the margins of that page. Odd pages have the spine on their left."""
        box = Box(0, 0, self.paper.width, self.paper.height).inset(self.margin)
        return Box(box.x + self.gutter * (number % 2), box.y, box.width - self.gutter, box.height)

    def body(self, number: int = 1) -> Box:
        """The live area, less the strip that `folio` draws in."""
        live = self.live(number)
        strip = line_height(self.style().small) + 2 if self.folios else 0
        return live._replace(height=live.height - strip)

    def folio(self, number: int) -> list[Text]:
        if not self.folios:
            return []
        live, style = self.live(number), self.style()
        strip = live.below(live.height - line_height(style.small))
        side: Align = "left" if self.bound and number % 2 == 0 else "right"
        return lines_from_top([str(number)], strip, style.regular, style.small, style.muted, side)

    def style(self, accent: Any = None, slot: Box | None = None, place: str = "") -> Style:
        """For a slot, or else the whole page. `place` is the file that asked for the accent."""
        colour = self.look.theme.accent_for(accent or "teal", place)
        box = slot or self.live()
        return style_for(self.look, colour, box.width, box.height)
