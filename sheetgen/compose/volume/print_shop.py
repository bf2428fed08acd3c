"""Single pages as a print shop wants them: on a larger sheet, with bleed and crop marks."""

from collections.abc import Sequence

from sheetgen.compose.laminating import cut_marks
from sheetgen.layout.style import Style
from sheetgen.render.document import Page
from sheetgen.render.marks import BLACK, Box, Group, Mark, Rect, Stroke

BLEED = 3
_MARK_CLEAR, _MARK_LENGTH = BLEED + 1, 5
_SURROUND = _MARK_CLEAR + _MARK_LENGTH + 1
_BAND = 5  # of colour along the covers' head and foot, inside the trim


def for_print_shop(pages: Sequence[Page], style: Style) -> list[Page]:
    """Return the pages. The two covers gain bands in the style's accent, which run off the edge."""
    return [_surrounded(page, style, page in (pages[0], pages[-1]) and style.bands) for page in pages]


def _surrounded(page: Page, style: Style, banded: bool) -> Page:
    trim = Box(_SURROUND, _SURROUND, page.width, page.height)
    bleed, depth = trim.inset(-BLEED), BLEED + _BAND
    strips = bleed._replace(height=depth), bleed.below(bleed.height - depth)
    bands = [Group([Rect(box, None, style.accent) for box in strips], tag="Bleed")] if banded else []
    crops = cut_marks(trim, style._replace(cell=Stroke(BLACK, 0.3)), _MARK_CLEAR, _MARK_LENGTH)

    def paint(_: Page) -> list[Mark]:
        return [*bands, Group(page.marks(), trim.x, trim.y), Group(crops, tag="CutMarks")]

    whole = trim.inset(-_SURROUND)
    return Page(whole.width, whole.height, paint, page.number, page.bookmark, trim=trim, bleed=bleed)
