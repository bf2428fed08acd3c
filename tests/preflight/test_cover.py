"""KDP's rules for a cover, tried on files that sheetgen's own writer did not make."""

import pytest
from pypdf import PdfWriter
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from sheetgen.base.resources import FONTS
from sheetgen.preflight import check_pdfs

INCH = 72


def complaints(tmp_path, draw=None, pages=200, thickness=0.002252, bleed=0.125, name="book-cover.pdf"):
    """Return the findings for a cover of a 6×9 in book. `draw` is given the canvas and the spine's middle."""
    interior = PdfWriter()
    for _ in range(pages):
        interior.add_blank_page(6 * INCH, 9 * INCH)
    interior.write(tmp_path / "book.pdf")
    registerFont(TTFont("Plain", FONTS / "NotoSans-Regular.ttf"))
    width, height = (12 + pages * thickness + 2 * bleed) * INCH, (9 + 2 * bleed) * INCH
    canvas = Canvas(str(tmp_path / name), (width, height), initialFontName="Plain", initialFontSize=10)
    canvas.setFillColorRGB(0, 0.3, 0.6)
    canvas.rect(0, 0, width, height, stroke=0, fill=1)
    canvas.setFillGray(1)
    if draw:
        draw(canvas, width / 2)
    canvas.save()
    paths = [str(tmp_path / name), str(tmp_path / "book.pdf")]
    return " ".join(check_pdfs(paths, 6.35, True, lambda *_: None))


def on_spine(size):
    def draw(canvas, middle):
        canvas.translate(middle, 300)
        canvas.rotate(-90)
        canvas.setFontSize(size)
        canvas.drawString(0, -size * 0.36, "Title")

    return draw


@pytest.mark.parametrize(
    "options", [{}, {"thickness": 0.0025}, {"name": "jacket.pdf"}, {"draw": on_spine(20)}]
)
def test_a_sound_cover_passes_on_either_stock(options, tmp_path):
    assert complaints(tmp_path, **options) == ""


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"thickness": 0.002}, "need 12.700 × 9.250 in on white paper or 12.750 × 9.250 in on cream"),
        ({"bleed": 0}, "the cover is 12.450 × 9.000 in"),
        ({"pages": 800, "thickness": 0.0025}, "776 pages at most"),
        ({"draw": on_spine(26)}, "too near a fold"),
        ({"draw": on_spine(7), "pages": 78}, "only from 80 pages"),
        ({"draw": lambda it, middle: it.drawString(middle + 17, 300, "Front")}, "too near a fold"),
        ({"draw": lambda it, middle: it.drawString(12, 300, "Edge")}, "mm of the edge"),
        ({"draw": lambda it, middle: it.drawString(330, 60, "Hidden")}, "barcode"),
        ({"draw": lambda it, middle: it.circle(330, 60, 20, fill=1)}, "barcode"),
        ({"draw": lambda it, middle: (it.setFillAlpha(0.5), it.rect(99, 300, 9, 9, fill=1))}, "transparency"),
        ({"draw": lambda it, middle: (it.setFont("Helvetica", 9), it.drawString(99, 300, "A"))}, "embedded"),
    ],
)
def test_each_fault_is_found_alone(options, complaint, tmp_path):
    said = complaints(tmp_path, **options)
    assert complaint in said and said.count("page 1:") == 1


def test_a_cover_alone_asks_for_its_interior(tmp_path):
    complaints(tmp_path)
    [line] = check_pdfs([str(tmp_path / "book-cover.pdf")], 6.35, True, lambda *_: None)
    assert "Check the two together" in line
