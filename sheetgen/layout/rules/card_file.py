"""Reads a card from its file under `layouts/rules`, and checks every key."""

import unicodedata
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, located
from sheetgen.base.names import canonical, choose, quoted
from sheetgen.layout.rules.card import GROUPS, SECTION_TITLES, Card, CardSection, Rule
from sheetgen.readers.toml import read_toml, refuse_unknown_keys
from sheetgen.schema.formats import FORMAT, check_format

_ABOUT = ("name", "kind", "group", "players", "minutes", "needs", "accent", "family", "also")
_RULES = ("summary", "setup", "turn", "sections", "winning", "tip", "house-rules", "diagrams")
_KEYS = ("format", "extends", *_ABOUT, *_RULES)


def load_card(path: Path) -> Card:
    """The card in a TOML file. It needs a `name` and one rule; every other key may be left out."""
    table = read_toml(path)
    check_format(table.get("format", FORMAT), path)
    refuse_unknown_keys(table, _KEYS, str(path))
    if "extends" in table:
        table = _built_in(table["extends"], f"{path}: extends") | table

    def text(key: str, most: int = limits.ENTRY_LENGTH) -> str:
        return _text(table.get(key, ""), f"{path}: {key}", most)

    def items(key: str) -> tuple[Rule, ...]:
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
        raise InputError('the card has no name. Add one, as in name = "Snap".', place=path)
    if not card.sections_in_order:
        raise InputError('the card has no rules. Add some, as in turn = ["Turn up a card."].', place=path)
    if sum(map(len, card.texts)) > limits.CARD_LENGTH:
        raise InputError(
            f"the card has over the limit of {limits.CARD_LENGTH:,} characters. Split it.", place=path
        )
    if len(card.diagrams) > limits.CARD_DIAGRAMS:
        raise InputError(
            f"the card has over the limit of {limits.CARD_DIAGRAMS} diagrams. Split it.", place=path
        )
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


def _items(value: object, place: str) -> tuple[Rule, ...]:
    items = (_item(item, f"{place}, item {number}") for number, item in enumerate(_as_list(value, place), 1))
    return tuple(item for item in items if item.text)


def _item(value: object, place: str) -> Rule:
    if not isinstance(value, dict):
        return Rule(_text(value, place, limits.TEXT_LENGTH))
    refuse_unknown_keys(value, ("text", "panel"), place)
    text = _text(value.get("text", ""), f"{place}: text", limits.TEXT_LENGTH)
    if not text:
        raise InputError(f'{place} has no text. Write {{ text = "The rule.", panel = "Its heading" }}.')
    return Rule(text, _text(value.get("panel", ""), f"{place}: panel") or None)


def _tables(value: object, place: str, header: str) -> tuple[dict[str, Any], ...]:
    tables = _as_list(value, place)
    if not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{place} must be tables. Start each with a line that reads {header}.")
    return tuple(tables)


def _sections(value: object, place: str) -> tuple[CardSection, ...]:
    tables = _tables(value, place, "[[sections]]")
    return tuple(_section(table, f"{place}, table {number}") for number, table in enumerate(tables, 1))


def _section(table: dict[str, Any], place: str) -> CardSection:
    # TOML gives every key below a [[sections]] line to that section, which is easy to overlook.
    if stray := [key for key in table if key in _KEYS]:
        raise InputError(f"{quoted(stray[0])} belongs to the card. Move it above [[sections]].", place=place)
    refuse_unknown_keys(table, ("title", "items"), place)
    title = _text(table.get("title", ""), f"{place}: title")
    items = _items(table.get("items", []), f"{place}: items")
    if not title or not items:
        raise InputError(f'{place} needs both a title and items, as in title = "Scoring", items = ["…"].')
    # A card's own section with a usual title has always been set as that one is.
    return CardSection(
        title, items, next((key for key, usual in SECTION_TITLES.items() if usual == title), "")
    )
