"""`python -m tools.picture_library` rebuilds pictures/drawings.zip from pictures/sets.toml.

It fetches Fluent Emoji, for colour, and Noto Emoji, for outlines, with npm. It also leaves contact
sheets of every set in output/picture-library.pdf: look at them after any change.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import uharfbuzz

from sheetgen.readers.picture_sets import built_in_sets, whole_library
from sheetgen.render.document import Document, Page
from sheetgen.render.library import ARCHIVE, SIDE, emoji_drawing, member_name
from sheetgen.render.marks import Box, Mark
from sheetgen.render.pdf import write_pdf
from sheetgen.render.svg_import import import_svg
from sheetgen.render.text.fonts import load_fonts
from sheetgen.render.text.paragraph import centred_on
from sheetgen.site.archive import zipped
from tools.browser import fetch

_PINNED = {"@iconify-json/fluent-emoji-flat": "1.2.6", "@expo-google-fonts/noto-emoji": "0.4.7"}
_ROOT = Path(__file__).parents[1]
_CACHE = _ROOT / ".cache" / "pictures"
_FLUENT, _NOTO = (_CACHE / "node_modules" / name for name in _PINNED)
_FILLED = 0.94  # An outline spans this share of its square, as the colour pictures do.

Steps = Sequence[Sequence[float]]


def _stored(steps: Steps) -> list[list[int]]:
    """Return a subpath as `render/library.py` reads it."""
    last, stored = [0, 0], []
    for step in steps:
        moves = []
        for at, value in enumerate(map(round, step)):
            moves.append(value - last[at % 2])
            last[at % 2] = value
        if any(moves) or not stored:
            stored.append(moves)
    return stored


def _in_colour(body: str) -> list[object]:
    drawing = import_svg(f'<svg viewBox="0 0 32 32">{body}</svg>'.encode(), SIDE)
    if any(layer.pen or not layer.fill for layer in drawing.layers):
        raise ValueError("it has a stroke, which the library does not store")
    return [
        [
            [round(255 * it) for it in layer.fill],
            int(layer.even_odd),
            [_stored(it.steps) for it in layer.subpaths],
        ]
        for layer in drawing.layers
    ]


def _in_outline(font: uharfbuzz.Font, emoji: str) -> list[object]:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(emoji.replace("\ufe0f", ""))
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    (glyph,) = (info.codepoint for info in buffer.glyph_infos)
    ink = font.get_glyph_extents(glyph)
    scale = SIDE * _FILLED / max(ink.width, -ink.height)
    middle = ink.x_bearing + ink.width / 2, ink.y_bearing + ink.height / 2
    subpaths: list[list[list[float]]] = []

    def add(*arguments: float) -> None:
        numbers = enumerate(arguments[:-1])
        subpaths[-1].append([SIDE / 2 + (it - middle[at % 2]) * scale * (-1) ** at for at, it in numbers])

    def start(*arguments: float) -> None:
        subpaths.append([])
        add(*arguments)

    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(start)
    pen.set_line_to_func(add)
    pen.set_quadratic_to_func(add)
    font.draw_glyph(glyph, pen, None)
    return [[[0], 0, list(map(_stored, subpaths))]]


def _members() -> Iterator[tuple[str, bytes]]:
    icons = json.loads((_FLUENT / "icons.json").read_bytes())
    names = {
        "".join(chr(int(point, 16)) for point in points.split("-")).replace("\ufe0f", ""): name
        for points, name in json.loads((_FLUENT / "chars.json").read_bytes()).items()
    }
    font = uharfbuzz.Font(uharfbuzz.Face((_NOTO / "300Light/NotoEmoji_300Light.ttf").read_bytes()))
    for emoji in sorted(map(str, whole_library().members.values())):
        name = names[emoji.replace("\ufe0f", "")]
        body = icons["icons"][icons.get("aliases", {}).get(name, {}).get("parent", name)]["body"]
        try:
            styles = _in_colour(body), _in_outline(font, emoji)
        except ValueError as error:
            raise SystemExit(f"{emoji} ({name}) cannot be used: {error}.") from None
        for outline, layers in enumerate(styles):
            yield member_name(emoji, bool(outline)), json.dumps(layers, separators=(",", ":")).encode()


def _contact_sheet(members: dict[str, str]) -> Page:
    marks: list[Mark] = []
    for index, (label, emoji) in enumerate(members.items()):
        x, y = 4 + index % 7 * 42, 4 + index // 7 * 26
        marks += [emoji_drawing(emoji, bool(at)).within(Box(x + at * 19, y, 19, 19)) for at in (0, 1)]
        marks.append(centred_on(x + 19, y + 22, label, load_fonts().regular, 10, (0,)))
    return Page(300, 164, lambda page: marks)


if __name__ == "__main__":
    fetch(_PINNED, _CACHE)
    ARCHIVE.write_bytes(zipped(_members()))
    pages = [_contact_sheet(each.members) for each in built_in_sets().values()]
    (_ROOT / "output" / "picture-library.pdf").write_bytes(write_pdf(Document(pages, "Built-in pictures")))
    print(f"{len(whole_library().members)} pictures take {ARCHIVE.stat().st_size // 1000} kB.")
