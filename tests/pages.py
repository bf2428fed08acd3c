"""Reads PDFs back with pdfplumber and pdfium, which share no code with the writer."""

import io
from collections import defaultdict
from itertools import combinations

import pdfplumber
import pypdfium2
from click.testing import CliRunner
from PIL import ImageChops
from pypdf import PdfReader

from sheetgen.cli import main

MM = 72 / 25.4


def cli(*arguments, input=None):
    """Run a command in this process; the result has `exit_code`, `stdout` and `stderr`."""
    return CliRunner().invoke(
        main, [str(argument) for argument in arguments], input=input, catch_exceptions=False
    )


def alone(command, arguments, **options):
    """Run one command without its group. Click keeps the first names for help that a command is given."""
    return CliRunner().invoke(command, arguments, help_option_names=["-h", "--help"], **options)


def content(pdf):
    return pdf if isinstance(pdf, bytes) else pdf.read_bytes()


def texts(pdf):
    """Each page's text, with every run of white space as one space."""
    with pypdfium2.PdfDocument(content(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def chars(pdf):
    """Each page's visible characters, as pdfplumber describes them."""
    with pdfplumber.open(io.BytesIO(content(pdf))) as document:
        return [[char for char in page.chars if char["text"].strip()] for page in document.pages]


def size_of(char):
    return char["size"] if char["upright"] else char["x1"] - char["x0"]


def overlaps(page_chars):
    """Pairs of characters whose boxes share more than a sliver."""
    near = defaultdict(list)
    for char in page_chars:
        for col in range(int(char["x0"] // 12), int(char["x1"] // 12) + 1):
            for row in range(int(char["top"] // 12), int(char["bottom"] // 12) + 1):
                near[col, row].append(char)
    return [
        (one["text"], other["text"], round(one["x0"]), round(one["top"]))
        for group in near.values()
        for one, other in combinations(group, 2)
        if min(one["x1"], other["x1"]) - max(one["x0"], other["x0"]) > 0.3
        and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 0.3
    ]


def pictures(pdf, scale=1.5):
    with pypdfium2.PdfDocument(content(pdf)) as document:
        return [page.render(scale=scale).to_pil().convert("RGB") for page in document]


def least_margin(pdf, scale=1.5):
    """How near, in millimetres, any ink comes to the edge of any page, give or take a pixel."""
    least = float("inf")
    for picture in pictures(pdf, scale):
        if box := ImageChops.invert(picture.convert("L")).getbbox():
            left, top, right, bottom = box
            least = min(least, left, top, picture.width - right, picture.height - bottom)
    return (least + 1) / scale / MM


def unembedded_fonts(pdf):
    """Every font that the file lists, used or not, that has no font program."""
    reader = PdfReader(io.BytesIO(content(pdf)))
    found = (reader.get_object(number) for number in reader.xref[0] if number)
    fonts = [item for item in found if isinstance(item, dict) and item.get("/Type") == "/Font"]
    assert fonts
    return [
        font["/BaseFont"]
        for font in fonts
        if "/FontDescriptor" not in font or "/FontFile2" not in font["/FontDescriptor"]
    ]


def faults(pdf, margin=12.7, least_size=7):
    """What is wrong with the pages, found quickly enough to run on every layout."""
    found = [f"{font} is not embedded" for font in unembedded_fonts(pdf)]
    if (nearest := least_margin(pdf)) < margin - 0.1:
        found.append(f"ink {nearest:.1f} mm from the edge")
    with pypdfium2.PdfDocument(content(pdf)) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            printed = [
                at for at in range(text.count_chars()) if pypdfium2.raw.FPDFText_GetUnicode(text, at) > 32
            ]
            smallest = min(
                (pypdfium2.raw.FPDFText_GetFontSize(text, at) for at in printed), default=least_size
            )
            if smallest < least_size - 0.005:
                found.append(f"page {number} has text of {smallest:.1f} pt")
            runs = sorted(text.get_rect(at) for at in range(text.count_rects()))
            for at, (_, bottom, right, top) in enumerate(runs):
                for other in runs[at + 1 :]:
                    if other[0] >= right - 0.3:
                        break
                    if min(top, other[3]) - max(bottom, other[1]) > 0.1:
                        found.append(f"page {number}: text overlaps {text.get_text_bounded(*other)!r}")
    return found
