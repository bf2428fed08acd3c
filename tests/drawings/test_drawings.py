"""Every page is drawn as it is stored, and every kind of page is stored."""

import shutil

import pytest

from tests.drawings.cases import BOUND_PAGES, CASES
from tests.drawings.comparing import changes
from tests.drawings.folders import EXPECTED, PICTURES, RECORDS, layout_names
from tests.drawings.reporting import report

BY_NAME = {case.name: case for case in CASES}


@pytest.mark.parametrize("name", BY_NAME)
def test_drawn_as_stored(name):
    case, renew = BY_NAME[name], f"`make drawings ONLY={name}`"
    if not (case.record_file.exists() and case.drawing_file.exists()):
        pytest.fail(f"{name} has no stored drawing or no record. Run {renew}.", pytrace=False)
    if found := changes(case.stored(), case.printed()):
        message = report(found, PICTURES / name)
        pytest.fail(f"{name} has changed.\n{message}\nIf you meant that, run {renew}.", pytrace=False)
    shutil.rmtree(PICTURES / name, ignore_errors=True)


def test_every_sheet_has_a_case_at_its_defaults():
    drawn = {case.made.command for case in CASES if case.made and not (case.made.options or case.options)}
    assert not set(layout_names("sheets")) - drawn, "Add a row to tests/drawings/cases.py."


@pytest.mark.parametrize("layout", layout_names("pages"))
def test_every_bound_page_is_in_a_drawing(layout):
    assert layout in BOUND_PAGES, "Add it to BOUND_PAGES in tests/drawings/cases.py."
    name, words = BOUND_PAGES[layout]
    assert any(mark.detail == words for page in BY_NAME[name].stored() for mark in page.marks)


def test_every_stored_file_has_a_case():
    used = {file for case in CASES for file in (case.drawing_file, case.record_file)}
    assert not {*EXPECTED.glob("*.txt"), *RECORDS.glob("*.json")} - used, "Delete these, or add their rows."


def test_no_two_cases_share_a_name():
    assert len(BY_NAME) == len(CASES)
