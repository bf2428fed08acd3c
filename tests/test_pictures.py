"""The built-in pictures, users' folders and SVG files, and the sheets that print them."""

import io
from collections import Counter

import pypdf
import pypdfium2
import pytest

import sheetgen
from sheetgen.base.errors import InputError
from sheetgen.readers.picture_sets import built_in_sets, whole_library
from sheetgen.render.library import emoji_drawing
from sheetgen.render.svg_import import import_svg


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def test_every_set_is_large_enough_and_drawn_in_both_styles():
    library = whole_library().members
    for each in built_in_sets().values():
        assert len(set(each.members.values())) == len(each.members) >= 30
        assert each.members.items() <= library.items()
    assert all(emoji_drawing(it, outline).layers for it in library.values() for outline in (False, True))


def test_a_hundred_cards_store_each_picture_once():
    assert len(sheetgen.make("picture-bingo", count=100, seed=1).pdf()) < 500_000


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_tiles_are_those_that_the_solution_needs(size):
    (sheet,) = sheetgen.make("sudoku", size=size, pictures="farm", seed=1).sheets
    squares = zip(sheet.data["grid"], sheet.answer["grid"], strict=True)
    missing = [right for row in squares for given, right in zip(*row, strict=True) if not given]
    assert Counter(sheet.data["tiles"]) == Counter(sheet.data["pictures"][it - 1] for it in missing)


def test_a_record_prints_again_when_moved_with_its_folder(tmp_path):
    (folder := tmp_path / "old/pets").mkdir(parents=True)
    for number in range(1, 10):
        (folder / f"pet_{number}.svg").write_text(svg(f'<circle cx="5" cy="5" r="{number / 2}"/>'))
    made = sheetgen.make("picture-bingo", pictures=folder, size=3, seed=1)
    made.save(tmp_path / "old/set.json")
    assert any("pet 1" in row for row in made.sheets[0].data["grid"])
    before = made.pdf()
    (tmp_path / "old").rename(tmp_path / "new")
    assert sheetgen.reprint(tmp_path / "new/set.json").pdf() == before


def test_an_svg_logo_stays_a_vector_and_a_gradient_is_noted(tmp_path):
    paint = '<linearGradient id="g"><stop stop-color="#f0f"/></linearGradient>'
    (logo := tmp_path / "logo.svg").write_text(svg(f'{paint}<circle cx="5" cy="5" r="5" fill="url(#g)"/>'))
    made = sheetgen.make("sim", logo=logo)
    assert "gradients print as flat colours" in made.notes[0]
    assert not pypdf.PdfReader(io.BytesIO(made.pdf())).pages[0].images
    with pypdfium2.PdfDocument(made.pdf()) as pdf:
        assert (255, 0, 255) in {it for _, it in pdf[0].render().to_pil().convert("RGB").getcolors(2**20)}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (svg("<text>Oak Lane</text>"), "outlines"),
        (svg('<use href="other.svg#a"/>'), "load nothing else"),
        (svg('<g id="a"><use href="#a"/></g>'), "holds itself"),
        (svg("<g/>" * 10_001), "limit"),
        (svg('<path d="M0 0 L"/>'), "damaged|no shapes"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(""), "entities"),
    ],
    ids=range(6),
)
def test_what_is_not_a_plain_drawing_is_refused(content, reason):
    with pytest.raises(InputError, match=reason):
        import_svg(content.encode())
