"""Making sheets in the browser, under Pyodide."""

import io
import json
import re
import zipfile
from urllib.parse import quote

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from sheetgen.base.catalogue import Catalogue
from sheetgen.preflight import check_pdf
from tests.pages import cli, pictures, texts
from tests.site.sites import SCRIPT

pytestmark = pytest.mark.browser
WORDS = [SCRIPT, "crème brûlée", "R&D", "Ωmega", *(f"secret{letter}" for letter in "abcdefghijklmnopqrstu")]
ASK = "(request) => (window.engine ??= new Engine(() => {})).ask(request)"


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    return download.value.path()


def printed(*arguments):
    result = cli(*arguments, "-o", "-")
    assert result.exit_code == 0, result.stderr
    return result.stdout_bytes


def test_a_hard_sudoku_is_the_command_lines_and_its_link_makes_it_again(visit, host):
    page = visit("games/sudoku/index.html")
    page.get_by_role("link", name="Make your own").click()
    page.get_by_label("Level").select_option("hard")
    expect(page.locator("#preview")).to_contain_text("Hard")
    seed, pdf = page.get_by_label("Seed").input_value(), downloaded(page)
    assert pictures(pdf) == pictures(printed("sudoku", "--level", "hard", "--seed", seed))
    assert check_pdf(pdf) == []
    link, puzzle = page.url, page.locator("#preview").text_content()
    assert link.endswith(f"#level=hard&seed={seed}&paper=a4")

    page.get_by_role("button", name="Next page").click()
    expect(page.locator("#preview")).to_contain_text("Answers")
    page.get_by_role("button", name="Shuffle").click()
    expect(page.get_by_label("Seed")).to_have_value(re.compile(f"^(?!{seed}).+"))
    expect(visit(link.removeprefix(host.address)).locator("#preview")).to_have_text(puzzle)


def test_a_pasted_word_bingo_is_the_command_lines_stays_text_and_stays_in_the_browser(visit, host, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS), "utf-8")
    page = visit("games/word-bingo/index.html")
    page.get_by_label("Your words").fill("one, two")
    expect(page.locator("#field-words-error")).to_contain_text("the list has 2")
    page.get_by_label("Your words").fill("\n".join(WORDS))
    page.get_by_label("How many").fill("4")
    page.get_by_label("Seed").fill("friday")
    pdf = downloaded(page)
    expected = printed("word-bingo", "--words", tmp_path / "words.txt", "-n", 4, "--seed", "friday")
    assert texts(pdf) == texts(expected) and "<script>" in " ".join(texts(pdf))
    expect(page.locator("#preview")).to_contain_text("<scr")
    expect(page.locator("#field-words-error")).to_be_empty()
    page.reload()
    expect(page.get_by_label("Your words")).to_have_value("\n".join(WORDS))
    assert not [target for target, _ in host.sent if "secret" in target]


def test_settings_in_the_query_work_and_stay_text(visit):
    page = visit(
        f"games/sudoku/index.html?title={quote(SCRIPT)}&size={quote(SCRIPT)}&utm=1#{quote(SCRIPT)}=1"
    )
    expect(page.locator("#field-size-error")).to_have_text(cli("sudoku", "--size", SCRIPT).stderr[7:])
    expect(page.locator("#notes li")).to_have_text(
        [f"The link sets “{SCRIPT}”, which is not a setting here."]
    )
    page.get_by_label("Size").select_option("4")
    expect(page.locator("#preview")).to_contain_text(SCRIPT)
    assert "?" not in page.url and page.locator("#preview script").count() == 0


def test_long_work_shows_progress_and_can_be_cancelled(visit):
    page = visit("games/sudoku/index.html#level=fiendish&count=5000")
    page.wait_for_function("document.querySelector('progress').value > 0")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_have_text("Cancelled.")
    page.get_by_label("How many").fill("1")
    expect(page.locator("#preview")).to_contain_text("Fiendish")


def test_a_runtime_that_does_not_load_is_reported_and_tried_again(visit, site):
    archive = site / "runtime/sheetgen.zip"
    away = archive.rename(archive.with_suffix(".away"))
    try:
        page = visit("games/five/index.html#side=7")
        expect(page.locator("#failure")).to_contain_text("did not load")
    finally:
        away.rename(archive)
    assert texts(downloaded(page))[0].startswith("Five in a Row")


def test_named_booklets_come_as_a_zip(visit):
    page = visit("packs/index.html#guests=Ada,Bo")
    with zipfile.ZipFile(downloaded(page)) as archive:
        covers = " ".join(texts(archive.read(name))[0] for name in archive.namelist())
    assert "Ada" in covers and "Bo" in covers


def test_the_forms_of_the_word_and_picture_puzzles_give_a_preview(visit):
    names = ["word-scramble", "word-search", "crossword", "maze", "killer-sudoku", "battleships-solo"]
    for name in (*names, "picture-bingo"):
        page = visit(f"games/{name}/index.html#seed=3")
        expect(page.locator("#preview")).to_contain_text("Seed 3")
        page.close()


def test_every_preview_looks_like_the_command_lines_pdf(visit):
    page = visit("games/sim/index.html", viewport={"width": 900, "height": 1300})
    requests = [(name, {"seed": "3"}) for name in Catalogue().names("sheets")]
    for name, fields in [*requests, ("rules", {"games": "chess,whot", "card": "a6"})]:
        reply = page.evaluate(ASK, {"command": name, "fields": fields, "page": 1})
        assert "error" not in reply, (name, reply)
        arguments = ["chess", "whot", "--card", "a6"] if name == "rules" else ["--seed", 3]
        expected = pictures(printed(name, *arguments), 1)[0]
        place = f'<div style="position:fixed;top:0;background:#fff;width:{expected.width}px">'
        page.evaluate(
            f"document.body.innerHTML = {json.dumps(place + reply['svg'])}; document.body.offsetTop"
        )
        page.evaluate("document.fonts.ready.then(() => {})")
        shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB").crop((0, 0, *expected.size))
        blurred = [picture.filter(ImageFilter.GaussianBlur(4)) for picture in (shown, expected)]
        difference = ImageChops.difference(*blurred).crop((0, 0, expected.width, expected.height - 20))
        assert difference.convert("L").getextrema()[1] < 32, name
