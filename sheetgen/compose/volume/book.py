"""Binds Sudoku into a book: front matter, a section for each level, hints and answers."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from sheetgen.base import kdp
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, advice, trying
from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import PageIndex, SheetRun
from sheetgen.compose.sections import lay_out, section_pages
from sheetgen.compose.volume.estimate import least_section_pages
from sheetgen.compose.volume.extra_pages import ContentsLine, ExtraPages
from sheetgen.render.document import Page, numbered

_FILLERS = ("solving-log", "notes")
_WHITE_PAGE_INCHES = 0.002252
_FRONT_MATTER = 4  # pages, at the least
_PAST_THE_GUTTER = 5  # millimetres, so that a pencil can reach the squares nearest the spine


def bind_book(run: SheetRun, per_page: int, catalogue: Catalogue, facts: Mapping[str, Any]) -> list[Page]:
    """The run's puzzles, which are in order of level. `facts` is what the other pages read under `data`."""
    count = least_pages(run, len(run.sheets), per_page)
    # A wider gutter can add pages, and more pages can widen the gutter.
    while True:
        pages = _pages(_with_gutter_for(count, run), per_page, catalogue, facts)
        _refuse_overlong(len(pages), run, per_page)
        if kdp.gutter(len(pages)) <= kdp.gutter(count):
            return list(numbered(pages))
        count = len(pages)


def least_pages(run: SheetRun, puzzles: int, per_page: int) -> int:
    """For that many puzzles like the run's first, not counting hints. Too many is refused."""
    count = kdp.LEAST_PAGES
    while True:
        sample = _with_gutter_for(count, replace(run, sheets=run.sheets[:1]))
        sections = [lay_out(sample, run.layout.sheet, per_page)]
        sections += [lay_out(sample, view) for view in sample.views("answers")]
        pages = _FRONT_MATTER + sum(math.ceil(puzzles / section.slots.count) for section in sections)
        _refuse_overlong(pages, run, per_page)
        if kdp.gutter(pages) <= kdp.gutter(count):
            return pages
        count = pages


def refuse_overlong_with_hints(sample: SheetRun, puzzles: int, per_page: int) -> None:
    """Refuse that many puzzles like the sample's, if they cannot fit."""
    pages = least_pages(sample, puzzles, per_page)
    pages += least_section_pages(_with_gutter_for(pages, sample), puzzles, "hints", section_pages)
    _refuse_overlong(pages, sample, per_page)


def spine_inches(pages: int) -> float:
    """The width of the spine on KDP's white paper."""
    return pages * _WHITE_PAGE_INCHES


def _with_gutter_for(pages: int, run: SheetRun) -> SheetRun:
    gutter = kdp.gutter(pages) + _PAST_THE_GUTTER - run.setup.margin
    return replace(run, setup=replace(run.setup, gutter=gutter), index=PageIndex())


def _refuse_overlong(pages: int, run: SheetRun, per_page: int) -> None:
    if pages > kdp.MOST_PAGES:
        is_tight = run.setup.look.large_print or per_page > 2
        denser = advice("use a larger {--trim}") if is_tight else trying("per-page", per_page * 2)
        problem = f"This book would have {pages:,} pages or more, and KDP takes at most {kdp.MOST_PAGES}."
        raise InputError(problem, "count", ways_out=[advice("lower {--count}"), denser])


def _pages(run: SheetRun, per_page: int, catalogue: Catalogue, facts: Mapping[str, Any]) -> list[Page]:
    stationery = ExtraPages(catalogue, run.setup, facts, _FILLERS)
    run = replace(run, setup=replace(run.setup, logo=None))
    levels = [list(sheets) for _, sheets in groupby(run.sheets, lambda sheet: sheet.data["level"])]
    about = [_about(sheets, run) for sheets in levels]
    rules = [item.text for item in run.card.turn] if run.card else []
    guide = stationery.pages("how-to-play", rules=rules, levels=about)
    listings = [ContentsLine("How to play", guide[0])]
    sections = []
    for sheets, level, opener in zip(
        levels, about, stationery.singles("level", about, folios=True), strict=True
    ):
        sections.append([opener, *lay_out(replace(run, sheets=sheets), run.layout.sheet, per_page).pages])
        listings.append(ContentsLine(level["name"].capitalize(), opener, level["span"]))
    for name in ("hints", "answers"):
        if laid := section_pages(run, name):
            sections.append(laid)
            listings.append(ContentsLine(name.capitalize(), laid[0]))

    front = [*stationery.singles("title-page"), *stationery.singles("owner")]
    draft_contents = stationery.contents(listings)
    pages = [*front, *draft_contents, *guide]
    for section in sections:
        if len(pages) % 2:  # each section starts on the right
            pages.append(stationery.filler())
        pages += section
    while len(pages) < kdp.LEAST_PAGES or len(pages) % 2:
        pages.append(stationery.filler())
    pages[len(front) : len(front) + len(draft_contents)] = stationery.contents(listings, numbered(pages))
    return pages


def _about(sheets: Sequence[Sheet], run: SheetRun) -> dict[str, Any]:
    name, first, last = sheets[0].data["level"], sheets[0].number, sheets[-1].number
    return {
        "name": name,
        "asks": run.layout.fixed.get("asks", {}).get(name, ""),
        "first": first,
        "last": last,
        "span": f"Puzzles {first} to {last}" if last > first else f"Puzzle {first}",
    }
