"""Reads a list that a person wrote as text: plain lines, Markdown, a chat or numbered columns."""

import re
from collections.abc import Sequence

from sheetgen.base import limits
from sheetgen.base.names import quoted, some
from sheetgen.readers.tables import FileRow
from sheetgen.readers.words.reading import ListReading, ListTable
from sheetgen.readers.words.separators import separated_table
from sheetgen.readers.words.structured import structured_table

_COMMENT = re.compile(r"#+ +[^\s,;|]")
_RULE = re.compile(r"```\w*|([-=_*])( ?\1){2,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*--)[-|:+ ]+")
_STAMP = r"\d{1,4}[./-]\d\d?(?:[./-]\d{2,4})?,? \d\d?:\d\d(?::\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?"
_MESSAGE = re.compile(rf"\u200e?(?:\[(?:{_STAMP}|\d\d?:\d\d[^\]]{{0,20}})\]|{_STAMP} -) ([^:]{{1,60}}): (.*)")
_ITEM_NUMBER = re.compile(r"(?:\A|(?<=[\s,;]))(\d{1,4})[.)](?:\s+|(?=[^\W\d]))")


def text_table(text: str, reading: ListReading) -> ListTable:
    """Return the text's rows. Lines keep their numbers, so that a message can point at one."""
    if table := structured_table(text, reading):
        return table
    reading.check_count(text.count("\n"), limits.TABLE_ROWS)
    reading.check_count(sum(map(text.count, ",;\t|")), limits.TABLE_CELLS)
    lines = _without_comments(_without_chat(text.split("\n"), reading), reading)
    return _markdown_table(lines, reading) or _numbered_columns(lines) or separated_table(lines, reading)


def _without_chat(lines: list[str], reading: ListReading) -> list[str]:
    """Return what was said in a copied chat, or who spoke if people are wanted and nobody is named."""
    found = [_MESSAGE.match(line) for line in lines]
    messages = [match for match in found if match]
    if not any(found[:3]):
        return lines
    if reading.names and len(messages) > 1 and 2 * sum(it[2].istitle() for it in messages) <= len(messages):
        said = [match[2] if match else line for match, line in zip(found, lines, strict=True) if line.strip()]
        reading.remark("Read who wrote in this chat, and left out what they wrote: {said}.", said=some(said))
        return list(dict.fromkeys(match[1] for match in messages))
    senders = list(dict.fromkeys(match[1] for match in messages))
    reading.remark("Left out the times of this chat and who wrote: {senders}.", senders=some(senders))
    return [match[2] if match else line for match, line in zip(found, lines, strict=True)]


def _without_comments(lines: list[str], reading: ListReading) -> list[str]:
    """Blank Markdown's headings, rules and front matter, and lines that start with `# `."""
    left = {
        at for at, line in enumerate(lines) if _COMMENT.match(line) or _RULE.fullmatch(line.strip()[:200])
    }
    if len(lines) > 2 and lines[0] == "---" and "---" in lines[1:20] and re.match(r"\w+: ", lines[1]):
        left |= set(range(lines.index("---", 1)))
    if len(lines) > 1 and re.match(r"# of \w", lines[0]) and re.search("[,;\t]", lines[0]):
        left.discard(0)  # This heads a column of numbers.
    if left:
        comments = list(dict.fromkeys(lines[at].strip() for at in sorted(left)))
        reading.remark("Left out {comments} as comments or mark-up.", comments=some(comments))
    return ["" if at in left else line for at, line in enumerate(lines)]


def _markdown_table(lines: Sequence[str], reading: ListReading) -> ListTable | None:
    rules = {at for at, line in enumerate(lines) if _TABLE_RULE.fullmatch(line.strip()[:1000])}
    if not rules:
        return None
    rows, prose = [], []
    for at, line in enumerate(lines):
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        if "|" not in line:
            prose += [line.strip()] if line.strip() else []
        elif at not in rules and any(texts := tuple(cell.strip().replace("\\|", "|") for cell in cells)):
            rows.append(FileRow(at + 1, texts))
    if prose:
        reading.remark("Left out {prose}, outside the table.", prose=some(prose))
    is_headed = bool(rows) and rows[0].number in rules and reading.choice.header is not False
    if is_headed:
        reading.remark("Took the row of {first} as headings.", first=quoted(rows[0].filled[0]))
    return ListTable(rows, is_headed)


def _numbered_columns(lines: Sequence[str]) -> ListTable | None:
    """Read lines such as `1. cat  6. pig` in the order of their numbers."""
    items: dict[int, FileRow] = {}
    above: list[FileRow] = []
    for number, line in enumerate(lines, 1):
        start, *rest = _ITEM_NUMBER.split(line.strip())
        if start and items:
            return None
        above += [FileRow(number, (line.strip(),))] if start else []
        for mark, text in zip(rest[::2], rest[1::2], strict=True) if not start else ():
            if int(mark) in items or not text.strip(" \t,;"):
                return None
            items[int(mark)] = FileRow(number, (f"{mark}. " + text.strip(" \t,;"),))
    if len({row.number for row in items.values()}) == len(items) or max(items) - min(items) > 2 * len(items):
        return None
    return ListTable([*above, *(items[mark] for mark in sorted(items))])
