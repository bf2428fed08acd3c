"""What cages let a player deduce. Each technique yields every deduction that it sees in one position."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from sheetgen.generators.killer.position import GEOMETRY, SIZE, UNIT_SUM, Cage, Position
from sheetgen.generators.killer.sums import Fit, fit_any, fit_different
from sheetgen.generators.sudoku import techniques as sudoku
from sheetgen.generators.sudoku.geometry import bits, union

_REGIONS = [
    *((unit,) for unit in range(3 * SIZE)),
    *(
        tuple(lines[start : start + length])
        for length in (2, 3)
        for lines in (GEOMETRY.rows, GEOMETRY.columns)
        for start in range(SIZE + 1 - length)
    ),
    *((box, box + 1) for box in GEOMETRY.boxes if box % 3 < 2),
    *((box, box + 3) for box in GEOMETRY.boxes[:-3]),
]
"""The units that a player adds up together: one, two or three lines side by side, or two boxes."""
_REGION_MASKS = [union(GEOMETRY.unit_masks[unit] for unit in units) for units in _REGIONS]


class KillerStep(NamedTuple):
    """One step, which rules out candidates or places one. Unlike a Sudoku's step, it may rest on a sum."""

    why: str
    """The id of its reason, in `hint_wording.py` or among Sudoku's."""
    cells: Sequence[int]
    removed: Sequence[int] = ()
    total: int = 0
    """What the cells add up to, if that is the reason."""
    units: Sequence[int] = ()
    digits: Sequence[int] = ()
    placed: int | None = None
    facts: Sequence[int] = ()
    """The fields that it relies on, besides those of the cells that it adds up."""
    technique: str = ""
    """Sudoku's name for it, if it is one of Sudoku's."""


KillerSteps = Iterator[KillerStep]


def fit(cages: Sequence[Cage], cells: Sequence[int], total: int, marks: Sequence[int]) -> Fit:
    """Fit a sum to any cells. Their digits differ if each pair shares a unit or a cage."""
    pairs = (1 << one | 1 << two for one, two in combinations(cells, 2) if not GEOMETRY.peers[one] >> two & 1)
    differ = all(any(cage.mask & pair == pair for cage in cages) for pair in pairs)
    return (fit_different if differ else fit_any)(total, tuple([marks[cell] for cell in cells]))


def _spare(cells: Sequence[int], found: Fit) -> list[int]:
    return [cells[place] * SIZE + digit for place, digit in found.spare]


def cage_sums(position: Position) -> KillerSteps:
    """Rule out what fits no way of making a cage's sum."""
    mark_of, empty = position.marks().__getitem__, position.empty
    for total, cells, mask in position.cages:
        if mask & empty and (found := fit_different(total, tuple(map(mark_of, cells)))).spare:
            yield KillerStep("cage", cells, _spare(cells, found), total)


@lru_cache(maxsize=4096)
def _regions_crossed(mask: int) -> tuple[int, ...]:
    """Return the regions that hold some of these cells, but not all."""
    return tuple(at for at, region in enumerate(_REGION_MASKS) if 0 != region & mask != mask)


def region_sums(position: Position, fewest: int, most: int) -> KillerSteps:
    """Apply the rule of 45 to groups of so many empty cells.

    Some cages have empty cells on both sides of a region's edge. Those inside are its innies, which make
    up what its other cells lack of 45 a unit. Those outside are its outies, which make up the cages.
    """
    empty, marks = position.empty, position.marks()
    crossing = [0] * len(_REGIONS)
    for cage in position.cages:
        if (cells := cage.mask & empty) & cells - 1:
            for at in _regions_crossed(cells):
                crossing[at] |= cells
    for units, region, cells in zip(_REGIONS, _REGION_MASKS, crossing, strict=True):
        for why, group in (("innies", cells & region), ("outies", cells & ~region)):
            if fewest <= group.bit_count() <= most:
                members = tuple(bits(group))
                total = _innies_and_outies(position, len(units), region, cells)[why == "outies"]
                if removed := _spare(members, fit(position.cages, members, total, marks)):
                    yield KillerStep(why, members, removed, total, units)


def _innies_and_outies(position: Position, units: int, region: int, crossing: int) -> tuple[int, int]:
    """Return the sum of each, where `crossing` is the cells of both."""
    innies, both, written = units * UNIT_SUM, 0, position.written
    for total, cells, mask in position.cages:
        if mask & region:
            for cell in cells:
                if value := written[cell].bit_length():
                    total -= value
                    innies -= value * (region >> cell & 1)
            if mask & crossing:
                both += total
            elif mask & position.empty & region:
                innies -= total
    return innies, both - innies


def cage_needs(position: Position) -> KillerSteps:
    """Rule out a digit that a cage cannot do without from the cells that see all its places there."""
    marks, board = position.marks(), position.board()
    for total, cells, mask in position.cages:
        if mask & position.empty:
            for digit in fit_different(total, tuple([marks[cell] for cell in cells])).needed():
                if removed := board.seeing([cell for cell in cells if marks[cell] >> digit & 1], digit):
                    yield KillerStep("cage-needs", cells, removed, total, digits=[digit])


def unit_needs(position: Position) -> KillerSteps:
    """Make a cage hold a digit that a unit has nowhere else, and hold it inside that unit."""
    marks, holders = position.marks(), position.board().holders
    cage_of = {cell: cage for cage in position.cages for cell in cage.cells}
    for unit, members in enumerate(GEOMETRY.unit_masks):
        for digit, anywhere in enumerate(holders):
            places = anywhere & members
            if places and not places & ~(cage := cage_of[places.bit_length() - 1]).mask:
                found = fit_different(cage.total, tuple([marks[cell] for cell in cage.cells]), digit)
                outside = [cell * SIZE + digit for cell in bits(anywhere & cage.mask & ~members)]
                if removed := sorted({*_spare(cage.cells, found), *outside}):
                    facts = [GEOMETRY.field(unit, digit)]
                    yield KillerStep(
                        "unit-needs", cage.cells, removed, cage.total, [unit], [digit], None, facts
                    )


def as_in_sudoku(position: Position, names: Sequence[str]) -> KillerSteps:
    """Apply those of Sudoku's techniques, which take no notice of the cages."""
    board = position.board()
    for technique in sudoku.LADDER:
        if technique.name in names:
            for step in technique.find(board):
                shared: dict[str, Any] = {
                    key: getattr(step, key) for key in KillerStep._fields if key != "total"
                }
                yield KillerStep(**shared)._replace(technique=technique.name)


def hidden_cages(cages: Sequence[Cage]) -> list[Cage]:
    """Return what each unit has outside the cages that lie wholly in it, which is as good as a cage."""
    found = []
    for members in GEOMETRY.unit_masks:
        inside = [cage for cage in cages if not cage.mask & ~members]
        if inside and (rest := members ^ union(cage.mask for cage in inside)):
            found.append(Cage.of(UNIT_SUM - sum(cage.total for cage in inside), bits(rest)))
    return found
