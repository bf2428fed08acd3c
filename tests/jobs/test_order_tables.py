"""An order table prints what its owner sees, and says what it had to assume."""

import pytest

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.jobs.jobfile import read_job


def job_in(path):
    notes = []
    job, mistakes = read_job(path, Catalogue(), notes.append)
    return [dict(entry.values) for entry in job.entries], " ".join(notes), " ".join(map(str, mistakes))


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "orders.csv").write_text(text, "utf-8")
        return job_in(tmp_path / "orders.csv")

    return read


@pytest.mark.parametrize(
    ("heading", "cells", "titles"),
    [
        ("Title", ["Dr.", "Mr & Mrs", "Wing Cdr"], [None, None, None]),
        ("Title", ["Frau", "Quiz night"], [None, "Quiz night"]),
        ("Title", ["Mr Men", "Miss Marple"], ["Mr Men", "Miss Marple"]),
        ("Heading", ["Doctor"], ["Doctor"]),
    ],
)
def test_a_person_s_title_heads_no_sheet(read, heading, cells, titles):
    values, notes, _ = read("\n".join([f"{heading},Game", *(f"{cell},sim" for cell in cells)]))
    assert [row.get("title") for row in values] == titles
    assert ('head the column "Heading"' in notes) == (None in titles)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Game,Quantity\nsim,4\nsim,\nsim,–", "rows 3 and 4"),
        ("Game,Qty\nsim,", "row 2"),
        ("Game,Copies\nsim,2\nsim,", "row 3"),
        ("Game,Qty,Copies\nbooklet,,2\nsim,,2\nsim,2,", "row 3"),
    ],
)
def test_rows_with_no_quantity_are_named(read, text, rows):
    assert f"{rows}: no quantity" in read(text)[1]


def test_a_table_without_quantities_gets_no_note(read):
    assert read("Game\nsim")[1] == ""


def test_a_quantity_beside_copies(read):
    values, _, mistakes = read("Game,Qty,Sets\nsim,4,5\nbook,4,5")
    assert values[0] == {"count": "4", "copies": "5"}
    assert "a book takes only copies" in mistakes


def test_errors_stop_only_the_columns_that_are_read(read):
    assert read("Game,Qty,Price\nsim,2,#REF!\nTotal,#REF!,")[0] == [{"count": "2"}]
    with pytest.raises(InputError, match=r"A3 \(#N/A\) and B4 \(#VALUE!\)"):
        read("Game,Qty\nsim,2\n#N/A,2\nsim,#VALUE!")


def test_reference_cases(shared):
    def case(name):
        return job_in(shared / "cases" / f"orders-{name}")

    values, notes, _ = case("hidden.xlsx")
    assert len(values) == 2 and "hidden" in notes
    assert case("merged.xlsx")[0] == [{"count": "30", "paper": "Letter", "large-print": "yes"}] * 2
    assert case("honorific.csv")[0] == [{"count": "3"}, {"count": "2"}]
    assert "rows 3, 4 and 5: no quantity" in case("blank-qty.csv")[1]
    assert "a booklet takes only copies" in case("qty-copies.csv")[2]
