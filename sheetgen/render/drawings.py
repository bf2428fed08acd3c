"""Turns a vector drawing into PDF operators or SVG elements, in its own units."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from sheetgen.render.colours import screen_colour
from sheetgen.render.marks import Drawing, DrawingLayer, Subpath
from sheetgen.render.operators import fill_colour, number

_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")


def as_operators(drawing: Drawing) -> str:
    """Return the content of the drawing's form. Its y runs down, so whoever places it turns it over."""
    return "\n".join(map(_layer_operators, drawing.layers))


def _layer_operators(layer: DrawingLayer) -> str:
    code = [f"{_pdf_path(clip.subpaths)} W{'*' * clip.even_odd} n" for clip in layer.clips]
    if layer.fill:
        code.append(fill_colour(layer.fill))
    if pen := layer.pen:
        ends = f"{_CAPS.index(pen.cap)} J {_JOINS.index(pen.join)} j 4 M"
        dash = " ".join(map(number, pen.dash))
        code.append(f"{fill_colour(pen.colour).upper()} {number(pen.width)} w {ends} [{dash}] 0 d")
    paint = ("B" if pen else "f") + "*" * layer.even_odd if layer.fill else "S"
    body = " ".join([*code, _pdf_path(layer.subpaths), paint])
    return f"q {body} Q" if layer.clips else body


def _pdf_path(subpaths: Sequence[Subpath]) -> str:
    code: list[str] = []
    for steps, closed in subpaths:
        for index, step in enumerate(steps):
            code += map(number, step)
            code.append("m" if index == 0 else "l" if len(step) == 2 else "c")
        code += ["h"] * closed
    return " ".join(code)


def as_elements(drawing: Drawing) -> Iterator[str]:
    for layer in drawing.layers:
        for clip in layer.clips:
            shape = f'<path d="{svg_path(clip.subpaths)}" clip-rule="{_rule(clip)}"/>'
            name = f"clip{crc32(shape.encode())}"  # Two clips on a page share a name only if they are alike.
            yield f'<clipPath id="{name}">{shape}</clipPath><g clip-path="url(#{name})">'
        paint = f'fill="{screen_colour(layer.fill) if layer.fill else "none"}" fill-rule="{_rule(layer)}"'
        if pen := layer.pen:
            paint += (
                f' stroke="{screen_colour(pen.colour)}" stroke-width="{number(pen.width)}"'
                f' stroke-linecap="{pen.cap}" stroke-linejoin="{pen.join}"'
                f' stroke-dasharray="{" ".join(map(number, pen.dash)) or "none"}"'
            )
        yield f'<path d="{svg_path(layer.subpaths)}" {paint}/>' + "</g>" * len(layer.clips)


def svg_path(subpaths: Sequence[Subpath]) -> str:
    code: list[str] = []
    for steps, closed in subpaths:
        for index, step in enumerate(steps):
            code += ["M" if index == 0 else "L" if len(step) == 2 else "C", " ".join(map(number, step))]
        code += ["Z"] * closed
    return "".join(code)


def _rule(layer: DrawingLayer) -> str:
    return "evenodd" if layer.even_odd else "nonzero"
