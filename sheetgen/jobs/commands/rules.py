"""`sheetgen rules`: cards for the games named, or for all that suit the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.names import listed
from sheetgen.compose.cards.sizes import CARD_SIZES
from sheetgen.compose.duplex import book_edge
from sheetgen.jobs import settings
from sheetgen.jobs.command import Command, Context
from sheetgen.jobs.record import Record
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.library import all_cards, find_card
from sheetgen.layout.rules.plain import as_text
from sheetgen.render.document import Document
from sheetgen.schema.options import Option

PLAYERS = Option("players", "number", "Only games that this many can play.", range=(1, limits.ENTRIES))
MINUTES = Option("minutes", "number", "Only games that take this long or less.", range=(1, limits.COUNT))
FAMILY = Option("family", "flag", "Leave out the games for adults.", False)
FILTERS = (PLAYERS, MINUTES, FAMILY)
CARD = Option("card", "choice", "The size of card. A quarter is four to a page.", "quarter", CARD_SIZES)
DUPLEX = Option("duplex", "flag", "Print on both sides, each back behind its front.", False)

_GAMES = Option("games", "list", "The games to print. Default: all of them.", metavar="GAME")
_INDEX = Option("index", "flag", 'Start several games with the card "What shall we play?".', True)
_SEED = settings.SEED._replace(help="Changes nothing, as no card is random.")
_SETTINGS = (
    *(CARD, DUPLEX, settings.FLIP, _INDEX, settings.PAPER, settings.LANDSCAPE, settings.COPIES),
    *(*settings.LOOK, settings.LAMINATE),
)


def _generate(values: Mapping[str, Any], context: Context) -> Record:
    chosen, named = settings.settled(values, _SETTINGS), values["games"] or []
    settings.setup_for(chosen, context.catalogue)
    cards = _cards_named(named, context.catalogue) if named else all_cards(context.catalogue)
    suited = [card for card in cards if card.suits(values["players"], values["minutes"], values["family"])]
    filters = listed(
        [
            f"--{option.name}" + ("" if option is FAMILY else f" {values[option.name]}")
            for option in FILTERS
            if values[option.name]
        ],
        "with",
    )
    if not suited:
        raise InputError(
            f"No game{' that you named' * bool(named)} suits {filters}. "
            "`sheetgen list` shows each one's players and minutes."
        )
    if named and len(suited) < len(cards):
        unsuited = dict.fromkeys(card.name for card in cards if card not in suited)
        context.warn(f"{filters} leaves out {listed(unsuited, 'and')}.")
    return Record("rules", "", chosen, [], {"cards": [card.key for card in suited]})


def _cards_named(names: Sequence[str], catalogue: Catalogue) -> list[Card]:
    if len(names) > limits.CARDS:
        raise InputError(
            f"{len(names):,} games is over the limit of {limits.CARDS:,}. Try --copies.", "games"
        )
    found = {name: find_card(catalogue, name, "games") for name in dict.fromkeys(names)}
    return [found[name] for name in names]


def _cards_of(record: Record, catalogue: Catalogue) -> list[Card]:
    if not (names := _GAMES.parse(record.content.get("cards"))):
        raise InputError('The record names no cards. Its "content" needs a list such as "cards": ["uno"].')
    return _cards_named(names, catalogue)


def _compose(record: Record, catalogue: Catalogue) -> list[Document]:
    from sheetgen.compose.cards.pack import compose_pack
    from sheetgen.layout.rules.index import index_card

    chosen, cards = record.settings, _cards_of(record, catalogue)
    setup = settings.setup_for(chosen, catalogue)
    games = [card for card in cards if card.group != "directions"]
    if chosen["index"] and len({card.key for card in games}) > 1:
        cards = [index_card(games), *cards]
    flip = (chosen["flip"] or book_edge(setup.paper)) if chosen["duplex"] else None
    return [compose_pack(cards, setup, chosen["card"], flip, chosen["copies"])]


def _as_text(record: Record, catalogue: Catalogue) -> str:
    return "\n\n".join(map(as_text, _cards_of(record, catalogue)))


COMMAND = Command(
    name="rules",
    summary="Rules cards to put on the table, for erasable and boxed games.",
    own_options=(_GAMES, *FILTERS, _SEED),
    settings=_SETTINGS,
    generate=_generate,
    compose=_compose,
    text=_as_text,
    argument="games",
    examples=(
        "sheetgen rules uno whot",
        "sheetgen rules --family --card a6 --duplex --laminate",
        "sheetgen rules --players 5 --minutes 20",
        "sheetgen rules chess --format text",
    ),
)
