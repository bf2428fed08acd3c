"""Reads lists of words or of people's names, typed, pasted or saved, and reports what it passes over."""

import codecs
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from sheetgen.base import limits
from sheetgen.base.errors import InputError
from sheetgen.base.names import quoted, some
from sheetgen.readers.list_choice import GUESS, ListChoice
from sheetgen.readers.tables import FileRow, find_separator, is_workbook, parse_csv, parse_table
from sheetgen.readers.text import PastedText, decode, read_bytes, source_name
from sheetgen.readers.words.columns import Entry, entries_in, has_header

Warn = Callable[[str], None]

_FILE_ENDING = re.compile(r"\.(txt|text|csv|tsv|xls\w?|ods|odt|numbers|docx?|rtf|pdf|md|lst|list)\Z", re.I)
_PATH_LIKE = re.compile(r"[/\\]|\w\.[a-z0-9]{1,5}\Z")
_LIST_MARKER = re.compile(r"\A(?:\(?\d{1,5}[.)](?!\d)\s*(?=\S)|[-*–]\s+|[•◦▪·\uf0b7]\s*)")
_THOUSANDS = re.compile(r"(?<![\d,])(?!\d{3},\d{3},[1-9])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff]")
_UNREADABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def read_words(
    source: str | Path | Sequence[str], warn: Warn, *, names: bool = False, choice: ListChoice = GUESS
) -> list[str]:
    """Return the entries of a file, of standard input (`-`), of a typed list or of a ready list.

    Words come once each, in their order. With `names`, two people may share a name.
    """
    if not isinstance(source, str | Path):
        return _tidy(list(enumerate(map(str, source), 1)), _label(names), names, warn)
    if isinstance(source, PastedText) or (isinstance(source, str) and _is_typed_list(source, names)):
        return parse_words(source, warn, names=names)
    name, content = source_name(source), read_bytes(source)
    if is_workbook(content):
        entries = entries_in(parse_table(content, name, warn, formatted=True), names, _about(name, warn))
    else:
        entries = _entries_of_text(decode(content, name, warn), name, names, warn)
    return _tidy(_without_markers(entries), name, names, warn)


def parse_words(text: str, warn: Warn, *, names: bool = False) -> list[str]:
    """Return the entries of typed or pasted text, which is never taken for a file's name."""
    name = _label(names)
    text = decode(codecs.BOM_UTF8 + text.encode(errors="surrogatepass"), name)
    return _tidy(_without_markers(_entries_of_text(text, name, names, warn)), name, names, warn)


def _label(names: bool) -> str:
    return "The list of names" if names else "The word list"


def _about(name: str, warn: Warn) -> Warn:
    return lambda message: warn(f"{name}: {message}")


def _is_typed_list(source: str, names: bool) -> bool:
    """A mistyped file name must not become a list of one, so only a plain name may stand alone."""
    if source == "-" or os.path.isfile(source) or _FILE_ENDING.search(source.strip()):
        return False
    if re.search(r"[,;\n]", source) or not source.strip():
        return True
    if names and not _PATH_LIKE.search(source):
        return not any(os.path.isfile(source + ending) for ending in (".txt", ".csv", ".xlsx"))
    if os.path.exists(source):
        return False
    raise InputError(
        "there is no such file. Check its name and folder, or type a list with a comma after each entry.",
        place=quoted(source, 200),
    )


