"""What Kindle Direct Publishing asks of a paperback's interior. Lengths are in mm unless named `_PT`."""

_INCH = 25.4

LEAST_PAGES = 24
MOST_PAGES = 828
OUTSIDE_MARGIN = 0.25 * _INCH  # also the top and the bottom
LEAST_TEXT_PT = 7.0
LEAST_LINE_PT = 0.75
LEAST_GREY = 0.10  # share of full black
WHITE_PAGE = 0.002252 * _INCH  # what each page of white paper adds to the spine

# Width and height of the usual trims. Any other size between the smallest and the largest is a custom trim.
TRIMS = {f"{w}x{h}in": (w * _INCH, h * _INCH) for w, h in ((5, 8), (6, 9), (8, 10), (8.5, 11))}
SMALLEST_TRIM = (4 * _INCH, 6 * _INCH)
LARGEST_TRIM = (8.5 * _INCH, 11.69 * _INCH)

_GUTTER_INCHES = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875))


def gutter(pages: int) -> float:
    """Return the least margin at the spine. A book that is too short or too long gets the nearest figure."""
    return next(inches for most, inches in _GUTTER_INCHES if min(pages, MOST_PAGES) <= most) * _INCH


def accepts_trim(width: float, height: float) -> bool:
    """Whether a page of this size can be printed. Half a millimetre is forgiven, as A4 needs."""
    sides = zip(SMALLEST_TRIM, (width, height), LARGEST_TRIM, strict=True)
    return all(least - 0.5 <= side <= most + 0.5 for least, side, most in sides)
