"""Checks a crossword's record in the plainest way. It shares no code with the generator."""


def runs_in(grid):
    """Return every run of two or more letters, by its row, its column and whether it goes across."""
    found = {}
    for across, lines in ((True, grid), (False, list(zip(*grid, strict=True)))):
        for at, line in enumerate(lines):
            run = []
            for end, letter in enumerate([*line, None]):
                if letter:
                    run.append(letter)
                    continue
                if len(run) > 1:
                    start = end - len(run)
                    found[(at, start, True) if across else (start, at, False)] = tuple(run)
                run = []
    return found


def squares_of(clue):
    across = clue["across"]
    return [(clue["row"] + at * (not across), clue["col"] + at * across) for at in range(clue["length"])]


def check(data, answer):
    """Assert that the grid is connected, holds only its clued words, is numbered, and has one solution."""
    grid, clues = answer["grid"], data["clues"]
    runs = runs_in(grid)
    assert {(it["row"], it["col"], it["across"]): it["length"] for it in clues} == {
        place: len(run) for place, run in runs.items()
    }
    assert len(set(runs.values())) == len(clues)
    unreached = {(row, col) for row, line in enumerate(grid) for col, letter in enumerate(line) if letter}
    front = [unreached.pop()]
    for row, col in front:
        near = unreached & {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}
        unreached -= near
        front += near
    assert not unreached
    starts = sorted({place[:2] for place in runs})
    assert all(starts[it["number"] - 1] == (it["row"], it["col"]) for it in clues)
    assert all(grid[it["row"]][it["col"]] == it["letter"] for it in data["given"])
    assert solutions(data, answer) == 1


def solutions(data, answer):
    """Count the ways to fill the grid, where any answer may go to a place with the same clue or none."""
    runs = runs_in(answer["grid"])
    words = [(it["clue"], it["picture"], runs[it["row"], it["col"], it["across"]]) for it in data["clues"]]

    def count(clues, left, filled):
        if not clues:
            return 1
        clue = max(clues, key=lambda it: sum(square in filled for square in squares_of(it)))
        total = 0
        for word in left:
            if word[:2] == (clue["clue"], clue["picture"]) and len(word[2]) == clue["length"]:
                written = dict(zip(squares_of(clue), word[2], strict=True))
                if all(filled.get(square, letter) == letter for square, letter in written.items()):
                    others = [it for it in clues if it is not clue]
                    total += count(others, [it for it in left if it != word], filled | written)
        return total

    return count(data["clues"], words, {(it["row"], it["col"]): it["letter"] for it in data["given"]})
