"""Adds to a book's record the lessons that its puzzles need."""

from collections.abc import Sequence
from dataclasses import replace

from sheetgen import generators
from sheetgen.base.sheet import Sheet
from sheetgen.generators.base import GeneratedSheet
from sheetgen.layout.load import Layout


def with_lessons(sheets: Sequence[Sheet], layouts: Sequence[Layout]) -> list[Sheet]:
    """Give each lesson to the first sheet that needs it. A game sees all its sections, so none repeats."""
    makers, taught = {layout.name: layout.about.generator for layout in layouts}, list(sheets)
    for name in filter(lambda name: generators.traits(name).puzzle, set(makers.values())):
        places = [at for at, sheet in enumerate(sheets) if makers[sheet.game] == name]
        own = [GeneratedSheet(dict(sheets[at].data), dict(sheets[at].answer or {})) for at in places]
        for at, lessons in zip(places, generators.load_puzzle(name).game.lessons(own), strict=True):
            if lessons:
                taught[at] = replace(sheets[at], data={**sheets[at].data, "lessons": list(lessons)})
    return taught
