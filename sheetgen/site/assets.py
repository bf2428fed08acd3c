"""The site's style sheet, scripts and fonts."""

from collections.abc import Sequence
from pathlib import Path

from sheetgen.base import limits
from sheetgen.base.resources import FONTS
from sheetgen.readers.text import read_bytes, read_text
from sheetgen.site.folder import Made

_FACES = {
    "NotoSans-Regular": ("Noto Sans", 400),
    "NotoSans-Bold": ("Noto Sans", 700),
    "Lexend-Bold": ("Lexend", 700),
    "DejaVuSans": ("DejaVu Sans", 400),
}
# A browser fetches a part only when a page uses one of its characters. Where they overlap, the last wins.
_PARTS = {
    "whole": [(0x100, 0x10FFFF)],
    "symbols": [(0x2190, 0x21FF), (0x25A0, 0x27BF)],
    "latin": [(0x20, 0xFF), (0x2010, 0x203A), (0x2212, 0x2212)],
}


def overlaid(folders: Sequence[Path], name: str) -> dict[str, Path]:
    """The files under that sub-folder, by path within it. The user's replace or follow the built-in."""
    return {
        path.relative_to(folder / name).as_posix(): path
        for folder in reversed(folders)
        for path in sorted((folder / name).rglob("*"))
        if path.is_file() and not any(part[0] in ".~" for part in path.relative_to(folder).parts)
    }


def static_files(folders: Sequence[Path], font_rules: str) -> dict[str, bytes]:
    """Everything under `assets/`, and the style sheets joined into one."""
    assets = overlaid(folders, "assets")
    files = {f"assets/{name}": read_bytes(path, limits.LARGE_FILE_BYTES) for name, path in assets.items()}
    styles = [read_text(path) for name, path in overlaid(folders, "styles").items() if name.endswith(".css")]
    return files | {"assets/site.css": "\n".join([font_rules, *styles]).encode()}


def make_fonts() -> Made:
    """The sheets' fonts, cut into parts, and the `rules` that declare them."""
    import uharfbuzz

    files, rules = {}, []
    for stem, (family, weight) in _FACES.items():
        face = uharfbuzz.Face((FONTS / f"{stem}.ttf").read_bytes())
        for part, spans in _PARTS.items():
            wanted = uharfbuzz.SubsetInput()
            wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
            for first, last in spans:
                wanted.unicode_set.add_range(0 if part == "whole" else first, last)
            name = f"fonts/{stem}-{part}.ttf"
            files[f"assets/{name}"] = wanted.subset(face).blob.data
            ranges = ", ".join(f"U+{first:X}-{last:X}" for first, last in spans)
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap; '
                f'src: url("{name}"); unicode-range: {ranges}; }}'
            )
    return Made(files, {"rules": "\n".join(rules)})
