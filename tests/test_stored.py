"""What users stored with a released version still opens whole. Add to `stored/`; never edit it."""

import json
import tomllib
from pathlib import Path

import pytest

import sheetgen
from tests.pages import texts

STORED = Path(__file__).with_name("stored")


def stored(pattern):
    paths = sorted(STORED.glob(f"*/{pattern}"))
    return pytest.mark.parametrize("path", paths, ids=[str(path.relative_to(STORED)) for path in paths])


def printed(printout, folder):
    return " ".join(text for path in printout.save(folder / "out.pdf") for text in texts(path))


@stored("records/*.json")
def test_a_record_prints_with_all_its_data(path, tmp_path):
    record, printout = json.loads(path.read_text("utf-8")), sheetgen.reprint(path)
    assert [sheet.data for sheet in printout.sheets] == [sheet["data"] for sheet in record["sheets"]]
    text = printed(printout, tmp_path).replace(" ", "")
    assert text
    for sheet in record["sheets"]:
        data = sheet["data"]
        words = [*data.get("words", []), *data.get("prompts", []), *data.get("entrants", [])]
        assert all(word.replace(" ", "") in text for word in words)
        if "grid" in data and "ships" not in data:
            assert "".join(str(cell) for row in data["grid"] for cell in row if cell).replace(
                " ", ""
            ) in text.replace("Free", "")


@stored("layouts/sheets/*.toml")
def test_a_layout_prints_in_a_stored_theme(path, tmp_path):
    printout = sheetgen.make(path.stem, layouts=path.parents[1], theme="school", seed=1)
    assert tomllib.loads(path.read_text("utf-8"))["title"] in printed(printout, tmp_path)


@stored("layouts/rules/*.toml")
def test_a_card_prints_its_rules(path, tmp_path):
    card = tomllib.loads(path.read_text("utf-8"))
    text = printed(sheetgen.make("rules", games=[path.stem], layouts=path.parents[1], card="page"), tmp_path)
    rules = [rule for key in ("setup", "turn", "winning", "house-rules") for rule in card.get(key, [])]
    assert rules
    for rule in rules:
        assert (rule if isinstance(rule, str) else rule["text"])[:25] in text
