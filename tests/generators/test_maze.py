"""Mazes, checked from their records alone and read back from the page."""

import io
import json

import pdfplumber
import pytest

from tests.generators.generating import generate
from tests.pages import cli, faults

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
# The table in docs/mazes.md: rows, columns, cells on the route, and misleading turns.
PROMISES = {
    "easy": (7, 6, (18, 28), (0, 0)),
    "medium": (14, 12, (45, 75), (4, 8)),
    "hard": (23, 20, (95, 150), (10, 16)),
    "expert": (35, 30, (180, 280), (19, 32)),
}


def walks(ways, walk):
    """Yield every walk that begins with this one and never meets itself."""
    pending = [walk]
    while pending:
        yield (walk := pending.pop())
        pending += [[*walk, cell] for cell in ways[walk[-1]] if cell not in walk]


def check(sheet, level):
    data, (rows, cols, length, misleading) = sheet.data, PROMISES[level]
    ways = {
        (row, col): [(row + STEPS[side][0], col + STEPS[side][1]) for side in sides]
        for row, line in enumerate(data["open"])
        for col, sides in enumerate(line)
    }
    assert (len(data["open"]), len(ways), data["level"]) == (rows, rows * cols, level)
    assert all(cell in ways[other] for cell in ways for other in ways[cell])
    every = list(walks(ways, [tuple(data["start"])]))
    assert sorted(walk[-1] for walk in every) == sorted(ways)
    (route,) = [walk for walk in every if list(walk[-1]) == data["end"]]
    assert [list(cell) for cell in route] == sheet.answer["path"]
    turns = [[cell, turn] for cell in route[:-1] for turn in ways[cell] if turn not in route]
    deep = sum(max(map(len, walks(ways, turn))) - 1 >= 5 for turn in turns)
    assert length[0] <= len(route) <= length[1] and len(turns) >= 4
    assert misleading[0] <= deep == data["misleading"] <= misleading[1]


@pytest.mark.parametrize("level", PROMISES)
def test_a_maze_has_one_route_and_keeps_its_level(level):
    for sheet in generate("maze", 4, level=level):
        check(sheet, level)


def test_no_route_comes_twice():
    assert len({str(sheet.answer) for sheet in generate("maze", 300, level="easy")}) == 300


def printed_maze(page, rows, cols):
    """Return each square's open sides, and a function from a point to its square."""
    walls = [line for line in page.lines if line["linewidth"] >= 0.8]
    left, top = (min(wall[key] for wall in walls) for key in ("x0", "top"))
    wide = (max(wall["x1"] for wall in walls) - left) / cols
    high = (max(wall["bottom"] for wall in walls) - top) / rows

    def is_open(row, col, side):
        x, y = left + (col + 0.5 + STEPS[side][1] / 2) * wide, top + (row + 0.5 + STEPS[side][0] / 2) * high
        return not any(w["x0"] - 1 < x < w["x1"] + 1 and w["top"] - 1 < y < w["bottom"] + 1 for w in walls)

    sides = [
        ["".join(s for s in STEPS if is_open(row, col, s)) for col in range(cols)] for row in range(rows)
    ]
    return sides, lambda x, y: [(y - top) // high, (x - left) // wide]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_page_agrees_with_the_record(level, tmp_path):
    for kind in ("pdf", "json"):
        made = cli("maze", "--level", level, "--seed", 3, "--format", kind, "-o", tmp_path / f"maze.{kind}")
        assert made.exit_code == 0
    (sheet,) = json.loads((tmp_path / "maze.json").read_text())["sheets"]
    pdf, data = (tmp_path / "maze.pdf").read_bytes(), sheet["data"]
    data["open"][0][data["start"][1]] += "N"
    data["open"][-1][data["end"][1]] += "S"
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            sides, square_at = printed_maze(page, *PROMISES[level][:2])
            assert [list(map(set, row)) for row in sides] == [list(map(set, row)) for row in data["open"]]
        route = max((curve["pts"] for curve in page.curves), key=len)
    assert [square_at(*point) for point in route[1:-1]] == sheet["answer"]["path"]
    assert not faults(pdf)
