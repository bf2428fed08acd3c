"""What is filled in or marked on a user's PDF prints, or a note says that it will not."""

from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfWriter
from pypdf.annotations import Highlight, Link
from pypdf.generic import ArrayObject, FloatObject, NameObject, NumberObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from tests.pages import cli, pictures, texts


@pytest.fixture(params=["booklet job.toml -o out/all.pdf", "batch job.toml -o out"])
def printed(request, tmp_path, monkeypatch):
    """Print own.pdf, and return the notes and the result with its annotations drawn into the pages."""
    monkeypatch.chdir(tmp_path)
    Path("job.toml").write_text('[[sheets]]\npdf = "own.pdf"\n')

    def run():
        result = cli(*request.param.split())
        assert result.exit_code == 0, result.stderr
        with pypdfium2.PdfDocument("out/all.pdf") as document:
            for page in document:
                pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
            document.save("flat.pdf")
        return result.stderr, Path("flat.pdf")

    return run


def form(value, drawn="", outdated=False):
    """Write a form whose field has the value, while its stored drawing shows something else."""
    canvas = Canvas("own.pdf", (380, 540))
    canvas.acroForm.textfield(name="dish", value=drawn, x=60, y=400, width=200, height=24)
    canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from="own.pdf")
    writer.pages[0].annotations[0].get_object()[NameObject("/V")] = TextStringObject(value)
    writer.set_need_appearances_writer(outdated)
    writer.write("own.pdf")


def marked(flags):
    writer = PdfWriter()
    writer.add_blank_page(380, 540)
    corners = ArrayObject(map(FloatObject, [60, 430, 260, 430, 60, 400, 260, 400]))
    highlight = Highlight(rect=(60, 400, 260, 430), quad_points=corners, highlight_color="00ff00")
    highlight[NameObject("/F")] = NumberObject(flags)
    writer.add_annotation(0, highlight)
    writer.add_annotation(0, Link(rect=(9, 9, 20, 20), target_page_index=0))
    writer.write("own.pdf")


@pytest.mark.parametrize(
    ("drawn", "outdated"), [("", False), ("", True), ("Soup", True), ("Nut roast", False)]
)
def test_a_fields_value_prints(printed, drawn, outdated):
    form("Nut roast", drawn, outdated)
    said, pdf = printed()
    words = " ".join(texts(pdf))
    assert "Nut roast" in words and "Soup" not in words and "will not print" not in said


def test_a_value_that_cannot_be_drawn_is_named(printed):
    form("Борщ")
    assert '1 filled-in field or comment will not print, from page 1 on ("Борщ")' in printed()[0]


@pytest.mark.parametrize("prints", [True, False])
def test_a_highlight_prints_unless_it_is_for_the_screen_only(printed, prints):
    marked(4 if prints else 0)
    said, pdf = printed()
    colours = {colour for page in pictures(pdf, 0.3) for _, colour in page.getcolors(10**6)}
    assert ((0, 255, 0) in colours, "1 filled-in field or comment will not" in said) == (prints, not prints)
