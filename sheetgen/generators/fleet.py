"""A legal Battleships fleet, placed at random."""

from random import Random
from typing import Any

from sheetgen.base import limits
from sheetgen.generators.base import GeneratedSheet, GeneratorInput

SHIPS = (("Carrier", 5), ("Battleship", 4), ("Cruiser", 3), ("Submarine", 3), ("Destroyer", 2))
_SMALLEST_SEA = 6  # any smaller has too few fleets for a large job


def plan(order: GeneratorInput) -> int:
    if order.options["placed"]:
        order.number("size", _SMALLEST_SEA, limits.GRID_SIDE)
    return order.count or 1


def generate(order: GeneratorInput) -> list[GeneratedSheet]:
    """`data.ships`, counted from 0 and empty unless `placed`; then also `data.grid`, of ships' names."""
    if not order.options["placed"]:
        return [GeneratedSheet({"ships": []}) for _ in range(plan(order))]
    return [_new_fleet(order, order.random(index)) for index in range(plan(order))]


def _new_fleet(order: GeneratorInput, random: Random) -> GeneratedSheet:
    size = order.options["size"]
    while True:
        # Starting afresh after a collision keeps every legal fleet equally likely.
        ships = [_ship(name, length, size, random) for name, length in SHIPS]
        names = {square: ship["name"] for ship in ships for square in _squares(ship)}
        outline = ("fleet", size, sum(1 << row * size + col for row, col in names))
        if len(names) == sum(length for _, length in SHIPS) and outline not in order.taken:
            order.taken.add(outline)
            grid = [[names.get((row, col)) for col in range(size)] for row in range(size)]
            return GeneratedSheet({"ships": ships, "grid": grid})


def _ship(name: str, length: int, size: int, random: Random) -> dict[str, Any]:
    across = random.random() < 0.5
    lane, start = random.randrange(size), random.randrange(size - length + 1)
    row, col = (lane, start) if across else (start, lane)
    return {"name": name, "length": length, "row": row, "col": col, "across": across}


def _squares(ship: dict[str, Any]) -> list[tuple[int, int]]:
    row, col = ship["row"], ship["col"]
    return [(row, col + step) if ship["across"] else (row + step, col) for step in range(ship["length"])]
