"""The back of a card whose rules end on its front: the game's name and picture, to find it by in the pack."""

from collections.abc import Iterator, Sequence

from sheetgen.layout.parts.shapes import panel
from sheetgen.layout.rules.diagrams import Diagram, draw_diagram
from sheetgen.layout.rules.face import CardFace
from sheetgen.render.marks import Box, Group, Mark
from sheetgen.render.text.paragraph import paragraph


def cover(face: CardFace, diagrams: Sequence[Diagram]) -> Iterator[Mark]:
    """Yield the back's marks. What a small card has no room for is left out, as it is on the front."""
    style, card, gap = face.style, face.card, face.pad * 1.5
    whole = Box(0, 0, face.width, face.height)
    room = whole.inset(face.pad * 2.2)
    yield face.outline()
    title = paragraph(card.name, style.heading, face.span * 0.26, style.accent, "centre")
    name = title.fitted(room.width, room.height / 2, face.least)
    small = max(face.least, face.span * 0.095)
    facts = paragraph("\n".join(card.facts), style.regular, small, style.muted, "centre").wrapped(room.width)
    if name.height > room.height:
        return
    if name.height + gap + facts.height > room.height:
        facts = facts._replace(lines=[])
    words = name.height + gap * 0.4 + facts.height
    spare = min(room.height - words - 2 * gap, room.height / 2)
    drawing = draw_diagram(diagrams[0], style, room.width * 0.9, spare, face.span / 45) if diagrams else None
    if not drawing:
        yield panel(whole.inset(face.pad), style)
    stack = room.centred(room.width, words + (drawing.height + 2 * gap if drawing else 0))
    yield from name.from_top(stack)
    if drawing:
        yield Group(drawing.marks, room.centre[0] - drawing.width / 2, stack.y + name.height + gap)
    yield from facts.from_top(stack.below(stack.height - facts.height))
