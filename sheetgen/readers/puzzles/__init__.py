"""Reads Sudoku puzzles from a file, in any of the forms that people exchange."""

import csv
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, pairwise
from pathlib import Path

from sheetgen.base import limits
from sheetgen.base.errors import InputError, quiet
from sheetgen.readers.puzzles.cells import (
    AREAS,
    SIZES,
    TYPED,
    FilePuzzle,
    counted_from_one,
    lettered_cells,
    mostly_cells,
    place,
    puzzle,
)
from sheetgen.readers.puzzles.grids import grids
from sheetgen.readers.puzzles.json_files import json_lines
from sheetgen.readers.puzzles.lines import LineKind, PuzzleLine, classify, label_beside, refuse_errors
from sheetgen.readers.puzzles.programs import hodoku_givens, is_statistic, open_sudoku
from sheetgen.readers.puzzles.solutions import without_solutions
from sheetgen.readers.puzzles.unread import Unread, looks_like_puzzle
from sheetgen.readers.tables import FileRow, is_workbook, parse_table
from sheetgen.readers.text import PastedText, check_limit, decode, read_bytes, source_name

__all__ = ["FilePuzzle", "read_puzzles"]

# A spreadsheet's error, such as #REF!, is a cell and no comment.
_COMMENT = re.compile(r'"?(#(?!N/A|[A-Z/0]+[!?])|//|%|sep=|;+ *[^\W\dxX_]{2})')
_REMARK = re.compile(r"\s(#|//).*")
_NUMBERED = re.compile(r"(?:^|\s)#\d{1,6}[\s:=]")
_PUZZLE_LIKE = re.compile(r"[0-9A-G._*xX]{36,}|(?<![\w.])[0-4._]{16}(?![\w.])")
_PLAIN_PUZZLE = re.compile(r"[0-9.]{81}")
# Source code, and JSON with a slip in it, write a grid's row in brackets.
_BRACKETED_ROW = re.compile(r"(?:[A-Za-z_]\w* ?= ?)?[\[{(][\[{( ]*+(\d{1,2}(?:, *\d{1,2}){3,15})[\]}),; ]+")
_SECTION = re.compile(r"\[([A-Za-z]{4}[A-Za-z ]*)#?\d{0,6}\]")
# A saved game follows its puzzle with these.
_PROGRESS_SECTIONS = ("state", "pencilmarks", "solution", "colours")
_LONGEST_LINE = 10_000


def read_puzzles(source: str | Path, warn: Callable[[str], None] = quiet) -> list[FilePuzzle]:
    """Return the puzzles of a file or of standard input for `-`, or one typed in place of a file name.

    They are well formed, but may have any number of solutions. `warn` is told what is left unread.
    """
    unread = Unread()
    if not isinstance(source, PastedText) and _is_typed(str(source)):
        name, found = TYPED, _from_text(str(source), TYPED, unread)
    else:
        name, content = source_name(source), read_bytes(source)
        if is_workbook(content):
            found = _assemble(_table_lines(parse_table(content, name, warn), name, unread), name, unread)
        else:
            found = _from_text(decode(content, name, warn), name, unread)
    puzzles = list(islice(found, limits.PUZZLES + 1))
    check_limit(name, len(puzzles), limits.PUZZLES, "puzzles")
    unread.report(name, warn)
    if not puzzles:
        raise InputError(
            f"{name} holds no Sudoku. Write each as a line of 81 characters or a grid, with . for a blank."
        )
    return puzzles


def _is_typed(source: str) -> bool:
    """Return whether an argument is a puzzle, perhaps with one slip, and not the name of a file."""
    if len(source) > SIZES[-1] and lettered_cells("".join(source.split())):
        return True
    if len(re.findall("[h-wyz]", source, re.I)) > 1 or not mostly_cells(re.sub(r"[-/?]", ".", source)):
        return False
    return not os.path.exists(source)


def _from_text(text: str, name: str, unread: Unread) -> Iterator[FilePuzzle]:
    """Return a text's puzzles. `unread` gains the lines that are passed over."""
    check_limit(name, text.count("\n"), limits.PUZZLE_LINES, "lines")
    # A quick count spares reading all of a file that is bound to be refused.
    check_limit(name, len(re.findall(r"[0-9.]{36}.*", text)), limits.PUZZLES, "puzzles")
    if re.search(r"<opensudoku\b", text[:2000], re.I):
        return open_sudoku(text, name)
    lines = json_lines(text, name, unread)
    return _assemble(_text_lines(text, name, unread) if lines is None else lines, name, unread)


