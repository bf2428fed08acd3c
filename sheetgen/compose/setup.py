"""What the pages of one document have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sheetgen.compose.paper import Paper
from sheetgen.layout.style import PrintPreset, Style, style_for
from sheetgen.render.document import Edge, Page
from sheetgen.render.marks import Align, Box, Group, Image, Mark
from sheetgen.render.text.paragraph import line_height, paragraph


@dataclass(frozen=True)
class PageSetup:
    """The paper, margins and look of a document. Its `page` makes each page, and adds what they all carry."""

    paper: Paper
    look: PrintPreset
    margin: float
    title: str | None = None
    """The user's heading, which takes the place of the game's name."""
    logo: Image | None = None
    folios: bool = False
    """Whether pages show their numbers."""
    bound: bool = False
    """Whether they are a volume's pages, which are never cut up and have their numbers at the outer edge."""
    gutter: float = 0
    """The extra margin on the left of an odd page, and so on the right of its back."""

    def live(self, number: int = 1) -> Box:
        """Return the area inside the margins of that page."""
        box = Box(0, 0, self.paper.width, self.paper.height).inset(self.margin)
        return Box(box.x + self.gutter * (number % 2), box.y, box.width - self.gutter, box.height)

    def body(self) -> Box:
        """Return the live area of an odd page, less the strip at its foot for the page number."""
        live = self.live()
        strip = line_height(self.style().small) + 2 if self.folios else 0
        return live._replace(height=live.height - strip)

    def page(self, draw: Callable[[Page], Sequence[Mark]], with_folio: bool = True) -> Page:
        """Return a numbered page. `draw` fills it as if it were odd, and is moved clear of the gutter."""

        def paint(page: Page) -> list[Mark]:
            moved = Group(draw(page), self.live(page.number).x - self.live().x)
            return [moved, *(self._folio(page.number) if self.folios and with_folio else ())]

        return Page(self.paper.width, self.paper.height, paint)

    def back(self, draw: Callable[[Page], Sequence[Mark]], edge: Edge) -> Page:
        """Return the back of a page of pieces, for a printer that flips the paper about that edge."""
        return Page(self.paper.width, self.paper.height, lambda page: self.paper.flipped(draw(page), edge))

    def _folio(self, number: int) -> Sequence[Mark]:
        live, style = self.live(number), self.style()
        strip = live.below(live.height - line_height(style.small))
        side: Align = "left" if self.bound and number % 2 == 0 else "right"
        folio = paragraph(str(number), style.regular, style.small, style.muted, side)
        return folio.within(strip, style.small)

    def style(self, accent: Any = None, slot: Box | None = None, place: str = "") -> Style:
        """Return the style for a slot, or else the whole page. `place` is the file that gave the accent."""
        colour = self.look.theme.accent_for(accent or "teal", place)
        box = slot or self.live()
        return style_for(self.look, colour, box.width, box.height)
