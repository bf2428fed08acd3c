"""What is known to fit, so that a test can tell a needless refusal from a fair one."""

from typing import NamedTuple


class Fits(NamedTuple):
    on_a4: int
    """This many sheets fit on an A4 page. Counts above nine are not listed."""
    width: int
    """One sheet fits on paper this many millimetres wide and shaped like A4, with 5 to 15 to spare."""

    @property
    def sides(self):
        return self.width, round(self.width * 1.414)


MUST_FIT = {
    "battleships": (Fits(4, 115), Fits(1, 185)),
    "bingo": (Fits(9, 65), Fits(6, 95)),
    "bingo-75": (Fits(9, 115), Fits(2, 145)),
    "bingo-90": (Fits(9, 95), Fits(4, 175)),
    "chess-score": (Fits(3, 125), Fits(2, 125)),
    "dominoes-score": (Fits(9, 75), Fits(4, 95)),
    "dots-and-boxes": (Fits(9, 55), Fits(9, 75)),
    "four-in-a-row": (Fits(9, 65), Fits(8, 85)),
    "hangman": (Fits(4, 115), Fits(2, 125)),
    "mastermind": (Fits(6, 85), Fits(2, 125)),
    "mastermind-solo": (Fits(9, 75), Fits(4, 105)),
    "no-touching": (Fits(9, 65), Fits(9, 75)),
    "quick-draw": (Fits(6, 95), Fits(2, 145)),
    "scoreboard": (Fits(9, 75), Fits(9, 75)),
    "scrabble-score": (Fits(6, 95), Fits(4, 105)),
    "sim": (Fits(9, 65), Fits(6, 85)),
    "squares": (Fits(9, 65), Fits(4, 95)),
    "sudoku": (Fits(9, 65), Fits(4, 105)),
    "tic-tac-toe": (Fits(9, 55), Fits(9, 75)),
    "tournament": (Fits(6, 85), Fits(3, 145)),
    "ultimate-tic-tac-toe": (Fits(9, 65), Fits(8, 85)),
    "uno-score": (Fits(9, 75), Fits(6, 85)),
    "word-bingo": (Fits(6, 85), Fits(1, 125)),
    "word-scramble": (Fits(6, 85), Fits(2, 115)),
    "yahtzee": (Fits(4, 115), Fits(1, 195)),
}
"""What release 1.0.0 printed of each game, in ordinary print and then in large print."""


def known_to_fit(game, sides, per_page, large_print):
    """Say whether the paper could be cut into enough pieces of a size that holds the game."""
    if game not in MUST_FIT:
        return False
    width, height = MUST_FIT[game][large_print].sides
    # Larger paper has wider margins, which take up to 10 mm more each way.
    return (sides[0] - 10) // width * ((sides[1] - 10) // height) >= per_page
