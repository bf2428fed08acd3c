"""A user's layouts: what they can do, and how their mistakes are reported."""

import pytest

import sheetgen
from sheetgen.layout import parts
from sheetgen.layout.specs import Placing
from sheetgen.schema.fields import keys_of
from tests.pages import cli, pictures, texts

BOARD = 'title = "Mine"\n[parts.board]\npart = "grid"\nrows = 3\ncols = 3\n'


@pytest.fixture
def folder(tmp_path):
    def write(**files):
        for name, text in files.items():
            path = tmp_path / (name.replace("__", "/") + ".toml")
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path

    return write


def saying(expression):
    return f'title = "Mine"\n[parts.words]\npart = "text"\ntext = """{expression}"""\n'


@pytest.mark.parametrize("game", ["sudoku", "battleships", "yahtzee"])
def test_a_printed_layout_copied_into_a_folder_prints_the_same(game, folder):
    own = folder(**{f"sheets__{game}": cli("layout", game).stdout})
    assert sheetgen.make(game, layouts=own, seed=1).pdf() == sheetgen.make(game, seed=1).pdf()


@pytest.mark.parametrize("name", ["sheets__My_Game", "my-game"])
def test_a_file_becomes_a_command_with_its_options(name, folder):
    own = folder(
        **{
            name: saying("Side {{ side_length * 2 }}")
            + "[options.Side_Length]\ndefault = 4\nhelp = 'How long.'"
        }
    )
    assert "Side 14" in texts(cli("my-game", "--layouts", own, "--side-length", 7, "-o", "-").stdout_bytes)[0]
    assert "How long." in cli("--layouts", own, "my-game", "--help").stdout
    assert "my-game" in cli("list", f"--layouts={own}").stdout


def test_a_restyle_gives_only_what_differs_and_deals_the_same(folder):
    own = folder(
        sheets__armada='extends = "battleships"\ntitle = "Armada"\n[parts.shots]\ntitle = "Salvoes"',
        sheets__sudoku='extends = "sudoku"\n[options.size]\ndefault = 6',
    )
    restyled = sheetgen.make("armada", layouts=own, placed=True, seed=1)
    assert all(words in texts(restyled.pdf())[0] for words in ("Armada", "Salvoes", "My ships", "2 players"))
    assert restyled.sheets[0].data == sheetgen.make("battleships", placed=True, seed=1).sheets[0].data
    assert sheetgen.make("sudoku", layouts=own).sheets[0].data["size"] == 6


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_layout_saved_by_notepad_reads_like_a_clean_one(encoding, folder):
    own = folder(mine=saying("Café").replace("\n", "\r\n").encode(encoding))
    assert "Café" in texts(sheetgen.make("mine", layouts=own).pdf())[0]


def test_a_users_theme_and_card_reach_the_sheet(folder):
    own = folder(
        themes__school='accent = "#cc0000"',
        rules__sim='name = "Sim"\nturn = [{ text = "Our own way.", panel = "House" }]',
    )
    pdf = sheetgen.make("sim", layouts=own, theme="school").pdf()
    assert "House Our own way." in texts(pdf)[0]
    assert (204, 0, 0) in {colour for _, colour in pictures(pdf)[0].getcolors(100_000)}


