"""From a book's record to its files."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import Any

from sheetgen import generators
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.sheet import Sheet
from sheetgen.compose.volume.binder import Volume, bind
from sheetgen.compose.volume.book_sections import BookSection, level_range, run_together, section_chapters
from sheetgen.compose.volume.chapters import Chapter
from sheetgen.generators.puzzles.levels import PRINTED_LEVELS
from sheetgen.jobs.commands.book.cover import cover_document
from sheetgen.jobs.commands.book.options import USUAL_BOOK, USUAL_GAME, BookSettings
from sheetgen.jobs.commands.book.sections import difficulty, section_of
from sheetgen.jobs.commands.volumes.plan import PlannedChapter, read_plan
from sheetgen.jobs.record import Record
from sheetgen.jobs.settings import one_line
from sheetgen.render.borrowed import borrow_pages
from sheetgen.render.document import Document
from sheetgen.wording import printed, say


def compose(record: Record, catalogue: Catalogue) -> list[Document]:
    chosen, planned = BookSettings.from_record(record.settings), _planned(record)
    setup, is_alone = chosen.interior_setup(catalogue), sum(bool(sheets) for _, sheets in planned) == 1
    sections: list[BookSection] = []
    chapters: list[Chapter] = []
    for chapter, sheets in planned:
        if chapter.pdf:
            own = borrow_pages(Path(chapter.pdf)) * chapter.copies
            chapters.append(Chapter(chapter.title, borrowed=own, starts_right=False))
        else:
            if not sections and not is_alone:
                chapters.append(Chapter(say("About this book"), opener="about-the-book"))
            sections.append(section_of(chapter, sheets, setup, chosen.per_page, catalogue, is_alone))
            chapters += section_chapters(sections[-1], is_alone)
    facts = _facts(sections, chosen, is_plain=not record.content)
    binding, front = chosen.binding(facts["hints"]), ["title-page", "owner"]
    (pages,) = bind(
        Volume(binding, facts, front, run_together(chapters), fillers=["solving-log", "notes"]),
        setup,
        catalogue,
    )
    spine = chosen.spine(len(pages))
    note = (
        f"Upload it to KDP as the interior of a {setup.paper.label} paperback, with no bleed. "
        f"On {chosen.stock} paper its spine is {spine / 25.4:.3f} in ({spine:.1f} mm)."
    )
    interior = Document(pages, facts["title"], advice=note, bare=True, any_sides=True)
    if not chosen.cover:
        return [interior]
    return [interior, cover_document(len(pages), facts, sections, chosen, catalogue)]


def _planned(record: Record) -> list[tuple[PlannedChapter, Sequence[Sheet]]]:
    """Return each chapter with its sheets. A record that lists none is one section of the usual game."""
    sheets = record.sheets
    is_plain = not record.content
    if not sheets or any(not it.answer or (is_plain and it.game != USUAL_GAME) for it in sheets):
        puzzles = f"{USUAL_BOOK['title']} puzzles" if is_plain else "puzzles"
        raise InputError(f"A book's record must hold {puzzles} with their answers, and nothing else.")
    if is_plain:
        return [(PlannedChapter(game=USUAL_GAME, sheets=len(sheets)), sheets)]
    plan, shares = read_plan(record)
    if not all(chapter.pdf or chapter.game for chapter in plan.chapters):
        raise InputError("Each chapter of a book needs a game or a pdf.")
    return list(zip(plan.chapters, shares, strict=True))


def _facts(sections: Sequence[BookSection], chosen: BookSettings, is_plain: bool) -> dict[str, Any]:
    """Return what the book's own pages read under `data`."""
    runs = [section.run for section in sections]
    count, games = sum(len(run.sheets) for run in runs), list(dict.fromkeys(it.sheets[0].game for it in runs))
    labels = {data["name"]: data["label"] for section in sections for data, _ in section.levels}
    levels = level_range([labels[name] for name in PRINTED_LEVELS if name in labels])
    usual = say("{count} puzzle", "{count} puzzles", count=count)
    if levels:
        usual = say("{count} puzzle, {levels}", "{count} puzzles, {levels}", count=count, levels=levels)
    name = say("Variety Puzzles") if len(games) > 1 else printed(runs[0].layout.about.title)
    return {
        **runs[0].sheets[0].data,
        "title": one_line(chosen.title or (say(USUAL_BOOK["title"]) if is_plain else name)),
        "subtitle": usual if chosen.subtitle is None else chosen.subtitle,
        "author": chosen.author or "",
        "imprint": one_line(chosen.imprint),
        "count": count,
        "level_range": levels,
        "games": games,
        "sections": list({section.title: section.data for section in sections}.values()),
        "kinds": [sections[[run.sheets[0].game for run in runs].index(game)].data for game in games],
        "hints": any(run.views("hints") for run in runs),
        "proven": all(generators.traits(run.layout.about.generator).puzzle for run in runs),
        "logical": all(difficulty(run.layout, sheet)[1] < inf for run in runs for sheet in run.sheets),
    }
