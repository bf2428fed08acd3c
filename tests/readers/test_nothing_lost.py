"""Whatever the form of a list, each entry is read or is named in the note."""

import json
import os
import random

import pytest

from sheetgen.readers.text import PastedText
from sheetgen.readers.words import read_words
from tests.readers.workbooks import workbook

LISTS = int(os.environ.get("SHEETGEN_LISTS", 40))
ORDINARY = (
    "otter,plum,river,ice cream,sports day,school bus,o'clock,piñata,la mesa,der Hund,le pain,Ana Gil,"
    "Luc Roy,February,yo-yo,kettle,moon,head teacher,Straße,forêt"
)
LIKE_HEADINGS = (
    "word,words,name,answer,date,term,spelling,vocabulary,guest,child,team,player,class,table,level,hint,"
    "first name,surname,total,list,word list,week 3,English,Spanish,palabra,nombre,mot,nom,Wort,Vorname,"
    "question,front,back,email,note,no,yes,noun,student,shopping list"
)


def lines(pattern, top=""):
    return lambda words: top + "".join(pattern.format(w=w, n=n) + "\n" for n, w in enumerate(words, 1))


def wrapped(words):
    return "\n".join(", ".join(words[at : at + 3]) for at in range(0, len(words), 3))


def two_columns(words):
    items, half = [f"{n}. {word}" for n, word in enumerate(words, 1)], (len(words) + 1) // 2
    return "\n".join("  ".join(items[at::half]) for at in range(half))


FORMS = {
    "plain.txt": lines("{w}"),
    "plain.csv": lines("{w}"),
    "spaced.txt": lines("{w}\n"),
    "titled.txt": lines("{w}", "For Friday:\n"),
    "numbered.txt": lines("{n}. {w}"),
    "bullets.md": lines("- [ ] **{w}**", "## Mine\n"),
    "table.md": lines("| {w} | clue {n} |", "| Entry | Hint |\n| --- | --- |\n"),
    "line.txt": ", ".join,
    "line.csv": ",".join,
    "wrapped.txt": wrapped,
    "columns.txt": two_columns,
    "pairs.txt": lines("{w} - means thing {n}"),
    "pairs.csv": lines("{w};a clue for it {n}"),
    "counted.csv": lines("{n},{w}"),
    "sorted.csv": lines("noun,{w}"),
    "headed.csv": lines("p{n}@example.org,{w}", "Email,Name\n"),
    "anki.txt": lines("<b>{w}</b>\tclue {n}", "#separator:tab\n#html:true\n"),
    "array.json": json.dumps,
    "records.json": lambda words: json.dumps([{"id": n, "name": w} for n, w in enumerate(words)]),
    "page.xls": lambda words: "<table>" + lines("<tr><td>{w}</td></tr>")(words) + "</table>",
    "plain.xlsx": lambda words: workbook(Sheet=[[word] for word in words]),
    "typed": ", ".join,
    "typed-lines": lines("{w}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_entry_is_read_or_named(form, tmp_path):
    for seed in range(LISTS // 8 if form.endswith(".xlsx") else LISTS):
        chance, notes = random.Random(f"{form}/{seed}"), []
        words = chance.sample(ORDINARY.split(","), chance.randint(2, 9))
        words += chance.sample(LIKE_HEADINGS.split(","), chance.randint(1, 5))
        words = list(map(chance.choice([str, str, str.capitalize, str.upper]), words))
        chance.shuffle(words)
        content, path = FORMS[form](words), tmp_path / form
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        source = PastedText(content) if form.startswith("typed") else path
        read = read_words(source, notes.append, names=seed % 2 == 1)
        lost = [word for word in words if word not in read]
        assert all(f'"{word}' in "".join(notes) for word in lost), (content, read, notes)
        assert len(notes) < 2 and all(f"read {len(read)} " in note for note in notes)
        # Only a heading at the top or a total at the foot may go, and never from a typed list.
        assert set(lost) <= (set() if source is not path else {words[0], words[-1]}), (content, notes)
