"""`--caller` as an output: where it is written, what refuses it, and what the page is given."""

import json
import re

import pytest
from PIL import Image

import sheetgen
from sheetgen.jobs.request import PreparedRequest
from tests.pages import cli
from tests.site.sites import write

WORDS = "cat,dog,hen,pig,cow,owl,fox,bee,ant"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def games_in(path):
    return json.loads(re.search(r'id="night">(.*?)</script>', path.read_text("utf-8"))[1])["games"]


def orders_in(path):
    return [
        [game["calls"][place]["text"] for place in played["order"]]
        for game in games_in(path)
        for played in game["rounds"]
    ]


def orders_of(record):
    sheets = json.loads(record.read_text("utf-8"))["sheets"]
    return [list(map(str, sheet["data"]["calls"])) for sheet in sheets if sheet["role"] == "caller"]


@pytest.mark.parametrize("game", ["bingo-75", "bingo-90", "word-bingo", "picture-bingo"])
def test_the_command_a_reprint_and_the_api_write_one_page_in_the_printed_order(game, tmp_path):
    result = cli(game, "-n", 6, "--rounds", 2, "--seed", 3, "-o", "set.json", "--caller", "a.html")
    assert "open a.html in a browser" in result.stderr
    assert orders_in(tmp_path / "a.html") == orders_of(tmp_path / "set.json")
    assert "b.html" in cli("reprint", "set.json", "--format", "json", "--caller", "b.html").stderr
    printout = sheetgen.make(game, count=6, rounds=2, seed=3)
    assert [path.name for path in printout.save("api.json", caller="c.html")] == ["api.json", "c.html"]
    assert len({(tmp_path / name).read_bytes() for name in ("a.html", "b.html", "c.html")}) == 1


def test_a_booklets_record_gives_every_called_game_and_its_guests(tmp_path):
    cli("booklet", "--games", "bingo-75,bingo,word-bingo", "--guests", "Ada,Bo", "-o", "night.json")
    assert cli("reprint", "night.json", "-o", "again.json", "--caller", "a.html").exit_code == 0
    games = games_in(tmp_path / "a.html")
    assert [game["rounds"][0]["label"] for game in games] == ["75-Ball Bingo", "Word Bingo"]
    assert orders_in(tmp_path / "a.html") == orders_of(tmp_path / "night.json")
    assert all({"Ada", "Bo"} <= {card["name"] for card in game["cards"]} for game in games)


def test_a_record_from_before_rounds_and_prizes_is_played_for_a_line(tmp_path):
    record = sheetgen.make("bingo-90", seed=1).record()
    for sheet in record["sheets"]:
        sheet["options"] = {}
        sheet["data"] = {
            key: value for key, value in sheet["data"].items() if key in ("grid", "set", "calls")
        }
    write(tmp_path, {"old.json": json.dumps(record)})
    assert cli("reprint", "old.json", "-o", "new.json", "--caller", "a.html").exit_code == 0
    assert games_in(tmp_path / "a.html")[0]["prizes"] == ["One row"]
    record["sheets"][0]["data"]["grid"][0][0] = 91
    write(tmp_path, {"old.json": json.dumps(record)})
    result = cli("reprint", "old.json", "-o", "new.json", "--caller", "b.html")
    assert "not as sheetgen wrote it" in result.stderr and not (tmp_path / "b.html").exists()


def test_a_folder_of_pictures_is_carried_in_the_page(tmp_path):
    (tmp_path / "family").mkdir()
    for number, name in enumerate(WORDS.split(",")):
        Image.new("RGBA", (9, 9), (number * 20, 0, 90, 255 - number % 2)).save(f"family/{name}.png")
    cli("picture-bingo", "--pictures", "family", "--size", 3, "-o", "set.json", "--caller", "a.html")
    kinds = {call["picture"].split(";")[0] for call in games_in(tmp_path / "a.html")[0]["calls"]}
    assert kinds == {"data:image/png", "data:image/jpeg"}


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["bingo-75", "--caller", "Ada"], "ada.html"),
        (["bingo-75", "--caller", "-"], "does not end in .html"),
        (["bingo-75", "--caller", "list.html/a.html"], "list.html"),
        (["bingo-75", "--caller", "a.html", "-o", "./a.html"], "would write the same file"),
        (["bingo-75", "--caller", "a.html", "--record", "a.html"], "would write the same file"),
        (["word-bingo", "--size", 3, "--words", "list.html", "--caller", "list.html"], "this run reads"),
        (["booklet", "--games", "uno,bingo", "--caller", "a.html"], "has none"),
        (["bingo", "--caller", "a.html"], "No such option"),
        (["sudoku", "--caller", "a.html"], "No such option"),
    ],
)
def test_a_page_that_cannot_be_written_is_refused_before_any_work(arguments, problem, tmp_path, monkeypatch):
    write(tmp_path, {"list.html": WORDS.replace(",", "\n")})
    monkeypatch.setattr(PreparedRequest, "generate", lambda self: pytest.fail("It set to work."))
    result = cli(*arguments)
    assert result.exit_code and problem in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["list.html"]
    assert (tmp_path / "list.html").read_text().split() == WORDS.split(",")


def test_the_api_and_a_reprint_refuse_alike(tmp_path):
    sheetgen.make("bingo").save("dice.json")
    assert "has none" in cli("reprint", "dice.json", "--caller", "a.html").stderr
    sheetgen.make("bingo-75").save("set.html", "json")
    for page, problem in [("set.html", "this run reads"), ("b.html", "same file"), ("b.txt", "end in .html")]:
        with pytest.raises(sheetgen.InputError, match=problem):
            sheetgen.reprint("set.html").save("b.html", "json", caller=page)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dice.json", "set.html"]


def test_a_layouts_own_option_named_caller_keeps_its_meaning(tmp_path):
    write(tmp_path, {"own/club.toml": 'extends = "bingo-75"\n[options.caller]\ndefault = "nobody"'})
    assert cli("club", "--layouts", "own", "--caller", "Ada", "-o", "set.json").exit_code == 0
    assert sheetgen.reprint("set.json").sheets[0].options["caller"] == "Ada"
    cli("reprint", "set.json", "-o", "again.json", "--caller", "a.html")
    assert orders_in(tmp_path / "a.html") == orders_of(tmp_path / "set.json")


def test_a_user_restyles_the_page_and_it_never_replaces_their_template(tmp_path):
    template = '{% extends "built-in/page.html" %}{% block heading %}Rose Court{% endblock %}'
    write(
        tmp_path / "own/caller",
        {"styles/club.css": ":root { --accent: pink }", "templates/page.html": template},
    )
    command = ["bingo-75", "--layouts", "own", "-o", "set.json", "--caller"]
    cli(*command, "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert page.index("--accent: #") < page.index("--accent: pink") < page.index("Rose Court")
    assert "this run reads" in cli(*command, "own/caller/templates/page.html").stderr
