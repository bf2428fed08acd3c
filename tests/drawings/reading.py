"""Reads the marks back from a PDF with pdfminer, which shares no code with the writer."""

import io
import math
import zlib

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import apply_matrix_pt

from tests.drawings.marks import MM, Mark, Page, close, short
from tests.drawings.shapes import simplest

_STEPS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_JOINS_WITHIN = 0.03  # millimetres


def read_pdf(pdf, name, only=None):
    """The pages of a PDF, or those whose numbers are in `only`."""
    resources, pages = PDFResourceManager(), []
    for number, page in enumerate(PDFPage.get_pages(io.BytesIO(pdf)), 1):
        if only is None or number in only:
            left, bottom, right, top = page.mediabox
            reader = _Reader(resources, top - bottom)
            PDFPageInterpreter(resources, reader).process_page(page)
            pages.append(Page(f"{name}-{number}", (right - left) / MM, (top - bottom) / MM, reader.marks))
    return pages


class _Reader(PDFTextDevice):
    """Hears each thing that pdfminer paints. Marks in a form arrive like any others."""

    def __init__(self, resources, height):
        super().__init__(resources)
        self.marks = []
        self._height = height
        self._outer_matrices = []
        self._text_end = (0, 0)

    def begin_figure(self, name, bbox, matrix):
        self._outer_matrices.append(self.ctm)

    def end_figure(self, name):
        self.ctm = self._outer_matrices.pop()

    def paint_path(self, state, stroke, fill, evenodd, path):
        style = [f"fill={_colour(state.ncolor)}"] if fill else []
        if stroke:
            style += [f"stroke={_colour(state.scolor)}", f"width={short(state.linewidth, 2)}"]
            if state.dash and state.dash[0]:
                style.append("dash=" + ",".join(short(length / MM, 2) for length in state.dash[0]))
            if state.linecap:
                style.append(f"cap={state.linecap}")
            if state.linejoin and len(path) > 2:
                style.append(f"join={state.linejoin}")
        numbers = [
            number
            for _, *points in path
            for at in range(0, len(points), 2)
            for number in self._place(self.ctm, *points[at : at + 2])
        ]
        if style and numbers:
            self.marks.append(simplest("".join(_STEPS[step[0]] for step in path), numbers, " ".join(style)))

    def render_image(self, name, stream):
        (x1, y1), (x2, y2) = self._place(self.ctm, 0, 0), self._place(self.ctm, 1, 1)
        box = min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)
        self.marks.append(Mark("image", box, "", f"{zlib.crc32(stream.get_data()):08x}"))

    def render_char(self, matrix, font, size, scaling, rise, code, space, state):
        """Adds a letter to the last run of text if it follows on, however the PDF splits its text."""
        advance, letter = font.char_width(code) * size * scaling, font.to_unichr(code)
        if letter.isspace():
            return advance
        face = font.fontname.split("+")[-1].removesuffix("-0")
        style = f"font={face} size={short(size * math.hypot(*matrix[:2]), 2)} fill={_colour(state.ncolor)}"
        if turn := round(-math.degrees(math.atan2(matrix[1], matrix[0]))) % 360:
            style += f" turn={turn}"
        start = self._place(matrix, 0, rise)
        space_before = self._place(matrix, -font.char_width(ord(" ")) * size * scaling, rise)
        last = self.marks[-1] if self.marks and self.marks[-1].style == style else None
        if last and close(start, self._text_end, _JOINS_WITHIN):
            self.marks[-1] = last._replace(detail=last.detail + letter)
        elif last and close(space_before, self._text_end, _JOINS_WITHIN):
            self.marks[-1] = last._replace(detail=f"{last.detail} {letter}")
        else:
            self.marks.append(Mark("text", start, style, letter))
        self._text_end = self._place(matrix, advance, rise)
        return advance

    def _place(self, matrix, x, y):
        x, y = apply_matrix_pt(matrix, (x, y))
        return x / MM, (self._height - y) / MM


def _colour(colour):
    """Two hex digits for each part: one part for grey, three for RGB and four for CMYK."""
    parts = colour if isinstance(colour, tuple | list) else [colour or 0]
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)
