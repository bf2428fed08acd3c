"""Sudoku: puzzles proved to have one solution, and graded by the techniques that they need."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from sheetgen.errors import InputError
from sheetgen.generators.order import Deal, Order
from sheetgen.generators.sudoku import levels
from sheetgen.generators.sudoku.geometry import regular
from sheetgen.generators.sudoku.making import Recipe, make_puzzle
from sheetgen.generators.sudoku.puzzle import Extras, blank_deal


def plan(order: Order, /) -> int:
    if order.options["blank"]:
        return order.count or 1
    return len(_levels(order))


def generate(order: Order, /) -> list[Deal]:
    options = order.options
    extras = Extras(options["hints"], options["candidates"])
    if options["blank"]:
        return [blank_deal(regular(options["size"], options["variant"] == "diagonal"), extras)] * plan(order)
    maker = partial(
        make_puzzle, Recipe(options["size"], options["variant"], options["symmetry"], extras, order.stream)
    )
    return list(order.map(maker, [(level, index, 0) for index, level in enumerate(_levels(order))]))


def as_text(data: Mapping[str, Any]) -> str:
    """A sheet's grid on one line: `.` for an empty cell, and A to G for 10 to 16."""
    return "".join([".123456789ABCDEFG"[value or 0] for row in data["grid"] for value in row])


def _levels(order: Order) -> list[levels.Level]:
    wanted = levels.wanted(order.options["level"], order.options["size"])
    return levels.spread(wanted, order.count or len(wanted))
