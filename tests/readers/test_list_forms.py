"""Lists as schools, forms, flashcard programs and chats save them. Lines are parted by " / " here."""

import pytest

from sheetgen.base.errors import InputError
from sheetgen.readers.list_choice import ListChoice
from sheetgen.readers.text import PastedText
from sheetgen.readers.words import read_list, read_words
from tests.readers.workbooks import workbook


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.csv", names=False, **choice):
        """Return the entries, with | between them, and the one note."""
        text, notes = content.replace(" / ", "\n") if isinstance(content, str) else "", []
        (tmp_path / name).write_bytes(text.encode() or content)
        source = PastedText(text) if name == "typed" else tmp_path / name
        entries = read_words(source, notes.append, names=names, choice=ListChoice(**choice))
        assert len(notes) < 2
        return "|".join(entries), "".join(notes)

    return read


PEOPLE = [
    "Marca temporal,Dirección de correo electrónico,¿Cómo te llamas? / 1/2/26 9:00,a@b.es,Ana Gil"
    " / 1/2/26 9:05,c@d.es,Luc Roy",
    "Horodateur;Adresse e-mail;Nom et prénom;Présence / 01/02/2026;a@b.fr;Ana Gil;Oui"
    " / 01/02/2026;c@d.fr;Luc Roy;Oui",
    "Zeitstempel,Wie heißt du?,Kommst du? / 01.02.2026 09:00,Ana Gil,Ja / 01.02.2026 09:10,Luc Roy,Ja",
    "ID,Start time,Email,Name,What is your name? / 1,2/1/26,anonymous,,Ana Gil / 2,2/1/26,anonymous,,Luc Roy",
    "Parent name,Child's name,Allergies / Eva Gil,Ana Gil,nuts / Guy Roy,Luc Roy,",
    "Teacher Name,Student,Room / Ms Day,Ana Gil,4 / Ms Day,Luc Roy,4",
    "Student,Student Name / S1001,Ana Gil / S1002,Luc Roy",
    "Username,Display name,Last login / agil,Ana Gil,today / lroy,Luc Roy,never",
    "Nom;Prénom;Classe / Gil;Ana;CM1 / Roy;Luc;CM1",
    "NOM DE FAMILLE;PRÉNOM DE L'ÉLÈVE / Gil;Ana / Roy;Luc",
    "Nr.;Name;Vorname;Klasse / 1;Gil;Ana;3a / 2;Roy;Luc;3a",
    "Nachname\tVorname / Gil\tAna / Roy\tLuc",
    "Nº;Apellidos;Nombre;Curso / 1;Gil;Ana;3º / 2;Roy;Luc;3º",
    "Primer apellido,Segundo apellido,Nombre / Gil,,Ana / Roy,,Luc",
    "Apellidos y nombre,DNI / Ana Gil,123X / Luc Roy,456Y",
    "first_name,last_name,email / Ana,Gil,a@b.org / Luc,Roy,c@d.org",
    "LastName,FirstName,MiddleName / Gil,Ana,Sol / Roy,Luc,",
    "Legal Forename,Preferred Forename,Surname / Anabel,Ana,Gil / Lucien,Luc,Roy",
    "Guardian First Name,Guardian Last Name,First,Last / Eva,Paz,Ana,Gil / Guy,Roy,Luc,Roy",
    "Name,First name / Ana Gil,Ana / Luc Roy,Luc",
    "Hill School,, / Teacher:,Ms Day, / ,, / UPN,Pupil,Reg / A12,Ana Gil,3A / A13,Luc Roy,3A / Total,2,",
    "Name,1,2,3 / Ana Gil,5,6,7 / Luc Roy,2,4,6",
    "Name,Table / Ana Gil,1 / Name,Table / Luc Roy,2",
    "Player 1,Player 2 / Ana Gil,Luc Roy",
    "a@b.org,Ana Gil / c@d.org,Luc Roy",
    "P001,Ana Gil,Yes / P002,Luc Roy,Yes",
    "Mrs,Ana Gil / Dr,Luc Roy",
    "Adult,Ana Gil / Child,Luc Roy",
    "Ana Gil,Student / Luc Roy,Teacher",
    "Ana Gil,Guest,Table 1 / Luc Roy,Host,Table 2",
    "Ana Gil, a@b.org / Luc Roy, c@d.org",
    "Ana Gil <a@b.org>; Luc Roy <c@d.org>",
    "Ana Gil - vegetarian / Luc Roy - no nuts",
    "Gästeliste / Ana Gil / Luc Roy",
    "Liste des invités / Ana Gil / Luc Roy",
    "Nombre del alumno / Ana Gil / Luc Roy",
    "Schüler/in / Ana Gil / Luc Roy",
    "Class 4B / Ana Gil / Luc Roy",
    "Summer party /  / Name / Ana Gil / Luc Roy",
    "Who's coming: / 1. Ana Gil / 2. Luc Roy",
    "[01/02/2026, 09:00:10] Ana Gil: count me in / [01/02/2026, 09:02:00] Luc Roy: me too",
    "01/02/2026, 09:00 - Eva: Ana Gil / 01/02/2026, 09:02 - Eva: Luc Roy",
    '{"guests": [{"id": 1, "name": {"first": "Ana", "last": "Gil"}},'
    ' {"id": 2, "name": {"first": "Luc", "last": "Roy"}}]}',
    "BEGIN:VCARD / FN:Ana Gil / END:VCARD / BEGIN:VCARD / FN;CHARSET=UTF-8:Luc Roy / END:VCARD",
]


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize("content", PEOPLE)
def test_people_are_found(read, content, name):
    assert read(content, name, names=True)[0] == "Ana Gil|Luc Roy"


