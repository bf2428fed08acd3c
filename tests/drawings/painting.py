"""Paints a page's marks as a picture, with pdfium."""

import ctypes
import math
from functools import cache

import pypdfium2
import pypdfium2.raw as pdfium

from tests.drawings.folders import FONTS
from tests.drawings.marks import MM
from tests.drawings.shapes import outline

PIXELS_PER_MM = 5
_POINTS_IN_STEP = {"M": 1, "L": 1, "C": 3, "Z": 0}
_IMAGE_STYLE = "fill=#cc stroke=#66 width=1"  # A drawing does not hold pixels, so a grey box stands in.


def paint(page):
    with pypdfium2.PdfDocument.new() as document:
        paper, fonts = document.new_page(page.width * MM, page.height * MM), {}
        for mark in page.marks:
            style = dict(word.split("=") for word in (mark.style or _IMAGE_STYLE).split())
            if mark.kind == "text":
                if style["font"] not in fonts:
                    data = _font_data(style["font"])
                    kind = pdfium.FPDF_FONT_TRUETYPE
                    fonts[style["font"]] = pdfium.FPDFText_LoadFont(document, data, len(data), kind, True)
                thing = _text(document, fonts[style["font"]], mark, style, page.height)
            else:
                thing = _shape(mark, style, page.height)
            if "fill" in style:
                pdfium.FPDFPageObj_SetFillColor(thing, *_rgb(style["fill"]), 255)
            pdfium.FPDFPage_InsertObject(paper, thing)
        picture = paper.render(scale=PIXELS_PER_MM / MM).to_pil().convert("RGB")
        for font in fonts.values():
            pdfium.FPDFFont_Close(font)
    return picture


def _text(document, font, mark, style, height):
    text = pdfium.FPDFPageObj_CreateTextObj(document, font, float(style["size"]))
    letters = ctypes.create_string_buffer(f"{mark.detail}\0".encode("utf-16-le"))
    pdfium.FPDFText_SetText(text, ctypes.cast(letters, pdfium.FPDF_WIDESTRING))
    (x, y), turn = mark.numbers, math.radians(float(style.get("turn", 0)))
    cos, sin = math.cos(turn), math.sin(turn)
    pdfium.FPDFPageObj_Transform(text, cos, -sin, sin, cos, x * MM, (height - y) * MM)
    return text


def _shape(mark, style, height):
    steps, numbers = outline(mark)
    rest = [(height - number if at % 2 else number) * MM for at, number in enumerate(numbers)]
    path, rest = pdfium.FPDFPageObj_CreateNewPath(*rest[:2]), rest[2:]
    add = {
        "M": pdfium.FPDFPath_MoveTo,
        "L": pdfium.FPDFPath_LineTo,
        "C": pdfium.FPDFPath_BezierTo,
        "Z": pdfium.FPDFPath_Close,
    }
    for step in steps[1:]:
        used = 2 * _POINTS_IN_STEP[step]
        add[step](path, *rest[:used])
        rest = rest[used:]
    filling = pdfium.FPDF_FILLMODE_WINDING if "fill" in style else pdfium.FPDF_FILLMODE_NONE
    pdfium.FPDFPath_SetDrawMode(path, filling, "stroke" in style)
    if "stroke" in style:
        pdfium.FPDFPageObj_SetStrokeColor(path, *_rgb(style["stroke"]), 255)
        pdfium.FPDFPageObj_SetStrokeWidth(path, float(style["width"]))
        pdfium.FPDFPageObj_SetLineCap(path, int(style.get("cap", 0)))
        pdfium.FPDFPageObj_SetLineJoin(path, int(style.get("join", 0)))
    if "dash" in style:
        dash = [float(length) * MM for length in style["dash"].split(",")]
        pdfium.FPDFPageObj_SetDashArray(path, (ctypes.c_float * len(dash))(*dash), len(dash), 0)
    return path


@cache
def _font_data(name):
    file = FONTS / f"{name}.ttf"
    data = (file if file.exists() else FONTS / "DejaVuSans.ttf").read_bytes()
    return (ctypes.c_uint8 * len(data)).from_buffer_copy(data)


def _rgb(colour):
    """CMYK is converted simply, so it looks brighter here than in a PDF viewer."""
    parts = list(bytes.fromhex(colour.removeprefix("#")))
    if len(parts) == 4:
        return [(255 - ink) * (255 - parts[3]) // 255 for ink in parts[:3]]
    return parts * 3 if len(parts) == 1 else parts
