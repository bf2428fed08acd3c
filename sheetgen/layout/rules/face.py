"""One side of a card: its outline and heading, and the box that they leave for the rules."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.parts.text import DOT
from sheetgen.layout.rules.card import Card
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Box, Colour, Image, Line, Mark, Picture, Rect
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.paragraph import centred_on, size_to_fit, widest_word, wrap

LEAST_SIZE = 8
_LEADING = 1.28


class _Line(NamedTuple):
    text: str
    font: Font
    size: float
    colour: Colour

    @property
    def height(self) -> float:
        return self.size * PT * _LEADING


@dataclass(frozen=True)
class CardFace:
    """A `card` has an outline, a `page` only its heading's band, and a `bare` one has neither."""

    card: Card
    style: Style
    width: float
    height: float
    dress: Literal["card", "page", "bare"] = "card"
    title: str | None = None
    """The user's own line, over the game's name."""
    logo: Image | None = None

    @property
    def span(self) -> float:
        """The side of a square of the same area, which the sizes of type follow."""
        return math.sqrt(self.width * self.height)

    @property
    def pad(self) -> float:
        return 0 if self.dress == "bare" else min(7, self.span * 0.034)

    @property
    def least(self) -> float:
        """The smallest type."""
        return max(LEAST_SIZE, self.style.least)

    def body(self, number: int) -> Box:
        """Where the rules go on that face, counting from 1."""
        top = self._band(number) + max(1.5, self.pad * 0.7)
        foot = self.pad * 0.8 if self.dress == "card" else 0
        return Box(self.pad, top, self.width - 2 * self.pad, self.height - top - foot)

    def marks(self, number: int, count: int) -> Iterator[Mark]:
        style, band = self.style, Box(0, 0, self.width, self._band(number))
        radius = style.radius * 1.6
        if self.dress == "page":
            yield panel(band, style)
        elif self.dress == "card":
            if style.tint:
                yield Rect(band.inset(0.2), None, style.tint, (radius, radius, 0, 0))
            else:
                yield Line(0.2, band.bottom, self.width - 0.2, band.bottom, style.outline)
            yield self.outline()
        y, right = self._band_pad(number), self.width - self.pad
        lines = self._first_lines if number == 1 else self._later_lines
        if count > 1:
            # On the first face it stands beside the first line, and on later ones beside the last.
            middle = y + lines[0].height / 2 if number == 1 else band.bottom - y - lines[-1].height / 2
            label = f"{number} of {count}" if self._spells_count else f"{number}/{count}"
            yield centred_on(right, middle, label, style.bold, self._small, style.accent, "right")
        if number == 1 and self.logo:
            box = self._logo_box
            yield Picture(box._replace(x=right - box.width, y=band.bottom - y - box.height), self.logo)
        for line in lines:
            if line.text:
                yield centred_on(self.pad, y + line.height / 2, *line, "left")
            y += line.height

    def outline(self) -> Rect:
        style = self.style
        stroke = style.outline._replace(width=max(1, style.outline.width))
        return Rect(Box(0, 0, self.width, self.height).inset(0.2), stroke, None, style.radius * 1.6)

    @property
    def _small(self) -> float:
        return max(self.least, min(12, round(4.6 + self.span * 0.03, 1)))

    @property
    def _spells_count(self) -> bool:
        return self.width > self._small * PT * 24

    @property
    def _count_width(self) -> float:
        return self.style.bold.width(" 8 of 8" if self._spells_count else "88/88", self._small) + 0.5

    @property
    def _logo_box(self) -> Box:
        if not self.logo:
            return Box(0, 0, 0, 0)
        width = min(self.width * 0.2, self._small * PT * 2.4 * self.logo.aspect)
        return Box(0, 0, width, width / self.logo.aspect)

    @property
    def _blank(self) -> _Line:
        return _Line("", self.style.bold, self._small, self.style.muted)

    def _band_pad(self, number: int) -> float:
        return self.pad * (0.7 if number == 1 else 0.45)

    def _band(self, number: int) -> float:
        lines = self._first_lines if number == 1 else self._later_lines
        return sum(line.height for line in lines) + 2 * self._band_pad(number)

    @cached_property
    def _first_lines(self) -> list[_Line]:
        card, style, small = self.card, self.style, self._small
        room = self.width - 2 * self.pad - (self._logo_box.width + 1 if self.logo else 0)
        beside = self.width - 2 * self.pad - max(self._count_width, self.width - 2 * self.pad - room)
        most = max(small * 1.3, min(32, 4 + self.span * 0.125) * (0.8 if self.dress == "bare" else 1))
        size = size_to_fit(card.name, style.heading, beside, most, max(self.least * 1.125, most * 0.7))
        lines = _lines(self.title or "", style.bold, small, style.muted, beside)
        if widest_word(card.name, style.heading, size) > beside:  # the count gets a line of its own
            lines, beside = lines or [self._blank], room
        lines += _lines(card.name, style.heading, size, style.accent, beside)
        for text in _packed([*card.facts, *filter(None, [card.needs_text])], style.regular, small, room):
            lines += _lines(text, style.regular, small, style.muted, room)
        return lines + [self._blank] * (3 - len(lines) if self.logo else 0)

    @cached_property
    def _later_lines(self) -> list[_Line]:
        style, name, room = self.style, self.card.name, self.width - 2 * self.pad
        size = size_to_fit(name, style.heading, room - self._count_width, self._small * 1.35, self.least)
        lines = _lines(name, style.heading, size, style.accent, room)
        crowded = style.heading.width(lines[-1].text, size) > room - self._count_width + 1e-6
        return [*lines, self._blank] if crowded else lines


def _lines(text: str, font: Font, size: float, colour: Colour, width: float) -> list[_Line]:
    return [_Line(line, font, size, colour) for line in wrap(text, font, size, width)]


def _packed(facts: list[str], font: Font, size: float, width: float) -> list[str]:
    """As many to a line as fit, so that no line starts or ends with a dot."""
    lines: list[str] = []
    for fact in facts:
        if lines and font.width(lines[-1] + DOT + fact, size) <= width:
            lines[-1] += DOT + fact
        else:
            lines.append(fact)
    return lines
