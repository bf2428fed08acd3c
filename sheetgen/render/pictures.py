"""A user's picture, upright and ready to embed."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.errors import InputError, located
from sheetgen.readers.text import read_bytes
from sheetgen.render.marks import Image

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]
_LONGEST_SIDE = 1800  # 300 dots an inch across a cover


def load_picture(path: Path, grey: bool = False) -> Image:
    """Read any picture that Pillow can, turn it as its camera said, and lay it on white paper."""
    from PIL import Image as Pillow
    from PIL import ImageChops, ImageOps

    with located(option="logo"):
        content = read_bytes(path, limits.LARGE_FILE_BYTES)
    too_large = f"{path} has more than the limit of {limits.PICTURE_PIXELS:,} pixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Any = Pillow.open(BytesIO(content), formats=_FORMATS)
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                raise InputError(too_large, "logo")
            if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip
                picture = picture.convert("I").point(lambda value: value / 256)
            picture = picture.convert("RGBA")
            picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            picture = ImageOps.exif_transpose(picture)
    except Pillow.DecompressionBombError:
        raise InputError(too_large, "logo") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = f"{path} is damaged or not a picture. Save it as PNG or JPEG."
        raise InputError(message, "logo") from None
    flat = Pillow.alpha_composite(Pillow.new("RGBA", picture.size, "white"), picture).convert("RGB")
    greyed = flat.convert("L")
    # A black logo left in RGB would print on four inks.
    neutral = ImageChops.difference(flat, greyed.convert("RGB")).getbbox() is None
    return Image(greyed if grey or neutral else flat)
