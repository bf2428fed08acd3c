"""A game's rules, for its card and for its sheet's panel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetgen.base.names import counted

GROUPS = ("erasable", "boxed", "directions")
USUAL_TITLES = ("Set up", "How to play", "Winning", "Tip", "House rules")
SET_UP, HOW_TO_PLAY, WINNING, TIP, HOUSE_RULES = USUAL_TITLES


@dataclass(frozen=True)
class Item:
    """One rule. With a `panel` heading it is also printed in the how-to-play panel of the game's sheet."""

    text: str
    panel: str | None = None
    aside: str = ""
    """On the index card, a figure set at the right; `note` goes underneath."""
    note: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    items: tuple[Item, ...]

    @property
    def is_numbered(self) -> bool:
        return self.title == HOW_TO_PLAY and len(self.items) > 1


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
    setup: tuple[Item, ...] = ()
    turn: tuple[Item, ...] = ()
    sections: tuple[Section, ...] = ()
    winning: tuple[Item, ...] = ()
    tip: str = ""
    house_rules: tuple[Item, ...] = ()
    diagrams: tuple[Mapping[str, Any], ...] = field(default=(), hash=False)

    @property
    def sections_in_order(self) -> list[Section]:
        """Everything below the summary, under its printed title. Empty sections are left out."""
        sections = [
            Section(SET_UP, self.setup),
            Section(HOW_TO_PLAY, self.turn),
            *self.sections,
            Section(WINNING, self.winning),
            Section(TIP, (Item(self.tip),) if self.tip else ()),
            Section(HOUSE_RULES, self.house_rules),
        ]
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
            return f"{least} or more players"
        return counted(least, "player") if least == most else f"{least} to {most} players"

    @property
    def minutes_text(self) -> str:
        return counted(self.minutes, "minute") if self.minutes else ""

    @property
    def facts(self) -> list[str]:
        """Its kind, players and time, as far as the card gives them."""
        return [fact for fact in (self.kind, self.players_text, self.minutes_text) if fact]

    @property
    def needs_text(self) -> str:
        return self.needs and f"You need: {self.needs}"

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
