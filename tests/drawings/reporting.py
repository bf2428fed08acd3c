"""Says what changed in a drawing, and leaves pictures of it."""

import shutil

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from tests.drawings.comparing import differing_pixels
from tests.drawings.notation import describe
from tests.drawings.painting import paint

_MARKS_LISTED = 4
_GAP = 30  # pixels


def report(changes, folder):
    """Saves three pictures of each changed page in `folder`, and returns a message that names them."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    lines = []
    for change in changes:
        lines.append(f"{change.before.name}: {change.what}")
        for sign, marks in (("-", change.gone), ("+", change.new)):
            lines += [f"  {sign} {describe(mark)[:150]}" for mark in marks[:_MARKS_LISTED]]
        before, after = paint(change.before), paint(change.after)
        pictures = {"before": before, "after": after, "compared": _side_by_side(before, after)}
        for name, picture in pictures.items():
            file = folder / f"{change.before.name}-{name}.png"
            picture.save(file, compress_level=1)
            lines.append(f"  {name}: {file}")
    return "\n".join(lines)


def _side_by_side(before, after):
    """Before, after, and a faded page with the differences in red."""
    size = max(before.width, after.width), max(before.height, after.height)
    panels = {"Before": Image.new("RGB", size, "white"), "After": Image.new("RGB", size, "white")}
    panels["Before"].paste(before)
    panels["After"].paste(after)
    mask = differing_pixels(*panels.values(), threshold=0).filter(ImageFilter.MaxFilter(3))
    panels["Differences"] = panels["After"].convert("L").point(lambda grey: 190 + grey // 4).convert("RGB")
    panels["Differences"].paste("red", mask=mask)
    picture = Image.new("RGB", (3 * size[0] + 4 * _GAP, size[1] + 3 * _GAP), "lightgrey")
    for at, (label, panel) in enumerate(panels.items()):
        left = _GAP + at * (size[0] + _GAP)
        picture.paste(panel, (left, 2 * _GAP))
        ImageDraw.Draw(picture).text((left, _GAP // 2), label, "black", ImageFont.load_default(_GAP))
    return picture
