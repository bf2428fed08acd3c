"""Draws the pictures of docs/parts.md, by printing each example as a layout of its own."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageDraw, ImageOps

import sheetgen
from sheetgen.render.png import write_pngs
from tools.part_descriptions import NAMES, Description, describe

DOCS = Path(__file__).parents[1] / "docs"
_DOTS_PER_INCH = 110
_BORDER = 8  # pixels
_COLOURS = 32  # This many keep the edges smooth and the files to a few kilobytes.
_BARE_LAYOUT = 'title = "Example"\nheading = ""\naccent = "blue"\ncell = [4, 9]\n'


def draw_example(part: Description) -> Image.Image:
    """Print the example through the public API, and return the page cut down to its ink."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        layout = folder / ("pages/cover.toml" if part.cover else "sheets/example.toml")
        layout.parent.mkdir()
        layout.write_text(_BARE_LAYOUT + part.example, "utf-8")
        if part.cover:
            _sample_logo().save(folder / "logo.png")
            printout = sheetgen.make(
                "booklet", layouts=folder, logo=folder / "logo.png", reading_order=True, paper="a4", seed=1
            )
        else:
            printout = sheetgen.make("example", layouts=folder, paper=part.paper, seed=1)
        [png] = write_pngs(printout.pdf(), _DOTS_PER_INCH, [0])
    page = Image.open(BytesIO(png)).convert("RGB")
    ink = ImageChops.invert(page).getbbox()
    if ink is None:
        raise ValueError(f"The example of {part.name} draws nothing.")
    return ImageOps.expand(page.crop(ink), _BORDER, "white")


def _sample_logo() -> Image.Image:
    logo = Image.new("RGB", (600, 400), "#dbeafe")
    pen = ImageDraw.Draw(logo)
    pen.ellipse((420, 50, 530, 160), "#f59e0b")
    pen.polygon([(0, 400), (200, 110), (340, 310), (420, 230), (600, 400)], "#15803d")
    return logo


if __name__ == "__main__":
    for part in map(describe, NAMES):
        (DOCS / part.picture).parent.mkdir(exist_ok=True)
        picture = draw_example(part).quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        picture.save(DOCS / part.picture, optimize=True)
