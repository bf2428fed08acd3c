"""A book's wrap-around cover, measured from the PDF without the help of the KDP check."""

import io
import random

import pytest
from PIL import Image
from pypdf import PdfReader

import sheetgen
from sheetgen.base.errors import InputError
from tests.pages import cli, pictures, texts


def saved(tmp_path, **options):
    options = {"count": 3, "level": "easy", "seed": 1, "cover": True} | options
    book = sheetgen.make("book", **options)
    interior, cover = book.save(tmp_path / "book.pdf")
    assert cover.name == "book-cover.pdf"
    result = cli("check", "--kdp", interior, cover)
    assert (result.exit_code, result.stdout) == (0, "")
    return book, len(PdfReader(interior).pages), cover.read_bytes()


def turned_text(pdf):
    found = []
    [page] = PdfReader(io.BytesIO(pdf)).pages
    page.extract_text(visitor_text=lambda text, matrix, *_: found.append(text) if matrix[1] else None)
    return " ".join("".join(found).split())


@pytest.mark.parametrize(
    ("stock", "thickness", "trim"), [("white", 0.002252, (6, 9)), ("cream", 0.0025, (8.5, 11))]
)
def test_the_size_follows_the_pages_and_the_stock(stock, thickness, trim, tmp_path):
    _, pages, cover = saved(tmp_path, stock=stock, trim="{}x{}in".format(*trim))
    [page] = PdfReader(io.BytesIO(cover)).pages
    inches = [2 * trim[0] + pages * thickness + 0.25, trim[1] + 0.25]
    assert [side / 72 for side in page.mediabox[2:]] == pytest.approx(inches, abs=0.001)


def test_it_is_in_colour_to_its_edges_and_shows_a_real_puzzle(tmp_path):
    words = {"title": "Sundays", "subtitle": "Volume 2", "author": "Ada Obi", "blurb": "Tea & <b>toast</b>."}
    book, _, cover = saved(tmp_path, large_print=True, **words)
    [text] = texts(cover)
    assert all(it in text for it in (*words.values(), "Large print", "Easy", "3 puzzles"))
    digits = "".join(str(value) for row in book.sheets[0].data["grid"] for value in row if value)
    assert digits in text.replace(" ", "")
    assert turned_text(cover) == ""
    picture = next(iter(pictures(cover, 0.3))).convert("RGB")
    for corner in ((0, 0), (picture.width - 2, picture.height - 2)):
        assert max(picture.getpixel(corner)) - min(picture.getpixel(corner)) > 50


def test_a_thick_book_has_its_title_and_author_on_the_spine(tmp_path):
    _, pages, cover = saved(tmp_path, count=100, size=4, level=None, title="Fours", author="Ada Obi")
    assert pages > 106 and turned_text(cover).replace(" ", "") == "FoursAdaObi"


def test_a_picture_with_clear_parts_is_flattened(tmp_path):
    Image.new("RGBA", (1800, 1800), (200, 0, 0, 100)).save(tmp_path / "logo.png")
    cover = saved(tmp_path, logo=tmp_path / "logo.png")[2]
    assert b"/Image" in cover and b"/SMask" not in cover


def test_art_is_in_colour_on_the_cover_of_a_mono_book(tmp_path):
    def reds(**options):
        picture = next(iter(pictures(saved(tmp_path, **options)[2], 0.3))).convert("RGB")
        return sum(count for count, (red, green, _) in picture.getcolors(10**6) if red > 180 and green < 90)

    assert reds(art="strawberry") > 100 > reds()


def test_a_user_restyles_it(tmp_path):
    (tmp_path / "pages").mkdir()
    layout = 'extends = "paperback-cover"\naccent = "#800000"\nfixed.rays = 0\nparts.author.text = "Anon"'
    (tmp_path / "pages/paperback-cover.toml").write_text(layout)
    cover = saved(tmp_path, layouts=tmp_path, author="Ada")[2]
    assert "Anon" in texts(cover)[0]
    assert next(iter(pictures(cover, 0.3))).convert("RGB").getpixel((1, 1)) == (128, 0, 0)


@pytest.mark.parametrize("seed", range(4))
def test_words_of_any_length_pass_the_check(seed, tmp_path):
    stream = random.Random(seed)

    def words(most):
        return " ".join(
            stream.choice(["Go", "Émigré", "WWWWWWWWWW", "jiggly"]) for _ in range(stream.randint(1, most))
        )

    trim = stream.choice(["5x8in", "8.25x6in", "8.5x8.5in", "7x10in"])
    options = {"title": words(12), "subtitle": words(12), "author": words(4), "blurb": words(60)}
    cover = saved(tmp_path, trim=trim, **options)[2]
    assert options["blurb"] in texts(cover)[0]


def test_a_blurb_that_cannot_be_printed_is_named():
    with pytest.raises(InputError, match="over the limit of 1,200"):
        sheetgen.make("book", count=1, cover=True, blurb="word " * 300)
    with pytest.raises(InputError, match="horten --blurb"):
        assert sheetgen.make("book", count=1, cover=True, blurb="line\n" * 200).pages
    assert sheetgen.make("book", count=1, blurb="Hello").notes == ("--blurb has no effect without --cover.",)
