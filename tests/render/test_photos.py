"""A picture is embedded with the dots that its place on the page needs."""

import random
from io import BytesIO

import pdfplumber
import pytest
from PIL import Image, ImageDraw

import sheetgen


def embedded(pdf):
    with pdfplumber.open(BytesIO(pdf)) as opened:
        image = next(image for page in opened.pages for image in page.images)
        return image["srcsize"][0] / image["width"] * 72, str(image["stream"].get_filters())


@pytest.mark.parametrize(("command", "most"), [("sudoku", 100_000), ("booklet", 900_000)])
def test_a_photograph_is_reduced_to_300_dots_an_inch(tmp_path, command, most):
    noise = Image.frombytes("RGB", (300, 225), random.Random(1).randbytes(300 * 225 * 3))
    noise.resize((1800, 1350)).save(logo := tmp_path / "photo.jpg")
    pdf = sheetgen.make(command, logo=logo, seed=1).pdf()
    dpi, packing = embedded(pdf)
    assert 300 <= dpi < 305 and "DCT" in packing
    assert len(pdf) < most


def test_a_drawing_keeps_its_sharp_edges(tmp_path):
    drawing = Image.new("RGB", (1800, 1800), "white")
    ImageDraw.Draw(drawing).ellipse((100, 100, 1700, 1700), outline="navy", width=60)
    drawing.save(logo := tmp_path / "ring.png")
    dpi, packing = embedded(sheetgen.make("sudoku", logo=logo, seed=1).pdf())
    assert 600 <= dpi < 605 and "DCT" not in packing
