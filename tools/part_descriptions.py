"""Reads the files in tools/parts/, which hold the manual's words and example for each part."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.layout import parts

FOLDER = Path(__file__).parent / "parts"
COMMON, SHAPES = "_common", "_shapes"
NAMES = [COMMON, *parts.KINDS, SHAPES]


@dataclass(frozen=True)
class Description:
    """What the manual says of one part, beyond the types and defaults that its class declares.

    The fields are the keys of tools/parts/NAME.toml. Two more files have the same form: `_common`
    describes the keys that every part takes, and `_shapes` the keys of a shape.
    """

    name: str
    about: str
    example: str
    """These layout sections are shown on the page, and its picture is drawn from them."""
    keys: Mapping[str, str]
    """This holds the meaning of each key. A part that subclasses another may leave out inherited keys."""
    inside: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """This holds the meanings of the keys in nested tables, by a path such as `items.points`."""
    group: str = ""
    """The part is listed under this heading."""
    paper: str = "120x120mm"
    """The example is printed on this paper, which sets the size of a part that grows."""
    cover: bool = False
    """The example is printed as a booklet's cover with a logo, not as a sheet."""

    @property
    def picture(self) -> str:
        """Return the path of the example's picture, from the docs folder."""
        return f"pictures/parts/{self.name.lstrip('_')}.png"


def describe(name: str) -> Description:
    """Read the description of a part, or of `COMMON` or `SHAPES`."""
    path = FOLDER / f"{name}.toml"
    if not path.exists():
        raise LookupError(f"The part {name} has no description. Write {path}, like the files beside it.")
    return Description(name, **tomllib.loads(path.read_text("utf-8")))
