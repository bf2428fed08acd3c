"""The chapters that a run of puzzles makes in a book: its directions, and then one for each level."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import SheetRun
from sheetgen.compose.volume.chapters import Chapter, ContentsLine
from sheetgen.wording import say


def level_chapters(run: SheetRun, per_page: int) -> list[Chapter]:
    """Return the chapters for puzzles that are already in order of level."""
    chapters = []
    for level, same in groupby(run.sheets, lambda sheet: sheet.data["level"]):
        sheets = list(same)
        about = _about(level, sheets, run)
        line = ContentsLine(about["label"], about["span"])
        chapters.append(Chapter(line, "level", about, run=run, shares=[sheets], per_page=per_page))
    rules = [rule.text for rule in run.card.turn] if run.card else []
    directions = {"rules": rules, "levels": [chapter.data for chapter in chapters]}
    return [Chapter(ContentsLine(say("How to play")), "how-to-play", directions), *chapters]


def _about(level: str, sheets: Sequence[Sheet], run: SheetRun) -> dict[str, Any]:
    """Return what the level's opener reads. That includes its entry in each of the layout's fixed tables."""
    first, last = sheets[0].number, sheets[-1].number
    entries = {
        key: table.get(level, "") for key, table in run.layout.fixed.items() if isinstance(table, dict)
    }
    span = say("Puzzle {first}", "Puzzles {first} to {last}", count=len(sheets), first=first, last=last)
    return entries | {"name": level, "label": level.capitalize(), "first": first, "last": last, "span": span}