WORDS = [
    "Nº;Palabra;Definición / 1;sol;una estrella / 2;mar;agua salada / 3;pan;se come",
    "Catégorie;Mot;Indice / nature;sol;il brille / nature;mar;salée / repas;pan;à manger",
    "Wortart,Vokabel,Übersetzung / Nomen,sol,Sonne / Nomen,mar,Meer / Nomen,pan,Brot",
    "Word class,Target word / noun,sol / noun,mar / noun,pan",
    "Term,Week,Spelling word / Autumn,1,sol / Autumn,1,mar / Spring,2,pan",
    "Term,Thing / Autumn,sol / Autumn,mar / Autumn,pan",
    "Español,Inglés / sol,sun / mar,sea / pan,bread",
    "spanish,english / sol,sun / mar,sea / pan,bread",
    "Front,Back / sol,sun / mar,sea / pan,bread",
    "term,definition / sol,the sun / mar,the sea / pan,bread",
    "Question,Answer / What shines?,sol / What is wet?,mar / What is baked?,pan",
    "Thing,Place / sol,sky / mar,coast / pan,shop",
    "thing,place,uses / sol,sky,4 / mar,coast,2 / pan,shop,7",
    "el;sol / la;mar / el;pan",
    "n.,sol / v.,mar / adj.,pan",
    "w1,sol / w2,mar / w3,pan",
    "easy,sol / easy,mar / hard,pan",
    "noun, sol / noun, mar / verb, pan",
    "sol\tsun, star / mar\tsea / pan\tbread",
    "sol - the sun, a star / mar - the sea / pan - bread, or a loaf",
    "sol = sun / mar = sea / pan = bread",
    "1. **sol**: The sun / 2. **mar**: The sea / 3. **pan**: Bread",
    "sol     sun / mar     sea / pan     bread",
    "Palabras / sol / mar / pan",
    "Mots de la semaine / sol / mar / pan",
    "Lernwörter / sol / mar / pan",
    "Spanish /  / sol / mar / pan",
    "**Words** / * sol / * mar / * pan",
    "Words / ===== / sol / mar / pan",
    "Words: sol, mar, pan",
    "--- / title: Mine / --- / - [x] `sol` / - [mar](mar.md) /   + _pan_",
    "| # | Spanish | English | / |---|:--|--| / | 1 | **sol** | sun | / | 2 | mar | sea |"
    " / | 3 | pan | bread |",
    "1) sol\t3) pan / 2) mar",
    "1. sol 2. mar 3. pan",
    "1 sol / 2 mar / 3 pan",
    "a) sol / b) mar / c) pan",
    "1️⃣ sol / 2️⃣ mar / 3️⃣ pan",
    "☐ sol / ☐ mar / ☐ pan",
    "[1/2/26, 9:00 AM] Eva: sol / mar / [1/2/26, 9:01 AM] Guy: pan",
    '["sol", "mar", "pan",]',
    "['sol', 'mar', 'pan']",
    '{"title": "Mine", "words": ["sol", "mar", "pan"], "tags": ["x"]}',
    '{"sky": ["sol"], "rest": ["mar", "pan"]}',
    '{"sol": "sun", "mar": "sea", "pan": "bread"}',
    '[["sol", "sun"], ["mar", "sea"], ["pan", "bread"]]',
    '{"id": 1, "word": "sol"} / {"id": 2, "word": "mar"} / {"id": 3, "word": "pan"}',
    "#separator:Semicolon / #guid column:1 / #deck column:2 / xq;Mine;<i>sol</i>[sound:a.mp3];sun"
    ' / yr;Mine;{{c1::mar}};sea / zs;Mine;"<div>pan</div>";bread',
    "#separator:tab / #columns:Back\tFront / sun\tsol / sea\tmar / bread\tpan",
    "<b>sol</b>\tsun / mar<br>\tsea / pan\tbread&nbsp;roll",
]


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize("content", WORDS)
def test_words_are_found(read, content, name):
    assert read(content, name)[0] == "sol|mar|pan"


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Book fair / Class trip / Vocabulary / Reading", False),
        ("Spelling / Reading / Art", False),
        ("words / birds / herds", False),
        ("February / because / friend / island", False),
        ("Week 1 / Week 2 / Half term", False),
        ("ABBA - Waterloo / Queen - Bicycle Race", False),
        ("2 + 2 = 4 / 3 + 3 = 6", False),
        ("1 potato / 2 potato / 3 potato", False),
        ("<b> / <i> / a*b*c / snake_case_name / R&D", False),
        ("[blank] / {x} / plum", False),
        ("Guest (Eva) / Ana Gil / Luc Roy", True),
        ("Player 1 / Player 2 / Ana Gil", True),
        ("Team A / Team B", True),
        ("Ana Gil / Name / Luc Roy", True),
        ("Christian / Ana / Luc", True),
        ("A. Gil / B. Roy / C. Paz", True),
        ("Gil, Ana / Roy, Luc, III / Paz, Eva", True),
    ],
)
def test_in_doubt_every_line_is_kept(read, content, names):
    assert read(content, "list.txt", names)[0] == content.replace(" / ", "|")


