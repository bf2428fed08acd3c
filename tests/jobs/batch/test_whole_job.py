from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import RectangleObject


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (
            'game = "sudoku"\nsize = 4\nvariant = "diagonal"\ncount = 501',
            "1,000 different 4×4 diagonal puzzles",
        ),
        ('game = "mastermind-solo"\nlength = 3\nsymbols = 3\ncount = 14', "27 different codes"),
    ],
)
def test_puzzles_that_run_out_are_counted_over_the_job(entry, said, batch):
    result = batch(f"[[sheets]]\n{entry}\n" * 2, "--dry-run", code=2)
    assert f"entry 2: a job can have at most {said}" in result.stderr


def test_a_page_of_no_size_is_refused(batch):
    writer = PdfWriter()
    writer.add_blank_page(10, 10).mediabox = RectangleObject([0, 0, 0, 0])
    writer.write("zero.pdf")
    assert "page 1 has no size" in batch('[[sheets]]\npdf = "zero.pdf"', code=2).stderr


@pytest.mark.parametrize(
    ("game", "notes"), [("Bingo", 1), ("Bingo cards", 1), ("Dice bingo", 0), ("bingo-90", 0)]
)
def test_plain_bingo_in_an_order_is_explained_once(game, notes, batch):
    result = batch(f"Game\n{game}\n{game}", "--dry-run", name="orders.csv")
    assert result.stderr.count("bingo-75 or bingo-90") == notes


def test_a_booklet_is_made_again_when_its_own_layouts_change(batch):
    Path("mine/sheets").mkdir(parents=True)
    Path("night.toml").write_text('layouts = "mine"\nsheets = ["ours"]')
    files = []
    for title in ("One", "Two"):
        Path("mine/sheets/ours.toml").write_text(f'extends = "sim"\ntitle = "{title}"')
        files.append(batch('[[sheets]]\ngame = "booklet"\njob = "night.toml"').manifest["files"])
    assert files[0] != files[1]
