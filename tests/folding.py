"""Folds a printed booklet as hands would, and reads its pages."""

from typing import NamedTuple

import pypdfium2

from tests.pages import content


class Letter(NamedTuple):
    text: str
    x: float
    y: float
    """In points from the bottom left of the folded page."""
    upright: bool


def fold(pdf, flip="short", backs=None):
    """Each page's letters, in the order that a reader meets the pages."""
    sides = _sides(pdf)
    pairs = zip(sides, _sides(backs), strict=True) if backs else zip(sides[::2], sides[1::2], strict=True)
    inwards, outwards = [], []
    for front, back in pairs:
        # We turn a page about the fold, which is parallel to the short edge.
        last, first = _halves(*front, turned=False)
        second, second_last = _halves(*back, turned=flip == "long")
        inwards += [first, second]
        outwards = [second_last, last, *outwards]
    return inwards + outwards


def unfolded(pdf):
    """The same for a file of single pages."""
    return [letters for _, _, letters in _sides(pdf)]


def spelling(letters):
    return "".join(letter.text for letter in letters)


def _sides(pdf):
    with pypdfium2.PdfDocument(content(pdf)) as document:
        return [(*page.get_size(), _letters(page.get_textpage())) for page in document]


def _letters(text):
    letters = []
    for index in range(text.count_chars()):
        # pdfium gives a control character for a hyphen that it finds at the end of a line.
        char = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
        if char.strip() and char.isprintable():
            left, bottom, right, top = text.get_charbox(index)
            angle = pypdfium2.raw.FPDFText_GetCharAngle(text, index)
            letters.append(Letter(char, (left + right) / 2, (bottom + top) / 2, abs(angle) < 0.01))
    return letters


def _halves(width, height, letters, turned):
    if turned:
        letters = [Letter(text, width - x, height - y, not upright) for text, x, y, upright in letters]
    left = [letter for letter in letters if letter.x < width / 2]
    return left, [letter._replace(x=letter.x - width / 2) for letter in letters if letter.x >= width / 2]
