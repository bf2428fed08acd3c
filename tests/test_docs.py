"""The manual is current, and what it shows runs."""

import re
import shlex
from pathlib import Path

import pytest

import sheetgen
from sheetgen.base import limits
from sheetgen.layout import parts
from sheetgen.layout.load import GameKeys, ViewKeys
from sheetgen.layout.parts.shapes import Shape
from sheetgen.layout.specs import Placing
from sheetgen.schema.fields import keys_of
from tests.pages import cli, texts
from tools.reference import PAGE, reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def follow(page):
    """Write the page's files and run its commands and programs, in order."""
    for language, title, body in re.findall(
        r'^```(\w*)(?: title="(.*?)")?\n(.*?)^```', page.read_text("utf-8"), re.M | re.S
    ):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, "utf-8")
        elif language == "python":
            exec(body, {})
        elif language == "sh":
            for line in body.replace("\\\n", " ").splitlines():
                program, *arguments = shlex.split(line, comments=True) or ["sheetgen", "--version"]
                assert program == "sheetgen", f"put {line!r} in a console block"
                result = cli(*arguments)
                assert result.exit_code == 0, f"{line}: {result.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_what_a_page_shows_runs_and_its_links_resolve(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(page)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_new_game_needs_only_its_one_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(ROOT / "docs" / "layouts.md")
    [text] = texts(sheetgen.make("sos", layouts="mine", size=8).pdf())
    assert all(words in text for words in ("SOS", "8×8 squares", "Write an S or an O"))


def test_the_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run `make docs`"


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text("utf-8")] == []


def test_every_key_of_a_layout_is_documented():
    def missing(kind, text):
        return [key for key in keys_of(kind) if not re.search(f"`{key}[` ]", text)]

    rows = dict(re.findall(r"^\| `([\w-]+)` \|(.*)", text_of("parts.md"), re.M)[::-1])
    rows["ledger"] += rows["table"]
    assert [
        (name, key) for name in parts.KINDS for key in missing(parts.kind_named(name, ""), rows[name])
    ] == []
    assert missing(Placing, text_of("parts.md")) == missing(Shape, text_of("parts.md")) == []
    assert missing(GameKeys, text_of("layouts.md")) == missing(ViewKeys, text_of("layouts.md")) == []


def test_every_limit_is_stated():
    def spellings(name, value):
        return (
            [f"{value // 2**20} MB"]
            if name.endswith("BYTES")
            else [f"{part:,}" for part in (value if isinstance(value, tuple) else [value])]
        )

    stated = set(re.findall(r"\d[\d,]*\d(?: MB)?|\d MB", text_of("limits.md")))
    assert [
        name
        for name, value in vars(limits).items()
        if name.isupper() and not stated >= set(spellings(name, value))
    ] == []


def test_the_public_names_are_the_documented_ones():
    members = [name for name in vars(sheetgen.Printout) if not name.startswith("_")]
    assert [name for name in [*sheetgen.__all__, *members] if f"`{name}" not in text_of("api.md")] == []
