"""The answers of several games, packed together so that each does not start a page of its own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheetgen.compose.flow import Entry
from sheetgen.compose.run import PageIndex, Run
from sheetgen.compose.sections import draw_entries, lay_out
from sheetgen.compose.setup import Setup
from sheetgen.layout.fit import Fitted
from sheetgen.layout.load import View
from sheetgen.layout.parts.text import Caption, Heading
from sheetgen.render.document import Page
from sheetgen.render.marks import Box, Group, Mark


class _Row(NamedTuple):
    """Answers side by side."""

    run: Run
    entries: Sequence[Entry]
    lefts: Sequence[float]

    @property
    def height(self) -> float:
        return max(entry.fitted.box.height for entry in self.entries)


def gathered(views: Sequence[tuple[Run, View]], setup: Setup, title: str) -> list[Page]:
    """The views' small sheets in rows, each game's under its name, on pages headed by `title`."""
    style, body = setup.style(), setup.body()
    heading = Heading(title)
    top = body.y + heading.height(0, body.width, style) + style.gap
    pages: list[Page] = []
    y, named = body.bottom, ""
    for run, view in views:
        caption = Caption(run.setup.title or run.layout.about.title)
        above = caption.height(0, body.width, style) + style.gap * 0.2
        for row in _rows(run, view, above):
            if y + above * (named != caption.text) + row.height > body.bottom + 0.01:
                marks: list[Mark] = list(heading.draw(body, 0, style))
                placed: list[tuple[_Row, float]] = []
                pages.append(
                    Page(setup.paper.width, setup.paper.height, partial(_paint, setup, marks, placed))
                )
                y, named = top, ""
            if named != caption.text:
                marks += caption.draw(body._replace(y=y), 0, style)
                y, named = y + above, caption.text
            placed.append((row, y))
            y += row.height + style.gap * 1.2
            for sheet in (sheet for entry in row.entries for sheet in entry.sheets):
                run.index.add(sheet, view.settings.section, pages[-1])
    return pages


def _rows(run: Run, view: View, caption: float) -> list[_Row]:
    """The view as pages of its own would have it, with the room for a caption kept back and no height to spare."""
    paper = run.setup.paper
    shorter = replace(run.setup, paper=paper._replace(height=paper.height - caption), title=None, logo=None)
    section = lay_out(replace(run, setup=shorter, index=PageIndex()), view)
    tight: dict[Fitted, Fitted] = {}
    entries = []
    for entry in (entry for group in section.entries for entry in group):
        if (loose := entry.fitted) not in tight:
            box = loose.box._replace(x=0, height=loose.tree.height(loose.cell, loose.box.width))
            tight[loose] = Fitted(loose.tree, box, loose.cell, view.place)
        entries.append(entry._replace(fitted=tight[loose]))
    cols = section.slots.cols
    lefts = [section.slots.slot(col).x for col in range(cols)]
    return [_Row(run, entries[at : at + cols], lefts) for at in range(0, len(entries), cols)]


def _paint(setup: Setup, fixed: list[Mark], rows: list[tuple[_Row, float]], page: Page) -> list[Mark]:
    marks = list(fixed)
    for row, y in rows:
        boxes = [Box(x, y, 0, 0) for x in row.lefts[: len(row.entries)]]
        marks += draw_entries(row.run, row.entries, boxes, page)
    return [Group(marks, setup.live(page.number).x - setup.live().x), *setup.folio(page.number)]
