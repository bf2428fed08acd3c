"""Bare boards: each sheet's board alone, on a page that is cropped to it, for placing in a newsletter."""

from dataclasses import replace

from sheetgen.base import limits
from sheetgen.base.errors import InputError, leaving_out
from sheetgen.base.sheet import Sheet
from sheetgen.compose.further_views import view_pages
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import lay_out
from sheetgen.layout.fit import Fitted
from sheetgen.layout.load import View
from sheetgen.render.document import Document, Page, numbered
from sheetgen.render.marks import Group
from sheetgen.wording import printed, say

_MARGIN = 2  # millimetres, which keep the outer half of a heavy border on the page


def compose_bare(run: SheetRun, per_page: int | None = None) -> list[Document]:
    """Return the boards, at the size that they have on their sheets, and their answers at the same size.

    What is no board, such as hints or a caller's sheet, keeps its whole pages, in a document of its own.
    """
    layout = run.layout
    if "items" in layout.sheet.formulas:
        problem = f"{layout.about.title} is a list that runs on over pages, and has no board to print alone."
        raise InputError(problem, "bare", ways_out=[leaving_out("bare")])
    plain = replace(run.setup, title=None, logo=None, brand=None, punch=None)
    model = lay_out(run.on(plain), layout.sheet, per_page).contents[0][0].fitted
    run = run.on(replace(plain, folios=False))
    answers = run.views("answers") if run.answers in ("end", "separate", "back") else []
    boards = [view for view in answers if view.settings.role == "sheet" and "items" not in view.formulas]
    rest = [*run.views("sheets"), *run.views("hints"), *(view for view in answers if view not in boards)]

    def cropped(views: list[View]) -> list[Page]:
        return [_cropped(run, view, sheet, model) for view in views for sheet in run.sheets_in(view)]

    title = printed(layout.about.title)
    files = [
        ("", title, cropped([layout.sheet])),
        ("answers", say("{title}: answers", title=title), cropped(boards)),
        ("extras", title, view_pages(run, rest)),
    ]
    return [Document(numbered(pages), name, suffix, any_sides=True) for suffix, name, pages in files if pages]


def _cropped(run: SheetRun, view: View, sheet: Sheet, model: Fitted) -> Page:
    fitted = run.fill(view, [run.scope(sheet)], with_folio=False).bare(model)
    width, height = fitted.box.width + 2 * _MARGIN, fitted.box.height + 2 * _MARGIN
    if not fitted.box.height or max(width, height) > 2 * limits.PAPER_MM[1]:
        fault = "is larger than any paper" if fitted.box.height else "has nothing in it"
        problem = f"the bare board {fault}. Name its parts with the key bare."
        raise InputError(problem, "bare", place=view.place, ways_out=[leaving_out("bare")])
    return Page(
        width, height, lambda page: [Group(fitted.marks(0, run.page_scope(sheet, page)), _MARGIN, _MARGIN)]
    )
