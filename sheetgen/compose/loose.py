"""Loose sheets: a run's pages, with its hints and answers placed as the user asked."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from sheetgen.base.errors import InputError, advice, leaving_out, trying
from sheetgen.compose import duplex
from sheetgen.compose.flow import Fitter, SlotContent
from sheetgen.compose.laminating import pouches_for
from sheetgen.compose.run import SheetRun
from sheetgen.compose.sections import LaidOutView, draw_entries, lay_out, section_pages
from sheetgen.render.document import Document, Edge, Page, Pouches, numbered
from sheetgen.render.marks import Box, Group, Mark

_BOOKMARKED_PAGES = 100  # a longer run gets a bookmark every so many pages
_NOTHING_BEHIND = "The answers belong to no one sheet, so they come at the end. Print on one side."

_BackPainter = Callable[[Sequence[SlotContent], Sequence[Box], Page], Iterable[Mark]]
"""Draws what goes behind those entries, in those boxes."""


def compose_loose(
    run: SheetRun,
    per_page: int | None = None,
    copies: int = 1,
    flip: Edge | None = None,
    rules_back: bool = False,
) -> list[Document]:
    """One document, or two if the answers are `separate`."""
    rules = _rules_for_slots(run) if rules_back else None
    fronts = lay_out(
        run, run.layout.sheet, per_page, copies, (lambda slot: bool(rules(slot))) if rules else None
    )
    _bookmark(fronts, run.layout.about.title)
    back = _answers_behind(run, fronts) if run.answers == "back" else None
    has_answer_pages = run.answers in ("end", "separate", "back") and back is None
    answers = section_pages(run, "answers") if has_answer_pages else []
    extras = [*section_pages(run, "sheets"), *section_pages(run, "hints")]
    if rules and (marks := rules(fronts.slots.slot(0))):
        back = _behind_each(marks)
    attached, separate = ([], answers) if run.answers == "separate" else (answers, [])

    edge = flip or duplex.book_edge(run.setup.paper)
    if back:
        pages = [*_backed(run, fronts, back, edge), *_single_sided([*extras, *attached])]
    else:
        pages = [*fronts.pages, *extras, *attached]
    # Behind the cards, a caller's sheet would be cut up and handed to the players.
    note = _NOTHING_BEHIND if run.answers == "back" and attached else ""

    title = run.setup.title or run.layout.about.title
    documents = [
        Document(
            numbered(pages),
            title,
            duplex=edge if back else None,
            advice=note,
            pouches=_pouches(run, fronts),
        )
    ]
    if separate:
        documents.append(Document(numbered(separate), f"{title}: answers", "answers"))
    return documents


def _pouches(run: SheetRun, fronts: LaidOutView) -> Pouches | None:
    if not run.setup.look.laminate:
        return None
    cut = fronts.slots.piece(0) if fronts.slots.count > 1 else None
    return pouches_for(run.setup.paper, sum(map(len, fronts.entries)), cut)


def _bookmark(section: LaidOutView, title: str) -> None:
    step = math.ceil(len(section.pages) / _BOOKMARKED_PAGES)
    for page, entries in list(zip(section.pages, section.entries, strict=True))[::step]:
        sheet = entries[0].sheets[0]
        page.bookmark = f"{title} {sheet.number}" if sheet.count > 1 else None
    section.pages[0].bookmark = section.pages[0].bookmark or title


def _single_sided(pages: Sequence[Page]) -> list[Page]:
    return [side for page in pages for side in (page, Page(page.width, page.height))]


def _backed(run: SheetRun, fronts: LaidOutView, back: _BackPainter, edge: Edge) -> list[Page]:
    """Each front, followed by its back."""
    pages = []
    for front, entries in zip(fronts.pages, fronts.entries, strict=True):
        pages += [front, _back_page(run, fronts, entries, back, edge)]
    return pages


def _back_page(
    run: SheetRun, fronts: LaidOutView, entries: Sequence[SlotContent], back: _BackPainter, edge: Edge
) -> Page:
    paper = run.setup.paper
    boxes = [duplex.behind(fronts.slots.slot(index), paper) for index in range(len(entries))]
    return Page(
        paper.width, paper.height, lambda page: duplex.flipped(back(entries, boxes, page), paper, edge)
    )


def _answers_behind(run: SheetRun, fronts: LaidOutView) -> _BackPainter | None:
    """None unless every sheet has an answer of its own."""
    views = run.views("answers")
    if len(views) != 1 or views[0].settings.role != "sheet" or "items" in views[0].formulas:
        return None
    answers = Fitter(run, views[0]).entries(fronts.slots.slot(0))
    if answers is None:
        ways_out = [advice("try a smaller {--per-page}"), trying("answers", "end")]
        raise InputError("The answers do not fit behind their sheets.", "answers", ways_out=ways_out)
    by_sheet = {entry.sheets[0].id: entry for entry in answers}
    return partial(_draw_answers, run, by_sheet)


def _draw_answers(
    run: SheetRun,
    by_sheet: dict[str, SlotContent],
    entries: Sequence[SlotContent],
    boxes: Sequence[Box],
    page: Page,
) -> Iterable[Mark]:
    return draw_entries(run, [by_sheet[entry.sheets[0].id] for entry in entries], boxes, page)


def _rules_for_slots(run: SheetRun) -> Callable[[Box], list[Mark] | None]:
    """The game's rules set in a slot, or None if they do not fit it."""
    from sheetgen.compose.cards.faces import rules_in_slot

    if run.card is None:
        adding = advice("add rules/{name}.toml to your {--layouts} folder", name=run.layout.name)
        problem = f"{run.layout.about.title} has no rules to print."
        raise InputError(problem, "rules", ways_out=[adding, leaving_out("rules", "back")])
    return cache(partial(rules_in_slot, run.card, run.setup))


def _behind_each(marks: list[Mark]) -> _BackPainter:
    return lambda entries, boxes, page: [Group(marks, box.x, box.y, shared=True) for box in boxes]