def _entries_of_text(text: str, name: str, names: bool, warn: Warn) -> list[Entry]:
    if text.count("\n") > limits.TABLE_ROWS or sum(map(text.count, ",;\t|")) > limits.TABLE_CELLS:
        raise _too_many(name)
    note = _about(name, warn)
    lines = text.split("\n")
    if comments := [line for line in lines if _is_comment(line)]:
        note(f"passing over {some(comments)} as comments.")
        lines = ["" if _is_comment(line) else line for line in lines]
        text = "\n".join(lines)
    plain = [FileRow(number, (line.strip(),)) for number, line in enumerate(lines, 1) if line.strip()]
    separator = find_separator(text)
    is_csv = name.lower().endswith((".csv", ".tsv"))
    all_quoted = all(row.cells[0].startswith('"') for row in plain)
    if separator == "," and len(plain) > 1 and _commas_group_digits(text, is_csv):
        return entries_in(plain, names, note)
    if not is_csv and not all_quoted and separator not in text:
        if len(plain) > 1:
            return entries_in(plain, names, note)
        return [(row.number, row.cells[0]) for row in plain]
    rows = parse_csv(text, name)
    if len(rows) == 1 and not is_csv:
        return [(rows[0].number, cell) for cell in rows[0].cells]
    if len(rows) < 2 or has_header(rows, names):
        return entries_in(rows, names, note)
    split = [row for row in rows if len(row.cells) > 1]
    if separator == "," and not is_csv and _is_wrapped_list(rows, plain):
        note("reading each comma as the end of an entry.")
        return [(row.number, cell) for row in rows for cell in row.cells]
    # A comma that a space follows belongs to a phrase, such as "Ready, steady, go".
    if 2 * len(split) > len(rows) and (separator != "," or re.search(r",(?! )", text)):
        return entries_in(rows, names, note)
    if not is_csv and not all_quoted:
        return entries_in(plain, names, note)
    whole = [
        FileRow(row.number, (lines[row.number - 1].strip(),)) if len(row.filled) > 1 else row for row in rows
    ]
    return entries_in(whole, names, note)


def _commas_group_digits(text: str, is_csv: bool) -> bool:
    """Return whether every comma is like that of 1,000. In a CSV file, 1,250 may as well be two cells."""
    grouped = (",0" if is_csv else ",") in text and '"' not in text
    return grouped and "," not in _THOUSANDS.sub("", text)


def _is_comment(line: str) -> bool:
    return re.match(r"#+ +\w|```\w*\s*\Z", line) is not None


def _is_wrapped_list(rows: Sequence[FileRow], lines: Sequence[FileRow]) -> bool:
    """Return whether these are lines of entries with commas between, rather than phrases or a table."""
    widths = [len(row.filled) for row in rows]
    if all(line.cells[0].endswith(",") for line in lines[:-1]) and not lines[-1].cells[0].endswith(","):
        return True
    spaced = ", " in lines[0].cells[0]
    ragged = len({len(row.cells) for row in rows}) > 1
    return min(widths[:-1]) > 1 and max(widths) > 2 and (spaced or ragged)


def _without_markers(entries: list[Entry]) -> list[Entry]:
    """Strip numbers and bullets, but only if most entries have one, so that "1. FC Köln" can be a team."""
    marked = sum(1 for _, text in entries if _LIST_MARKER.match(text))
    if marked < max(2, len(entries) / 2):
        return entries
    return [(number, _LIST_MARKER.sub("", text)) for number, text in entries]


def _tidy(entries: list[Entry], name: str, names: bool, warn: Warn) -> list[str]:
    if len(entries) > limits.ENTRIES:
        raise _too_many(name)
    texts = [text for number, raw in entries if (text := _clean(raw, f"{name}, line {number}"))]
    if not texts:
        raise InputError(f"{name} has no entries. Put one on each line, or commas between them.")
    first: dict[str, str] = {}
    for text in texts:
        first.setdefault(text.casefold(), text)
    if repeats := [first[key] for key, times in Counter(map(str.casefold, texts)).items() if times > 1]:
        outcome = "Each is kept as another person" if names else "Only the first is kept"
        warn(f"{name} has {some(repeats)} more than once. {outcome}.")
    return texts if names else list(first.values())


def _clean(text: str, place: str) -> str:
    text = " ".join(_INVISIBLE.sub("", text).split())
    if len(text) > limits.ENTRY_LENGTH:
        problem = f"{quoted(text)} is longer than the limit of {limits.ENTRY_LENGTH} characters."
        raise InputError(f"{problem} Shorten it, or put each entry on a line of its own.", place=place)
    if _UNREADABLE.search(text):
        raise InputError(f"{quoted(text)} holds a character that is not text. Retype it.", place=place)
    return unicodedata.normalize("NFC", text)


def _too_many(name: str) -> InputError:
    return InputError(f"{name} has more than the limit of {limits.ENTRIES:,} entries. Use a shorter list.")
