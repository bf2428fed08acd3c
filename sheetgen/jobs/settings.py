"""The options that commands share, and the page set-up that they amount to."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import located
from sheetgen.compose.paper import SIZES, default_paper, parse_paper
from sheetgen.compose.setup import PageSetup
from sheetgen.layout.style import PrintPreset
from sheetgen.layout.theme import load_theme
from sheetgen.render.fonts import Fonts, load_fonts
from sheetgen.render.pictures import Image, load_picture
from sheetgen.schema.options import Option

COUNT = Option("count", "number", "Exactly this many sheets.", range=(1, limits.COUNT), short="n")
JOBS = Option(
    "jobs",
    "number",
    "Worker processes. Default: all cores, once the job is big enough to gain.",
    range=(1, limits.WORKERS),
    short="j",
)
SEED = Option("seed", "text", "Any number or word. The same seed gives the same sheets.", metavar="SEED")
PAPER = Option(
    "paper",
    "text",
    f"{', '.join(SIZES)}, or a size such as 6x9in or 140x200mm. "
    "Default: SHEETGEN_PAPER, else by locale, else a4.",
    choices=tuple(SIZES),
    metavar="PAPER",
)
LANDSCAPE = Option("landscape", "flag", "Turn the paper on its side.", False)
PER_PAGE = Option("per-page", "number", "Sheets on each page.", range=(1, limits.PER_PAGE))
COPIES = Option("copies", "number", "Print the same sheets this many times.", 1, range=(1, limits.COUNT))
THEME = Option(
    "theme",
    "text",
    "colour, mono (black ink only) or your own.",
    "colour",
    ("colour", "mono"),
    metavar="NAME",
)
LARGE_PRINT = Option("large-print", "flag", "Text of 16 pt or more, and heavier lines.", False)
LAMINATE = Option("laminate", "flag", "Lines and cells for a dry-erase pen, and guides for cutting.", False)
TITLE = Option("title", "text", "Your own heading.")
LOGO = Option("logo", "path", "A picture to print beside the heading.", metavar="PICTURE")
FONT = Option("font", "path", "A TrueType font for characters that the built-in fonts lack.", metavar="TTF")
RULES = Option(
    "rules", "choice", "Print the game's rules on the back of each sheet.", "none", ("none", "back")
)
FLIP = Option(
    "flip",
    "choice",
    "The edge that your printer flips on. Default: the upright one.",
    choices=("long", "short"),
)
ANSWERS = Option("answers", "choice", "Where the answers go.", "end", ("end", "back", "separate", "none"))
DATE = Option("date", "text", "The date on a booklet's cover, printed as you write it.")
MANUAL_DUPLEX = Option("manual-duplex", "flag", "Fronts and backs as two files, for a one-sided printer.")
READING_ORDER = Option("reading-order", "flag", "A booklet's pages singly, with bookmarks and links.")
PRINT_SHOP = Option("print-shop", "flag", "A booklet's pages singly, with bleed and crop marks.")

LOOK = (THEME, LARGE_PRINT, TITLE, LOGO, FONT)
"""What every printing command takes."""


def settled(values: Mapping[str, Any], options: tuple[Option, ...]) -> dict[str, Any]:
    """Those options' values as a record keeps them: with the paper decided, and files by their full paths."""
    settings = {option.name: values[option.name] for option in options}
    for option in options:
        if option is PAPER and not settings["paper"]:
            settings["paper"] = default_paper()
        elif option.kind == "path" and settings[option.name]:
            settings[option.name] = str(Path(settings[option.name]).absolute())
    return settings


def overridden(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The `new` values over the `old`. A book's `paper` stands for its `trim`, so a trim replaces both."""
    return {key: value for key, value in old.items() if key != "paper" or "trim" not in new} | dict(new)


def setup_for(settings: Mapping[str, Any], catalogue: Catalogue) -> PageSetup:
    """Reads every file that the settings name, so calling it also checks them."""
    paper = parse_paper(settings.get("paper") or default_paper())
    paper = paper.landscape() if settings.get("landscape") else paper
    theme = load_theme(catalogue, settings.get("theme") or THEME.default)
    font, logo = settings.get("font"), settings.get("logo")
    fonts = _fonts(font, _stamp(font)) if font else load_fonts()
    title = " ".join((settings.get("title") or "").split())
    check_printable(settings, ("title",), fonts)
    grey = theme.accent is not None and len(theme.accent) == 1
    look = PrintPreset(theme, fonts, bool(settings.get("large-print")), bool(settings.get("laminate")))
    return PageSetup(
        paper, look, paper.margin, title or None, _picture(logo, _stamp(logo), grey) if logo else None
    )


def check_printable(settings: Mapping[str, Any], names: tuple[str, ...], fonts: Fonts) -> None:
    """Refuse those settings' text if the fonts cannot set it."""
    for name in names:
        with located(f"--{name}", name):
            fonts.heading.set(" ".join((settings.get(name) or "").split()))


def _stamp(name: str) -> object:
    """What tells a changed file from one already read."""
    try:
        status = Path(name).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)
def _fonts(name: str, stamp: object) -> Fonts:
    return load_fonts(Path(name))


@lru_cache(maxsize=4)
def _picture(name: str, stamp: object, grey: bool) -> Image:
    return load_picture(Path(name), grey)
