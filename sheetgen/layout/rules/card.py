"""A game's rules, for its card and for its sheet's panel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetgen.wording import say

GROUPS = ("erasable", "boxed", "directions")
SECTION_TITLES = {
    "setup": "Set up",
    "turn": "How to play",
    "winning": "Winning",
    "tip": "Tip",
    "house-rules": "House rules",
}
"""The sections that any card may have, by id, with the phrase that each is printed under."""


@dataclass(frozen=True)
class Rule:
    """One rule. With a `panel` heading it is also printed in the how-to-play panel of the game's sheet."""

    text: str
    panel: str | None = None
    aside: str = ""
    """On the index card, a figure set at the right; `note` goes underneath."""
    note: str = ""


@dataclass(frozen=True)
class CardSection:
    """Rules under one printed title. The `id` is a key of `SECTION_TITLES`, or empty for a card's own."""

    title: str
    items: tuple[Rule, ...]
    id: str = ""

    @property
    def is_numbered(self) -> bool:
        return self.id == "turn" and len(self.items) > 1


@dataclass(frozen=True)
class Card:
    """`players` is the least and the most, with None for no most. Whatever the file leaves out is empty."""

    key: str
    path: Path
    name: str
    kind: str = ""
    group: str = ""
    players: tuple[int, int | None] | None = None
    minutes: int | None = None
    needs: str = ""
    accent: str = ""
    family: bool = True
    also: tuple[str, ...] = ()
    summary: str = ""
    setup: tuple[Rule, ...] = ()
    turn: tuple[Rule, ...] = ()
    sections: tuple[CardSection, ...] = ()
    winning: tuple[Rule, ...] = ()
    tip: str = ""
    house_rules: tuple[Rule, ...] = ()
    diagrams: tuple[Mapping[str, Any], ...] = field(default=(), hash=False)

    @property
    def sections_in_order(self) -> list[CardSection]:
        """Everything below the summary, in its printed order. Empty sections are left out."""
        usual = (self.setup, self.turn, self.winning, (Rule(self.tip),) if self.tip else (), self.house_rules)
        sections = [
            CardSection(say(title), rules, key)
            for (key, title), rules in zip(SECTION_TITLES.items(), usual, strict=True)
        ]
        sections[2:2] = self.sections
        return [section for section in sections if section.items]

    @property
    def panel(self) -> list[dict[str, str]]:
        """The `title` and `text` of each rule that the game's sheet repeats, in the card's order."""
        items = (item for section in self.sections_in_order for item in section.items)
        return [{"title": item.panel, "text": item.text} for item in items if item.panel]

    @property
    def players_text(self) -> str:
        """`1 player`, `2 to 4 players`, `2 or more players`, or nothing if the card does not say."""
        if self.players is None:
            return ""
        least, most = self.players
        if most is None:
            return say("{least} or more players", least=least)
        if least == most:
            return say("{count} player", "{count} players", count=least)
        return say("{least} to {most} players", least=least, most=most)

    @property
    def minutes_text(self) -> str:
        return say("{count} minute", "{count} minutes", count=self.minutes) if self.minutes else ""

    @property
    def facts(self) -> list[str]:
        """Its kind, players and time, as far as the card gives them."""
        return [fact for fact in (self.kind, self.players_text, self.minutes_text) if fact]

    @property
    def needs_text(self) -> str:
        return self.needs and say("You need: {needs}", needs=self.needs)

    @property
    def texts(self) -> list[str]:
        """All its own words, apart from those of its diagrams."""
        sections = self.sections_in_order
        rules = [item.text for section in sections for item in section.items]
        return [self.name, self.kind, self.needs, self.summary, *(part.title for part in sections), *rules]

    def suits(self, players: int | None = None, minutes: int | None = None, family: bool = False) -> bool:
        """Whether that many can play it in that time. What the card does not say rules nothing out."""
        if players is not None and self.players is not None:
            least, most = self.players
            if players < least or (most is not None and players > most):
                return False
        if minutes is not None and self.minutes is not None and self.minutes > minutes:
            return False
        return self.family or not family
