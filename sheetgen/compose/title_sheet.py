"""The sheet that goes on top of a set: its contents, what else is needed and how to care for it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.sheet import Sheet
from sheetgen.compose.laminating import pouches_for
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.load import load_layout
from sheetgen.render.document import Document, Edge, Page, numbered
from sheetgen.render.marks import Mark
from sheetgen.wording import say


def compose_title_sheet(
    lines: Sequence[Mapping[str, Any]], setup: PageSetup, catalogue: Catalogue, flip: Edge | None
) -> Document:
    """Return the title sheet. With `flip`, what does not fit its front runs on to its back."""
    layout, title = load_layout(catalogue, "title-sheet", "pages"), setup.title or say("Games")
    data = {
        "lines": list(lines),
        "needs": _needs(lines),
        "games": len({line["name"] for line in lines if line["players"]}),
        "sheets": sum(line["sheets"] for line in lines),
    }
    run = SheetRun(layout, None, [Sheet(layout.name, "1", {}, data)], setup)
    laid = lay_out(run, layout.sheet, 1)
    behind = dict(zip(laid.pages, laid.contents, strict=True))

    def back(front: Page, edge: Edge) -> Page:
        def draw(page: Page) -> list[Mark]:
            return laid.slots.placed([behind[front][0].marks(run, page)], setup.paper)

        return setup.back(draw, edge)

    flip = flip if len(laid.pages) > 1 else None
    pages = [back(page, flip) if flip and at % 2 else page for at, page in enumerate(laid.pages)]
    pouches = pouches_for(setup.paper, len(pages[:: 2 if flip else 1])) if setup.look.laminate else None
    pages[0].bookmark = title
    return Document(numbered(pages), title, duplex=flip, pouches=pouches)


def _needs(lines: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Return each thing that is needed with the games that need it, the most common first."""
    games: dict[str, dict[str, None]] = {}
    for line in lines:
        if line["needs"]:
            games.setdefault(line["needs"], {})[line["name"]] = None
    ordered = sorted(games, key=lambda need: -len(games[need]))
    return [{"need": need, "games": list(games[need])} for need in ordered]
