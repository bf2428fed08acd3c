"""Lists from the reference data that release 1.0 misread."""

import pytest

from sheetgen.base.errors import InputError
from sheetgen.readers.words import read_words

# Each has its count, its first and last entries, and a part of its note.
WORDS = {
    "heading-in-list.txt": (6, "Sports day", "Lunch", ""),
    "fruit-wrapped.txt": (12, "apple", "plum", ""),
    "spelling-wor.txt": (5, "word", "worth", "--header"),
    "false-header.csv": (9, "la respuesta", "la tiza", "--column"),
    "header-as-entry.csv": (9, "gato", "rio", "--no-header"),
    "category-column.csv": (9, "swim", "toad", "column 2"),
    "two-word-columns.xlsx": (4, "cat", "cow", ""),
    "numbered-two-columns.txt": (6, "cat", "owl", ""),
    "bullets.txt": (9, "otter", "hare", ""),
    "markdown.md": (9, "otter", "hare", ""),
    "json-words.json": (9, "otter", "hare", ""),
    "anki.txt": (9, "otter", "brown hare", ""),
    "html-export.xls": (3, "cat", "hen", ""),
    "emoji.txt": (9, "🎉 party", "toad", ""),
}
NAMES = {
    "guests-plus-one.txt": (6, "Ada Obi", "Ed Go", ""),
    "guests-child-adult.csv": (4, "Ada", "Di", "--name-column"),
    "guests-two-a-line.txt": (3, "Ada, Bo", "Eli", '"Ada, Bo" is one person'),
    "surname-first-jr.txt": (4, "Smith, John", "Obi, Ada", ""),
    "google-form.csv": (3, "Ada Obi", "Cy Po", '"Bo Li", who answered No'),
    "student-first-last.csv": (3, "John Smith", "Ada Obi", ""),
    "school-export.csv": (3, "John Smith", "Ada Obi", ""),
    "roster-column.csv": (3, "Tilly Rose Marsh", "Ivy Lund", ""),
    "alumnos.csv": (3, "Lucía", "Marta", '"Nombre"'),
    "guests-filtered.xlsx": (3, "Ada", "Ed", "hidden"),
}


@pytest.mark.parametrize("name", [*WORDS, *NAMES])
def test_a_reference_list_reads_as_its_owner_sees_it(shared, name):
    *expected, said = (WORDS | NAMES)[name]
    notes = []
    entries = read_words(shared / "cases" / name, notes.append, names=name in NAMES)
    assert [len(entries), entries[0], entries[-1]] == expected
    assert len(notes) < 2 and said in "".join(notes)
    assert not set("<>*[]#") & set("".join(entries))


def test_error_cells_are_refused_by_name(shared):
    with pytest.raises(InputError, match=r"A3 \(#N/A\) and A4 \(#REF!\)"):
        read_words(shared / "cases/guests-errors.xlsx", print, names=True)
