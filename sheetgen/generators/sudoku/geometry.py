"""The shape of a grid, and the packing of a whole position into one integer.

cell       0 .. size² - 1, in reading order
digit      0 .. size - 1; only a grid, which holds 0 for an empty cell, counts from 1
candidate  a digit in a cell: cell * size + digit
unit       cells that hold each digit once: a box (or jigsaw region), row, column or diagonal
field      one thing to settle: which digit a cell takes, or where a digit goes in a unit
state      every field side by side, each with a bit for every candidate that could still settle it
           and a guard bit above those. A settled field is all zeros, so a solved state is 0
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import itemgetter, or_

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
"""Rows and columns of a box, by grid size."""

Grid = Sequence[int]


def bits(mask: int) -> Iterator[int]:
    """Yield the positions of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def boxes(size: int) -> tuple[int, ...]:
    """Return the box of each cell, numbered in reading order."""
    height, width = BOX_SHAPES[size]
    return tuple(row // height * height + column // width for row in range(size) for column in range(size))


class Geometry:
    """The units of one grid, with the masks that play a move on a state."""

    def __init__(self, size: int, diagonal: bool = False, regions: Sequence[int] | None = None) -> None:
        self.size = size
        self.area = size * size
        self.width = size + 1
        self.diagonal = diagonal
        self.jigsaw = regions is not None
        self.regions = tuple(regions or boxes(size))

        cells, lines = range(self.area), range(size)
        self.units = [tuple(cell for cell in cells if self.regions[cell] == box) for box in lines]
        self.units += [tuple(cells[row * size : (row + 1) * size]) for row in lines]
        self.units += [tuple(cells[column::size]) for column in lines]
        if diagonal:
            self.units += [tuple(cells[:: size + 1]), tuple(cells[size - 1 : -1 : size - 1])]
        self.boxes, self.rows, self.columns = (range(kind * size, (kind + 1) * size) for kind in range(3))
        self.lines = range(size, len(self.units))
        self.units_of: list[list[int]] = [[] for _ in cells]
        for unit, members in enumerate(self.units):
            for cell in members:
                self.units_of[cell].append(unit)

        self.fields = [tuple(range(cell * size, (cell + 1) * size)) for cell in cells]
        """The candidates of each field: the cells' fields first, then the units', digit by digit."""
        self.fields += [tuple(cell * size + digit for cell in unit) for unit in self.units for digit in lines]
        self.empty = (1 << len(self.fields) * self.width) - 1
        self.guards = self.empty // ((1 << self.width) - 1) << size
        self.cell_guards = self.guards & (1 << self.area * self.width) - 1
        self.unit_guards = self.guards ^ self.cell_guards
        self.box_guards = self.unit_guards & (1 << 2 * self.area * self.width) - 1
        self._build_masks()

    def _build_masks(self) -> None:
        self.candidate_at = [0]
        """By `bit_length`, the candidate that a bit of the state stands for."""
        self.copies = [0] * (self.area * self.size)
        """All the bits of each candidate, one in each of its fields."""
        for field, members in enumerate(self.fields):
            self.candidate_at += [*members, 0]
            for bit, candidate in enumerate(members, field * self.width):
                self.copies[candidate] |= 1 << bit
        self.place = [self.empty] * len(self.copies)
        """`state & place[candidate]` settles the candidate's fields and strikes out all its rivals."""
        for field, members in enumerate(self.fields):
            guard = 1 << field * self.width + self.size
            settled = self.empty ^ guard ^ union(map(self.copies.__getitem__, members))
            for candidate in members:
                self.place[candidate] &= settled
        self.place_at = [self.place[candidate] for candidate in self.candidate_at]

    def field(self, unit: int, digit: int) -> int:
        """Return the field that says where a digit goes in a unit. A cell's field has its own number."""
        return self.area + unit * self.size + digit

    def state(self, grid: Grid) -> int:
        """Return the position that the digits of a grid leave. They must not clash."""
        state, place, size = self.empty, self.place, self.size
        for cell, value in enumerate(grid):
            if value:
                state &= place[cell * size + value - 1]
        return state

    @cached_property
    def pickers(self) -> list[Callable[[Sequence[int]], tuple[int, ...]]]:
        """Return, for each unit, a function that picks its cells' values from those of the whole grid."""
        return [itemgetter(*unit) for unit in self.units]

    @cached_property
    def unit_masks(self) -> list[int]:
        """Return each unit's cells, a bit for a cell."""
        return [sum(1 << cell for cell in unit) for unit in self.units]

    @cached_property
    def peers(self) -> list[int]:
        """Return the other cells that share a unit with each cell, a bit for a cell."""
        masks = self.unit_masks
        return [union(masks[unit] for unit in units) ^ 1 << cell for cell, units in enumerate(self.units_of)]

    @cached_property
    def sight(self) -> list[int]:
        """Return the peers of each cell, a bit for a candidate: shift by a digit to get that digit's."""
        return [sum(1 << peer * self.size for peer in bits(peers)) for peers in self.peers]

    @cached_property
    def crossings(self) -> list[dict[int, int]]:
        """Return, for each unit, the units that share several cells with it, and those cells' places."""
        crossings = []
        for unit, cells in enumerate(self.units):
            shared: dict[int, int] = {}
            for spot, cell in enumerate(cells):
                for other in self.units_of[cell]:
                    shared[other] = shared.get(other, 0) | 1 << spot
            del shared[unit]
            crossings.append({other: spots for other, spots in shared.items() if spots & spots - 1})
        return crossings

    @cached_property
    def covers(self) -> list[dict[int, list[int]]]:
        """Map, for each unit, every set of several places to the crossing units that cover it."""
        covers: list[dict[int, list[int]]] = [{} for _ in self.units]
        for unit, crossings in enumerate(self.crossings):
            for other, shared in crossings.items():
                spots = shared
                while spots:
                    if spots & spots - 1:
                        covers[unit].setdefault(spots, []).append(other)
                    spots = spots - 1 & shared
        return covers


@lru_cache(maxsize=4)
def regular(size: int, diagonal: bool = False) -> Geometry:
    """Return the geometry with plain boxes, built once."""
    return Geometry(size, diagonal)
