"""What a batch gains from its cores, and what a dry run and a second run cost."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Row, sheetgen

_ORDERS = "Game,Qty,Level\n" + "sudoku,20,hard\nbingo-75,100,\nbattleships,10,\nword-bingo,30,\n" * 10


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (orders := folder / "orders.csv").write_text(_ORDERS)
        batch = ("batch", orders, "--seed", 1, "-o")
        alone = sheetgen(*batch, folder / "alone", "-j", 1)
        shared = sheetgen(*batch, folder / "shared")
        again = sheetgen(*batch, folder / "shared")
        dry = sheetgen(*batch, folder / "dry", "--dry-run")
        entries = sum(path.stat().st_size for path in folder.glob("shared/0*.pdf"))
        joined = (folder / "shared/all.pdf").stat().st_size
    yield Row("A batch of 40 orders", shared.wall, "s", note=f"{shared.megabytes:.0f} MB")
    yield Row("That batch on one core, against all", alone.wall / shared.wall)
    yield Row("Its dry run, against the batch", dry.wall / shared.wall)
    yield Row("Running it again, against the batch", again.wall / shared.wall)
    yield Row("Its all.pdf, against the entries' PDFs together", joined / entries, at_most=1)
