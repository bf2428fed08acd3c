"""The band of ratings that each level of Sudoku stands for."""

from typing import NamedTuple

from sheetgen.generators.sudoku.grader import TOP


class RatingBand(NamedTuple):
    """The lowest and highest ratings of a level, in tenths, and its fewest givens on a 9×9 grid."""

    lowest: int
    highest: int
    givens_in_81: int = 0


BANDS = {
    "beginner": RatingBand(10, 12, 36),
    "easy": RatingBand(15, 15, 30),
    "medium": RatingBand(17, 25),
    "hard": RatingBand(26, 40),
    "expert": RatingBand(42, 62),
    "fiendish": RatingBand(65, TOP),
}


def level_of(rating: int) -> str:
    return next(level for level, band in BANDS.items() if rating <= band.highest)
