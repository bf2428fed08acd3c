"""Makes a puzzle: hide a fleet, give a piece wherever the level's rules stall, then take back spare ones."""

from collections.abc import Sequence
from random import Random

from sheetgen.generators.ships.logic import finishes, solve
from sheetgen.generators.ships.sea import Sea, SeaPuzzle, squares_of

_WATER_SHARE = 0.2  # of the given pieces; part of a ship is the more inviting start


def hide_fleet(sea: Sea, fleet: Sequence[int], random: Random) -> int | None:
    """Return the squares of a fleet in which no ships touch, or None if this try ran out of room."""
    ships = 0
    for length in fleet:
        free = sea.berths(length, sea.everywhere & ~(ships | sea.sides(ships) | sea.corners(ships)))
        if not free:
            return None
        ships |= random.choice(free).body
    return ships


def set_puzzle(sea: Sea, fleet: Sequence[int], ships: int, level: str, random: Random) -> SeaPuzzle | None:
    """Return a puzzle that needs this level's rules and no harder ones, or None if this try gave none."""
    puzzle = SeaPuzzle(sea, [(line & ships).bit_count() for line in sea.lines], fleet, {})
    # What-ifs are slow, so a hard puzzle starts as a medium one and then loses or swaps a piece.
    quick = "medium" if level == "hard" else level
    puzzle = _completed(puzzle, ships, quick, solve(puzzle, quick), random)
    for square in puzzle.given:
        if (fewer := puzzle.without(square)).given and finishes(fewer, quick):
            puzzle = fewer
    if not puzzle.given:  # A player likes a piece to start from.
        return None
    if level == "hard":
        return _hardened(puzzle, ships, random)
    return puzzle if level == "easy" or _stall(puzzle, "easy") else None


def _completed(
    puzzle: SeaPuzzle, ships: int, level: str, position: tuple[int, int], random: Random
) -> SeaPuzzle:
    """Give a piece wherever the level's rules stall, starting from a position at which they have."""
    sea = puzzle.sea
    while unknown := sea.everywhere & ~sum(position):
        pool = unknown & (~ships if random.random() < _WATER_SHARE else ships)
        square = random.choice(list(squares_of(pool or unknown)))
        puzzle = puzzle.with_given({**puzzle.given, square: sea.piece_at(square, ships)})
        position = solve(puzzle, level, *position)
    return puzzle


def _hardened(medium: SeaPuzzle, ships: int, random: Random) -> SeaPuzzle | None:
    """Take away a piece, give back only what the hard rules need, and keep that if the medium ones stall."""
    for square in medium.given:
        puzzle = medium.without(square)
        if stall := _stall(puzzle, "medium"):
            hard = _completed(puzzle, ships, "hard", solve(puzzle, "hard", *stall), random)
            if hard.given and (hard is puzzle or _stall(hard, "medium")):
                return hard
    return None


def _stall(puzzle: SeaPuzzle, level: str) -> tuple[int, int] | None:
    """Return where a level's rules end, if that leaves two rows' worth of squares for harder ones."""
    position = solve(puzzle, level)
    return position if (puzzle.sea.everywhere & ~sum(position)).bit_count() >= 2 * puzzle.sea.cols else None
