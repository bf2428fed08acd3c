"""The chapters that a run of puzzles makes in a book: its directions, and then one for each level."""

from itertools import groupby

from sheetgen.compose.run import SheetRun
from sheetgen.compose.volume.chapters import Chapter
from sheetgen.generators.puzzles.driver import PuzzleGenerator
from sheetgen.wording import say


def level_chapters(run: SheetRun, puzzle: PuzzleGenerator, per_page: int) -> list[Chapter]:
    """Return the chapters for puzzles that are already in order of level."""
    chapters, tables = [], {key: it for key, it in run.layout.fixed.items() if isinstance(it, dict)}
    for rank, same in groupby(run.sheets, lambda sheet: puzzle.difficulty(sheet.data)[0]):
        sheets, name = list(same), ("", *puzzle.game.levels)[rank]
        label, first, last = puzzle.worded(sheets[0].data)["level"], sheets[0].number, sheets[-1].number
        span = say("Puzzle {first}", "Puzzles {first} to {last}", count=len(sheets), first=first, last=last)
        # The opener also reads the level's entry in each of the layout's fixed tables.
        data = {key: table.get(name, "") for key, table in tables.items()}
        data |= {"name": name, "label": label, "first": first, "last": last, "span": span}
        chapters.append(Chapter(label, span, "", "level", data, run=run, shares=[sheets], per_page=per_page))
    rules = [rule.text for rule in run.card.turn] if run.card else []
    directions = {"rules": rules, "levels": [chapter.data for chapter in chapters]}
    return [Chapter(say("How to play"), opener="how-to-play", data=directions), *chapters]
