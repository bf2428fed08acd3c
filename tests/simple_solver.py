"""A plain backtracking Sudoku solver that shares nothing with sheetgen's, to check it against."""

from itertools import islice

BOX_HEIGHTS = {4: 2, 6: 2, 9: 3, 12: 3, 16: 4}


def units(size, regions=None, diagonal=False):
    """Every list of (row, column) that must hold each digit once."""
    height = BOX_HEIGHTS[size]
    groups = {}
    for row in range(size):
        for column in range(size):
            box = regions[row][column] if regions else (row // height, column // (size // height))
            keys = [("row", row), ("column", column), ("box", box)]
            if diagonal and row == column:
                keys.append("falling")
            if diagonal and row + column == size - 1:
                keys.append("rising")
            for key in keys:
                groups.setdefault(key, []).append((row, column))
    return list(groups.values())


def solutions(rows, regions=None, diagonal=False, limit=2):
    """Up to `limit` solutions, each as rows. An empty cell is None or 0."""
    size = len(rows)
    all_units = units(size, regions, diagonal)
    peers = {}
    for unit in all_units:
        for cell in unit:
            peers.setdefault(cell, set()).update(other for other in unit if other != cell)
    values = {(row, column): rows[row][column] for row, column in peers if rows[row][column]}
    if any(values.get(peer) == value for cell, value in values.items() for peer in peers[cell]):
        return []
    digits = set(range(1, size + 1))
    options = {
        cell: digits - {values.get(peer) for peer in peers[cell]} for cell in peers if cell not in values
    }

    def fewest_moves(options):
        cell = min(options, key=lambda cell: len(options[cell]))
        best = [(cell, digit) for digit in sorted(options[cell])]
        for unit in all_units:
            if len(best) <= 1:
                break
            places = {}
            empty = [cell for cell in unit if cell in options]
            for cell in empty:
                for digit in options[cell]:
                    places.setdefault(digit, []).append((cell, digit))
            best = min([best, *places.values()], key=len) if len(places) == len(empty) else []
        return best

    def finish(values, options):
        if not options:
            yield [[values[row, column] for column in range(size)] for row in range(size)]
            return
        for cell, digit in fewest_moves(options):
            left = {
                other: held - {digit} if other in peers[cell] else held for other, held in options.items()
            }
            del left[cell]
            yield from finish(values | {cell: digit}, left)

    return list(islice(finish(values, options), limit))
