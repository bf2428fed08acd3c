"""Fonts from outside the package: the machine's, the user's and a theme's. The tests build their own."""

from io import BytesIO
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

import sheetgen
from sheetgen.render.document import Document, Page
from sheetgen.render.marks import Text
from sheetgen.render.pdf import write_pdf
from sheetgen.render.text.fonts import load_fonts
from sheetgen.render.text.machine import font_folders
from sheetgen.render.text.paragraph import paragraph
from tests.pages import chars, cli, texts, unembedded_fonts

MANY = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))
LETTERS = "李明张伟陳さくら김민준，。Sim" + MANY
NOTO_CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


def font(family, kind="otf", weight=400, bar=200, rights=0):
    """Return a font whose every letter is a bar 1000 high and `bar` wide. A variable one's grows by 300."""
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, LETTERS), "bar"))
    pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 1000), (bar, 1000), (bar, 0):
        pen.lineTo(corner)
    pen.closePath()
    if kind == "otf":
        builder.setupCFF(
            family.replace(" ", ""), {}, dict.fromkeys([".notdef", "bar"], pen.getCharString()), {}
        )
    else:
        builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "bar"], (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return builder.font


def saved(path, *fonts):
    collection = TTCollection()
    collection.fonts = list(fonts)
    path.parent.mkdir(parents=True, exist_ok=True)
    (collection if path.suffix == ".ttc" else fonts[0]).save(path)
    return path


def ink(text, font):
    """Return the area that the text covers in a PDF, in square ems."""
    marks = [Text(5, 5 + at // 50 * 4, text[at : at + 50], font, 10) for at in range(0, len(text), 50)]
    with pypdfium2.PdfDocument(write_pdf(Document([Page(200, 60, lambda _: marks)], ""))) as document:
        greys = document[0].render(scale=6, grayscale=True).to_pil().convert("L").histogram()
    return sum(count * (255 - grey) for grey, count in enumerate(greys)) / 255 / 60**2


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with one collection for East Asia, and some files that must be passed over."""
    folder = tmp_path / "installed"
    saved(folder / "deep" / "all.ttc", *(font(f"Test Sans {region}") for region in ("JP", "KR", "SC", "TC")))
    saved(folder / "locked.otf", font("Noto Sans SC", rights=2))
    (folder / "broken.ttf").write_bytes(b"ttcf" + b"\xff" * 40)
    (folder / "empty.otf").touch()
    monkeypatch.setenv("SHEETGEN_FONT_FOLDERS", str(folder))
    return folder


@pytest.mark.parametrize(
    ("title", "region"), [("张伟", "SC"), ("陳明", "TC"), ("明さくら", "JP"), ("김민준", "KR")]
)
def test_the_machines_font_for_the_language_is_used_and_named(machine, title, region):
    made = sheetgen.make("sim", title=title)
    (note,) = made.notes
    assert f"Test Sans {region}" in note
    assert f"TestSans{region}" in chars(made.pdf())[0][0]["fontname"]
    assert title in texts(made.pdf())[0] and not unembedded_fonts(made.pdf())
    assert made.notes == (note,)


def test_the_note_reaches_the_command_and_a_batch(machine, tmp_path):
    (job := tmp_path / "job.toml").write_text('[[sheets]]\ngame = "yahtzee"\nnames = ["李明"]', "utf-8")
    assert cli("yahtzee", "--names", "李明", "-o", tmp_path / "a.pdf").stderr.count("Test Sans SC") == 1
    assert cli("batch", job, "-o", tmp_path / "out", "-j", 1).stderr.count("Test Sans SC") == 1


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("yahtzee", {"names": ["李明", "Ann", "김민준", "さくら"]}),
        ("yahtzee", {"names": ["李明", "김민준"], "title": "さくら"}),
        ("word-scramble", {"words": ["李明", "apple", "김민준", "さくら"]}),
        ("sim", {"for": ["李明", "Ann", "김민준", "さくら"]}),
    ],
)
def test_with_no_font_the_refusal_lists_every_entry_and_what_to_install(game, options):
    with pytest.raises(sheetgen.InputError, match=r"(?i)install.*--font") as caught:
        sheetgen.make(game, **options).pdf()
    assert [str(caught.value).count(f'"{name}"') for name in ("李明", "김민준", "さくら", "Ann")] == [
        1,
        1,
        1,
        0,
    ]


def test_each_system_has_its_folders(monkeypatch):
    monkeypatch.delenv("SHEETGEN_FONT_FOLDERS")
    monkeypatch.setenv("WINDIR", "D:/Win")
    assert "D:/Win/Fonts" in font_folders("win32")
    assert "/System/Library/Fonts" in font_folders("darwin")
    assert "/usr/share/fonts" in font_folders("linux")


def test_chinese_wraps_with_no_hyphen_and_no_line_starts_with_a_stop(tmp_path):
    regular = load_fonts(saved(tmp_path / "a.otf", font("A"))).regular
    for text, expected in [
        ("李明张，伟陳。", ["李明", "张，伟", "陳。"]),
        ("김민준김민", ["김민준", "김민"]),
    ]:
        assert [line[0].text for line in paragraph(text, regular, 10).wrapped(11).lines] == expected


def test_postscript_outlines_print_and_copy_however_many_there_are(tmp_path):
    regular = load_fonts(saved(tmp_path / "a.otf", font("A"))).regular
    assert ink(MANY, regular) == pytest.approx(0.2 * len(MANY), rel=0.1)
    pdf = write_pdf(Document([Page(3000, 60, lambda _: [Text(5, 9, MANY, regular, 10)])], ""))
    assert texts(pdf)[0].strip() == MANY


@pytest.mark.parametrize("kind", ["variable", "collection"])
def test_a_file_with_several_weights_gives_regular_and_bold(tmp_path, kind):
    if kind == "variable":
        path = saved(tmp_path / "a.ttf", font("A", "variable"))
    else:
        path = saved(tmp_path / "a.ttc", font("A", "ttf", 700, bar=500), font("A", "ttf", bar=350))
    regular, bold, _ = load_fonts(path)
    assert (ink("李", regular), ink("李", bold)) == pytest.approx((0.35, 0.5), rel=0.1)


def test_a_users_collection_gives_the_face_for_the_text_with_no_note(machine):
    made = sheetgen.make("sim", title="김민준", font=machine / "deep" / "all.ttc")
    assert "TestSansKR" in chars(made.pdf())[0][0]["fontname"] and made.notes == ()


def test_a_font_that_may_not_be_embedded_is_refused(machine):
    with pytest.raises(sheetgen.InputError, match="forbids embedding"):
        sheetgen.make("sim", font=machine / "locked.otf")


@pytest.mark.parametrize("kind", ["otf", "variable"])
def test_a_damaged_font_prints_or_is_refused(tmp_path, kind):
    font("A", kind).save(whole := BytesIO())
    for seed in range(25):
        random, content = Random(seed), bytearray(whole.getvalue())
        for _ in range(30):
            content[random.randrange(4, len(content))] = random.randrange(256)
        (path := tmp_path / f"{seed}.otf").write_bytes(
            content[: random.choice([None, None, len(content) // 2])]
        )
        try:
            regular = load_fonts(path).regular
            pdf = write_pdf(Document([Page(50, 50, lambda _, it=regular: [Text(5, 9, "李", it, 10)])], ""))
        except sheetgen.InputError:
            continue
        assert not unembedded_fonts(pdf)


def test_a_theme_names_its_fonts_and_the_built_in_ones_fill_their_gaps(tmp_path):
    saved(tmp_path / "themes" / "head.otf", font("Head"))
    saved(tmp_path / "themes" / "type" / "text.ttf", font("Body", "ttf"))
    (theme := tmp_path / "themes" / "own.toml").write_text(
        'heading-font = "head.otf"\ntext-font = "type/text.ttf"'
    )
    first, *rest = chars(sheetgen.make("sim", theme="own", layouts=tmp_path).pdf())[0]
    assert "Head" in first["fontname"]
    assert any("Body" in char["fontname"] for char in rest if char["text"] == "m")
    assert all("NotoSans" in char["fontname"] for char in rest if char["text"] == "e")
    theme.write_text('text-font = "gone.ttf"')
    with pytest.raises(sheetgen.InputError, match=r"theme's font.*gone\.ttf") as caught:
        sheetgen.make("sim", theme="own", layouts=tmp_path)
    assert caught.value.option == "theme"


@pytest.mark.skipif(not NOTO_CJK.exists(), reason="Noto Sans CJK is not installed")
def test_noto_sans_cjk_is_found_and_only_what_is_used_is_embedded(monkeypatch):
    monkeypatch.delenv("SHEETGEN_FONT_FOLDERS")
    made = sheetgen.make("yahtzee", names=["骨头", "骨のさ"])
    assert "骨头" in texts(pdf := made.pdf())[0] and len(pdf) < 60_000
    assert [note.split(",")[0][-16:] for note in made.notes] == ["Noto Sans CJK SC", "Noto Sans CJK JP"]


def test_a_batch_is_made_again_when_its_themes_font_changes(tmp_path):
    (job := tmp_path / "job.toml").write_text('theme = "own"\nseed = 1\n[[sheets]]\ngame = "sim"')
    for family in ("First", "Other one"):
        saved(tmp_path / "mine" / "themes" / "head.otf", font(family))
        (tmp_path / "mine" / "themes" / "own.toml").write_text('heading-font = "head.otf"')
        cli("batch", job, "--layouts", tmp_path / "mine", "-o", tmp_path / "out", "-j", 1)
        assert family[:5] in chars((tmp_path / "out" / "all.pdf").read_bytes())[0][0]["fontname"]
