"""Finds an installed font for characters that no built-in font has, such as Chinese ones."""

import os
import sys
from functools import lru_cache
from itertools import islice
from pathlib import Path

import uharfbuzz

from sheetgen.base import limits
from sheetgen.render.text.faces import Face
from sheetgen.render.text.opentype import OpenTypeFace, faces_in

_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")


def font_folders(platform: str = sys.platform) -> tuple[str, ...]:
    """Return the folders in which that system keeps fonts, unless `SHEETGEN_FONT_FOLDERS` names others."""
    if (named := os.environ.get("SHEETGEN_FONT_FOLDERS")) is not None:
        return tuple(filter(None, named.split(os.pathsep)))
    if platform == "win32":
        own = os.environ.get("LOCALAPPDATA", "~/AppData/Local")
        folders = [f"{os.environ.get('WINDIR', 'C:/Windows')}/Fonts", f"{own}/Microsoft/Windows/Fonts"]
    elif platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
        # Newer versions keep PingFang and other large fonts among their assets.
        folders += sorted(map(str, Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")))
    else:
        shared = (os.environ.get("XDG_DATA_DIRS") or "").split(":")
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        roots = filter(None, ["/usr/share", "/usr/local/share", *shared, own])
        folders = [*(f"{root}/fonts" for root in roots), "~/.fonts"]
    return tuple(dict.fromkeys(map(os.path.expanduser, folders)))


def machine_face(letters: str, language: str, weight: int) -> Face | None:
    """Return the installed face that best suits the language, among those that have all the letters."""
    return next((face for face in _ranked(font_folders(), language, weight) if face.has(letters)), None)


@lru_cache(maxsize=32)
def _ranked(folders: tuple[str, ...], language: str, weight: int) -> list[OpenTypeFace]:
    # The name breaks ties, so that the choice does not hang on where the files lie.
    return sorted(_installed(folders, weight), key=lambda face: (face.rank(language), face.name))


@lru_cache(maxsize=8)
def _installed(folders: tuple[str, ...], weight: int) -> list[OpenTypeFace]:
    paths = (
        Path(parent, name)
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in sorted(names)
        if name.lower().endswith(_ENDINGS) and "lastresort" not in name.lower()  # That one draws only boxes.
    )
    faces = []
    for path in islice(filter(os.path.isfile, paths), limits.MACHINE_FONTS):
        try:
            blob = uharfbuzz.Blob.from_file_path(path)  # This maps the file, and reads only what is used.
        except (uharfbuzz.HarfBuzzError, OSError, ValueError):
            continue
        faces += [face for face in faces_in(path, blob, weight, is_from_machine=True) if not face.fault]
    return faces
