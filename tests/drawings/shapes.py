"""Turns a path into the line, rectangle or circle that it shows, and back again."""

from tests.drawings.marks import Mark, close

_TOLERANCE = 0.02  # millimetres
_HANDLE = 1 - 0.5523  # from a corner to its curve's control points, as a share of the radius


def simplest(steps, numbers, style):
    """The mark with the fewest numbers that has this outline."""
    if steps == "ML":
        start, end = sorted([numbers[:2], numbers[2:]], key=lambda point: [round(n, 2) for n in point])
        return Mark("line", (*start, *end), style)
    xs, ys = numbers[::2], numbers[1::2]
    left, top = min(xs), min(ys)
    width, height = max(xs) - left, max(ys) - top
    box = left, top, width, height
    for guess in (
        Mark("rect", box, style),
        Mark("rect", (*box, xs[0] - left), style),
        Mark("circle", (left + width / 2, top + height / 2, width / 2), style),
    ):
        its_steps, its_numbers = outline(guess)
        if its_steps == steps and _same_points(numbers, its_numbers):
            return guess
    return Mark("path", tuple(numbers), style, steps)


def outline(mark):
    """The steps and points of the path around a shape."""
    match mark.kind, mark.numbers:
        case "line", numbers:
            return "ML", numbers
        case "rect" | "image", (x, y, width, height):
            return "MLLLZ", (x, y, x + width, y, x + width, y + height, x, y + height)
        case "rect", (x, y, width, height, radius):
            start, corners = (x + radius, y), _corners(x, y, x + width, y + height, radius)
            return "MLCLCLCLCZ", start + tuple(number for corner in corners for number in corner)
        case "circle", (x, y, radius):
            start, corners = (x, y - radius), _corners(x - radius, y - radius, x + radius, y + radius, radius)
            return "MCCCCZ", start + tuple(number for corner in corners for number in corner[2:])
    return mark.detail, mark.numbers


def _corners(left, top, right, bottom, radius):
    """The four points of each corner's curve, clockwise from the top right."""
    handle = radius * _HANDLE
    return [
        (right - radius, top, right - handle, top, right, top + handle, right, top + radius),
        (right, bottom - radius, right, bottom - handle, right - handle, bottom, right - radius, bottom),
        (left + radius, bottom, left + handle, bottom, left, bottom - handle, left, bottom - radius),
        (left, top + radius, left, top + handle, left + handle, top, left + radius, top),
    ]


def _same_points(these, those):
    """Whether two loops visit the same points, from any start and in either direction."""
    if close(these, those, _TOLERANCE):
        return True
    points = list(zip(these[::2], these[1::2], strict=True))
    return any(
        close([number for point in loop[at:] + loop[:at] for number in point], those, _TOLERANCE)
        for loop in (points, points[::-1])
        for at in range(len(points))
    )
