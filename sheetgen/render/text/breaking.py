"""Decides where the lines of a paragraph end. Widths are in ems, so one answer serves any size of type."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from sheetgen.base.graphemes import graphemes
from sheetgen.render.marks import BLACK, Colour
from sheetgen.render.text.fonts import Font, is_simple

_ROUNDING = 1e-6
_SHORT_LAST_LINE = 0.45  # A lone last word gets company if the two take no more of the width than this.

# A line may end at a space, or after a hyphen or slash inside a word; never at a no-break space.
_WORD = re.compile(r"([^ ]+?)(?:(?<=\w\w[-/])(?=[^\W\d])| +|$)")


class Span(NamedTuple):
    """A stretch of text in one font and colour."""

    text: str
    font: Font
    colour: Colour = BLACK
    gap: float = 0
    """Extra space after it, in ems."""

    @property
    def width(self) -> float:
        return self.font.set(self.text).width + self.gap


Spans: TypeAlias = tuple[Span, ...]


class _Stretch(NamedTuple):
    """A line, as offsets into the text of all the spans."""

    start: int
    end: int
    hyphen: bool = False


class _Word(NamedTuple):
    start: int
    end: int
    width: float
    advance: float
    """Its width with the spaces that follow it."""


@lru_cache(maxsize=4096)
def break_lines(spans: Spans, width: float) -> list[Spans]:
    """Return lines no wider than `width`. A word is broken only if it is wider than a whole line."""
    text = "".join(span.text for span in spans)
    if not text.isascii() and not is_simple(text):
        return _in_any_script(spans, text, width)
    if "\n" not in text and width_of(spans) <= width + _ROUNDING:
        return [spans] if text else []
    return _lines(spans, text, width)


def _in_any_script(spans: Spans, text: str, width: float) -> list[Spans]:
    """Return the lines in fonts that know the direction and language of the typed line that each is from."""
    from sheetgen.render.text import bidi, scripts

    lines: list[Spans] = []
    start = 0
    for typed in text.split("\n"):
        direction, language = bidi.paragraph_level(typed), scripts.language_of(typed)
        part = _cut(spans, start, start + len(typed))
        if direction or language or scripts.has_right_to_left(typed):
            part = tuple(span._replace(font=span.font.in_paragraph(direction, language)) for span in part)
        lines += [part] if width_of(part) <= width + _ROUNDING else _lines(part, typed, width)
        start += len(typed) + 1
    return lines


def _lines(spans: Spans, text: str, width: float) -> list[Spans]:
    lines: list[_Stretch] = []
    for words in _words(spans):
        lines += _without_widow(_fill(words, spans, width), spans, text, width)
    return [_cut(spans, *line) for line in lines]


def width_of(spans: Spans) -> float:
    return sum(span.width for span in spans)


@lru_cache(maxsize=4096)
def widest_word(spans: Spans) -> float:
    """Return the least width at which no word is broken."""
    return max((word.width for words in _words(spans) for word in words), default=0)


@lru_cache(maxsize=4096)
def _words(spans: Spans) -> list[list[_Word]]:
    """Return the measured words of each typed line. Fitting asks for them at many widths."""
    start, found = 0, []
    text = "".join(span.text for span in spans)
    is_plain = text.isascii()
    for typed in text.split("\n"):
        words = []
        for match in _WORD.finditer(text, start, start + len(typed)):
            head, end = match.span(1)
            # Measuring comes first, because it refuses text that cannot be printed here.
            if not is_plain and not is_simple(match[1]) and _between(spans, head, end):
                from sheetgen.render.text.scripts import breaks_within

                for stop in [head + offset for offset in breaks_within(match[1])]:
                    words.append(_Word(head, stop, *[_between(spans, head, stop)] * 2))
                    head = stop
            words.append(_Word(head, end, _between(spans, head, end), _between(spans, head, match.end())))
        found.append(words)
        start += len(typed) + 1
    return found


def _between(spans: Spans, start: int, end: int) -> float:
    """Return the width of the text between two offsets."""
    text, font, _, _ = spans[0]
    return font.set(text[start:end]).width if end < len(text) else width_of(_cut(spans, start, end))


def _cut(spans: Spans, start: int, end: int, hyphen: bool = False) -> Spans:
    """Return what lies between two offsets, as spans."""
    found = []
    for text, font, colour, gap in spans:
        if start < len(text) and end > 0:
            ending = "-" if hyphen and end <= len(text) else ""
            found.append(Span(text[max(0, start) : end] + ending, font, colour, gap * (end >= len(text))))
        start, end = start - len(text), end - len(text)
    return tuple(found)


def _fill(words: list[_Word], spans: Spans, width: float) -> list[_Stretch]:
    lines: list[_Stretch] = []
    start, end, used = words[0].start if words else 0, 0, 0.0
    for word in words:
        if end and used + word.width > width + _ROUNDING:
            lines.append(_Stretch(start, end))
            start, used = word.start, 0.0
        if word.width > width + _ROUNDING:
            starts = _hyphenated(word, spans, width)
            lines += [_Stretch(*ends, _takes_hyphen(spans, ends[1])) for ends in pairwise(starts)]
            start = starts[-1]
            used = _between(spans, start, word.end) - word.width
        end, used = word.end, used + word.advance
    lines.append(_Stretch(start, end))
    # Words are measured singly, but a heading with one rare letter is set whole in a wider typeface.
    if any(span.font.weight == "heading" for span in spans):
        cut = [_cut(spans, *line) for line in lines]
        if max(map(width_of, cut)) > width + 0.002 and any(" " in s.text for line in cut for s in line):
            return _fill(words, spans, width * 0.95)
    return lines


def _hyphenated(word: _Word, spans: Spans, width: float) -> list[int]:
    """Return the offset at which each piece of a word that is too wide starts."""
    pieces = _cut(spans, word.start, word.end)
    letters = [Span(letter, piece.font) for piece in pieces for letter in graphemes(piece.text)]
    has_hyphens = any(_takes_hyphen(spans, offset) for offset in (word.start + 1, word.end - 1))
    room = width - Span("-", pieces[0].font).width * has_hyphens
    starts, used = [0], 0.0
    for index, letter in enumerate(letters):
        if used + letter.width > room and index > starts[-1]:
            starts.append(index)
            used = 0.0
        used += letter.width
    if len(starts) > 1 and room > 5:  # At least three letters are carried over.
        starts[-1] = max(starts[-2] + 1, min(starts[-1], len(letters) - 3))
    offsets = list(accumulate((len(letter.text) for letter in letters), initial=word.start))
    return [offsets[index] for index in starts]


def _takes_hyphen(spans: Spans, offset: int) -> bool:
    around = "".join(span.text for span in spans)[max(0, offset - 1) : offset + 1]
    if is_simple(around):
        return True
    from sheetgen.render.text.scripts import takes_hyphen

    return takes_hyphen(around)


def _without_widow(lines: list[_Stretch], spans: Spans, text: str, width: float) -> list[_Stretch]:
    """Return the lines, with a word brought down to a last word that would stand alone."""
    if len(lines) < 2:
        return lines
    before, last = (text[line.start : line.end] for line in lines[-2:])
    if " " in last or before.count(" ") < 2 or before[-1] in "-/":
        return lines
    start, stays = lines[-2].start, before.rpartition(" ")[0]
    longer = _Stretch(start + len(stays) + 1, lines[-1].end)
    if _between(spans, longer.start, longer.end) > width * _SHORT_LAST_LINE:
        return lines
    return [*lines[:-2], _Stretch(start, start + len(stays.rstrip(" "))), longer]
