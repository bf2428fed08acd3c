"""Parts that are only words: a paragraph, a caption, and the sheet's heading and footer."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sheetgen.layout.parts.base import WidePart
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Align, Box, Mark
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.paragraph import TextBlock, centred_on, line_height, paragraph, size_to_fit

DOT = "  ·  "


class _Wrapped(WidePart):
    """A part that is one paragraph, set from the top of its box."""

    @abstractmethod
    def _block(self, width: float, style: Style) -> TextBlock: ...

    def height(self, cell: float, width: float, style: Style) -> float:
        return self._block(width, style).height

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        return self._block(box.width, style).from_top(box)


@dataclass(frozen=True)
class TextPart(_Wrapped):
    text: str = ""
    size: Literal["small", "label", "body", "subhead", "title"] = "body"
    bold: bool = False
    colour: Literal["ink", "muted", "accent"] = "ink"
    align: Align = "left"

    def width(self, cell: float, style: Style) -> float:
        font, size = self._type(style)
        return min(font.width(self.text, size), size * PT * 9)

    def _block(self, width: float, style: Style) -> TextBlock:
        align = "left" if style.large_print else self.align
        return paragraph(self.text, *self._type(style), getattr(style, self.colour), align).wrapped(width)

    def _type(self, style: Style) -> tuple[Font, float]:
        font = style.bold if self.bold else style.regular
        if self.size in ("subhead", "title"):
            font = style.heading
        return font, getattr(style, self.size)


@dataclass(frozen=True)
class Caption(_Wrapped):
    """The title over a part."""

    text: str

    def width(self, cell: float, style: Style) -> float:
        return min(style.heading.width(self.text, style.subhead), style.subhead * PT * 8)

    def height(self, cell: float, width: float, style: Style) -> float:
        return super().height(cell, width, style) + 0.6

    def _block(self, width: float, style: Style) -> TextBlock:
        return paragraph(self.text, style.heading, style.subhead, style.ink).wrapped(width)


@dataclass(frozen=True)
class Heading(WidePart):
    """The title, a grey line of facts and the user's logo. `compact` puts them on one line where they fit."""

    text: str = ""
    lead: str = ""
    """A fact that goes before the others."""
    facts: str | Sequence[str | None] = ()
    trail: str = ""
    """A fact that goes after the others."""
    compact: bool = False
    logo: Any = None
    owner: str = ""
    """The name of the person whose sheet it is. It follows the title, or else goes under it."""

    def width(self, cell: float, style: Style) -> float:
        least = self._sizes(style)[1]
        word = paragraph(self.text, style.heading, least).widest_word
        return min(word, least * PT * 7) + self._logo_width(style)

    def height(self, cell: float, width: float, style: Style) -> float:
        blocks = self._blocks(Box(0, 0, width, 0), style)
        bottom = max((block.last_baseline(y) + block.size * PT * 0.32 for block, _, y in blocks), default=0)
        return max(bottom, self._logo_height(style) if self.logo else 0)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        if self.logo:
            width = self._logo_width(style) - style.gap * 0.8
            yield self.logo.within(Box(box.x, box.y, width, self._logo_height(style)))
        for block, x, y in self._blocks(box, style):
            yield from block.from_baseline(x, y)

    def _sizes(self, style: Style) -> tuple[float, float]:
        most = style.subhead * 1.1 if self.compact else style.title
        return most, max(style.subhead, most * 0.62)

    def _logo_height(self, style: Style) -> float:
        return style.subhead * PT * 1.6 if self.compact else (style.title + style.label) * PT * 1.3

    def _logo_width(self, style: Style) -> float:
        return self._logo_height(style) * min(self.logo.aspect, 2.2) + style.gap * 0.8 if self.logo else 0

    def _blocks(self, box: Box, style: Style) -> Iterator[tuple[TextBlock, float, float]]:
        """Yield the title and the facts, each with the x and y of its first baseline."""
        x, y, width = box.x + self._logo_width(style), box.y, box.width - self._logo_width(style)
        size = size_to_fit(self.text, style.heading, width, *self._sizes(style))
        title = paragraph(self.text, style.heading, size, style.accent).wrapped(width)
        first = y + size * PT * 1.02  # A whole em down keeps accents on capitals out of the margin.
        if title.lines:
            yield title, x, first
            y = title.last_baseline(first) + size * PT * 0.36
        used = title.widths[0] + style.gap if len(title.lines) == 1 else width
        if self.owner:
            size = size_to_fit(self.owner, style.heading, width, min(size, style.subhead * 1.25), style.body)
            name = paragraph(self.owner, style.heading, size, style.ink)
            if used + name.width > width:
                block, used = name.wrapped(width), width
                yield block, x, y + size * PT * 1.02
                y = block.last_baseline(y + size * PT * 1.02) + size * PT * 0.36
            else:
                yield name.wrapped(width), x + used, first
                used += name.width + style.gap
        others = [self.facts] if isinstance(self.facts, str) else self.facts
        if facts := [fact for fact in (self.lead, *others, self.trail) if fact]:
            small = style.small if self.compact or style.title < 20 else style.label
            grey = paragraph(DOT.join(facts), style.regular, small, style.muted)
            if self.compact and used + grey.width <= width:
                yield grey._replace(align="right").wrapped(width), box.right, first
            else:
                yield grey.listing(facts, DOT, width), x, y + small * PT * 1.15


@dataclass(frozen=True)
class Footer(_Wrapped):
    FILLED_IN = frozenset(["folio"])

    text: str = ""
    folio: str = ""

    def width(self, cell: float, style: Style) -> float:
        return 0

    def height(self, cell: float, width: float, style: Style) -> float:
        return max(super().height(cell, width, style), bool(self.folio) * line_height(style.small))

    def fill_in(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        if self.folio:
            y = box.bottom - line_height(style.small) / 2
            yield centred_on(box.right, y, self.folio, style.regular, style.small, style.muted, "right")

    def _block(self, width: float, style: Style) -> TextBlock:
        room = width - bool(self.folio) * style.small * PT * 3.4
        return paragraph(self.text, style.regular, style.small, style.muted).wrapped(room)
