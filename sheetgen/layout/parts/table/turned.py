"""Players' names set on end, over columns too narrow to hold them unbroken."""

from sheetgen.layout.style import Style
from sheetgen.render.marks import Box, Colour, Group
from sheetgen.render.text.paragraph import line_height, paragraph

_CLEAR = 1.6  # millimetres at each end


def turned_height(name: str, column: float, style: Style) -> float:
    """Return the least height of a head in which the name's lines stand side by side in the column."""
    text = paragraph(name.replace("\n", " "), style.heading, style.small)
    length = max(1, text.widest_word)
    while text.wrapped(length).height > max(column, line_height(text.size)):
        length *= 1.1
    return length + 2 * _CLEAR


def turned_name(name: str, place: Box, colour: Colour, style: Style) -> Group:
    """Return the name turned to read upwards from the foot of the head."""
    room = Box(_CLEAR, 0, place.height - 2 * _CLEAR + 0.01, place.width)
    block = paragraph(name.replace("\n", " "), style.heading, style.small, colour).wrapped(room.width)
    return Group(list(block.in_middle(room)), place.x, place.bottom, turn=270)
