"""A pack of rules cards to cut out, printed on one side or on both."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sheetgen.base import limits
from sheetgen.base.errors import InputError, advice, leaving_out
from sheetgen.base.messages import Message, joined
from sheetgen.base.names import counted, listed
from sheetgen.compose import duplex
from sheetgen.compose.cards.faces import face_for
from sheetgen.compose.cards.places import Places, places_for
from sheetgen.compose.laminating import pouches_for
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.rules.card import Card
from sheetgen.layout.rules.cover import cover
from sheetgen.layout.rules.diagrams import diagrams_of
from sheetgen.layout.rules.fitting import COMFORTABLE_SIZE, Setting, grown, smallest
from sheetgen.render.document import Document, Edge, Page, numbered
from sheetgen.render.marks import Box, Group, Mark


class _Piece(NamedTuple):
    """One card to cut out."""

    opens: str
    """The name of the game that starts on it, if one does."""
    front: Sequence[Mark]
    back: Sequence[Mark] = ()


def compose_pack(
    cards: Sequence[Card], setup: PageSetup, size: str = "quarter", flip: Edge | None = None, copies: int = 1
) -> Document:
    """With `flip`, each game starts on a front and every card has a back."""
    paper, places = setup.paper, places_for(size, setup)
    settings = [_least_setting(card, setup, places, size) for card in cards]
    pieces = [piece for setting in settings for piece in _pieces(setting, both_sides=bool(flip))]
    if len(pieces) * copies > limits.COUNT:
        problem = f"{len(pieces) * copies:,} cards is over the limit of {limits.COUNT:,}."
        raise InputError(problem, "copies", ways_out=[advice("print them in parts")])
    pack, pages = pieces * copies, []
    for start in range(0, len(pack), places.per_page):
        group = pack[start : start + places.per_page]
        names = ", ".join(piece.opens for piece in pieces[start : start + places.per_page] if piece.opens)
        pages.append(
            Page(paper.width, paper.height, partial(_fronts, setup, places, group), 0, names or None)
        )
        if flip:
            pages.append(Page(paper.width, paper.height, partial(_backs, places, group, flip)))
    notes = [
        f"{counted(len(pack), 'card')}, {places.per_page} to a page: print at actual size.",
        f"Print on both sides, flipping on the {flip} edge." if flip else "",
    ]
    if cramped := [setting.face.card.name for setting in settings if setting.left_out]:
        games = listed(cramped, "and")
        notes.append(Message("A diagram of {games} is left out: it needs a larger {--card}.", games=games))
    return Document(
        numbered(pages),
        setup.title or (f"{cards[0].name}: rules" if len(cards) == 1 else "Rules cards"),
        duplex=flip,
        advice=joined(notes),
        pouches=pouches_for(paper, len(pack), places.piece(0)) if setup.look.laminate else None,
    )


def _least_setting(card: Card, setup: PageSetup, places: Places, size: str) -> Setting:
    if min(places.face.width, places.face.height) > 0:
        setting = smallest(face_for(card, setup, places.face), diagrams_of(card))
        if setting.count < math.inf:
            return setting
    extras = {"large-print": setup.look.large_print, "title": setup.title, "logo": setup.logo}
    without = [leaving_out(option) for option, given in extras.items() if given]
    larger = advice("try a larger {--paper}" if size == "page" else "try a larger {--card} or {--paper}")
    problem = Message(
        "{game} does not fit {--card:{size}} on {paper}.", game=card.name, size=size, paper=setup.paper.label
    )
    raise InputError(problem, "card", ways_out=[larger, *without[:1]])


def _pieces(least: Setting, both_sides: bool) -> list[_Piece]:
    name, setting = least.face.card.name, grown(least)
    if not both_sides:
        return [_Piece("" if index else name, face) for index, face in enumerate(setting.faces())]
    if setting.count % 2 and setting.size < COMFORTABLE_SIZE:  # the back is there anyway
        setting = grown(least, setting.count + 1)
    faces = setting.faces()
    if len(faces) % 2:
        faces.append(list(cover(least.face, least.diagrams)))
    return [_Piece("" if at else name, faces[at], faces[at + 1]) for at in range(0, len(faces), 2)]


def _fronts(setup: PageSetup, places: Places, pieces: Sequence[_Piece], page: Page) -> list[Mark]:
    cards = [_placed(piece.front, places, places.piece(index)) for index, piece in enumerate(pieces)]
    return [*cards, *places.cutting_guides(len(pieces), setup.style())]


def _backs(places: Places, pieces: Sequence[_Piece], flip: Edge, page: Page) -> list[Mark]:
    boxes = [duplex.behind(places.piece(index), places.paper) for index in range(len(pieces))]
    cards = [_placed(piece.back, places, box, True) for piece, box in zip(pieces, boxes, strict=True)]
    return duplex.flipped(cards, places.paper, flip)


def _placed(marks: Sequence[Mark], places: Places, box: Box, is_back: bool = False) -> Group:
    """A card on its side has its back turned the other way, so that both have the same edge at the top."""
    face = [Group(marks, places.face.x, places.face.y, shared=True)]
    if not places.turned:
        return Group(face, box.x, box.y)
    return Group(face, box.x, box.bottom, 270) if is_back else Group(face, box.right, box.y, 90)
