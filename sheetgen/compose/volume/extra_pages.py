"""The pages that a volume adds to its sheets, each from a layout on the `pages` shelf."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.compose.volume.chapters import Chapter
from sheetgen.layout.load import load_layout
from sheetgen.layout.parts.contents import Contents
from sheetgen.render.document import Link, Page


def in_rows(items: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Return the `items` with a `row` and `col` each, in a block that is nearly square.

    A short last row is centred, so its columns may be halves.
    """
    cols = math.ceil(math.sqrt(len(items)))
    placed = []
    for index, item in enumerate(items):
        row, col = divmod(index, cols)
        placed.append({**item, "row": row, "col": col + max(0, (row + 1) * cols - len(items)) / 2})
    return {"items": placed, "cols": cols, "rows": math.ceil(len(items) / cols) if cols else 0}


class ExtraPages:
    """Makes covers, openers, contents and fillers. Their layouts all read `facts` under `data`."""

    def __init__(self, catalogue: Catalogue, setup: PageSetup, facts: Mapping[str, Any]) -> None:
        self._facts = {**facts, "logo": setup.logo, "art": in_rows([{"picture": it} for it in setup.art])}
        self._setup = replace(setup, title=None, logo=None)
        self._layout = cache(lambda name: load_layout(catalogue, name, "pages"))

    def run(self, name: str, copies: Sequence[Mapping[str, Any]] = ({},), folios: bool = True) -> SheetRun:
        """Return a run of that layout, with a sheet for the further data of each copy."""
        sheets = [Sheet(name, str(at), {}, {**self._facts, **data}) for at, data in enumerate(copies)]
        return SheetRun(self._layout(name), None, sheets, replace(self._setup, folios=folios))

    def pages(
        self, name: str, copies: Sequence[Mapping[str, Any]] = ({},), folios: bool = True
    ) -> list[list[Page]]:
        """Return the pages of each copy. The copies are fitted together, and so look alike."""
        run = self.run(name, copies, folios)
        laid = lay_out(run, run.layout.sheet, 1)
        pages: list[list[Page]] = [[] for _ in copies]
        for page, (content,) in zip(laid.pages, laid.contents, strict=True):
            pages[int(content.sheets[0].id)].append(page)
        return pages

    def singles(
        self, name: str, copies: Sequence[Mapping[str, Any]] = ({},), folios: bool = False
    ) -> list[Page]:
        """Return one page for each copy, for a place that has no room for more."""
        pages = self.pages(name, copies, folios)
        if any(len(own) != 1 for own in pages):
            raise InputError("this has to be one page. Remove its key items.", place=self._layout(name).path)
        return [page for (page,) in pages]

    def contents(self, lines: Sequence[tuple[Chapter, int]], bound: Sequence[Page] = ()) -> list[Page]:
        """Return the contents for chapters that start at those numbers, linked to the `bound` pages."""
        items = [
            {"title": chapter.title, "page": number, "note": chapter.note, "accent": chapter.accent}
            for chapter, number in lines
        ]
        run = self.run("contents", [{"lines": items}])
        laid, live = lay_out(run, run.layout.sheet, 1), run.setup.live()
        for page, (content,) in zip(laid.pages, laid.contents, strict=True):
            page.links = [
                Link(place._replace(x=live.x + place.x, y=live.y + place.y), bound[line.page - 1])
                for node, box, _ in content.fitted.placements
                if isinstance(part := node.parts[0], Contents)
                for line, place in part.places(box, content.fitted.tree.style)
                if 0 < line.page <= len(bound)
            ]
        return laid.pages
