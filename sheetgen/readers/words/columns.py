"""Finds the entries in a table: past any title, under the right heading."""

import re
from collections.abc import Callable, Sequence

from sheetgen.base.names import counted, quoted, some
from sheetgen.readers.tables import FileRow

Entry = tuple[int, str]
"""An entry is a row's number and its text."""

# The headings are in order of preference, and in the singular, as `_heading` spells them.
_WORD_HEADINGS = (
    *("word", "wordlist", "spelling", "spellingword", "spellinglist", "vocabulary", "vocabularyword"),
    *("vocab", "keyword", "sightword", "term", "entry", "entrie", "phrase", "prompt", "item", "answer"),
    "name",
)
_NAME_HEADINGS = (
    *("fullname", "name", "guestname", "playername", "pupilname", "studentname", "childname", "residentname"),
    *("guest", "guestlist", "player", "pupil", "student", "child", "children", "resident", "attendee"),
    *("participant", "entrant", "member", "person", "people", "teamname", "team"),
)
_FIRST_NAMES = ("firstname", "forename", "givenname", "first")
_SURNAMES = ("surname", "lastname", "familyname", "last")
_SIDE_HEADINGS = (
    *("#", "id", "hint", "clue", "definition", "meaning", "translation", "example"),
    *("sentence", "note", "comment", "category", "level", "week", "date", "email", "phone", "age", "rsvp"),
)
# Alone in a row, these may as well be entries: "name" and "term" are on many spelling lists.
_EVERYDAY_WORDS = ("term", "entry", "phrase", "prompt", "item", "answer", "name")
_TITLE = re.compile(
    r"\b(list|words|spellings?|vocab\w*|names|guests|week|unit|year|class|bingo|export\w*)\b", re.I
)
_MOST_TITLE_ROWS = 10


def entries_in(rows: Sequence[FileRow], names: bool, note: Callable[[str], None]) -> list[Entry]:
    """Return the entries of one column, or of a lone row. `note` is told what was chosen or passed over."""
    start = _header_index(rows, names)
    header = None if start is None else rows[start]
    if start is None:
        start = _title_rows(rows)
    if start:
        note(f"taking {some([row.filled[0] for row in rows[:start]])} as a title, not an entry.")
    body = rows[start + 1 :] if header else rows[start:]
    if names and len(body) > 1 and _heading(body[-1].filled[0]) in ("total", "grandtotal"):
        note(f"taking row {body[-1].number} as a total, not a name.")
        body = body[:-1]
    if not header and len(body) == 1:
        return [(body[0].number, cell) for cell in body[0].filled]
    columns = (header and _named_columns(header, names)) or [_first_of_words(body, header)]
    if header:
        headings = [header.cell(column) for column in columns]
        note(f"reading the {'names' if names else 'entries'} under {some(headings)}.")
    entries = [(row.number, " ".join(row.cell(column) for column in columns).strip()) for row in body]
    if not header and any(len(row.filled) > 1 for row in body):
        first = next(text for _, text in entries if text)
        note(f"reading column {columns[0] + 1} only, which starts with {quoted(first)}.")
    if empty := [number for number, text in entries if not text]:
        note(f"passing over {counted(len(empty), 'row')} with nothing in that column, from row {empty[0]}.")
    return [entry for entry in entries if entry[1]]


def has_header(rows: Sequence[FileRow], names: bool) -> bool:
    """Return whether a row near the top names two or more columns."""
    index = _header_index(rows, names)
    return index is not None and len(rows[index].filled) > 1


def _header_index(rows: Sequence[FileRow], names: bool) -> int | None:
    top = rows[: _MOST_TITLE_ROWS + 1]
    width = _usual_width(rows)
    for index, row in enumerate(top):
        cells = row.filled
        if len(cells) == 1 and width > 1 and any(_is_header(later, names) for later in top[index + 1 :]):
            continue
        if _is_header(row, names):
            is_list = len(rows) == 1 and 2 * sum(_is_heading(cell, names) for cell in cells) < len(cells)
            return None if is_list else index
        if len(cells) >= width and _heads_numbers(row, rows[index + 1 : index + 20]):
            return index
        if len(cells) >= width and not _is_title(row):
            break
    return None