@pytest.mark.parametrize(
    "content",
    [
        "le mot;word / le pain;bread",
        "name,nombre / sun,sol",
        "Hund,dog / Frage,question",
        "word,a unit / sun,a star",
    ],
)
def test_a_pair_of_heading_words_is_still_a_pair(read, content):
    assert read(content)[0].count("|") == 1


def test_the_top_cell_of_a_spreadsheet_stands_out_unless_it_is_like_the_next(read):
    assert read("Word / Paris / Rome")[0] == "Paris|Rome"
    assert read("Word / Paris / Rome", "list.txt")[0] == "Word|Paris|Rome"
    assert read("Word / Worm / Rome")[0] == "Word|Worm|Rome"


def test_labels_come_off_lines_of_entries(read):
    entries, note = read("Birds: hen, owl, wren / Fish: cod, eel, ray", "list.txt")
    assert entries == "hen|owl|wren|cod|eel|ray" and '"Birds" and "Fish"' in note


def test_a_typed_list_has_no_heading_unless_it_is_a_table(read):
    assert read("Name / Ana / Luc", "typed", names=True)[0] == "Name|Ana|Luc"
    assert read("Name / Ana / Luc", "typed", names=True, header=True)[0] == "Ana|Luc"
    assert read("Name, Ana, Luc", "typed", names=True, header=True) == ("Name|Ana|Luc", "")
    assert read("Age\tName / 7\tAna / 8\tLuc", "typed", names=True)[0] == "Ana|Luc"


