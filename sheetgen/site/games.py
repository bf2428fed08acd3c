"""The games that get a page: every sheet, and every game that has only a rules card."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.names import canonical
from sheetgen.jobs.commands.sheet import card_of
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.card_file import load_card
from sheetgen.layout.theme import Theme
from sheetgen.render.marks import Colour
from sheetgen.site.plan import Plan


class Game(NamedTuple):
    name: str
    title: str
    summary: str
    group: str
    """`erasable`, `directions` or `boxed`, as on rules cards."""
    accent: Colour
    layout: Layout | None
    card: Card | None
    also: Sequence[str]


def find_games(catalogue: Catalogue, plan: Plan, theme: Theme, family: bool) -> list[Game]:
    """In order of title."""
    sheets = catalogue.names("sheets")
    games = [
        _of_sheet(load_layout(catalogue, name), catalogue, theme) for name in filter(plan.offers, sheets)
    ]
    names = [name for name in catalogue.names("rules") if name not in sheets and plan.offers(name)]
    cards = (load_card(catalogue.find("rules", name)) for name in names)
    games += [_of_card(card, theme) for card in cards if card.group != "directions"]
    suitable = (game for game in games if not game.card or game.card.suits(family=family))
    return sorted(suitable, key=lambda game: game.title.casefold())


def related(game: Game, games: Sequence[Game], plan: Plan) -> list[Game]:
    """A game's score sheet, and those that `see` names. Each link runs both ways."""

    def leads_to(one: Game, other: Game) -> bool:
        named = plan.games[one.name].see if one.name in plan.games else ()
        return other.name in (f"{one.name}-score", *map(canonical, named))

    return [other for other in games if leads_to(game, other) or leads_to(other, game)]


def _of_sheet(layout: Layout, catalogue: Catalogue, theme: Theme) -> Game:
    about, card = layout.about, card_of(layout, catalogue)
    source, accent = (
        (card.path, card.accent) if about.accent is None and card else (layout.path, about.accent)
    )
    own_card = card if card and card.key == layout.name else None
    return Game(
        layout.name,
        about.title,
        (own_card and own_card.summary) or about.summary or (card.summary if card else ""),
        "directions" if card and card.group in ("directions", "boxed") else "erasable",
        theme.accent_for(accent or "teal", str(source)),
        layout,
        card,
        (*about.also, *(own_card.also if own_card else ())),
    )


def _of_card(card: Card, theme: Theme) -> Game:
    accent = theme.accent_for(card.accent or "teal", str(card.path))
    return Game(card.key, card.name, card.summary, "boxed", accent, None, card, card.also)