def _is_header(row: FileRow, names: bool) -> bool:
    cells = row.filled
    if len(cells) > 1:
        return any(_is_heading(cell, names) for cell in cells)
    return bool(_named_columns(row, names)) and (names or cells[0] not in _EVERYDAY_WORDS)


def _heads_numbers(row: FileRow, below: Sequence[FileRow]) -> bool:
    """Return whether a word stands over a column of numbers, as only a heading would."""
    return len(below) > 1 and any(
        _heading(cell).isalpha() and all(other.cell(column).isdigit() for other in below)
        for column, cell in enumerate(row.cells)
    )


def _is_heading(cell: str, names: bool) -> bool:
    own = (*_NAME_HEADINGS, *_FIRST_NAMES, *_SURNAMES) if names else _WORD_HEADINGS
    return _heading(cell) in (*own, *_SIDE_HEADINGS)


def _named_columns(header: FileRow, names: bool) -> list[int]:
    """Return the column with the best heading, or those of first name and surname."""
    headings = [_heading(cell) for cell in header.cells]

    def best(*known: str) -> list[int]:
        return [headings.index(heading) for heading in known if heading in headings][:1]

    if not names:
        return best(*_WORD_HEADINGS)
    first, last = best(*_FIRST_NAMES, "name"), best(*_SURNAMES)
    if first and last:
        return best("fullname") or first + last
    return best("fullname", "name", *_FIRST_NAMES, *_NAME_HEADINGS, *_SURNAMES)


def _first_of_words(body: Sequence[FileRow], header: FileRow | None) -> int:
    """Return the first column that is mostly words, else the first that does more than count the rows."""
    sample = body[:200]

    def merit(column: int) -> tuple[bool, ...]:
        cells = [cell for row in sample if (cell := row.cell(column))]
        return (
            bool(cells),
            not (header and _heading(header.cell(column)) in _SIDE_HEADINGS),
            2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(sample),
            any(cell.rstrip(".)") != str(number) for number, cell in enumerate(cells, 1)),
        )

    filled = {column for row in sample for column, cell in enumerate(row.cells) if cell}
    return max(sorted(filled), key=merit, default=0)


def _title_rows(rows: Sequence[FileRow]) -> int:
    """Count the rows at the top that are a title, in a table with no header to show where it starts."""
    width = _usual_width(rows)
    for count in range(1, min(len(rows) - 1, 4)):
        last, rest = rows[count - 1], rows[count : count + 3]
        if len(last.filled) > 1:
            break
        set_apart = rest[0].number > last.number + 1 and rest[1].number == rest[0].number + 1
        numbered = [bool(re.match(r"\d+[.)](?!\d)", row.filled[0])) for row in (last, *rest)]
        if all(map(_is_title, rows[:count])) and (
            last.filled[0].endswith(":")
            or (_TITLE.search(rows[0].filled[0]) and (set_apart or len(rest[0].filled) >= width > 1))
        ):
            return count
        if not numbered[0] and all(numbered[1:]) and re.match(r"1[.)]", rest[0].filled[0]):
            return count
    return 0


def _is_title(row: FileRow) -> bool:
    """Return whether the row could be a title: a few words, or a label."""
    text = row.filled[0]
    return len(row.filled) == 1 and (" " in text or text.endswith(":") or bool(_TITLE.search(text)))


def _usual_width(rows: Sequence[FileRow]) -> int:
    widths = sorted(len(row.filled) for row in rows[:200])
    return widths[len(widths) // 2] if widths else 0


def _heading(cell: str) -> str:
    return re.sub(r"\(.*\)|['’]s|[\s_.:*-]", "", cell[:50].casefold()).removesuffix("s")