def _fields(line: str) -> list[str]:
    """Split a line at the separator that sets a puzzle apart, else at its commonest.

    The separator is chosen for each line, because a file may mix forms.
    """
    splits = [
        [field.strip() for field in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
        for separator in sorted("\t;,", key=line.count, reverse=True)
        if separator in line
    ]
    if len(splits) > 1:
        splits.sort(key=lambda fields: not any(map(_PUZZLE_LIKE.fullmatch, fields)))
    return splits[0] if splits else [line.strip().strip('"')]


def _holds_puzzle(text: str) -> bool:
    return any(re.search("[1-9]", run) for run in _PUZZLE_LIKE.findall(text))


def _is_labelled(fields: Sequence[str], headed: bool) -> bool:
    """Return whether what looks like a comment is a puzzle's label, such as `#2`."""
    start = next((at for at, field in enumerate(fields) if _holds_puzzle(field)), None)
    if start is None:
        return False
    if start == 0 or not _PUZZLE_LIKE.fullmatch(fields[start]):
        return bool(_NUMBERED.search(fields[0])) and not _holds_puzzle(fields[0].partition("#")[0])
    return headed or not re.match(r"(#+|//|%|;+)\s", fields[0])


def _text_lines(text: str, name: str, unread: Unread) -> Iterator[PuzzleLine]:
    skipping = headed = in_statistics = False
    skipped = 0
    for number, raw in enumerate(text.split("\n"), 1):
        if not raw:
            continue
        if not skipping and _PLAIN_PUZZLE.fullmatch(raw):  # Most lines of a large file take this short way.
            yield PuzzleLine(number, LineKind.PUZZLES, [raw])
            continue
        where = place(name, number)
        if len(raw) > _LONGEST_LINE:
            raise InputError(f"{where} is too long for a puzzle. Put each on a line of its own.")
        # Editors turn three dots into an ellipsis, and some keyboards type wide digits.
        line = raw if raw.isascii() else unicodedata.normalize("NFKC", raw)
        stripped = line.strip()
        in_statistics = is_statistic(stripped, in_statistics)
        if section := _SECTION.fullmatch(stripped):
            skipping = section[1].casefold().replace(" ", "") in _PROGRESS_SECTIONS
            skipped = 0
        elif skipping:
            # The section holds one grid, so anything more may be another puzzle.
            skipped += bool(re.search(r"[\d.]", line))
            if skipped == SIZES[2] + 1 or (skipped > 1 and looks_like_puzzle(line)):
                unread.lines.append(number)
        elif in_statistics:
            yield PuzzleLine(number, LineKind.TITLE)
        elif givens := hodoku_givens(stripped):
            yield PuzzleLine(number, LineKind.PUZZLES, [givens])
        else:
            bare = "" if _COMMENT.match(stripped) else _REMARK.sub("", line)
            if bare != line and not _holds_puzzle(bare) and _holds_puzzle(line):
                if _is_labelled(_fields(line), headed):
                    bare = line
                else:
                    unread.comments.append(number)
            if row := _BRACKETED_ROW.fullmatch(stripped):
                line = bare = row[1]
            fields = _fields(line if len(bare) > 35 and len(bare.split()) == 1 else bare)
            read = classify(number, fields, where, in_table=len(fields) >= SIZES[0]) if bare else None
            unread.check(number, line, read)
            if read:
                if looks_like_puzzle(line[len(bare) :]) and number not in unread.comments[-1:]:
                    unread.comments.append(number)
                headed |= read.kind is LineKind.HEADER
                yield read


def _table_lines(rows: Sequence[FileRow], name: str, unread: Unread) -> Iterator[PuzzleLine]:
    """Yield a worksheet's lines, with enough empty rows put back for a grid to start or end in them."""
    after = 1
    for row in rows:
        for number in range(max(after, row.number - 32), row.number):
            yield PuzzleLine(number, LineKind.SPARSE)
        after = row.number + 1
        fields = [unicodedata.normalize("NFKC", cell) for cell in row.cells]
        line = None
        if _COMMENT.match(fields[0]) and not _is_labelled(fields, headed=True):
            if any(map(_holds_puzzle, fields)):
                unread.comments.append(row.number)
        elif line := classify(row.number, fields, place(name, row.number), in_table=True):
            yield line
        unread.check(row.number, " ".join(fields), line)
    yield from (PuzzleLine(number, LineKind.SPARSE) for number in range(after, after + SIZES[-1]))


def _with_whole_grids(lines: Iterable[PuzzleLine], name: str) -> Iterator[PuzzleLine]:
    for is_row, run in groupby(lines, key=lambda line: line.kind in (LineKind.ROW, LineKind.SPARSE)):
        if is_row:
            for number, symbols in grids(list(run), name):
                yield PuzzleLine(number, LineKind.PUZZLES, [counted_from_one(symbols)])
        else:
            for line in run:
                is_large = line.symbols and len(line.symbols[0]) == AREAS[-1]
                yield line._replace(symbols=list(map(counted_from_one, line.symbols))) if is_large else line


def _assemble(lines: Iterable[PuzzleLine], name: str, unread: Unread) -> Iterator[FilePuzzle]:
    """Yield the puzzles, each labelled by the text beside it or by a title that stands over it alone."""
    title, header = None, None
    whole = without_solutions(list(_with_whole_grids(lines, name)), unread.solutions)
    for line, following in pairwise(chain(whole, [PuzzleLine(0, LineKind.TITLE)])):
        if line.fields:
            refuse_errors(line, header, name)
        if line.kind is LineKind.HEADER:
            header = line
        elif line.kind is LineKind.PUZZLES:
            label = label_beside(line, header) or (None if following.kind is LineKind.PUZZLES else title)
            yield from (puzzle(symbols, name, line.number, label or None) for symbols in line.symbols)
        title = line.text if line.kind is LineKind.TITLE else None
