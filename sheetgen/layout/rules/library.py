"""Finds rules cards by name or by layout, and lists the games that have one."""

from contextlib import suppress

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, advice, located
from sheetgen.base.names import canonical, choose
from sheetgen.layout.load import Layout
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.card_file import load_card

_GROUP_ORDER = {"erasable": 0, "boxed": 1}


def find_card(catalogue: Catalogue, name: str, option: str | None = None) -> Card:
    """Return the card with that file name, printed name or alias, or raise an error with the nearest."""
    if paths := catalogue.versions("rules", name):
        return load_card(paths[0])
    known = {key: key for key in catalogue.names("rules")}
    for key in catalogue.names("rules"):
        # A user's broken card is reported when it is asked for, not when another is.
        with suppress(InputError):
            card = find_card(catalogue, key)
            known = dict.fromkeys((*card.also, canonical(card.name)), key) | known
    try:
        key = known[choose(name, known, "rules card")]
    except InputError as error:
        raise InputError(error.problem, option, ways_out=[advice("run `sheetgen list` to see all")]) from None
    return find_card(catalogue, key)


def card_of(layout: Layout, catalogue: Catalogue) -> Card | None:
    """Return the card that the layout names, else the one that shares its name or an ancestor's."""
    with located(f"{layout.path}, key rules"):
        paths = [catalogue.find("rules", layout.about.rules)] if layout.about.rules else []
    paths += [path for name in (layout.name, *layout.ancestors) for path in catalogue.versions("rules", name)]
    return load_card(paths[0]) if paths else None


def all_cards(catalogue: Catalogue) -> list[Card]:
    """Return erasable games, boxed games, then the user's own, each by name, but no sheet's directions."""
    cards = [find_card(catalogue, key) for key in catalogue.names("rules")]
    games = [card for card in cards if card.group != "directions"]
    return sorted(games, key=lambda card: (_GROUP_ORDER.get(card.group, 2), card.name.casefold()))
