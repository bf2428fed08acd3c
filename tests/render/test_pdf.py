"""PDFs are print-ready, and users' text and pictures arrive as they were given."""

import io
import re
import shutil

import pytest
from PIL import Image
from pypdf import PdfReader

import sheetgen
from sheetgen.base.resources import FONTS
from tests.pages import chars, faults, pictures, texts

TITLE = "R&D <b>Ọlá</b> {{ 7*7 }} ♠"


def read(pdf):
    return PdfReader(io.BytesIO(pdf))


def operators(pdf):
    reader = read(pdf)
    forms = (reader.get_object(number) for number in reader.xref[0] if number)
    streams = [page.get_contents() for page in reader.pages]
    streams += [form for form in forms if isinstance(form, dict) and form.get("/Subtype") == "/Form"]
    return b"\n".join(stream.get_data() for stream in streams).decode("latin-1")


@pytest.mark.parametrize("title", [TITLE, "(a) \\ 100% {% x %}", "Ελληνικά и русский", "😀 ★", "W" * 200])
def test_a_title_prints_exactly(title):
    pdf = sheetgen.make("sudoku", title=title, seed=1).pdf()
    assert title.replace(" ", "") in re.sub(r"[\s-]", "", read(pdf).pages[0].extract_text())
    assert read(pdf).metadata.title == title
    assert faults(pdf) == []


def test_the_marked_up_title_keeps_its_spaces():
    assert TITLE in texts(sheetgen.make("sudoku", title=TITLE).pdf())[0]


def test_combining_marks_are_placed_on_their_letter_and_leave_no_state():
    before = sheetgen.make("sim", title="Ẹ́kọ̀").pdf()
    sheetgen.make("sim", title="हिन्दी ọ̄").pdf()
    assert sheetgen.make("sim", title="Ẹ́kọ̀").pdf() == before
    assert "Ẹ́kọ̀" in texts(before)[0]
    assert faults(before) == [] or all("overlaps" in fault for fault in faults(before))


def test_decomposed_text_prints_like_composed():
    assert (
        chars(sheetgen.make("sim", title="Cafe\u0301").pdf())[0]
        == chars(sheetgen.make("sim", title="Café").pdf())[0]
    )


def test_it_is_set_up_for_printing():
    reader = read(sheetgen.make("sudoku", count=5, seed=1).pdf())
    assert reader.root_object["/Lang"] == "en-GB"
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert reader.metadata.title == "Sudoku"
    marks = {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline}
    assert (marks["Sudoku 3"], marks["Answers"]) == (2, 5)
    assert not any(page.images for page in reader.pages)


def test_different_contents_get_different_ids():
    first, second = (read(sheetgen.make("sudoku", seed=seed).pdf()).trailer["/ID"][0] for seed in (1, 2))
    assert first != second


def test_no_colour_is_rgb_and_mono_has_no_tints():
    assert not re.search(r"\b(rg|RG)$", operators(sheetgen.make("yahtzee").pdf()), re.M)
    for game in sheetgen.games():
        mono = operators(sheetgen.make(game, theme="mono", seed=1).pdf())
        assert not re.search(r" (rg|RG|k|K)\b", re.sub(r"\(.*\)", "", mono)), game
        assert set(re.findall(r"^(\S+) g$", mono, re.M)) <= {"0", "1"}, game


def test_what_repeats_is_stored_once():
    small, large = (
        len(sheetgen.make("bingo-75", count=count, per_page=1, seed=1).pdf()) for count in (1, 101)
    )
    assert (large - small) / 100 < 1500


def test_a_users_font_supplies_missing_characters_even_under_a_built_in_name(tmp_path):
    own = shutil.copy(FONTS / "DejaVuSans.ttf", tmp_path / "Mine.TTF")
    pdf = sheetgen.make("sim", title="♠", font=own).pdf()
    assert re.search(r"DejaVuSans-\w{8}$", chars(pdf)[0][0]["fontname"])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a whole TrueType"),
        (b"OTTO....", "not a whole font"),
        (b"wOF2....", "web font"),
        (None, "not a whole"),
    ],
)
def test_a_bad_font_is_refused_even_if_unneeded(content, said, tmp_path):
    path = tmp_path / "bad.ttf"
    path.write_bytes((FONTS / "Lexend-Bold.ttf").read_bytes()[:3000] if content is None else content)
    with pytest.raises(sheetgen.InputError, match=said):
        sheetgen.make("sim", font=path)


@pytest.mark.parametrize(
    ("mode", "colour", "ending"),
    [
        ("RGB", "red", "jpg"),
        ("RGBA", "red", "png"),
        ("P", "red", "gif"),
        ("CMYK", (0, 255, 255, 0), "jpg"),
        ("RGB", "red", "webp"),
    ],
)
def test_a_logo_prints_in_its_colour(mode, colour, ending, tmp_path):
    Image.new(mode, (60, 40), colour).save(path := tmp_path / f"logo.{ending}")
    pdf = sheetgen.make("sim", logo=path).pdf()
    red, green, blue = pictures(pdf)[0].getpixel((80, 80))
    assert red > 240 > 20 > max(green, blue)
    assert faults(pdf) == []
    assert len(set(pictures(sheetgen.make("sim", logo=path, theme="mono").pdf())[0].getpixel((80, 80)))) == 1


def test_a_photo_is_turned_upright_and_a_clear_logo_lies_on_white(tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (60, 40), "red").save(tmp_path / "photo.jpg", exif=exif)
    Image.new("RGBA", (9, 9), (0, 0, 0, 0)).save(tmp_path / "clear.png")
    photo, clear = (
        read(sheetgen.make("sim", logo=tmp_path / name).pdf()).pages[0].images[0].image
        for name in ("photo.jpg", "clear.png")
    )
    assert photo.size == (40, 60)
    assert (clear.mode, clear.getextrema()[1]) == ("LA", (0, 0))


def test_a_bad_or_huge_picture_is_refused(tmp_path):
    (tmp_path / "logo.svg").write_text("<svg/>")
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    for name, said in (("logo.svg", "no shapes to draw"), ("huge.png", "50,000,000 pixels")):
        with pytest.raises(sheetgen.InputError, match=said):
            sheetgen.make("sim", logo=tmp_path / name)
