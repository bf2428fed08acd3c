"""Reads what each page of a PDF paints, with the page turned the right way up."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader
from pypdf.errors import LimitReachedError
from pypdf.generic import ContentStream

from sheetgen.base import limits
from sheetgen.preflight.fonts import PdfFont, read_font
from sheetgen.preflight.geometry import IDENTITY, Bounds, Matrix, union
from sheetgen.preflight.ink import Ink, InkGroup
from sheetgen.preflight.objects import entry, numbers, resolved
from sheetgen.preflight.painter import GraphicsState, Operation, Painter

_TURNS = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
_HIDDEN_FLAG, _PRINT_FLAG = 2, 4


class PdfPage(NamedTuple):
    """A page is measured as a viewer shows it, from its bottom left. `trim` is what is left once cut."""

    paper: Bounds
    trim: Bounds
    inks: InkGroup | None


def annotations(page: PageObject) -> list[Any]:
    return [note for note in map(resolved, entry(page, "/Annots", default=[])) if isinstance(note, dict)]


class PageReader:
    """Reads pages, each font and form only once. `is_flawed` picks the inks that are never skipped."""

    def __init__(self, reader: PdfReader, is_flawed: Callable[[Ink], bool]) -> None:
        self._reader = reader
        self._is_flawed = is_flawed
        # The keys are id()s. The reader keeps every object that it has read, so no id is used twice.
        self._fonts: dict[int, PdfFont] = {}
        self._operations: dict[int, list[Operation]] = {}
        self._forms: dict[tuple[int, int, GraphicsState, str], InkGroup | None] = {}
        self._steps = 0

    def read(self, page: PageObject) -> PdfPage:
        self._steps = 0
        matrix, paper, trim = _frame(page)
        resources, state = entry(page, "/Resources"), GraphicsState(matrix, paper)
        painter = Painter(self, resources, state)
        self._follow(painter, self._parse(entry(page, "/Contents")))
        notes = (self._appearance(note, resources, state) for note in annotations(page))
        return PdfPage(paper, trim, self._group([*painter.parts, *filter(None, notes)]))

    def font(self, font: Any) -> PdfFont:
        if id(font) not in self._fonts:
            self._fonts[id(font)] = read_font(font)
        return self._fonts[id(font)]

    def form(self, form: Any, resources: Any, state: GraphicsState, tag: str) -> InkGroup | None:
        """Return what the form paints from this state, or None if nothing of it shows."""
        matrix = _form_matrix(form).then(state.matrix)
        at_origin = matrix._replace(x=0, y=0)
        inside = state._replace(matrix=at_origin, clip=at_origin.bounds(numbers(entry(form, "/BBox"))))
        resources = entry(form, "/Resources", default=resources)
        key = (id(form), id(resources), inside, tag)
        if key not in self._forms:
            if id(form) not in self._operations:
                self._operations[id(form)] = self._parse(form)
            painter = Painter(self, resources, inside, tag)
            self._follow(painter, self._operations[id(form)])
            self._forms[key] = self._group(painter.parts)
        group = self._forms[key]
        if group and state.clip and (box := group.box.moved(matrix.x, matrix.y).clipped(state.clip)):
            return group._replace(box=box, x=matrix.x, y=matrix.y)
        return None

    def _parse(self, stream: Any) -> list[Operation]:
        return [] if stream is None else ContentStream(stream, self._reader, "bytes").operations

    def _follow(self, painter: Painter, operations: list[Operation]) -> None:
        self._steps += len(operations)
        if self._steps > limits.PDF_MARKS:
            raise LimitReachedError
        painter.follow(operations)

    def _group(self, parts: list[Ink | InkGroup]) -> InkGroup | None:
        if not parts:
            return None
        count = sum(part.ink_count if isinstance(part, InkGroup) else 1 for part in parts)
        if count > limits.PDF_MARKS:
            raise LimitReachedError
        flawed = any(part.flawed if isinstance(part, InkGroup) else self._is_flawed(part) for part in parts)
        return InkGroup(parts, union(part.box for part in parts), flawed, count)

    def _appearance(self, note: Any, resources: Any, state: GraphicsState) -> InkGroup | None:
        """Return what a stamp or a filled-in field prints: its form, stretched over its rectangle."""
        form = entry(note, "/AP", "/N")
        form = entry(form, entry(note, "/AS", default=""), default=form)
        flags = entry(note, "/F", default=0)
        if flags & _HIDDEN_FLAG or not flags & _PRINT_FLAG or not entry(form, "/BBox"):
            return None
        source = _form_matrix(form).bounds(numbers(entry(form, "/BBox")))
        target = IDENTITY.bounds(numbers(entry(note, "/Rect")))
        across, up = target.width / (source.width or 1), target.height / (source.height or 1)
        fit = Matrix(across, 0, 0, up, target.left - source.left * across, target.bottom - source.bottom * up)
        return self.form(form, resources, state._replace(matrix=fit.then(state.matrix)), "")


def _form_matrix(form: Any) -> Matrix:
    return Matrix(*numbers(entry(form, "/Matrix", default=IDENTITY)))


def _frame(page: PageObject) -> tuple[Matrix, Bounds, Bounds]:
    """Return the matrix from the page's space to the viewer's, and the paper and trim in the viewer's."""
    unit = float(entry(page, "/UserUnit", default=1))
    a, b, c, d = (unit * n for n in _TURNS[int(entry(page, "/Rotate", default=0)) // 90 % 4])
    turn = Matrix(a, b, c, d, 0, 0)

    def box(key: str, outer: Bounds) -> Bounds:
        given = entry(page, key)
        return (given and turn.bounds(numbers(given)).clipped(outer)) or outer

    paper = box("/CropBox", turn.bounds(numbers(entry(page, "/MediaBox"))))
    x, y = -paper.left, -paper.bottom
    return Matrix(a, b, c, d, x, y), paper.moved(x, y), box("/TrimBox", paper).moved(x, y)
