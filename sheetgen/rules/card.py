"""A game's rules, read from one file under `layouts/rules`, for its card and for its sheet's panel."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetgen import limits
from sheetgen.catalogue import Catalogue
from sheetgen.errors import InputError, located
from sheetgen.formats import FORMAT, check_format
from sheetgen.names import canonical, choose, counted, quoted
from sheetgen.readers.toml import read_toml, refuse_unknown_keys

GROUPS = ("erasable", "boxed", "directions")
USUAL_TITLES = ("Set up", "How to play", "Winning", "Tip", "House rules")
SET_UP, HOW_TO_PLAY, WINNING, TIP, HOUSE_RULES = USUAL_TITLES
_KEYS = (
    *(
        "format",
        "extends",
        "name",
        "kind",
        "group",
        "players",
        "minutes",
        "needs",
        "accent",
        "family",
        "also",
    ),
    *("summary", "setup", "turn", "sections", "winning", "tip", "house-rules", "diagrams"),
)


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


def load_card(path: Path) -> Card:
    """The card in a TOML file. It needs a `name` and one rule; every other key may be left out."""
    table = read_toml(path)
    check_format(table.get("format", FORMAT), path)
    refuse_unknown_keys(table, _KEYS, str(path))
    if "extends" in table:
        table = _built_in(table["extends"], f"{path}: extends") | table

    def text(key: str, most: int = limits.ENTRY_LENGTH) -> str:
        return _text(table.get(key, ""), f"{path}: {key}", most)

    def items(key: str) -> tuple[Item, ...]:
        return _items(table.get(key, []), f"{path}: {key}")

    card = Card(
        key=canonical(path.stem),
        path=path,
        name=text("name"),
        kind=text("kind"),
        group=_group(text("group"), f"{path}: group"),
        players=_players(table["players"], f"{path}: players") if "players" in table else None,
        minutes=_minutes(table["minutes"], f"{path}: minutes") if "minutes" in table else None,
        needs=text("needs"),
        accent=text("accent").casefold(),
        family=_flag(table.get("family", True), f"{path}: family"),
        also=_other_names(table.get("also", []), f"{path}: also"),
        summary=text("summary", limits.TEXT_LENGTH),
        setup=items("setup"),
        turn=items("turn"),
        sections=_sections(table.get("sections", []), f"{path}: sections"),
        winning=items("winning"),
        tip=text("tip", limits.TEXT_LENGTH),
        house_rules=items("house-rules"),
        diagrams=_tables(table.get("diagrams", []), f"{path}: diagrams", "[[diagrams]]"),
    )
    if not card.name:
        raise InputError(f'{path}: the card has no name. Add one, as in name = "Snap".')
    if not card.sections_in_order:
        raise InputError(f'{path}: the card has no rules. Add some, as in turn = ["Turn up a card."].')
    if sum(map(len, card.texts)) > limits.CARD_LENGTH:
        raise InputError(
            f"{path}: the card has over the limit of {limits.CARD_LENGTH:,} characters. Split it."
        )
    if len(card.diagrams) > limits.CARD_DIAGRAMS:
        raise InputError(f"{path}: the card has over the limit of {limits.CARD_DIAGRAMS} diagrams. Split it.")
    return card


def _built_in(name: object, place: str) -> dict[str, Any]:
    """The keys of a built-in card, less the other names that belong to it alone."""
    key = _text(name, place)
    try:
        path = Catalogue().find("rules", key)
    except InputError as error:
        raise InputError(f"{place} must name a built-in card. {error}") from None
    return read_toml(path) | {"also": []}


def _is_count(value: object) -> bool:
    return type(value) is int and 1 <= value <= limits.COUNT


def _as_list(value: object, place: str) -> list[Any]:
    """A lone value stands for a list of one."""
    values = value if isinstance(value, list) else [value]
    if len(values) > limits.CARD_ITEMS:
        raise InputError(f"{place} has more than the limit of {limits.CARD_ITEMS} entries. Shorten it.")
    return values


def _text(value: object, place: str, most: int = limits.ENTRY_LENGTH) -> str:
    """Text on one line, as a card wraps it for itself."""
    if not isinstance(value, str):
        raise InputError(f"{place} must be one text in quotes, not {quoted(value)}.")
    if len(value) > most:
        raise InputError(f"{place} is longer than the limit of {most:,} characters. Shorten it.")
    return " ".join(unicodedata.normalize("NFC", value).split())


def _flag(value: object, place: str) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{place} is {quoted(value)}. Write true or false, without quotes.")
    return value


def _group(name: str, place: str) -> str:
    with located(place):
        return name and choose(name, GROUPS, "group")


def _minutes(value: Any, place: str) -> int:
    if not _is_count(value):
        raise InputError(f"{place} is {quoted(value)}. Write a whole number without quotes, such as 20.")
    return int(value)


def _players(value: object, place: str) -> tuple[int, int | None]:
    counts: list[Any] = value if isinstance(value, list) else [value, value]
    if len(counts) not in (1, 2) or not all(map(_is_count, counts)) or counts[0] > counts[-1]:
        raise InputError(
            f"{place} is {quoted(value)}. Write 2 for exactly two, [2, 4] for two to four, "
            "or [2] for two or more."
        )
    return counts[0], counts[1] if len(counts) == 2 else None


def _other_names(value: object, place: str) -> tuple[str, ...]:
    names = (canonical(_text(name, place)) for name in _as_list(value, place))
    return tuple(name for name in names if name)


def _items(value: object, place: str) -> tuple[Item, ...]:
    items = (_item(item, f"{place}, item {number}") for number, item in enumerate(_as_list(value, place), 1))
    return tuple(item for item in items if item.text)


def _item(value: object, place: str) -> Item:
    if not isinstance(value, dict):
        return Item(_text(value, place, limits.TEXT_LENGTH))
    refuse_unknown_keys(value, ("text", "panel"), place)
    text = _text(value.get("text", ""), f"{place}: text", limits.TEXT_LENGTH)
    if not text:
        raise InputError(f'{place} has no text. Write {{ text = "The rule.", panel = "Its heading" }}.')
    return Item(text, _text(value.get("panel", ""), f"{place}: panel") or None)


def _tables(value: object, place: str, header: str) -> tuple[dict[str, Any], ...]:
    tables = _as_list(value, place)
    if not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{place} must be tables. Start each with a line that reads {header}.")
    return tuple(tables)


def _sections(value: object, place: str) -> tuple[Section, ...]:
    tables = _tables(value, place, "[[sections]]")
    return tuple(_section(table, f"{place}, table {number}") for number, table in enumerate(tables, 1))


def _section(table: dict[str, Any], place: str) -> Section:
    # TOML gives every key below a [[sections]] line to that section, which is easy to overlook.
    if stray := [key for key in table if key in _KEYS]:
        raise InputError(f"{place}: {quoted(stray[0])} belongs to the card. Move it above [[sections]].")
    refuse_unknown_keys(table, ("title", "items"), place)
    title = _text(table.get("title", ""), f"{place}: title")
    items = _items(table.get("items", []), f"{place}: items")
    if not title or not items:
        raise InputError(f'{place} needs both a title and items, as in title = "Scoring", items = ["…"].')
    return Section(title, items)
