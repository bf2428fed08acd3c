"""Follows a content stream's operators and notes each thing that they would paint."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import dist
from typing import Any, NamedTuple, Protocol

from sheetgen.preflight import colours
from sheetgen.preflight.fonts import PdfFont
from sheetgen.preflight.geometry import EVERYWHERE, IDENTITY, Bounds, Matrix, Point, around, union
from sheetgen.preflight.ink import BLEED, CUT_MARKS, Ink, InkGroup, InkKind
from sheetgen.preflight.objects import entry, numbers

Operation = tuple[Any, bytes]

# A text's box leaves this room for any accent or tail, in units of the font size.
_ABOVE, _BELOW, _BESIDE = 1.1, 0.35, 0.1
_FILLED_TEXT, _STROKED_TEXT = (0, 2, 4, 6), (1, 2, 5, 6)
_SETTINGS = {
    b"w": "line_width",
    b"Tc": "letter_gap",
    b"Tw": "word_gap",
    b"Tz": "stretch",
    b"TL": "leading",
    b"Ts": "rise",
    b"Tr": "text_mode",
}


class GraphicsState(NamedTuple):
    """This holds the settings that a PDF paints with at one moment. A `clip` of None hides everything."""

    matrix: Matrix
    clip: Bounds | None = EVERYWHERE
    line_width: float = 1
    fill_space: colours.ColourSpace = "process"
    stroke_space: colours.ColourSpace = "process"
    fill: float = 1
    stroke: float = 1
    fill_alpha: float = 1
    stroke_alpha: float = 1
    font: PdfFont | None = None
    font_size: float = 0
    letter_gap: float = 0
    word_gap: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    text_mode: float = 0


class DocumentCache(Protocol):
    """Gives a painter the fonts and forms of its document, so that each is read only once."""

    def font(self, font: Any) -> PdfFont: ...

    def form(self, form: Any, resources: Any, state: GraphicsState, tag: str) -> InkGroup | None: ...


class Painter:
    """Follows the content stream of one page or form, and collects what it paints in `parts`."""

    def __init__(self, cache: DocumentCache, resources: Any, state: GraphicsState, tag: str = "") -> None:
        self.parts: list[Ink | InkGroup] = []
        self._cache = cache
        self._resources = resources
        self._state = state
        self._saved: list[GraphicsState] = []
        self._tags = [tag]
        self._path: list[list[Point]] = []
        self._path_clips = False
        self._line_start = self._pen = IDENTITY

    def follow(self, operations: list[Operation]) -> None:
        for operands, operator in operations:
            if action := _ACTIONS.get(operator):
                action(self, operands)

    def _set(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)

    def _add(self, kind: InkKind, box: Bounds, size: float, tone: float, font: PdfFont | None = None) -> None:
        if self._state.clip and (visible := box.clipped(self._state.clip)):
            self.parts.append(Ink(kind, visible, size, tone, self._tags[-1], font))

    # These operators change the graphics state.

    def _save(self, _: Any) -> None:
        self._saved.append(self._state)

    def _restore(self, _: Any) -> None:
        if self._saved:
            self._state = self._saved.pop()

    def _transform(self, operands: Any) -> None:
        self._set(matrix=Matrix(*map(float, operands)).then(self._state.matrix))

    def _set_number(self, operands: Any, name: str) -> None:
        self._set(**{name: float(operands[0])})

    def _set_space(self, operands: Any, paint: str) -> None:
        self._set(**{f"{paint}_space": colours.space_named(operands[0], self._resources), paint: 1.0})

    def _set_colour(self, operands: Any, paint: str, space: colours.ColourSpace | None = None) -> None:
        space = space or getattr(self._state, f"{paint}_space")
        self._set(**{f"{paint}_space": space, paint: colours.tone(space, operands)})

    def _set_several(self, operands: Any) -> None:
        settings = entry(self._resources, "/ExtGState", operands[0])
        for key, name in (("/LW", "line_width"), ("/ca", "fill_alpha"), ("/CA", "stroke_alpha")):
            if (value := entry(settings, key)) is not None:
                self._set_number([value], name)
        if font := entry(settings, "/Font"):
            self._set(font=self._cache.font(font[0].get_object()), font_size=numbers(font[1:])[0])

    def _begin_tag(self, operands: Any) -> None:
        self._tags.append(str(operands[0]) if operands[0] in (CUT_MARKS, BLEED) else self._tags[-1])

    def _end_tag(self, _: Any) -> None:
        if len(self._tags) > 1:
            self._tags.pop()

    # These operators build and paint paths.

    def _move(self, operands: Any) -> None:
        self._path.append([self._state.matrix.point(operands[0], operands[1])])

    def _extend(self, operands: Any) -> None:
        """Add a line or curve. A curve stays among its control points, so they stand in for it."""
        if not self._path:
            self._move(operands)
        points = zip(operands[::2], operands[1::2], strict=True)
        self._path[-1] += [self._state.matrix.point(x, y) for x, y in points]

    def _rectangle(self, operands: Any) -> None:
        x, y, width, height = operands
        self._path.append(self._state.matrix.corners((x, y, x + width, y + height)))

    def _clip(self, _: Any) -> None:
        self._path_clips = True

    def _paint(self, _: Any, fill: bool, stroke: bool) -> None:
        state = self._state
        drawn = [(subpath, around(subpath)) for subpath in self._path if len(subpath) > 1]
        for subpath, box in drawn:
            if fill and state.fill * state.fill_alpha > 0 and box.width and box.height:
                # An outline hides how thin the fill inside it is.
                size = max(box.width, box.height) if stroke else min(box.width, box.height)
                self._add("fill", box, size, state.fill * state.fill_alpha)
            if stroke and state.stroke * state.stroke_alpha > 0:
                self._stroke(subpath, box)
        if self._path_clips and state.clip:
            self._set(clip=union(box for _, box in drawn).clipped(state.clip) if drawn else None)
        self._path, self._path_clips = [], False

    def _stroke(self, subpath: list[Point], box: Bounds) -> None:
        state = self._state
        widths = [state.line_width * state.matrix.line_scale(*ends) for ends in pairwise(subpath)]
        is_rule = len(widths) == 1 and min(box.width, box.height) < 0.01
        # A width of 0 still prints, as thin as the printer can.
        box = box.grown(max(*widths, 0.02) / 2)
        self._add("rule" if is_rule else "line", box, min(widths), state.stroke * state.stroke_alpha)

    # These operators paint pictures and forms.

    def _picture(self, keys: Any) -> None:
        matrix, dot = self._state.matrix, 0.0
        for corner, long, short in (((1, 0), "/Width", "/W"), ((0, 1), "/Height", "/H")):
            dots = float(entry(keys, long, default=entry(keys, short, default=0)))
            if dots > 1:  # A single dot that is stretched is a flat colour, and loses nothing.
                dot = max(dot, dist(matrix.point(0, 0), matrix.point(*corner)) / dots)
        self._add("picture", matrix.bounds((0, 0, 1, 1)), dot, 1)

    def _shading(self, _: Any) -> None:
        self._add("picture", EVERYWHERE, 0, 1)

    def _object(self, operands: Any) -> None:
        thing = entry(self._resources, "/XObject")[operands[0]]
        if entry(thing, "/Subtype") != "/Form":
            self._picture(thing)
        elif form := self._cache.form(thing, self._resources, self._state, self._tags[-1]):
            self.parts.append(form)

    # These operators place and show text.

    def _set_font(self, operands: Any) -> None:
        name, size = operands
        font = entry(self._resources, "/Font", name)
        self._set(font=PdfFont(name[1:]) if font is None else self._cache.font(font), font_size=float(size))

    def _place_text(self, operands: Any) -> None:
        self._line_start = self._pen = Matrix(*map(float, operands))

    def _move_text(self, operands: Any) -> None:
        self._line_start = self._pen = Matrix(1, 0, 0, 1, operands[0], operands[1]).then(self._line_start)

    def _move_text_and_lead(self, operands: Any) -> None:
        self._set(leading=-operands[1])
        self._move_text(operands)

    def _next_line(self, operands: Any) -> None:
        """Start a new line. `T*` takes nothing, `'` a string to show, and `"` two gaps and a string."""
        if len(operands) == 3:
            self._set(word_gap=float(operands[0]), letter_gap=float(operands[1]))
        self._move_text((0, -self._state.leading))
        if operands:
            self._show(operands[-1:])

    def _show(self, items: Any) -> None:
        """Paint text. The `items` are strings, and numbers that move the pen back."""
        state = self._state
        font = state.font or PdfFont("unnamed")
        stretch = state.stretch / 100
        x = 0.0
        reached: list[float] = []
        for item in items:
            if isinstance(item, int | float):
                x -= item * state.font_size * stretch / 1000
                continue
            string = item.original_bytes
            end = x + font.advance(string, state.font_size, state.letter_gap, state.word_gap) * stretch
            if string.strip(b" "):
                reached += x, end
            x = end
        if reached and (state.text_mode in _FILLED_TEXT or state.text_mode in _STROKED_TEXT):
            self._add_text(font, min(reached), max(reached))
        self._pen = Matrix(1, 0, 0, 1, x, 0).then(self._pen)

    def _add_text(self, font: PdfFont, left: float, right: float) -> None:
        state = self._state
        matrix, em = self._pen.then(state.matrix), state.font_size * font.em
        beside = abs(em) * _BESIDE
        extent = (left - beside, state.rise - em * _BELOW, right + beside, state.rise + em * _ABOVE)
        tone = state.fill * state.fill_alpha if state.text_mode in _FILLED_TEXT else 0
        if state.text_mode in _STROKED_TEXT:
            tone = max(tone, state.stroke * state.stroke_alpha)
        box = EVERYWHERE if font.vertical else matrix.bounds(extent)
        self._add("text", box, abs(em) * matrix.text_scale(), tone, font)


_ACTIONS: dict[bytes, Callable[[Painter, Any], None]] = {
    b"q": Painter._save,
    b"Q": Painter._restore,
    b"cm": Painter._transform,
    b"gs": Painter._set_several,
    **{operator: partial(Painter._set_number, name=name) for operator, name in _SETTINGS.items()},
    b"cs": partial(Painter._set_space, paint="fill"),
    b"CS": partial(Painter._set_space, paint="stroke"),
    **dict.fromkeys((b"sc", b"scn"), partial(Painter._set_colour, paint="fill")),
    **dict.fromkeys((b"SC", b"SCN"), partial(Painter._set_colour, paint="stroke")),
    **dict.fromkeys((b"g", b"rg", b"k"), partial(Painter._set_colour, paint="fill", space="process")),
    **dict.fromkeys((b"G", b"RG", b"K"), partial(Painter._set_colour, paint="stroke", space="process")),
    **dict.fromkeys((b"BMC", b"BDC"), Painter._begin_tag),
    b"EMC": Painter._end_tag,
    b"m": Painter._move,
    **dict.fromkeys((b"l", b"c", b"v", b"y"), Painter._extend),
    b"re": Painter._rectangle,
    **dict.fromkeys((b"W", b"W*"), Painter._clip),
    b"n": partial(Painter._paint, fill=False, stroke=False),
    **dict.fromkeys((b"S", b"s"), partial(Painter._paint, fill=False, stroke=True)),
    **dict.fromkeys((b"f", b"F", b"f*"), partial(Painter._paint, fill=True, stroke=False)),
    **dict.fromkeys((b"B", b"B*", b"b", b"b*"), partial(Painter._paint, fill=True, stroke=True)),
    b"INLINE IMAGE": lambda painter, operands: painter._picture(operands["settings"]),
    b"sh": Painter._shading,
    b"Do": Painter._object,
    b"BT": lambda painter, _: painter._place_text(IDENTITY),
    b"Tf": Painter._set_font,
    b"Tm": Painter._place_text,
    b"Td": Painter._move_text,
    b"TD": Painter._move_text_and_lead,
    **dict.fromkeys((b"T*", b"'", b'"'), Painter._next_line),
    b"Tj": Painter._show,
    b"TJ": lambda painter, operands: painter._show(operands[0]),
}
