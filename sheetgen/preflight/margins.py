"""Finds ink in a page's margins.

An ink's box only raises suspicion: a picture may have a white border, and a letter no tail. So a margin
that a box enters is rendered, and the pixels decide. Most pages are never rendered.
"""

from collections.abc import Iterator
from math import ceil, floor, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetgen.preflight.geometry import MM, Bounds
from sheetgen.preflight.ink import BLEED, CUT_MARKS, Ink
from sheetgen.preflight.pages import PdfPage

if TYPE_CHECKING:
    from PIL.Image import Image

SLACK = 0.1 * MM
_LONGEST_CUT_MARK, _WIDEST_CUT_MARK = 15 * MM, 1.0
_PIXELS_PER_POINT, _MOST_PIXELS = 6, 8_000_000
_FAINTEST = 6  # The white of a scan or a JPEG is seldom pure, so this many of 255 levels count as white.
_INKED = [255] * (256 - _FAINTEST) + [0] * _FAINTEST


def is_cut_mark(ink: Ink, safe: Bounds) -> bool:
    """Return whether the ink is tagged as a cut mark, or is a short thin rule mostly outside `safe`."""
    if ink.tag or ink.kind != "rule":
        return ink.tag == CUT_MARKS
    box = ink.box
    x, y = box.left + box.width / 2, box.bottom + box.height / 2
    is_slight = ink.size <= _WIDEST_CUT_MARK and max(box.width, box.height) - ink.size <= _LONGEST_CUT_MARK
    return is_slight and not Bounds(x, y, x, y).within(safe)


def _is_bleed(ink: Ink, trim: Bounds) -> bool:
    """Return whether the ink is tagged as bleed, or is art, not text, that runs over the trim."""
    return ink.tag == BLEED or (ink.kind != "text" and not ink.box.within(trim.grown(SLACK)))


class MarginViewer:
    """Renders the margins of one document, to see what really prints there. Close it after use."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._document: Any = None

    def close(self) -> None:
        if self._document is not None:
            self._document.close()

    def intrusions(
        self, index: int, page: PdfPage, safe: Bounds, inks: list[Ink]
    ) -> Iterator[tuple[str, float]]:
        """Yield each side whose margin holds ink, with the millimetres between that ink and the trim."""
        outside = [ink for ink in inks if ink.tone > 0 and not ink.box.within(safe)]
        suspects = [ink for ink in outside if not is_cut_mark(ink, safe) and not _is_bleed(ink, page.trim)]
        marks = [ink.box for ink in outside if ink.kind == "rule" and is_cut_mark(ink, safe)]
        trim = page.trim
        for side, opposite in (("left", "right"), ("right", "left"), ("top", "bottom"), ("bottom", "top")):
            strip = trim._replace(**{opposite: getattr(safe, side)}).clipped(trim)
            if not strip or min(strip.width, strip.height) < SLACK:
                continue
            if entering := [ink for ink in suspects if ink.box.clipped(strip)]:
                view = self._render(index, page.paper, strip)
                for mark in marks:
                    view.erase(mark)
                seen = filter(None, map(view.find, entering))
                if gaps := [abs(getattr(box, side) - getattr(trim, side)) for box in seen]:
                    yield side, min(gaps) / MM

    def _render(self, index: int, paper: Bounds, strip: Bounds) -> "_StripImage":
        import pypdfium2

        if self._document is None:
            self._document = pypdfium2.PdfDocument(self._content)
        scale = min(_PIXELS_PER_POINT, sqrt(_MOST_PIXELS / (strip.width * strip.height)))
        page = self._document[index]
        try:
            unit = paper.width / page.get_width()  # Pdfium ignores /UserUnit.
            cut = (strip.left, strip.bottom, paper.right - strip.right, paper.top - strip.top)
            bitmap = page.render(scale * unit, crop=[side / unit for side in cut], grayscale=True)
            return _StripImage(bitmap.to_pil().copy(), strip, scale)
        finally:
            page.close()


class _StripImage(NamedTuple):
    """Holds one margin of a page as grey pixels, at `scale` pixels to the point."""

    image: "Image"
    strip: Bounds
    scale: float

    def erase(self, box: Bounds) -> None:
        if pixels := self._pixels(box.grown(2 / self.scale)):
            self.image.paste(255, pixels)

    def find(self, ink: Ink) -> Bounds | None:
        """Return the bounds of what shows within the ink's box, or None if nothing does."""
        pixels = self._pixels(ink.box)
        if pixels is None:
            return None
        patch = self.image.crop(pixels)
        darkest, lightest = patch.getextrema()
        # An even tone behind text is the background, which is checked as an ink of its own.
        if ink.kind == "text" and darkest == lightest:
            return None
        inked = patch.point(_INKED).getbbox()
        if inked is None:
            return None
        left, top, right, bottom = (n / self.scale for n in inked)
        x, y = self.strip.left + pixels[0] / self.scale, self.strip.top - pixels[1] / self.scale
        return Bounds(x + left, y - bottom, x + right, y - top)

    def _pixels(self, box: Bounds) -> tuple[int, int, int, int] | None:
        part = box.clipped(self.strip)
        if part is None:
            return None
        x, y, scale = self.strip.left, self.strip.top, self.scale
        # The render starts up to a pixel inside the strip.
        left, top = max(0, floor((part.left - x) * scale) - 1), max(0, floor((y - part.top) * scale) - 1)
        right = min(self.image.width, ceil((part.right - x) * scale))
        bottom = min(self.image.height, ceil((y - part.bottom) * scale))
        return (left, top, right, bottom) if left < right and top < bottom else None
