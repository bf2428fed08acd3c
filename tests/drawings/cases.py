"""What is drawn. To add a case, add a row and run `make drawings`.

A row is a name, a record and printing options. Answers and callers' sheets are a case's later pages.
"""

from tests.drawings.case import Case, Made
from tests.drawings.folders import HERE, layout_names

LOGO = str(HERE / "logo.png")
NAMES = ["Ada", "Bo", "Chidi"]
FIVE_NAMES = [*NAMES, "Dee", "Zoë"]

CASES = [
    # Every sheet at its defaults, and then the choices that change what it draws.
    Case("battleships", Made("battleships")),
    Case("battleships-placed", Made("battleships", placed=True, size=8)),
    Case("bingo", Made("bingo")),
    Case("bingo-two-dice", Made("bingo", dice="two", size=4)),
    Case("bingo-75", Made("bingo-75")),
    Case("bingo-75-single-winner", Made("bingo-75", count=4, single_winner=True)),
    Case("bingo-75-named", Made("bingo-75", for_=NAMES), pages=[1]),
    Case("bingo-90", Made("bingo-90")),
    Case("chess-score", Made("chess-score")),
    Case("dominoes-score", Made("dominoes-score")),
    Case("dots-and-boxes", Made("dots-and-boxes")),
    Case("fill-in-bingo", Made("fill-in-bingo")),
    Case("four-in-a-row", Made("four-in-a-row")),
    Case("hangman", Made("hangman")),
    Case("hangman-12-lives", Made("hangman", lives=12)),
    Case("hangman-gentle", Made("hangman", gentle=True)),
    Case("hangman-gentle-12-lives", Made("hangman", gentle=True, lives=12)),
    Case("mastermind", Made("mastermind")),
    Case("mastermind-colours", Made("mastermind", length=5, guesses=6, symbols="red,blue,green")),
    Case("mastermind-solo", Made("mastermind-solo")),
    Case("no-touching", Made("no-touching")),
    Case("quick-draw", Made("quick-draw")),
    Case("quick-draw-prompts", Made("quick-draw", prompts=12)),
    Case("scoreboard", Made("scoreboard")),
    Case("scoreboard-named", Made("scoreboard", names=NAMES, games=["Uno", "Whot"])),
    Case("scoreboard-long", Made("scoreboard", names=FIVE_NAMES, players=12, games=["Uno", "Whot"])),
    Case("scrabble-score", Made("scrabble-score")),
    Case("sim", Made("sim")),
    Case("squares", Made("squares")),
    Case("sudoku", Made("sudoku")),
    Case("sudoku-4", Made("sudoku", size=4)),
    Case("sudoku-6", Made("sudoku", size=6, count=4), pages=[1, 5]),
    Case("sudoku-12", Made("sudoku", size=12, level="easy")),
    Case("sudoku-16", Made("sudoku", size=16, level="easy")),
    Case("sudoku-blank", Made("sudoku", blank=True)),
    Case("sudoku-candidates", Made("sudoku", candidates=True)),
    Case("sudoku-diagonal", Made("sudoku", variant="diagonal")),
    Case("sudoku-hints", Made("sudoku", level="hard", hints=True)),
    Case("sudoku-jigsaw", Made("sudoku", variant="jigsaw")),
    Case("tic-tac-toe", Made("tic-tac-toe")),
    Case("tournament", Made("tournament")),
    Case("tournament-byes", Made("tournament", names=FIVE_NAMES)),
    Case("tournament-round-robin", Made("tournament", style="round-robin", names=FIVE_NAMES)),
    Case("ultimate-tic-tac-toe", Made("ultimate-tic-tac-toe")),
    Case("uno-score", Made("uno-score")),
    Case("word-bingo", Made("word-bingo")),
    Case("word-scramble", Made("word-scramble")),
    Case("word-scramble-blank", Made("word-scramble", blank=True)),
    Case("yahtzee", Made("yahtzee")),
    Case("yahtzee-named", Made("yahtzee", names=NAMES)),
    # Where the answers go.
    Case("sudoku-answers-back", "sudoku-6", answers="back", per_page=2, pages=[1, 2]),
    Case("sudoku-answers-qr", "sudoku-4", answers="qr"),
    Case("word-scramble-answers-separate", "word-scramble", answers="separate"),
    # Paper, and several sheets to a page.
    Case("battleships-landscape", "battleships", landscape=True),
    Case("hangman-a5", "hangman", paper="a5"),
    Case("sim-2-to-a-page", "sim", per_page=2, copies=2),
    Case("sudoku-4-to-a-page", "sudoku-6", per_page=4),
    Case("sudoku-letter-logo", "sudoku-4", paper="letter", title="Puzzle club", logo=LOGO),
    # Large print, black ink, laminating and rules on the back.
    Case("bingo-75-large-print", "bingo-75", large_print=True),
    Case("bingo-75-large-print-turned", "bingo-75-single-winner", large_print=True, pages=[1]),
    Case("mastermind-solo-large-print", "mastermind-solo", large_print=True, pages=[1]),
    Case("yahtzee-two-pages", "yahtzee", paper="a5", large_print=True),
    Case("battleships-two-pieces", "battleships", paper="a5", laminate=True, pages=[1, 2]),
    Case("sim-laminate", "sim", laminate=True),
    Case("sudoku-large-print", "sudoku", large_print=True),
    Case("yahtzee-large-print", "yahtzee-named", large_print=True),
    Case("battleships-mono", "battleships-placed", theme="mono"),
    Case("bingo-90-mono", "bingo-90", theme="mono", pages=[1]),
    Case("sudoku-diagonal-mono", "sudoku-diagonal", theme="mono"),
    Case("battleships-laminate", "battleships", laminate=True),
    Case("hangman-laminate", "hangman", laminate=True),
    Case("tic-tac-toe-laminate-rules-back", "tic-tac-toe", laminate=True, rules="back"),
    Case("dots-and-boxes-rules-back", "dots-and-boxes", rules="back"),
    Case("sudoku-rules-back", "sudoku-blank", rules="back"),
    # Every rules card, and then the other ways to print cards.
    *(Case(f"card-{name}", Made("rules", games=[name])) for name in layout_names("rules")),
    Case("cards-index", Made("rules", games=["jenga", "sim", "whot"])),
    Case("cards-duplex-covers", "cards-index", duplex=True),
    Case("cards-duplex-game-cover", "card-chess", duplex=True, pages=[2]),
    Case("cards-a5", "card-chess", card="a5"),
    Case("cards-a6-laminate", "card-sim", card="a6", laminate=True),
    Case("cards-mono", "card-battleships", theme="mono"),
    Case("cards-page-large-print", "card-dots-and-boxes", card="page", large_print=True),
    Case("cards-poker", "card-uno", card="poker"),
    Case("cards-tarot", "card-ludo", card="tarot"),
    # The title sheet's record is the one that `batch erasable-set` writes.
    Case("title-sheet", "title-sheet", brand="Oak Street Print", punch="left"),
    Case("title-sheet-large-print", "title-sheet", large_print=True, punch="top"),
    # Bound pages.
    Case("booklet", Made("booklet", games=["uno", "sim", "sudoku"], date="12 March"), reading_order=True),
    Case("booklet-guests", Made("booklet", games=["battleships", "bingo-75"], guests=["Ada", "Bo"])),
    Case("booklet-print-shop", "booklet", print_shop=True, logo=LOGO, pages=[1, 2]),
    Case("book", Made("book", count=4, size=6, level="easy,medium", hints=True, author="Ada Obi")),
    Case("book-2-to-a-page", "book", per_page=2, trim="8.5x11in", large_print=True, pages=range(1, 10)),
]

# A PDF does not say which layout drew a page, so each of `layouts/pages` is known by its words.
BOUND_PAGES = {
    "back": ("booklet", "Roll of honour"),
    "book-puzzle": ("book", "No. 1"),
    "contents": ("booklet", "Contents"),
    "cover": ("booklet-guests", "For Ada"),
    "dot-paper": ("booklet", "Dot paper"),
    "how-to-play": ("book", "How to play"),
    "level": ("book", "Tick them off"),
    "notes": ("book", "Notes"),
    "owner": ("book", "This book belongs to"),
    "score-pad": ("booklet", "Score pad"),
    "solving-log": ("book", "Solving log"),
    "title-page": ("book", "Ada Obi"),
    "title-sheet": ("title-sheet", "Erasable games"),
}
