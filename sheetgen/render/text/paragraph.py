"""Setting text: wrapping it, fitting it to a space and placing its lines."""

import re
from collections.abc import Sequence

from sheetgen.base.graphemes import graphemes
from sheetgen.render.marks import PT, Align, Box, Colour, Text
from sheetgen.render.text.fonts import Font

LEADING = 1.36
"""Noto Sans's own line spacing, at which no two lines can touch."""

_ROUNDING = 1e-6  # millimetres

_SHORT_LAST_LINE = 0.45  # a lone last word gets company if the two take no more of the width than this

# A line may end at a space, or after a hyphen or slash inside a word; never at a no-break space.
_PIECE = re.compile(r"[^ ]+?(?:(?<=\w\w[-/])(?=[^\W\d])| +|$)")


def line_height(size: float) -> float:
    return size * PT * LEADING


def wrap(text: str, font: Font, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. A word is broken only if it is wider than a whole line."""
    if "\n" not in text and font.width(text, size) <= width + _ROUNDING:
        return [text] if text else []
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines += _without_widow(_fill(paragraph, font, size, width), font, size, width)
    return lines


def widest_word(text: str, font: Font, size: float) -> float:
    """The least width at which `wrap` breaks no word."""
    pieces = _PIECE.findall(text.replace("\n", " "))
    return max((font.width(piece.rstrip(" "), size) for piece in pieces), default=0)


def size_to_fit(text: str, font: Font, width: float, most: float, least: float) -> float:
    """The largest size between the two at which the text takes one line, else the least."""
    natural = font.width(text, most)
    return most if natural <= width else max(least, most * width / natural)


def fit_block(
    text: str, font: Font, width: float, height: float, most: float, least: float
) -> tuple[list[str], float]:
    """The lines and size of the largest setting that fits; failing all, the setting at the least size."""
    word = widest_word(text, font, 1)
    size = max(least, min(most, width / word)) if word else most
    while True:
        lines = wrap(text, font, size, width)
        if size <= least or len(lines) * line_height(size) <= height:
            return lines, size
        size = max(least, size * 0.94)


def centred_on(
    x: float, y: float, text: str, font: Font, size: float, colour: Colour, align: Align = "centre"
) -> Text:
    """One line whose capitals and digits are centred on the height `y`."""
    return Text(x, y + font.cap_height(size) / 2, text, font, size, colour, align)


def lines_from_top(
    lines: Sequence[str], box: Box, font: Font, size: float, colour: Colour, align: Align = "left"
) -> list[Text]:
    x, step = box.anchor(align), line_height(size)
    return [
        centred_on(x, box.y + (index + 0.5) * step, line, font, size, colour, align)
        for index, line in enumerate(lines)
    ]


def lines_in_middle(
    lines: Sequence[str], box: Box, font: Font, size: float, colour: Colour, align: Align = "centre"
) -> list[Text]:
    return lines_from_top(
        lines, box.centred(box.width, len(lines) * line_height(size)), font, size, colour, align
    )


def _fill(paragraph: str, font: Font, size: float, width: float) -> list[str]:
    lines, line, used = [], "", 0.0
    for piece in _PIECE.findall(paragraph):
        word = font.width(piece.rstrip(" "), size)
        if line and used + word > width + _ROUNDING:
            lines.append(line.rstrip(" "))
            line, used = "", 0.0
        if word > width + _ROUNDING:
            *whole, piece = _broken(piece, font, size, width)
            lines += whole
        line += piece
        used += font.width(piece, size)
    lines.append(line.rstrip(" "))
    # Words are measured singly, but a heading with one rare letter is set whole in a wider face.
    widest = max(font.width(line, size) for line in lines) if font.weight == "heading" else 0
    if widest > width + 0.01 and any(" " in line for line in lines):
        return _fill(paragraph, font, size, width * 0.95)
    return lines


def _broken(word: str, font: Font, size: float, width: float) -> list[str]:
    letters = graphemes(word.rstrip(" "))
    room = width - font.width("-", size)
    starts, used = [0], 0.0
    for index, letter in enumerate(letters):
        advance = font.width(letter, size)
        if used + advance > room and index > starts[-1]:
            starts.append(index)
            used = 0.0
        used += advance
    if len(starts) > 1 and room > 5 * size * PT:  # carry over at least three letters
        starts[-1] = max(starts[-2] + 1, min(starts[-1], len(letters) - 3))
    pieces = ["".join(letters[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [piece + "-" for piece in pieces[:-1]] + [pieces[-1] + word[len(word.rstrip(" ")) :]]


def _without_widow(lines: list[str], font: Font, size: float, width: float) -> list[str]:
    if len(lines) < 2 or " " in lines[-1] or lines[-2].count(" ") < 2 or lines[-2][-1] in "-/":
        return lines
    before, _, word = lines[-2].rpartition(" ")
    last = f"{word} {lines[-1]}"
    return [*lines[:-2], before, last] if font.width(last, size) <= width * _SHORT_LAST_LINE else lines
