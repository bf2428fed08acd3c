"""Writes marks as SVG, for a web page. The page supplies the fonts, under their own family names."""

import math
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from io import BytesIO
from itertools import product

from sheetgen.render.marks import PT, Circle, Colour, Group, Line, Mark, Path, Picture, Rect, Text, outline
from sheetgen.render.operators import number

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
# The control points of a quadratic Bézier from CMYK to RGB, fitted to what pdfium shows.
# Each ink has three; black changes fastest, then yellow, magenta and cyan.
_CONTROL_POINTS = """
    255,255,255  140,145,145  45,41,45  255,231,150  147,152,144  40,36,-1  251,235,19  162,146,9  29,30,-19
    238,152,182  136,136,134  47,-5,7  244,175,137  133,110,83  52,2,3  238,156,38  139,116,1  36,1,-22
    225,31,136  154,1,92  27,-19,3  223,8,88  152,20,54  25,-19,5  234,47,33  148,5,16  31,-12,-49
    111,191,238  137,130,158  -21,26,39  171,207,159  101,114,100  5,28,16  165,187,81  134,115,36  -18,31,-11
    166,136,187  121,103,115  9,-3,27  171,112,111  140,97,92  -12,10,6  166,120,65  60,110,29  27,-4,-26
    157,39,139  104,3,97  8,-21,10  142,80,96  115,2,61  2,-20,-10  149,52,56  111,14,14  -7,-14,-14
    -79,170,236  -131,116,150  -24,16,43  -91,160,151  -26,116,106  -59,12,10  -26,159,76  -107,119,55  1,9,-9
    -14,117,181  3,76,123  -14,0,16  46,106,112  -35,84,89  9,9,2  14,115,70  62,61,31  -46,8,-9
    47,50,145  29,18,101  -23,-30,5  53,53,101  23,22,55  -7,-30,8  61,53,55  18,31,35  -12,-23,-36
"""


def write_svg(marks: Sequence[Mark], width: float, height: float, label: str) -> str:
    """Return one `<svg>` element, in millimetres. A screen reader says `label` in its place."""
    body = "".join(_elements(marks))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {number(width)} {number(height)}" '
        f'role="img" aria-label="{escape(label)}" '
        f'style="font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision">{body}</svg>'
    )


@lru_cache(maxsize=256)
def screen_colour(colour: Colour) -> str:
    """Return the colour as `#rrggbb`, looking as it does in a PDF viewer."""
    if len(colour) == 4:
        per_ink = [((1 - ink) ** 2, 2 * ink * (1 - ink), ink**2) for ink in colour]
        weights = [math.prod(shares) for shares in product(*per_ink)]
        channels = zip(*(map(int, point.split(",")) for point in _CONTROL_POINTS.split()), strict=True)
        levels = [sum(map(math.prod, zip(weights, channel, strict=True))) for channel in channels]
    else:
        levels = [255 * value for value in (colour * 3)[:3]]
    return "#" + bytes(min(255, max(0, round(level))) for level in levels).hex()


def _elements(marks: Sequence[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Group):
            turn = f" rotate({mark.turn})" if mark.turn else ""
            yield f'<g transform="translate({number(mark.x)} {number(mark.y)}){turn}">'
            yield from _elements(mark.marks)
            yield "</g>"
        elif isinstance(mark, Picture):
            yield _picture(mark)
        elif isinstance(mark, Text):
            yield _text(mark)
        elif isinstance(mark, Circle):
            yield f"<circle {_lengths(cx=mark.x, cy=mark.y, r=mark.radius)} {_paint(mark)}/>"
        elif isinstance(mark, Line | Rect | Path):  # a page taken in from a PDF has no SVG form
            yield f'<path d="{_steps(mark)}" {_paint(mark)}/>'


def _lengths(**lengths: float) -> str:
    return " ".join(f'{name.replace("_", "-")}="{number(value)}"' for name, value in lengths.items())


def _steps(mark: Line | Rect | Path) -> str:
    steps: Sequence[tuple[float, ...]]
    if isinstance(mark, Line):
        steps, closed = [(mark.x1, mark.y1), (mark.x2, mark.y2)], False
    elif isinstance(mark, Rect):
        steps, closed = [step for step in outline(mark) if mark.radius or len(step) == 2], True
    else:
        steps, closed = mark.steps, mark.closed
    letters = ("M" if index == 0 else "L" if len(step) == 2 else "C" for index, step in enumerate(steps))
    path = "".join(letter + " ".join(map(number, step)) for letter, step in zip(letters, steps, strict=True))
    return path + "Z" * closed


def _paint(mark: Line | Rect | Circle | Path) -> str:
    fill, stroke = None if isinstance(mark, Line) else mark.fill, mark.stroke
    paint = f'fill="{"none" if fill is None else screen_colour(fill)}"'
    if stroke is None:
        return paint
    paint += f' stroke="{screen_colour(stroke.colour)}" {_lengths(stroke_width=stroke.width * PT)}'
    if stroke.dash:
        paint += f' stroke-dasharray="{" ".join(map(number, stroke.dash))}"'
    return paint + ' stroke-linecap="round" stroke-linejoin="round"' * stroke.rounded


def _text(text: Text) -> str:
    faces = [run.face.truetype.face for run in text.font.set(text.text).runs]
    if not faces:
        return ""
    families = dict.fromkeys(f"'{face.familyName.ustr}'" for face in faces)
    bold = any(b"Bold" in face.name for face in faces)
    return (
        f"<text {_lengths(x=text.x, y=text.y, font_size=text.size * PT)} "
        f'font-family="{escape(",".join(families))},sans-serif" font-weight="{700 if bold else 400}" '
        f'text-anchor="{_ANCHORS[text.align]}" fill="{screen_colour(text.colour)}" '
        f'style="white-space:pre">{escape(text.text)}</text>'
    )


def _picture(picture: Picture) -> str:
    file = BytesIO()
    picture.image.pixels.save(file, "PNG")
    address = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    return f'<image {_lengths(**picture.box._asdict())} href="{address}"/>'
