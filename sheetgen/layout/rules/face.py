"""One side of a card: its outline and heading, and the box that they leave for the rules."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.parts.text import DOT
from sheetgen.layout.rules.card import Card
from sheetgen.layout.style import Style
from sheetgen.render.marks import PT, Artwork, Box, Line, Mark, Picture, Rect
from sheetgen.render.text.paragraph import TextBlock, centred_on, paragraph, size_to_fit
from sheetgen.wording import say

LEAST_SIZE = 8
_text = partial(paragraph, leading="card-heading")


@dataclass(frozen=True)
class CardFace:
    """One side of a card. The `page` dress leaves out its outline, and `bare` its heading's band as well."""

    card: Card
    style: Style
    width: float
    height: float
    dress: Literal["card", "page", "bare"] = "card"
    title: str | None = None
    """The user's own line, over the game's name."""
    logo: Artwork | None = None

    @cached_property
    def span(self) -> float:
        """The side of a square of the same area, which the sizes of type follow."""
        return math.sqrt(self.width * self.height)

    @cached_property
    def pad(self) -> float:
        return 0 if self.dress == "bare" else min(7, self.span * 0.034)

    @property
    def least(self) -> float:
        """The smallest size of type that the card may use."""
        return max(LEAST_SIZE, self.style.least)

    def body(self, number: int) -> Box:
        """Return the box for the rules on that face, counting from 1."""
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
        blocks = self._first_heading if number == 1 else self._later_heading
        if count > 1:
            # On the first face it stands beside the first line, and on later ones beside the last.
            middle = y + blocks[0].step / 2 if number == 1 else band.bottom - y - blocks[-1].step / 2
            label = self._count_label(number, count)
            yield centred_on(right, middle, label, style.bold, self._small, style.accent, "right")
        if number == 1 and self.logo:
            box = self._logo_box
            yield Picture(box._replace(x=right - box.width, y=band.bottom - y - box.height), self.logo)
        for block in blocks:
            yield from block.from_top(Box(self.pad, y, 0, 0))
            y += block.height

    def outline(self) -> Rect:
        style = self.style
        stroke = style.outline._replace(width=max(1, style.outline.width))
        return Rect(Box(0, 0, self.width, self.height).inset(0.2), stroke, None, style.radius * 1.6)

    @cached_property
    def _small(self) -> float:
        return max(self.least, min(12, round(4.6 + self.span * 0.03, 1)))

    @property
    def _spells_count(self) -> bool:
        return self.width > self._small * PT * 24

    @property
    def _count_width(self) -> float:
        widest = " " + self._count_label(8, 8) if self._spells_count else "88/88"
        return self.style.bold.width(widest, self._small) + 0.5

    @property
    def _logo_box(self) -> Box:
        if not self.logo:
            return Box(0, 0, 0, 0)
        width = min(self.width * 0.2, self._small * PT * 2.4 * self.logo.aspect)
        return Box(0, 0, width, width / self.logo.aspect)

    @property
    def _blank(self) -> TextBlock:
        return TextBlock(_text("", self.style.bold, self._small, self.style.muted), [()])

    def _count_label(self, number: int, count: int) -> str:
        spelt = say("{number} of {count}", number=number, count=count)
        return spelt if self._spells_count else f"{number}/{count}"

    def _band_pad(self, number: int) -> float:
        return self.pad * (0.7 if number == 1 else 0.45)

    def _band(self, number: int) -> float:
        blocks = self._first_heading if number == 1 else self._later_heading
        return sum(block.height for block in blocks) + 2 * self._band_pad(number)

    @cached_property
    def _first_heading(self) -> list[TextBlock]:
        card, style, small = self.card, self.style, self._small
        room = self.width - 2 * self.pad - (self._logo_box.width + 1 if self.logo else 0)
        beside = min(room, self.width - 2 * self.pad - self._count_width)
        most = max(small * 1.3, min(32, 4 + self.span * 0.125) * (0.8 if self.dress == "bare" else 1))
        size = size_to_fit(card.name, style.heading, beside, most, max(self.least * 1.125, most * 0.7))
        name = _text(card.name, style.heading, size, style.accent)
        blocks = [_text(self.title, style.bold, small, style.muted).wrapped(beside)] if self.title else []
        if name.widest_word > beside:  # The count gets a line of its own.
            blocks, beside = blocks or [self._blank], room
        facts = [*card.facts, *filter(None, [card.needs_text])]
        blocks += name.wrapped(beside), _text("", style.regular, small, style.muted).listing(facts, DOT, room)
        return blocks + [self._blank] * (3 - sum(len(block.lines) for block in blocks) if self.logo else 0)

    @cached_property
    def _later_heading(self) -> list[TextBlock]:
        style, name, room = self.style, self.card.name, self.width - 2 * self.pad
        size = size_to_fit(name, style.heading, room - self._count_width, self._small * 1.35, self.least)
        block = _text(name, style.heading, size, style.accent).wrapped(room)
        return [block, self._blank] if block.widths[-1] > room - self._count_width + 1e-6 else [block]
