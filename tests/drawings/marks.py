"""What a drawing is made of. Lengths are millimetres from the top left corner of the page."""

from typing import NamedTuple

MM = 72 / 25.4
"""Points in a millimetre."""


class Mark(NamedTuple):
    """One shape, picture or run of text.

    | Kind | Numbers | Detail |
    | --- | --- | --- |
    | `line` | Both ends | |
    | `rect` | Left, top, width, height, and the corners' radius if they are round | |
    | `circle` | Centre and radius | |
    | `path` | Every point | A letter a step: Move, Line, Curve, or Z to close |
    | `text` | The start of the baseline | The text |
    | `image` | Left, top, width, height | A checksum of the pixels |

    The style is words such as `fill=#ffffff`. Line widths and type sizes in it are points.
    """

    kind: str
    numbers: tuple[float, ...]
    style: str
    detail: str = ""

    def moved(self, across, down):
        numbers = list(self.numbers)
        for at in range(0, len(numbers) if self.kind in ("line", "path") else 2, 2):
            numbers[at] += across
            numbers[at + 1] += down
        return self._replace(numbers=tuple(numbers))

    def near(self, other, tolerance):
        """Whether the two are the same mark, give or take `tolerance` in each number."""
        return self.look == other.look and close(self.numbers, other.numbers, tolerance)

    @property
    def look(self):
        """Everything about the mark but its place and size."""
        return self.kind, self.style, self.detail, len(self.numbers)


class Page(NamedTuple):
    """A page's marks are in the order in which they are painted."""

    name: str
    width: float
    height: float
    marks: list[Mark]


def close(these, those, tolerance):
    return all(abs(this - that) <= tolerance for this, that in zip(these, those, strict=True))


def short(number, places=1):
    """The number rounded, with no trailing zeros and no minus sign on zero."""
    return f"{round(number, places) + 0.0:g}"
