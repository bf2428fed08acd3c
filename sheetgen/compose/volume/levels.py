"""The chapters that a run of puzzles makes in a book: its directions, and then one for each level."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sheetgen.base.sheet import Sheet
from sheetgen.compose.run import SheetRun
from sheetgen.compose.volume.chapters import Chapter, ContentsLine
from sheetgen.generators.puzzles.driver import PuzzleGenerator
from sheetgen.wording import say


def level_chapters(run: SheetRun, puzzle: PuzzleGenerator, per_page: int) -> list[Chapter]:
    """Return the chapters for puzzles that are already in order of level."""
    chapters = []
    for rank, same in groupby(run.sheets, lambda sheet: puzzle.difficulty(sheet.data)[0]):
        sheets = list(same)
        label = puzzle.worded(sheets[0].data)["level"]
        about = _about(("", *puzzle.game.levels)[rank], sheets, run) | {"label": label}
        line = ContentsLine(label, about["span"])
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
    return entries | {"name": level, "first": first, "last": last, "span": span}
