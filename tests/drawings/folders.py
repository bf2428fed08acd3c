"""Where the drawings and what they need are kept."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RECORDS = HERE / "records"
EXPECTED = HERE / "expected"
LAYOUTS = ROOT / "layouts"
FONTS = ROOT / "fonts"
PICTURES = ROOT / "output" / "drawings"


def layout_names(kind):
    """The names of the built-in `sheets`, `pages` or `rules`."""
    return sorted(file.stem for file in (LAYOUTS / kind).glob("*.toml"))
