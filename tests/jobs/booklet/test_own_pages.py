import io

import pytest
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas

import sheetgen
from sheetgen.base.errors import InputError
from tests.folding import fold, spelling, unfolded
from tests.pages import least_margin, pictures, texts


def menu(size=(595, 842), rotate=0, crop=None, field=False):
    """A page that a viewer shows as SOUP above and to the left of CAKE, with a red blot in a far corner."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=size)
    canvas.setFillColorRGB(1, 0, 0)
    canvas.rect(0, 0, 30, 30, stroke=0, fill=1)
    if field:
        canvas.acroForm.textfield(name="table", value="NINE", x=200, y=200)
    canvas.setFillGray(0)
    canvas.translate(size[0] / 2, size[1] / 2)
    canvas.rotate(rotate)
    canvas.drawString(-80, 40, "SOUP")
    canvas.drawString(40, -40, "CAKE")
    canvas.save()
    page = PdfReader(file).pages[0].rotate(rotate)
    if crop:
        page.cropbox = RectangleObject(crop)
    return page


def booklet_with(folder, pages, **options):
    writer = PdfWriter()
    for page in pages:
        writer.add_page(page)
    writer.write(folder / "supper_menu.pdf")
    (folder / "job.toml").write_text('[[sheets]]\npdf = "supper_menu.pdf"\n[[sheets]]\ngame = "sim"\n')
    return sheetgen.make("booklet", job=folder / "job.toml", seed=1, **options)


def has_red(picture):
    red, green, _ = picture.split()
    return ImageChops.subtract(red, green).getextrema()[1] > 200


@pytest.mark.parametrize("flip", ["short", "long"])
def test_turned_cropped_and_odd_sized_pages_fold_upright(flip, tmp_path):
    crop = (150, 250, 500, 600)
    pages = [
        *(menu(rotate=turn, crop=crop) for turn in (0, 90, 180, 270)),
        menu((1200, 600)),
        menu((250, 250), -90),
    ]
    pdf = booklet_with(tmp_path, pages, flip=flip).pdf()
    for number, page in enumerate(fold(pdf, flip)[2:8], 3):
        assert sorted(spelling(page)) == sorted(f"SOUPCAKE{number}") and all(
            letter.upright for letter in page
        )
        soup, cake = (next(letter for letter in page if letter.text == first) for first in "SC")
        assert (cake.x - soup.x) / (soup.y - cake.y) == pytest.approx(1.5, abs=0.03)
    assert least_margin(pdf) >= 12.7


def test_what_was_cropped_away_stays_away_and_the_rest_is_kept(tmp_path):
    made = booklet_with(
        tmp_path, [menu(), menu(crop=(150, 250, 500, 600)), menu(field=True)], reading_order=True
    )
    assert [has_red(picture) for picture in pictures(made.pdf())[2:4]] == [True, False]
    assert "NINE" in spelling(unfolded(made.pdf())[4])
    assert "Supper menu 3" in texts(made.pdf())[1]
    reader = PdfReader(io.BytesIO(made.pdf()))
    assert reader.root_object["/Lang"] == "en-GB" and reader.viewer_preferences["/PrintScaling"] == "/None"
    assert len(reader.outline) == 4 and len(reader.pages[1].annotations) == 2
    assert sheetgen.make("booklet", job=tmp_path / "job.toml", seed=1, reading_order=True).pdf() == made.pdf()


def test_much_shrinking_is_reported(tmp_path):
    assert "is shrunk to" in booklet_with(tmp_path, [menu((2000, 2000))]).notes[0]


def test_a_file_that_is_no_pdf_is_refused(tmp_path):
    (tmp_path / "menu.pdf").write_text("Soup")
    (tmp_path / "job.toml").write_text('[[sheets]]\npdf = "menu.pdf"\n')
    with pytest.raises(InputError, match=r"entry 1: .*menu\.pdf is not a PDF"):
        sheetgen.make("booklet", job=tmp_path / "job.toml")
