"""The pages that a booklet or book adds to its sheets, each from a layout on the `pages` shelf."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import STAND_IN_PAGE, PageIndex, SheetRun
from sheetgen.compose.sections import LaidOutView, lay_out
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.load import Layout, load_layout
from sheetgen.layout.parts.contents import Contents
from sheetgen.render.document import Link, Page


class ContentsLine(NamedTuple):
    """A line of the contents."""

    title: str
    page: Page
    note: str = ""
    accent: str = ""


class ExtraPages:
    """All its layouts read `shared` under `data`. Spare pages take the `fillers` in turn."""

    def __init__(
        self, catalogue: Catalogue, setup: PageSetup, shared: Mapping[str, Any], fillers: Sequence[str]
    ) -> None:
        self._catalogue, self._shared = catalogue, {**shared, "logo": setup.logo}
        self._setup = replace(setup, title=None, logo=None)
        self._turns = cycle(fillers)
        self._layouts: dict[str, Layout] = {}
        self._fillers: dict[str, Page] = {}

    def run(self, name: str, copies: Sequence[Mapping[str, Any]] = ({},), folios: bool = True) -> SheetRun:
        """That layout, with the further data of each copy."""
        if name not in self._layouts:
            self._layouts[name] = load_layout(self._catalogue, name, "pages")
        sheets = [Sheet(name, str(at), {}, {**self._shared, **data}) for at, data in enumerate(copies)]
        return SheetRun(self._layouts[name], None, sheets, replace(self._setup, folios=folios), PageIndex())

    def pages(self, name: str, **data: Any) -> list[Page]:
        """As many as its list of items takes."""
        return _laid_out(self.run(name, [data])).pages

    def singles(
        self, name: str, copies: Sequence[Mapping[str, Any]] = ({},), folios: bool = False
    ) -> list[Page]:
        """One page for each copy."""
        run = self.run(name, copies, folios)
        pages = _laid_out(run).pages
        if len(pages) != len(copies):
            raise InputError("this has to be one page. Remove its key items.", place=run.layout.path)
        return pages

    def filler(self, name: str | None = None) -> Page:
        """Something useful for a page that would be blank."""
        name = name or next(self._turns)
        if name not in self._fillers:
            self._fillers[name] = self.singles(name, folios=True)[0]
        return replace(self._fillers[name])

    def contents(self, listings: Sequence[ContentsLine], numbered: Sequence[Page] = ()) -> list[Page]:
        """Linked to the `numbered` pages. Before there are any, it serves to count its own pages."""
        lines = [
            listing._asdict() | {"page": listing.page.number if numbered else STAND_IN_PAGE}
            for listing in listings
        ]
        run = self.run("contents", [{"lines": lines}])
        section = _laid_out(run)
        for page, (entry,) in zip(section.pages, section.contents if numbered else [], strict=False):
            live, fitted = run.setup.live(), entry.fitted
            page.links = [
                Link(place._replace(x=live.x + place.x, y=live.y + place.y), numbered[line.page - 1])
                for bound, box, _ in fitted.placements
                if isinstance(part := bound.parts[0], Contents)
                for line, place in part.places(box, fitted.tree.style)
                if 0 < line.page <= len(numbered)
            ]
        return section.pages


def _laid_out(run: SheetRun) -> LaidOutView:
    return lay_out(run, run.layout.sheet, 1)
