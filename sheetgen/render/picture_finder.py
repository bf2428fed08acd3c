"""Finds the drawing or the photograph that a label stands for."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from sheetgen.base.errors import InputError, located
from sheetgen.base.files_read import file_stamp
from sheetgen.readers.picture_sets import PictureSet, is_folder, read_picture_set, whole_library
from sheetgen.render.library import emoji_drawing
from sheetgen.render.marks import Artwork
from sheetgen.render.pictures import load_picture, notes_on

_LONGEST_SIDE = (
    900  # This is 300 dots an inch on a calling card, and keeps a folder of photographs in memory.
)


def picture_set(source: str) -> PictureSet:
    """Return the set that a record or a layout names. Any built-in label is found, whatever its set."""
    return _folder(source, file_stamp(source)) if is_folder(source) else whole_library()


def find_picture(source: str, label: str, mono: bool = False) -> Artwork:
    """Return one picture. In `mono` a built-in one is an outline, and one of the user's is grey."""
    member = picture_set(source).member(label)
    if isinstance(member, Path):
        return load_picture(member, mono, _LONGEST_SIDE)
    if drawing := emoji_drawing(member, mono):
        return drawing
    raise InputError(f'The built-in picture "{label}" is missing. Install sheetgen again.')


def checked_set(value: str | Path, warn: Callable[[str], None]) -> PictureSet:
    """Return the set that an option names. Each file is opened, so that a bad one is refused at once."""
    pictures = read_picture_set(value, warn)
    for member in pictures.members.values():
        if isinstance(member, Path):
            for note in notes_on(load_picture(member, False, _LONGEST_SIDE)):
                warn(note)
    return pictures


@lru_cache(maxsize=16)
def _folder(source: str, stamp: object) -> PictureSet:
    with located(option="pictures"):
        return read_picture_set(Path(source))
