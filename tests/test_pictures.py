"""The built-in pictures, users' folders and SVG files, and the sheets that print them."""

import io
import random
import re
from collections import Counter

import pypdf
import pypdfium2
import pytest

import sheetgen
from sheetgen.base.errors import InputError
from sheetgen.readers.picture_sets import built_in_sets, whole_library
from sheetgen.render.library import emoji_drawing
from sheetgen.render.svg_import import import_svg
from tests.pages import pictures

LONG_PATH = "M0 0" + "l1 1l-1-1".ljust(1000) * 100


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
        (
            svg(f'<clipPath id="c"><path d="{LONG_PATH}"/></clipPath>' + '<g clip-path="url(#c)"/>' * 6),
            "limit",
        ),
        (svg(f"<style>path {{d: {LONG_PATH}}}</style>" + "<path/>" * 6), "limit"),
        (svg('<path d="M0 0 L"/>'), "damaged|no shapes"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(""), "entities"),
    ],
    ids=range(8),
)
def test_what_is_not_a_plain_drawing_is_refused(content, reason):
    with pytest.raises(InputError, match=reason):
        import_svg(content.encode())


def test_a_damaged_svg_gives_a_drawing_or_our_own_error():
    whole = svg(
        '<style>.a { fill: url(#g); stroke: rgb(9, 9, 9) }</style><clipPath id="c"><circle r="9"/></clipPath>'
        '<linearGradient id="g"><stop stop-color="#f0f" stop-opacity="50%"/></linearGradient>'
        '<symbol id="s" viewBox="0 0 4 4"><polygon points="0,0 4,0 2,3" opacity="0.5"/></symbol>'
        '<g transform="rotate(20 5 5) scale(0.9)" clip-path="url(#c)" stroke-dasharray="1 2">'
        '<path class="a" d="M1 1 h4 q1 1 2 3 a2 3 0 0 1 -2 2 c1 1 2 2 -3 1 z" stroke-width="2%"/>'
        '<rect x="1" width="3mm" height="4" rx="1"/><use href="#s" width="5" height="5"/></g>'
    )
    tokens = re.findall(r"[\d.]+|[a-zA-Z]+|.", whole)
    slips = ["", "0", "-1", "1e999", "1e-320", "nan", "%", "(", "none", "é"]
    chance, outcomes = random.Random(1), Counter()
    for _ in range(600):
        damaged = list(tokens)
        for _ in range(chance.randint(1, 3)):
            damaged[chance.randrange(len(damaged))] = chance.choice(chance.choice([slips, tokens]))
        try:
            drawing = import_svg("".join(damaged).encode())
        except InputError:
            outcomes["refused"] += 1
            continue
        outcomes["drawn"] += 1
        steps = [step for layer in drawing.layers for path in layer.subpaths for step in path.steps]
        assert steps and all(abs(number) < 1e9 for step in steps for number in step)
        assert all(0 <= level <= 1 for layer in drawing.layers for level in layer.fill or ())
    assert min(outcomes["drawn"], outcomes["refused"]) > 50


def test_art_is_on_the_cover_alone_and_its_record_prints_it_again(tmp_path):
    (art := tmp_path / "art.svg").write_text(svg('<circle cx="5" cy="5" r="5" fill="#f0f"/>'))
    made = sheetgen.make("booklet", games=["sim"], art=art, reading_order=True, seed=1)
    colours = [{it for _, it in page.convert("RGB").getcolors(2**20)} for page in pictures(made.pdf(), 1)]
    assert [at for at, found in enumerate(colours) if (255, 0, 255) in found] == [0]
    made.save(tmp_path / "night.json")
    assert sheetgen.reprint(tmp_path / "night.json").pdf() == made.pdf()


def test_misspelt_art_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match='Did you mean "halloween"'):
        sheetgen.make("booklet", games=["sim"], art="haloween")
