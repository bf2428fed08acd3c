"""Parts that are only words: a paragraph, a caption, and the sheet's heading and footer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sheetgen.layout.parts.base import Part
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Align, Box, Mark, Text
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.paragraph import line_height, lines_from_top, size_to_fit, widest_word, wrap

DOT = "  ·  "


@dataclass(frozen=True)
class TextPart(Part):
    text: str = ""
    size: Literal["small", "label", "body", "subhead", "title"] = "body"
    bold: bool = False
    colour: Literal["ink", "muted", "accent"] = "ink"
    align: Align = "left"

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        font, size = self._type(style)
        return min(font.width(self.text, size), size * PT * 9)

    def height(self, cell: float, width: float, style: Style) -> float:
        font, size = self._type(style)
        return len(wrap(self.text, font, size, width)) * line_height(size)

    def draw(self, box: Box, cell: float, style: Style) -> list[Text]:
        font, size = self._type(style)
        lines = wrap(self.text, font, size, box.width)
        align = "left" if style.large_print else self.align
        return lines_from_top(lines, box, font, size, getattr(style, self.colour), align)

    def _type(self, style: Style) -> tuple[Font, float]:
        font = style.bold if self.bold else style.regular
        if self.size in ("subhead", "title"):
            font = style.heading
        return font, getattr(style, self.size)


@dataclass(frozen=True)
class Caption(Part):
    """The title over a part."""

    text: str

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        return min(style.heading.width(self.text, style.subhead), style.subhead * PT * 8)

    def height(self, cell: float, width: float, style: Style) -> float:
        return len(wrap(self.text, style.heading, style.subhead, width)) * line_height(style.subhead) + 0.6

    def draw(self, box: Box, cell: float, style: Style) -> list[Text]:
        lines = wrap(self.text, style.heading, style.subhead, box.width)
        return lines_from_top(lines, box, style.heading, style.subhead, style.ink)


@dataclass(frozen=True)
class Heading(Part):
    """The title, a grey line of facts and the user's logo. `compact` puts them on one line where they fit."""

    text: str = ""
    lead: str = ""
    """A fact that goes before the others."""
    facts: str | Sequence[str | None] = ()
    compact: bool = False
    logo: Any = None

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        least = self._sizes(style)[1]
        return min(widest_word(self.text, style.heading, least), least * PT * 7) + self._logo_width(style)

    def height(self, cell: float, width: float, style: Style) -> float:
        texts = self._texts(Box(0, 0, width, 0), style)
        bottom = max((text.y + text.size * PT * 0.32 for text in texts), default=0)
        return max(bottom, self._logo_height(style) if self.logo else 0)

    def draw(self, box: Box, cell: float, style: Style) -> Iterator[Mark]:
        if self.logo:
            yield self.logo.within(
                Box(box.x, box.y, self._logo_width(style) - style.gap * 0.8, self._logo_height(style))
            )
        yield from self._texts(box, style)

    def _sizes(self, style: Style) -> tuple[float, float]:
        most = style.subhead * 1.1 if self.compact else style.title
        return most, max(style.subhead, most * 0.62)

    def _logo_height(self, style: Style) -> float:
        return style.subhead * PT * 1.6 if self.compact else (style.title + style.label) * PT * 1.3

    def _logo_width(self, style: Style) -> float:
        return self._logo_height(style) * min(self.logo.aspect, 2.2) + style.gap * 0.8 if self.logo else 0

    def _texts(self, box: Box, style: Style) -> list[Text]:
        x, width = box.x + self._logo_width(style), box.width - self._logo_width(style)
        size = size_to_fit(self.text, style.heading, width, *self._sizes(style))
        texts: list[Text] = []
        y = box.y
        for line in wrap(self.text, style.heading, size, width):
            # The first line is set a whole em down, which keeps accents on capitals out of the margin.
            y += line_height(size) if texts else size * PT * 1.02
            texts.append(Text(x, y, line, style.heading, size, style.accent))
        others = [self.facts] if isinstance(self.facts, str) else self.facts
        facts = [fact for fact in (self.lead, *others) if fact]
        small = style.small if self.compact or style.title < 20 else style.label
        used = style.heading.width(self.text, size) + style.gap + style.regular.width(DOT.join(facts), small)
        if self.compact and facts and len(texts) == 1 and used <= width:
            return [*texts, Text(box.right, y, DOT.join(facts), style.regular, small, style.muted, "right")]
        y += size * PT * 0.36 if texts else 0
        for index, line in enumerate(_packed(facts, style.regular, small, width)):
            y += line_height(small) if index else small * PT * 1.15
            texts.append(Text(x, y, line, style.regular, small, style.muted))
        return texts


@dataclass(frozen=True)
class Footer(Part):
    FILLED_IN = frozenset(["folio"])

    text: str = ""
    folio: str = ""

    @property
    def stretches(self) -> bool:
        return True

    def width(self, cell: float, style: Style) -> float:
        return 0

    def height(self, cell: float, width: float, style: Style) -> float:
        return max(len(self._lines(width, style)), bool(self.folio)) * line_height(style.small)

    def draw(self, box: Box, cell: float, style: Style) -> list[Text]:
        return lines_from_top(self._lines(box.width, style), box, style.regular, style.small, style.muted)

    def fill_in(self, box: Box, cell: float, style: Style) -> list[Text]:
        last_line = box.below(box.height - line_height(style.small))
        return lines_from_top(
            [self.folio] if self.folio else [], last_line, style.regular, style.small, style.muted, "right"
        )

    def _lines(self, width: float, style: Style) -> list[str]:
        return wrap(self.text, style.regular, style.small, width - bool(self.folio) * style.small * PT * 3.4)


def _packed(facts: Sequence[str], font: Font, size: float, width: float) -> list[str]:
    """Facts joined by dots, with a line ending between facts where it can."""
    lines: list[str] = []
    for fact in facts:
        if lines and font.width(lines[-1] + DOT + fact, size) <= width:
            lines[-1] += DOT + fact
        else:
            lines += wrap(fact, font, size, width)
    return lines
