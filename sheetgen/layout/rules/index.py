"""The card that lists a set of games by time and players, as a card like any other."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from sheetgen.layout.rules.card import Card, CardSection, Rule

_TIMES = (5, 10, 20, 30, 60)  # minutes
_DESCRIBED = 6  # so few games leave room for a line about each
_LONGER, _UNKNOWN = len(_TIMES), len(_TIMES) + 1


def index_card(cards: Sequence[Card]) -> Card:
    """Quickest games first, and within a time those for the fewest players."""
    games = sorted({card.key: card for card in cards}.values(), key=_order)
    sections = [
        CardSection(_title(band), tuple(_entry(card, len(games) <= _DESCRIBED) for card in alike))
        for band, alike in groupby(games, _band)
    ]
    kind = f"{len(games)} games, by time and number of players"
    return Card("index", Path("index"), "What shall we play?", kind, accent="teal", sections=tuple(sections))


def _entry(card: Card, described: bool) -> Rule:
    return Rule(card.name, aside=_players(card), note=card.summary if described else "")


def _band(card: Card) -> int:
    return _UNKNOWN if card.minutes is None else sum(card.minutes > most for most in _TIMES)


def _order(card: Card) -> tuple[int, int, float, str]:
    least, most = card.players or (0, None)
    return _band(card), least, most or float("inf"), card.name.casefold()


def _title(band: int) -> str:
    return {_LONGER: "Over an hour", _UNKNOWN: "Any time"}.get(band) or f"Up to {_TIMES[band]} minutes"


def _players(card: Card) -> str:
    if card.players is None:
        return "any"
    least, most = card.players
    if most is None:
        return f"{least}+"
    return str(least) if least == most else f"{least}–{most}"
