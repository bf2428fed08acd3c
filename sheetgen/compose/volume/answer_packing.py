"""The answers of several games, packed together so that each does not start a page of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sheetgen.compose.flow import SlotContent
from sheetgen.compose.further_views import can_grow, grown
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.fit import Fitted
from sheetgen.layout.load import View
from sheetgen.layout.parts.text import Caption, Heading
from sheetgen.layout.tree.nodes import SLACK
from sheetgen.render.document import Page
from sheetgen.render.marks import Box, Group, Mark
from sheetgen.wording import printed

_ROOMIER = (1, 2, 4)  # answers to a page


class _PackedAnswer(NamedTuple):
    run: SheetRun
    section: str
    content: SlotContent
    box: Box
    """Its place, which is as wide as its slot and as tall as its ink."""
    gap: float

    @property
    def game(self) -> str:
        return self.run.setup.title or printed(self.run.layout.about.title)


class _PackedPage(NamedTuple):
    headings: list[Mark]
    answers: list[_PackedAnswer]


def packed_answers(views: Sequence[tuple[SheetRun, View]], setup: PageSetup, title: str) -> list[Page]:
    """Put the views' small sheets in rows, each game's under its name, on pages headed by `title`."""
    packed = _packed(views, setup, title)
    total = sum(len(page.answers) for page in packed)
    # A few answers grow, as far as one page still holds them.
    for per_page in (count for count in _ROOMIER if count >= total > 0 and len(packed) == 1):
        larger = [
            (run, grown(view, per_page) if can_grow(view) and per_page < view.settings.per_page else view)
            for run, view in views
        ]
        if len(tried := _packed(larger, setup, title)) == 1:
            packed = tried
            break
    pages = [setup.page(partial(_draw, *page)) for page in packed]
    for page, (_, answers) in zip(pages, packed, strict=True):
        for answer in answers:
            answer.run.note_page(answer.content.sheets, answer.section, page)
    return pages


def _packed(views: Sequence[tuple[SheetRun, View]], setup: PageSetup, title: str) -> list[_PackedPage]:
    style, body = setup.style(), setup.body()
    heading = Heading(title)
    top = body.y + heading.height(0, body.width, style) + style.gap
    reserve = Caption(title).height(0, body.width, style)
    pages: list[_PackedPage] = []
    y, previous = body.bottom, set[str]()
    for row in _rows([answer for run, view in views for answer in _answers(run, view, reserve)], body):
        captions = _captions(row)
        above = max(caption.height(0, box.width, style) for caption, box in captions)
        games, height = {answer.game for answer in row}, max(answer.box.height for answer in row)
        runs_on = len(games) == 1 and games == previous
        if y + (0 if runs_on else above) + height > body.bottom + SLACK:
            marks: list[Mark] = list(heading.draw(body, 0, style))
            placed: list[_PackedAnswer] = []
            pages.append(_PackedPage(marks, placed))
            y, runs_on = top, False
        if not runs_on:
            marks += [mark for caption, box in captions for mark in caption.draw(box._replace(y=y), 0, style)]
            y += above
        placed += [answer._replace(box=answer.box._replace(y=y)) for answer in row]
        y, previous = y + height + style.gap * 1.3, games
    return pages


def _answers(run: SheetRun, view: View, reserve: float) -> Iterator[_PackedAnswer]:
    """Yield the answers at the size that pages of their own would give, if those were `reserve` shorter."""
    paper = run.setup.paper
    shorter = replace(run.setup, paper=paper._replace(height=paper.height - reserve), title=None, logo=None)
    laid = lay_out(run.on(shorter), view)
    tight: dict[Fitted, Fitted] = {}
    for content in (content for group in laid.contents for content in group):
        if (loose := content.fitted) not in tight:
            box = loose.box._replace(x=0, height=loose.tree.height(loose.cell, loose.box.width))
            tight[loose] = Fitted(loose.tree, box, loose.cell, view.place)
        box = laid.slots.slot(0)._replace(height=tight[loose].box.height)
        tightened = content._replace(fitted=tight[loose])
        yield _PackedAnswer(run, view.settings.section, tightened, box, laid.slots.gap)


def _rows(answers: Sequence[_PackedAnswer], body: Box) -> list[list[_PackedAnswer]]:
    rows: list[list[_PackedAnswer]] = []
    for answer in answers:
        last = rows[-1][-1] if rows else None
        # Slots of two games have slightly different gaps, so the last in a row may close its gap by half.
        x = min(last.box.right + answer.gap, body.right - answer.box.width) if last else body.x
        if last is None or x < last.box.right + answer.gap / 2:
            rows.append([])
            x = body.x
        rows[-1].append(answer._replace(box=answer.box._replace(x=x)))
    return rows


def _captions(row: Sequence[_PackedAnswer]) -> list[tuple[Caption, Box]]:
    """Return each game's name, and the width of its answers in the row."""
    spans = [(game, [answer.box for answer in same]) for game, same in groupby(row, lambda it: it.game)]
    return [(Caption(game), boxes[0]._replace(width=boxes[-1].right - boxes[0].x)) for game, boxes in spans]


def _draw(headings: list[Mark], answers: list[_PackedAnswer], page: Page) -> list[Mark]:
    return [*headings, *(Group(it.content.marks(it.run, page), it.box.x, it.box.y) for it in answers)]
