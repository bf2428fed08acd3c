import pytest

from tests.generators.generating import generate


@pytest.mark.parametrize("size", [7, 10, 12])
def test_fleets_are_legal_and_all_differ(size):
    fleets = set()
    for sheet in generate("fleet", 200, size=size, placed=True):
        assert [ship["length"] for ship in sheet.data["ships"]] == [5, 4, 3, 3, 2]
        grid = [[None] * size for _ in range(size)]
        for ship in sheet.data["ships"]:
            for step in range(ship["length"]):
                row, col = ship["row"] + step * (not ship["across"]), ship["col"] + step * ship["across"]
                assert min(row, col) >= 0 and grid[row][col] is None
                grid[row][col] = ship["name"]
        assert grid == sheet.data["grid"]
        fleets.add(str([[bool(name) for name in row] for row in grid]))
    assert len(fleets) == 200


def test_no_ships_are_placed_unless_asked():
    assert [sheet.data for sheet in generate("fleet", 2, size=10, placed=False)] == [{"ships": []}] * 2
