"""Draws the README's pictures from real pages."""

from io import BytesIO
from pathlib import Path

from PIL import Image

import sheetgen
from sheetgen.render.png import write_pngs

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
_GAP = 14
_GALLERY: dict[str, dict[str, object]] = {
    "sudoku": {"level": "expert", "variant": "jigsaw"},
    "battleships": {"placed": True},
    "bingo-75": {"count": 4},
    "bingo": {"count": 4},
    "mastermind-solo": {"count": 4},
    "word-bingo": {"count": 2},
    "tournament": {"names": "Ada,Bo,Chidi,Dee,Eli,Fay"},
    "rules": {"games": "chess,dominoes,jenga,connect-4"},
    "booklet": {"reading_order": True, "paper": "a3"},
}


def first_page(game: str, dpi: int, **options: object) -> Image.Image:
    pdf = sheetgen.make(game, **{"seed": "gallery", "paper": "a4"} | options).pdf()
    [png] = write_pngs(pdf, dpi, [0])
    return Image.open(BytesIO(png))


def save_tiled(pages: list[Image.Image], across: int, name: str) -> None:
    width, height = pages[0].width + _GAP, pages[0].height + _GAP
    table = Image.new("RGB", (across * width + _GAP, -(-len(pages) // across) * height + _GAP), "#d4d4d8")
    for index, page in enumerate(pages):
        table.paste(page, (_GAP + index % across * width, _GAP + index // across * height))
    table.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        FOLDER / name, optimize=True
    )


if __name__ == "__main__":
    games = [game for game in sheetgen.games() if game == "chess-score" or "score" not in game.split("-")]
    save_tiled([first_page("sudoku", 90, level="hard")], 1, "sudoku.png")
    save_tiled(
        [first_page(game, 44, **_GALLERY.get(game, {})) for game in [*games, "rules", "booklet"]],
        6,
        "gallery.png",
    )
