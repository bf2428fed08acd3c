"""Watches for what looks like a puzzle and is not read, so that none is skipped in silence."""

import re
from collections.abc import Callable

from sheetgen.readers.puzzles.cells import place
from sheetgen.readers.puzzles.lines import LineKind, PuzzleLine

_CELLS = re.compile(
    r"""(?:[0-9._*xX?·-][\s,;|/+"'\[\]]{0,6}+){36,}+"""
    r"|(?:[0-9A-Pa-p._*xX-][\s,;|/]{0,3}+){130,}+|(?<![\w.])[0-4._]{16}\.?(?![\w.])"
)
_ROW = re.compile(r"(?:[0-9._*][\s,;|]{0,3}+){9}|[0-6._]{6}|[0-4._]{4}")
_GIVEN = re.compile("[1-9A-Pa-p]")
_FEWEST_GIVENS = 3
_FEWEST_ROWS = 4


def looks_like_puzzle(text: str) -> bool:
    return any(len(_GIVEN.findall(found[0])) >= _FEWEST_GIVENS for found in _CELLS.finditer(text))


class Unread:
    """Gathers the numbers of the lines that are passed over, by the reason, for one note on each."""

    def __init__(self) -> None:
        self.comments: list[int] = []
        self.solutions: list[int] = []
        self.lines: list[int] = []
        self._rows = 0

    def check(self, number: int, text: str, read: PuzzleLine | None) -> None:
        """Keep the line if a puzzle, or a grid's row after several more, is left once `read` is taken out."""
        if read and read.kind in (LineKind.ROW, LineKind.SPARSE):
            self._rows = 0
        elif read and read.kind is LineKind.PUZZLES:
            self._rows = 0
            if looks_like_puzzle(read.rest):
                self.lines.append(number)
        elif looks_like_puzzle(text):
            self.lines.append(number)
        elif any(_GIVEN.search(row) and re.search("[._*0]", row) for row in _ROW.findall(text)):
            self._rows += 1
            if self._rows == _FEWEST_ROWS:
                self.lines.append(number)
        elif re.search(r"[^\W_]", text):
            self._rows = 0

    def report(self, name: str, warn: Callable[[str], None]) -> None:
        for numbers, what in (
            (self.comments, "a puzzle that stands in a comment."),
            (self.solutions, "a full grid that is the solution of a puzzle in the file."),
            (
                sorted(set(self.lines) - set(self.comments)),
                "what looks like a puzzle. If it is one, put its cells on a line of their own.",
            ),
        ):
            if numbers:
                more = f" and {len(numbers) - 1:,} more" if numbers[1:] else ""
                warn(f"{place(name, numbers[0])}{more}: passing over {what}")
