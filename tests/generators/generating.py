"""Runs a generator as a job would."""

import json

from sheetgen import generators
from sheetgen.generators.base import GeneratorInput


def generate(name, count=None, *, seed=1, warnings=None, taken=None, **options):
    """Return the sheets for these inputs, checked against their plan and for being plain JSON."""
    inputs = GeneratorInput(
        {key.replace("_", "-"): value for key, value in options.items()},
        count,
        f"{seed}/{name}",
        warn=([] if warnings is None else warnings).append,
        taken=set() if taken is None else taken,
    )
    generator = generators.load(name)
    planned = generator.plan(inputs)
    generated = generator.generate(inputs)
    assert [item.role == "sheet" for item in generated] == [
        index < planned for index in range(len(generated))
    ]
    assert len(generated) >= planned
    values = [[item.data, item.answer] for item in generated]
    assert json.loads(json.dumps(values)) == values
    return generated


def lines(grid):
    """What wins on a bingo card, as lists of its entries."""
    found = [list(row) for row in grid]
    if len(grid) == len(grid[0]):
        found += [list(column) for column in zip(*grid, strict=True)]
        found += [[row[i] for i, row in enumerate(grid)], [row[-1 - i] for i, row in enumerate(grid)]]
    return [[value for value in line if value is not None] for line in found]
