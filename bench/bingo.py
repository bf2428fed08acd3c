"""Thousands of bingo pages: their size, their time beside a bare script, and how both grow."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.measure import Cost, Row, median, run, sheetgen
from sheetgen.base.resources import FONTS


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder, "cards.pdf")

        def cards(count: int) -> Cost:
            return sheetgen("bingo-75", "-n", count, "--per-page", 1, "--seed", 1, "-o", pdf)

        script = Path(__file__).with_name("bare_bingo.py")
        pairs = [
            (cards(1000), run(sys.executable, script, 1000, FONTS / "NotoSans-Bold.ttf")) for _ in range(5)
        ]
        ours, bare = map(median, zip(*pairs, strict=True))
        yield Row("1,000 bingo-75 pages, each", pdf.stat().st_size / 1e6, "kB", at_most=2)
        many = cards(10_000)
    note = f"{ours.wall:.2f} s and {bare.wall:.2f} s"
    yield Row("1,000 bingo-75 pages / a bare ReportLab script", ours.wall / bare.wall, at_most=4, note=note)
    yield Row("10,000 pages / 1,000 pages", many.wall / ours.wall, at_most=12, note=f"{many.wall:.2f} s")
    yield Row("10,000 pages, peak memory", many.megabytes, "MB", at_most=400)
