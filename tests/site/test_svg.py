"""Marks as SVG. The browser tests compare whole pages with their PDFs."""

from xml.etree import ElementTree

import pytest
from PIL import Image as Pillow

from sheetgen.base.catalogue import Catalogue
from sheetgen.layout.theme import load_theme, tinted
from sheetgen.render.colours import screen_colour
from sheetgen.render.document import Document, Page
from sheetgen.render.marks import Box, Group, Image, Picture, Rect, Text
from sheetgen.render.pdf import write_pdf
from sheetgen.render.svg import write_svg
from sheetgen.render.text.fonts import load_fonts
from tests.pages import pictures
from tests.site.sites import SCRIPT

ACCENTS = load_theme(Catalogue(), "colour").accents.values()


@pytest.mark.parametrize("colour", [*ACCENTS, *(tinted(one, 11) for one in ACCENTS), (0.4,), (0.2, 0.4, 0.9)])
def test_a_colour_looks_as_pdfium_shows_it(colour):
    page = Page(10, 10, lambda page: [Rect(Box(0, 0, 10, 10), fill=colour)])
    shown = pictures(write_pdf(Document([page], "")))[0].getpixel((9, 9))
    assert list(bytes.fromhex(screen_colour(colour)[1:])) == pytest.approx(shown, abs=6)


def test_text_stays_text_and_names_its_fonts():
    marks = [Group([Text(1, 2, f"{SCRIPT} ♞", load_fonts().bold, 72, align="right")], 3, 4, 90)]
    svg = ElementTree.fromstring(write_svg(marks, 20, 30, f'"{SCRIPT}'))
    text = svg.find("{*}g/{*}text")
    assert (svg.get("aria-label"), text.text) == (f'"{SCRIPT}', f"{SCRIPT} ♞")
    assert text.get("font-family") == "'Noto Sans','DejaVu Sans',sans-serif"
    assert [text.get(key) for key in ("font-size", "font-weight", "text-anchor")] == ["25.4", "700", "end"]


def test_a_picture_is_embedded():
    svg = write_svg([Picture(Box(1, 2, 3, 4), Image(Pillow.new("L", (3, 4))))], 9, 9, "")
    image = ElementTree.fromstring(svg).find("{*}image")
    assert image.get("href").startswith("data:image/png;base64,iVBOR") and image.get("height") == "4"
