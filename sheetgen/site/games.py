"""Finds the games that get a page: every sheet, and every game that has only a rules card."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.names import canonical
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.card_file import load_card
from sheetgen.layout.rules.library import card_of
from sheetgen.layout.theme import Theme
from sheetgen.render.marks import Colour
from sheetgen.site.settings import SiteSettings


class SiteGame(NamedTuple):
    name: str
    title: str
    summary: str
    group: str
    """It is `erasable`, `directions` or `boxed`, as on rules cards."""
    accent: Colour
    layout: Layout | None
    card: Card | None
    also: Sequence[str]


def find_games(catalogue: Catalogue, settings: SiteSettings, theme: Theme, family: bool) -> list[SiteGame]:
    """Return the games that the settings and the audience allow, in order of title."""
    sheets = catalogue.names("sheets")
    layouts = (load_layout(catalogue, name) for name in sheets if settings.offers(name))
    games = [_of_sheet(layout, catalogue, theme) for layout in layouts]
    names = [name for name in catalogue.names("rules") if name not in sheets and settings.offers(name)]
    cards = (load_card(catalogue.find("rules", name)) for name in names)
    games += [_of_card(card, theme) for card in cards if card.group != "directions"]
    suitable = (game for game in games if not game.card or game.card.suits(family=family))
    return sorted(suitable, key=lambda game: game.title.casefold())


def related(game: SiteGame, games: Sequence[SiteGame], settings: SiteSettings) -> list[SiteGame]:
    """Return a game's score sheet, and the games that `see` names. Each link runs both ways."""

    def leads_to(one: SiteGame, other: SiteGame) -> bool:
        named = settings.games[one.name].see if one.name in settings.games else ()
        return other.name in (f"{one.name}-score", *map(canonical, named))

    return [other for other in games if leads_to(game, other) or leads_to(other, game)]


def _of_sheet(layout: Layout, catalogue: Catalogue, theme: Theme) -> SiteGame:
    about, card = layout.about, card_of(layout, catalogue)
    coloured = card if card and about.accent is None else None
    source, accent = (coloured.path, coloured.accent) if coloured else (layout.path, about.accent)
    own_card = card if card and card.key == layout.name else None
    return SiteGame(
        layout.name,
        about.title,
        (own_card and own_card.summary) or about.summary or (card.summary if card else ""),
        "directions" if card and card.group in ("directions", "boxed") else "erasable",
        theme.legible(theme.accent_for(accent or "teal", str(source))),
        layout,
        card,
        (*about.also, *(own_card.also if own_card else ())),
    )


def _of_card(card: Card, theme: Theme) -> SiteGame:
    accent = theme.legible(theme.accent_for(card.accent or "teal", str(card.path)))
    return SiteGame(card.key, card.name, card.summary, "boxed", accent, None, card, card.also)
