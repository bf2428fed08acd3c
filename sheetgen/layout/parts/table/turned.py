"""Players' names set on end, over columns too narrow to hold them unbroken."""

from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Colour, Group
from sheetgen.render.text.paragraph import line_height, lines_in_middle, widest_word, wrap

_CLEAR = 1.6  # millimetres at each end


def turned_height(name: str, column: float, style: Style) -> float:
    """The least height of the head in which the name's lines stand side by side in the column."""
    font, size = style.heading, style.small
    most_lines = max(1, int(column / line_height(size)))
    length = max(1, widest_word(name, font, size))
    while len(wrap(name.replace("\n", " "), font, size, length)) > most_lines:
        length *= 1.1
    return length + 2 * _CLEAR


def turned_name(name: str, place: Box, colour: Colour, style: Style) -> Group:
    """Reading upwards from the foot of the head."""
    room = Box(_CLEAR, 0, place.height - 2 * _CLEAR + 0.01, place.width)
    lines = wrap(name.replace("\n", " "), style.heading, style.small, room.width)
    texts = lines_in_middle(lines, room, style.heading, style.small, colour, "left")
    return Group(texts, place.x, place.bottom, turn=270)
