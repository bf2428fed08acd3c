"""Cells, units and steps in a player's words."""

from collections.abc import Sequence

from sheetgen.base.names import listed
from sheetgen.generators.sudoku.board import Step
from sheetgen.generators.sudoku.geometry import BOX_SHAPES, Geometry
from sheetgen.generators.sudoku.grader import TOP

_BANDS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_STACKS = {2: ("left", "right"), 3: ("left", "centre", "right")}


class _Names(list[str]):
    """Fills `{cells}` with the whole list, and `{cells[0]}` with one name."""

    def __format__(self, spec: str) -> str:
        return listed(self, "and")


def cell_name(geometry: Geometry, cell: int) -> str:
    row, column = divmod(cell, geometry.size)
    return f"r{row + 1}c{column + 1}"


def unit_name(geometry: Geometry, unit: int) -> str:
    kind, index = divmod(unit, geometry.size)
    if kind == 3:
        return f"the diagonal from the top {('left', 'right')[index]}"
    if kind:
        return f"{'row' if kind == 1 else 'column'} {index + 1}"
    # A box's height is also the number of boxes side by side.
    across, down = BOX_SHAPES[geometry.size]
    if geometry.jigsaw or down not in _BANDS:
        return (
            f"the {'region' if geometry.jigsaw else 'box'} of {cell_name(geometry, geometry.units[unit][0])}"
        )
    position = f"{_BANDS[down][index // across]}-{_STACKS[across][index % across]}"
    return f"the {position.replace('middle-centre', 'centre')} box"


def _claim(geometry: Geometry, candidate: int, verb: str = "is") -> str:
    return f"{cell_name(geometry, candidate // geometry.size)} {verb} {candidate % geometry.size + 1}"


def _chain_words(geometry: Geometry, chain: Sequence[int]) -> dict[str, str]:
    """A chain as the digits that it forces one after another, and its two ends."""
    if not chain:
        return {}
    forced = ", so ".join(_claim(geometry, candidate) for candidate in chain[1::2])
    return {
        "chain": f"if {_claim(geometry, chain[0], 'is not')}, then {forced}",
        "ends": f"{_claim(geometry, chain[0])} or {_claim(geometry, chain[-1])}",
    }


def fill(geometry: Geometry, template: str, step: Step) -> str:
    """A technique's template with the names of one step's cells, digits and units."""
    return template.format(
        cells=_Names(cell_name(geometry, cell) for cell in step.cells),
        digits=_Names(str(digit + 1) for digit in step.digits),
        units=_Names(unit_name(geometry, unit) for unit in step.units),
        placed=None if step.placed is None else step.placed % geometry.size + 1,
        removed=step.removed[0] % geometry.size + 1 if step.removed else None,
        technique=f"{'an' if step.technique[0] in 'aX' else 'a'} {step.technique}",
        **_chain_words(geometry, step.chain),
    )


def outcome(geometry: Geometry, step: Step) -> str:
    """`write 5 in r4c7`, or `rule out 3 and 4 from r1c2 and r1c3`."""
    size = geometry.size
    if step.placed is not None:
        return f"write {step.placed % size + 1} in {cell_name(geometry, step.placed // size)}"
    cells_by_digit: dict[int, list[str]] = {}
    for candidate in sorted(step.removed):
        cells_by_digit.setdefault(candidate % size + 1, []).append(cell_name(geometry, candidate // size))
    digits_by_cells: dict[str, list[int]] = {}
    for digit, cells in sorted(cells_by_digit.items()):
        digits_by_cells.setdefault(listed(cells, "and"), []).append(digit)
    parts = [f"{listed(digits, 'and')} from {cells}" for cells, digits in digits_by_cells.items()]
    return f"rule out {'; '.join(parts)}"


def sentence(words: str) -> str:
    """With a capital and a full stop. A cell's name keeps its small letter."""
    return f"{words if words[1].isdigit() else words[0].upper() + words[1:]}."


def explain(geometry: Geometry, step: Step) -> str:
    return f"{sentence(fill(geometry, step.why, step))} {sentence(outcome(geometry, step))}"


def heading(step: Step) -> str:
    """The technique with its rating, which a step past the ladder lacks."""
    name = step.technique[0].upper() + step.technique[1:]
    return f"{name} ({step.rating / 10})" if step.rating < TOP else name