def test_an_options_text_is_never_evaluated(folder):
    own = folder(mine=saying("Say {{ word }}") + "[options.word]\ndefault = 'x'")
    assert "Say {{ 7*7 }}" in texts(sheetgen.make("mine", layouts=own, word="{{ 7*7 }}").pdf())[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BOARD + "colums = 3", '[parts.board]: there is no key "colums". Did you mean "cols"?'),
        (BOARD.replace("rows = 3", 'rows = "three"'), "[parts.board]: rows must be a whole number"),
        (BOARD.replace("rows = 3", "rows = 1000000"), "rows must be from 1 to 100"),
        (BOARD.replace("rows = 3\n", ""), 'add the missing key "rows"'),
        (BOARD.replace('"grid"', '"gird"'), 'no kind of part "gird"'),
        (BOARD + 'cells = [["a"]]', "cells must have 3 rows of 3"),
        (BOARD + "shaded = [[3, 0]]", "outside the grid"),
        (BOARD + 'like = "board"', "loop"),
        (BOARD + '[parts.loop]\narrange = "loop board"', "holds itself"),
        ('arrange = "bord"\n' + BOARD, 'no part "bord". Did you mean "board"?'),
        ('arrange = "board ("\n' + BOARD, "leaves a bracket open"),
        (f'arrange = "{"(" * 50}board{")" * 50}"\n' + BOARD, "nested more than 16"),
        ("cell = [9, 3]\n" + BOARD, "least size first"),
        ("cell = [nan, 3]\n" + BOARD, "cell must be"),
        ('accent = "mauve"\n' + BOARD, 'no accent "mauve"'),
        ('generator = "sodoku"\n' + BOARD, 'Did you mean "sudoku"?'),
        ('generator = "fleet"\n' + BOARD, "needs the option"),
        ("format = 2\n" + BOARD, "Upgrade sheetgen"),
        (BOARD + "[options.paper]\ndefault = 1", "every sheet has --paper"),
        (BOARD + "[options.size]\ndefault = 1\nrange = [2, 3]", "the default is wrong"),
        ('extends = "mine"', "loop: mine > mine"),
        ('extends = "batleships"', 'Did you mean "battleships"?'),
        ('title = "Mine"', "nothing to print"),
        ("title = Mine", "line 1"),
        ("title = “Mine”", "straight quotes"),
        ("a = " + "[" * 2000 + "]" * 2000, "nested more than 16"),
        ("a" + ".a" * 50_000 + " = 1", "nested more than 16"),
        (saying("{{ answr }}"), 'Did you mean "answer"?'),
        (saying("{{ 1 +"), "does not close it"),
        (saying("{{ 1 + }}"), "key text: cannot work out"),
        (saying("{{ 1 / 0 }}"), "division by zero"),
        (saying("{% for x in y %}"), "statements are not allowed"),
        (saying("{{ ''.__class__ }}"), "no '__class__'"),
        (saying("{{ 'a'.ljust(999999999) }}"), "no 'ljust'"),
        (saying("{{ 'a' | center(999999999) }}"), "center"),
        (saying("{{ '%999999999d' % 1 }}"), "needs two numbers"),
        (saying("{{ 9 ** (9 ** 9) }}"), "too large"),
        (saying("{{ 'a' * 10 ** 10 }}"), "limit of 1,000,000"),
        (saying("{{ [[[0] * 999] * 999] * 999 }}"), "limit of 1,000,000"),
        (saying("{{ range(10 ** 10) }}"), "limit of 1,000,000"),
        (saying("{{ range(9999) | join('x' * 9999) }}"), "limit of 1,000,000"),
        (saying("{{ [1] | batch(999999999, 0) }}"), "limit of 1,000,000"),
        (saying("{{ " + "(" * 400 + "1" + ")" * 400 + " }}"), "nested too deeply"),
        (
            BOARD
            + 'cells = [{ each = "{{ range(9999) }}", value = [{ each = "{{ range(9999) }}", value = 1 }] }]',
            "limit",
        ),
    ],
    ids=lambda value: value[-40:],
)
def test_a_mistake_is_reported_with_its_file_and_cause(text, said, folder):
    result = cli("mine", "--layouts", folder(mine=text), "-o", "-")
    assert result.exit_code == 2
    assert "mine.toml" in result.stderr
    assert said in result.stderr


def test_a_long_chain_of_extends_is_refused(folder):
    own = folder(**{f"link{number}": f'extends = "link{number + 1}"' for number in range(12)})
    with pytest.raises(sheetgen.InputError, match="limit of 10 files"):
        sheetgen.make("link0", layouts=own)


def test_a_broken_layout_does_not_stop_the_others(folder):
    assert cli("pictionary", "--layouts", folder(mine="?"), "-o", "-").exit_code == 0


@pytest.mark.parametrize("kind", parts.KINDS)
def test_no_part_has_a_key_that_every_part_takes(kind):
    assert not set(keys_of(parts.kind_named(kind, ""))) & {*keys_of(Placing), "part", "when", "like"}
