"""Finds rules cards by name, and lists the games that have one."""

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.names import canonical, choose
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.card_file import load_card

_GROUP_ORDER = {"erasable": 0, "boxed": 1}


def find_card(catalogue: Catalogue, name: str, option: str | None = None) -> Card:
    """The card with that file name, printed name or alias, or an error with the nearest."""
    if paths := catalogue.versions("rules", name):
        return load_card(paths[0])
    known = {key: key for key in catalogue.names("rules")}
    for key in catalogue.names("rules"):
        # A user's broken card is reported when it is asked for, not when another is.
        try:
            card = load_card(catalogue.find("rules", key))
        except InputError:
            continue
        for other in (*card.also, canonical(card.name)):
            known.setdefault(other, key)
    try:
        return load_card(catalogue.find("rules", known[choose(name, known, "rules card")]))
    except InputError as error:
        raise InputError(f"{error} `sheetgen list` shows them all.", option) from None


def all_cards(catalogue: Catalogue) -> list[Card]:
    """Erasable games, boxed games, then the user's own, each by name. Sheets' directions are left out."""
    cards = [load_card(catalogue.find("rules", key)) for key in catalogue.names("rules")]
    games = [card for card in cards if card.group != "directions"]
    return sorted(games, key=lambda card: (_GROUP_ORDER.get(card.group, 2), card.name.casefold()))
