"""A second Killer Sudoku solver, which shares no code with the product: exact cover by whole cages."""

from itertools import combinations, permutations


def fillings(cage):
    """Each way to fill a cage, as the bits of what it takes up in rows, columns and boxes, and its digits."""
    for chosen in combinations(range(1, 10), len(cage["cells"])):
        if sum(chosen) == cage["sum"]:
            for digits in permutations(chosen):
                taken = 0
                for (row, col), digit in zip(cage["cells"], digits, strict=True):
                    for unit in (row, 9 + col, 18 + row // 3 * 3 + col // 3):
                        taken |= 1 << unit * 9 + digit - 1
                yield taken, digits


def solutions(cages):
    """Yield every solution, as rows."""
    grid = [[0] * 9 for _ in range(9)]

    def search(left):
        if not left:
            yield [row.copy() for row in grid]
            return
        left = narrowed(left)
        if left is None:
            return
        (cells, ways), *others = sorted(left, key=lambda cage: len(cage[1]))
        for taken, digits in ways:
            for (row, col), digit in zip(cells, digits, strict=True):
                grid[row][col] = digit
            yield from search([(its, [way for way in fits if not way[0] & taken]) for its, fits in others])

    return search([(cage["cells"], list(fillings(cage))) for cage in cages])


def narrowed(left):
    """Drop the fillings that take what another cage must, or leave out what no other cage can supply."""
    while True:
        once = twice = certain = 0
        reach = []
        for _, ways in left:
            if not ways:
                return None
            can, must = 0, -1
            for taken, _ in ways:
                can, must = can | taken, must & taken
            once, twice, certain = once | can, twice | once & can, certain | must
            reach.append((can, must))
        if once.bit_count() < 3 * sum(len(cells) for cells, _ in left):
            return None
        exact = once.bit_count() == 3 * sum(len(cells) for cells, _ in left)
        fewer = []
        for (cells, ways), (can, must) in zip(left, reach, strict=True):
            own, barred = can & ~twice if exact else 0, certain & ~must
            fewer.append((cells, [way for way in ways if way[0] & own == own and not way[0] & barred]))
        if fewer == left:
            return left
        left = fewer


def is_joined(cells):
    reached = [cells[0]]
    for row, col in reached:
        reached += [it for it in cells if abs(it[0] - row) + abs(it[1] - col) == 1 and it not in reached]
    return len(reached) == len(cells)
