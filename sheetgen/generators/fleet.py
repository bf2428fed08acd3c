"""A legal Battleships fleet, placed at random."""

from collections.abc import Iterator
from itertools import repeat
from random import Random
from typing import Any

from sheetgen.base import limits
from sheetgen.generators.base import GeneratedSheet, GeneratorInput
from sheetgen.generators.usage import Identity, take_new

SHIPS = (("Carrier", 5), ("Battleship", 4), ("Cruiser", 3), ("Submarine", 3), ("Destroyer", 2))
_SMALLEST_SEA = 6  # any smaller has too few fleets for a large job


def plan(inputs: GeneratorInput) -> int:
    if inputs.options["placed"]:
        inputs.number("size", _SMALLEST_SEA, limits.GRID_SIDE)
    return inputs.count or 1


def generate(inputs: GeneratorInput) -> list[GeneratedSheet]:
    """Return sheets whose `data.ships` is empty unless `placed`, which adds `data.grid`, of ships' names."""
    if not inputs.options["placed"]:
        return [GeneratedSheet({"ships": []}) for _ in range(plan(inputs))]
    count = plan(inputs)
    next_new = inputs.avoided.new_cards(next, lambda fleet: [fleet.data["grid"]], count)
    tries = (_fleets(inputs.options["size"], inputs.random(index)) for index in range(count))
    return [take_new(inputs.taken, map(next_new, repeat(fleets)), _outline) for fleets in tries]


def _fleets(size: int, random: Random) -> Iterator[GeneratedSheet]:
    while True:
        # Starting afresh after a collision keeps every legal fleet equally likely.
        ships = [_ship(name, length, size, random) for name, length in SHIPS]
        names = {square: ship["name"] for ship in ships for square in _squares(ship)}
        if len(names) == sum(length for _, length in SHIPS):
            grid = [[names.get((row, col)) for col in range(size)] for row in range(size)]
            yield GeneratedSheet({"ships": ships, "grid": grid})


def _outline(fleet: GeneratedSheet) -> Identity:
    size, ships = len(fleet.data["grid"]), fleet.data["ships"]
    return "fleet", size, sum(1 << row * size + col for ship in ships for row, col in _squares(ship))


def _ship(name: str, length: int, size: int, random: Random) -> dict[str, Any]:
    across = random.random() < 0.5
    lane, start = random.randrange(size), random.randrange(size - length + 1)
    row, col = (lane, start) if across else (start, lane)
    return {"name": name, "length": length, "row": row, "col": col, "across": across}


def _squares(ship: dict[str, Any]) -> list[tuple[int, int]]:
    row, col = ship["row"], ship["col"]
    return [(row, col + step) if ship["across"] else (row + step, col) for step in range(ship["length"])]
