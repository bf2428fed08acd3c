"""What Kindle Direct Publishing asks of a paperback. Lengths are in mm unless named `_PT`."""

from typing import NamedTuple

_INCH = 25.4

LEAST_PAGES = 24
MOST_PAGES = 828  # on any trim; `most_pages` gives the figure for one
OUTSIDE_MARGIN = 0.25 * _INCH  # also the top and the bottom
LEAST_TEXT_PT = 7.0
LEAST_LINE_PT = 0.75
LEAST_GREY = 0.10  # share of full black
LEAST_DOTS = 300  # to the inch, in a picture
BLEED = 0.125 * _INCH  # at the head, the foot and the outer edge, and none at the spine

# A cover has BLEED all round. Its barcode is at the lower right of the back.
COVER_SAFE = 0.25 * _INCH  # from the edge of the file to any text
CLEAR_OF_FOLD = 0.0625 * _INCH
LEAST_PAGES_FOR_SPINE_TEXT = 80
BARCODE = (2 * _INCH, 1.2 * _INCH)
BARCODE_INSET = 0.25 * _INCH  # from the spine and from the trim

# Width and height of the usual trims. Any other size between the smallest and the largest is a custom trim.
TRIMS = {f"{w}x{h}in": (w * _INCH, h * _INCH) for w, h in ((5, 8), (6, 9), (8, 10), (8.5, 11))}
SMALLEST_TRIM = (4 * _INCH, 6 * _INCH)
LARGEST_TRIM = (8.5 * _INCH, 11.69 * _INCH)

# Every trim that KDP lists, in inches.
_LISTED_TRIMS = (
    *((5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21), (6.69, 9.61), (7, 10), (7.44, 9.69)),
    *((7.5, 9.25), (8, 10), (8.25, 6), (8.25, 8.25), (8.27, 11.69), (8.5, 8.5), (8.5, 11)),
)
_LIMIT_TRIMS = ((8, 10), (8.25, 8.25), (8.27, 11.69), (8.5, 11.69))
_GUTTER_INCHES = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))


class PaperStock(NamedTuple):
    """A paper that KDP prints on in black ink."""

    page: float
    """What each page adds to the spine."""
    most_pages: tuple[int, ...]
    """The limit for trims up to each of `_LIMIT_TRIMS`."""


STOCKS = {
    "white": PaperStock(0.002252 * _INCH, (MOST_PAGES, 800, 780, 590)),
    "cream": PaperStock(0.0025 * _INCH, (776, 750, 730, 550)),
}


def most_pages(width: float, height: float, stock: str = "white") -> int:
    """Return the limit for that trim. A custom trim gets that of the first listed size that holds it."""
    limits = STOCKS[stock].most_pages
    holding = (
        most
        for most, (across, down) in zip(limits, _LIMIT_TRIMS, strict=True)
        if width <= across * _INCH + 0.5 and height <= down * _INCH + 0.5
    )
    return next(holding, limits[-1])


def has_bleed(width: float, height: float) -> bool:
    """Whether a page of this size is a trim with bleed added: a listed one, or one too large otherwise."""
    across, down = width - BLEED, height - 2 * BLEED
    if any(abs(across - w * _INCH) < 0.3 and abs(down - h * _INCH) < 0.3 for w, h in _LISTED_TRIMS):
        return True
    return accepts_trim(across, down) and not accepts_trim(width, height)


def gutter(pages: int) -> float:
    """Return the least margin at the spine. A book that is too short or too long gets the nearest figure."""
    return next(inches for most, inches in _GUTTER_INCHES if min(pages, MOST_PAGES) <= most) * _INCH


def accepts_trim(width: float, height: float) -> bool:
    """Whether a page of this size can be printed. Half a millimetre is forgiven, as A4 needs."""
    sides = zip(SMALLEST_TRIM, (width, height), LARGEST_TRIM, strict=True)
    return all(least - 0.5 <= side <= most + 0.5 for least, side, most in sides)
