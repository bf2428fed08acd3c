"""A plain solver of solo battleships, which shares no code with the generator. It fills in row after row."""

from itertools import product

ENDS = {(0, 0, 0, 0): "single", (0, 1, 0, 0): "top", (1, 0, 0, 0): "bottom"}
ENDS |= {(0, 0, 0, 1): "left", (0, 0, 1, 0): "right"}


def piece(grid, row, col):
    def ship(row, col):
        return int(0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col])

    around = ship(row - 1, col), ship(row + 1, col), ship(row, col - 1), ship(row, col + 1)
    return ENDS.get(around, "middle") if grid[row][col] else "water"


def fleet(grid):
    lines = ["".join(".#"[square] for square in line) for line in (*grid, *zip(*grid, strict=True))]
    long = [len(run) for line in lines for run in line.split(".") if len(run) > 1]
    return sorted(long + [1] * (sum(map(sum, grid)) - sum(long)))


def solutions(data):
    width, given = len(data["cols"]), data["given"]
    patterns = list(product((False, True), repeat=width))
    choices = [
        [
            line
            for line in patterns
            if sum(line) == count
            and all(line[it["col"]] == (it["piece"] != "water") for it in given if it["row"] == row)
        ]
        for row, count in enumerate(data["rows"])
    ]

    def extend(grid, spare):
        settled = len(grid) if len(grid) == len(choices) else len(grid) - 1
        if any(it["row"] < settled and piece(grid, it["row"], it["col"]) != it["piece"] for it in given):
            return
        if len(grid) == len(choices):
            if fleet(grid) == sorted(data["fleet"]):
                yield list(map(list, grid))
            return
        barred = {col for col in range(width) if not spare[col]}
        barred |= {col + side for col in range(width) if grid and grid[-1][col] for side in (-1, 1)}
        barred &= set(range(width))
        for line in choices[len(grid)]:
            if not any(line[col] for col in barred):
                yield from extend(
                    [*grid, line], [left - ship for left, ship in zip(spare, line, strict=True)]
                )

    return list(extend([], data["cols"]))
