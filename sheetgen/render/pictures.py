"""A user's picture, upright and ready to embed."""

import warnings
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.errors import InputError, located
from sheetgen.readers.text import read_bytes
from sheetgen.render.marks import Image, Picture

_FORMATS = ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]
_LONGEST_SIDE = 1800  # 300 dots an inch across a cover
_PHOTO_DPI, _DRAWING_DPI = 300, 600  # Sharp edges need more dots than tones do.
_SMALL_BYTES = 40_000  # A picture that packs into less is not worth reducing.
_PHOTO_RATIO = 3  # JPEG packs a photograph at least this much better than a lossless method does.


def load_picture(path: Path, grey: bool = False) -> Image:
    """Read any picture that Pillow can, and turn it as its camera said. Clear parts stay clear."""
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
    flat = on_white(Image(picture)).pixels
    greyed = flat.convert("L")
    # A black logo left in RGB would print on four inks.
    neutral = ImageChops.difference(flat, greyed.convert("RGB")).getbbox() is None
    if picture.getchannel("A").getextrema()[0] < 255:
        return Image(picture.convert("LA") if grey or neutral else picture)
    return Image(greyed if grey or neutral else flat)


def on_white(image: Image) -> Image:
    """Return the picture with white paper behind its clear parts, for a file that may have none."""
    from PIL import Image as Pillow

    pixels = image.pixels
    if not pixels.mode.endswith("A"):
        return image
    paper = Pillow.new(pixels.mode[:-1], pixels.size, "white")
    paper.paste(pixels.convert(paper.mode), mask=pixels.getchannel("A"))
    return Image(paper)


def embeddable(picture: Picture) -> Any:
    """Return a ReportLab image with no more dots than its box can print. A photograph is packed as JPEG."""
    from reportlab.lib.utils import ImageReader

    pixels, inches = picture.image.pixels, picture.box.width / 25.4
    drawing = _reduced(pixels, inches * _DRAWING_DPI)
    lossless = len(zlib.compress(drawing.tobytes(), 1))
    if lossless > _SMALL_BYTES and lossless > _PHOTO_RATIO * len(_jpeg(drawing)):
        photo = _reduced(pixels, inches * _PHOTO_DPI)
        return ImageReader(photo if photo.mode.endswith("A") else BytesIO(_jpeg(photo)))  # JPEG has no mask.
    return ImageReader(drawing)


def _reduced(pixels: Any, dots_across: float) -> Any:
    from PIL.Image import Resampling

    scale = dots_across / pixels.width
    size = [int(side * scale) + 1 for side in pixels.size]
    return pixels.resize(size, Resampling.LANCZOS) if size[0] < pixels.width else pixels


def _jpeg(pixels: Any) -> bytes:
    file = BytesIO()
    on_white(Image(pixels)).pixels.save(file, "JPEG", quality=88)
    return file.getvalue()
