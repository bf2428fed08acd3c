"""Reads a document's pages as drawings, the right way up."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import ContentStream

from sheetgen.base import limits
from sheetgen.preflight.fonts import PdfFont, read_font
from sheetgen.preflight.geometry import IDENTITY, Bounds, Matrix, bounds, matrix_of, then, union
from sheetgen.preflight.ink import Drawing, Ink
from sheetgen.preflight.objects import entry, numbers, resolved
from sheetgen.preflight.painter import Operation, Painter, State

_TURNS = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
_HIDDEN, _PRINTED = 2, 4  # an annotation's flags


class PdfPage(NamedTuple):
    """A page as a viewer shows it, in points from its bottom left corner. `trim` is what is left once cut."""

    paper: Bounds
    trim: Bounds
    drawing: Drawing | None


def annotations(page: PageObject) -> list[Any]:
    return [note for note in map(resolved, entry(page, "/Annots", default=[])) if isinstance(note, dict)]


class PageReader:
    """Reads each font and form once for all pages. `is_flawed` tells the inks that must never be skipped."""

    def __init__(self, reader: PdfReader, is_flawed: Callable[[Ink], bool]) -> None:
        self._reader = reader
        self._is_flawed = is_flawed
        # Keyed by id(): the reader keeps every object that it has read, so no id is used twice.
        self._fonts: dict[int, PdfFont] = {}
        self._operations: dict[int, list[Operation]] = {}
        self._forms: dict[tuple[int, int, State, str], Drawing | None] = {}
        self._steps = 0

    def read(self, page: PageObject) -> PdfPage:
        self._steps = 0
        matrix, paper, trim = _frame(page)
        resources, state = entry(page, "/Resources"), State(matrix, paper)
        painter = Painter(self, resources, state)
        self._follow(painter, self._parse(entry(page, "/Contents")))
        notes = (self._appearance(note, resources, state) for note in annotations(page))
        return PdfPage(paper, trim, self._drawing([*painter.parts, *filter(None, notes)]))

    def font(self, font: Any) -> PdfFont:
        if id(font) not in self._fonts:
            self._fonts[id(font)] = read_font(font)
        return self._fonts[id(font)]

    def form(self, form: Any, resources: Any, state: State, tag: str) -> Drawing | None:
        """The form as it prints from this state, or None if nothing of it shows."""
        a, b, c, d, x, y = then(_form_matrix(form), state.matrix)
        at_origin = (a, b, c, d, 0, 0)
        inside = state._replace(matrix=at_origin, clip=bounds(numbers(entry(form, "/BBox")), at_origin))
        resources = entry(form, "/Resources", default=resources)
        key = (id(form), id(resources), inside, tag)
        if key not in self._forms:
            if id(form) not in self._operations:
                self._operations[id(form)] = self._parse(form)
            painter = Painter(self, resources, inside, tag)
            self._follow(painter, self._operations[id(form)])
            self._forms[key] = self._drawing(painter.parts)
        drawing = self._forms[key]
        if drawing and state.clip and (box := drawing.box.moved(x, y).clipped(state.clip)):
            return drawing._replace(box=box, x=x, y=y)
        return None

    def _parse(self, stream: Any) -> list[Operation]:
        return [] if stream is None else ContentStream(stream, self._reader, "bytes").operations

    def _follow(self, painter: Painter, operations: list[Operation]) -> None:
        self._steps += len(operations)
        if self._steps > limits.PDF_MARKS:
            raise LimitReachedError
        painter.follow(operations)

    def _drawing(self, parts: list[Ink | Drawing]) -> Drawing | None:
        if not parts:
            return None
        marks = sum(part.marks if isinstance(part, Drawing) else 1 for part in parts)
        if marks > limits.PDF_MARKS:
            raise LimitReachedError
        flawed = any(part.flawed if isinstance(part, Drawing) else self._is_flawed(part) for part in parts)
        return Drawing(parts, union(part.box for part in parts), flawed, marks)

    def _appearance(self, note: Any, resources: Any, state: State) -> Drawing | None:
        """What a stamp or a filled-in field prints: its form, stretched over its rectangle."""
        form = entry(note, "/AP", "/N")
        form = entry(form, entry(note, "/AS", default=""), default=form)
        if entry(note, "/F", default=0) & (_HIDDEN | _PRINTED) != _PRINTED or not entry(form, "/BBox"):
            return None
        source = bounds(numbers(entry(form, "/BBox")), _form_matrix(form))
        target = bounds(numbers(entry(note, "/Rect")), IDENTITY)
        across, up = target.width / (source.width or 1), target.height / (source.height or 1)
        fit = (across, 0, 0, up, target.left - source.left * across, target.bottom - source.bottom * up)
        return self.form(form, resources, state._replace(matrix=then(fit, state.matrix)), "")


def _form_matrix(form: Any) -> Matrix:
    return matrix_of(numbers(entry(form, "/Matrix", default=IDENTITY)))


def _frame(page: PageObject) -> tuple[Matrix, Bounds, Bounds]:
    """The matrix from the page's own space to the viewer's, and the paper and the trim in the viewer's."""
    unit = float(entry(page, "/UserUnit", default=1))
    a, b, c, d = (unit * n for n in _TURNS[int(entry(page, "/Rotate", default=0)) // 90 % 4])
    turn = (a, b, c, d, 0, 0)

    def box(key: str, outer: Bounds) -> Bounds:
        given = entry(page, key)
        return (given and bounds(numbers(given), turn).clipped(outer)) or outer

    paper = box("/CropBox", bounds(numbers(entry(page, "/MediaBox")), turn))
    x, y = -paper.left, -paper.bottom
    return (a, b, c, d, x, y), paper.moved(x, y), box("/TrimBox", paper).moved(x, y)