@pytest.mark.parametrize(
    ("content", "choice", "entries"),
    [
        ("Word,Inglés / sol,sun / mar,sea", {"column": "ingles"}, "sun|sea"),
        ("Word,Inglés / sol,sun / mar,sea", {"column": "2", "header": False}, "Inglés|sun|sea"),
        ("Hot,Cold / sun,ice / fire,snow", {"column": "Cold"}, "ice|snow"),
        ("Hot,Cold / sun,ice / fire,snow", {"header": True}, "sun|fire"),
        ("Gil,Ana / Roy,Luc", {"column": "2+1", "names": True}, "Ana Gil|Luc Roy"),
        ("Ana, Luc, Jr. / Eva", {"column": "all", "names": True}, "Ana|Luc, Jr.|Eva"),
        ("ABBA - Waterloo / Queen - Innuendo", {"column": "2"}, "Waterloo|Innuendo"),
        ("Animals / Cat / Dog", {"header": True}, "Cat|Dog"),
        ("Word / cat / dog", {"header": False}, "Word|cat|dog"),
        ('{"sky": ["sun"], "sea": ["cod", "eel"]}', {"column": "sea"}, "cod|eel"),
    ],
)
def test_the_user_overrules_the_guess(read, content, choice, entries):
    assert read(content, **choice)[0] == entries


@pytest.mark.parametrize(
    ("content", "choice", "cause"),
    [
        ("Word,Hint / sol,sun", {"column": "Clue"}, 'no column "Clue". Its headings are "Word" and "Hint"'),
        ("sol,sun / mar,sea", {"column": "3"}, "from 1 to 2"),
        ("sol,,sun / mar,,sea", {"column": "2"}, "is empty"),
        ("Name,Age / Ana,#REF! / #N/A,7", {"names": True}, r"the cell A3 \(#N/A\)"),
        ("<html><p>sol</p></html>", {}, "is a web page"),
        ('["sol", / "mar" "pan"]', {}, "line 2: this is not sound JSON"),
    ],
)
def test_a_refusal_names_the_cause(read, content, choice, cause):
    with pytest.raises(InputError, match=cause):
        read(content, **choice)


def test_one_note_says_what_how_many_and_which_option(read):
    _, note = read("Email,Name,Coming? / a@b.org,Ana,Yes / c@d.org,Luc,Sorry / e@f.org,,Yes", names=True)
    for part in ('2 names under "Name"', '"Email"', "--name-column", "--no-header", '"Luc", who', "e@f.org"):
        assert part in note


def test_lists_side_by_side_are_all_read(read):
    content = workbook(Sheet=[["Words 1", None, "Words 2"], ["sol", None, "pan"], ["mar"]])
    assert read(content, "list.xlsx")[0] == "sol|mar|pan"


def test_an_entry_comes_with_the_rest_of_its_row():
    sol, mar = read_list(PastedText("Nivel,Palabra,Pista\n1,sol,brilla\n2,mar,"), [].append)
    assert sol[:3] == ("sol", 2, {"Nivel": "1", "Pista": "brilla"})
    assert (sol.beside("hint"), mar.beside("hint"), mar.beside("size", "level")) == ("brilla", "", "2")
    assert read_list(PastedText("sol\tsun\nmar\tsea"), [].append)[1].cells == {"2": "sea"}
