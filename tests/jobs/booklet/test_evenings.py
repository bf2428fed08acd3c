import pytest

import sheetgen
from sheetgen.base.errors import InputError
from tests.pages import cli, texts


@pytest.fixture
def job(tmp_path):
    def write(text):
        (tmp_path / "job.toml").write_text(text)
        return tmp_path / "job.toml"

    return write


def hosts_pages(tmp_path, **options):
    made = sheetgen.make("booklet", reading_order=True, seed=1, **options)
    return texts(made.save(tmp_path / "out/night.pdf")[0])


def test_answers_count_towards_the_limit_before_the_puzzles_are_made(job):
    with pytest.raises(InputError, match="pages or more, over the limit of 400"):
        sheetgen.make("booklet", job=job('[[sheets]]\ngame = "sudoku"\nlevel = "fiendish"\ncount = 395'))


def test_a_booklet_at_the_limit_is_not_refused(job):
    entry = '[[sheets]]\ngame = "sudoku"\nlevel = "beginner"\nsize = 4\nper-page = 1\ncount = 394'
    assert sheetgen.make("booklet", job=job(entry), answers="none", reading_order=True).pages == 400


def test_a_job_names_its_own_layouts(job, tmp_path):
    (tmp_path / "mine/sheets").mkdir(parents=True)
    (tmp_path / "mine/sheets/ours.toml").write_text('extends = "sim"\ntitle = "House game"')
    assert "House game" in hosts_pages(tmp_path, job=job('layouts = "mine"\nsheets = ["ours"]'))[1]


@pytest.mark.parametrize(("game", "mark"), [("uno", "Round"), ("yahtzee", "Upper section")])
def test_score_sheets_have_the_guests_names_where_they_fit(game, mark, tmp_path):
    assert any(f"{mark} Ada Bo" in page for page in hosts_pages(tmp_path, games=game, guests="Ada,Bo"))
    crowd = sheetgen.make("booklet", games=game, guests=[f"Guest {letter}" for letter in "ABCDEFGHIJKLMN"])
    assert crowd.sheets[-1].options["names"] is None


def test_the_host_has_a_column():
    assert sheetgen.make("booklet", games="yahtzee", guests="Ada,Bo").sheets[-1].options["columns"] == 3


def test_the_scoreboard_takes_the_spare_page_after_the_contents(job, tmp_path):
    pages = hosts_pages(tmp_path, job=job('sheets = ["sim", "scoreboard"]'))
    assert "Scoreboard" in pages[2] and pages[1].index("Scoreboard") < pages[1].index("Sim")
    assert "Score" in hosts_pages(tmp_path, job=job('sheets = ["sim"]'))[2]


def test_manual_duplex_says_how_much_paper(tmp_path):
    said = cli("booklet", "--games", "sim", "--manual-duplex", "-o", tmp_path / "n.pdf").stderr
    assert f"The booklet takes {len(texts(tmp_path / 'n.pdf'))} sheets of paper." in said
