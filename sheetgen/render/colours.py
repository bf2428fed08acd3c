"""How a colour looks, and how well it reads against another."""

import math
from functools import lru_cache
from itertools import product

from sheetgen.render.marks import Colour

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


def contrast(one: Colour, other: Colour) -> float:
    """Return WCAG's contrast ratio, from 1 for two equal colours to 21 for black and white."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    levels = (byte / 255 for byte in bytes.fromhex(screen_colour(colour)[1:]))
    red, green, blue = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
