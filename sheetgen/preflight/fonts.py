"""Reads the name and letter widths of a PDF's font, and whether it is embedded."""

from dataclasses import dataclass, field
from typing import Any

from sheetgen.preflight.objects import entry, numbers, resolved

_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_LAST_CODE = 0xFFFF


@dataclass(frozen=True, eq=False)
class PdfFont:
    """Widths are in units of the font size. Where they are not known, the guess is on the wide side."""

    name: str
    embedded: bool = False
    widths: dict[int, float] = field(default_factory=dict)
    other_width: float = 1.1
    two_byte: bool = False
    vertical: bool = False
    em: float = 1.0  # This is the height of the letters at size 1.

    def advance(self, string: bytes, size: float, letter_gap: float, word_gap: float) -> float:
        """Return how far the string moves the pen."""
        codes: bytes | list[int] = string
        if self.two_byte:
            codes = [high << 8 | low for high, low in zip(string[::2], string[1::2], strict=False)]
            word_gap = 0
        width = sum([self.widths.get(code, self.other_width) for code in codes])
        return width * size + letter_gap * len(codes) + word_gap * string.count(32)


def read_font(font: Any) -> PdfFont:
    name = str(entry(font, "/BaseFont", default="unnamed")).removeprefix("/")
    match entry(font, "/Subtype"):
        case "/Type0":
            return _composite_font(font, name)
        case "/Type3":
            return _drawn_font(font, name)
    return PdfFont(name, _is_embedded(font), _simple_widths(font, 0.001))


def _is_embedded(font: Any) -> bool:
    return any(entry(font, "/FontDescriptor", key) is not None for key in _FONT_FILES)


def _simple_widths(font: Any, unit: float) -> dict[int, float]:
    widths = numbers(entry(font, "/Widths", default=[]))
    first = int(entry(font, "/FirstChar", default=0))
    return {code: width * unit for code, width in enumerate(widths, first)}


def _drawn_font(font: Any, name: str) -> PdfFont:
    """Read a Type 3 font, which holds its own drawings in units of its own choosing."""
    across, _, _, up, _, _ = numbers(entry(font, "/FontMatrix"))
    _, bottom, _, top = numbers(entry(font, "/FontBBox", default=[0] * 4))
    height = abs((top - bottom) * up)
    # Most are drawn at size 1 like any font, but bitmap fonts may be drawn in pixels.
    em = height if height > 4 else 1.0
    return PdfFont(name, entry(font, "/CharProcs") is not None, _simple_widths(font, across), em=em)


def _composite_font(font: Any, name: str) -> PdfFont:
    glyphs = resolved(entry(font, "/DescendantFonts")[0])
    encoding = entry(font, "/Encoding")
    if encoding != "/Identity-H":
        vertical = entry(encoding, "/WMode") == 1 or str(encoding).endswith("-V")
        return PdfFont(name, _is_embedded(glyphs), vertical=vertical)
    widths = _composite_widths([resolved(item) for item in entry(glyphs, "/W", default=[])])
    other_width = entry(glyphs, "/DW", default=1000) / 1000
    return PdfFont(name, _is_embedded(glyphs), widths, other_width, two_byte=True)


def _composite_widths(items: list[Any]) -> dict[int, float]:
    """Return the width of each code, from an array of `first [width width …]` and `first last width`."""
    widths: dict[int, float] = {}
    remaining = iter(items)
    for first, second in zip(remaining, remaining, strict=False):
        if isinstance(second, list):
            widths.update(enumerate((width / 1000 for width in numbers(second)), int(first)))
        else:
            codes = range(max(int(first), 0), min(int(second), _LAST_CODE) + 1)
            widths.update(dict.fromkeys(codes, next(remaining) / 1000))
    return widths
