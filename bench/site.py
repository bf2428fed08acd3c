"""The site: a rebuild beside a full build, and what the home page loads before any scrolling."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench import measure
from bench.measure import Row
from tools.browser import PYODIDE, fetch
from tools.visiting import chromium, served

_SCREENS = {"phone": (360, 740), "desktop": (1920, 1080)}


def rows() -> Iterator[Row]:
    fetch()
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder) / "site"
        command = ("site", "-o", site, "--pyodide", PYODIDE, "--base-url", "https://example.org/")
        full = measure.sheetgen(*command)
        again = measure.median(measure.sheetgen(*command) for _ in range(3))
        yield Row("full build", full.wall, "s", note=f"{full.cpu:.0f} s of CPU, {full.megabytes:.0f} MB")
        yield Row("rebuild with nothing changed / full build", again.wall / full.wall, at_most=0.2)
        with chromium() as browser:
            for screen, (width, height) in _SCREENS.items():
                with served(site) as host:
                    page = browser.new_page(viewport={"width": width, "height": height})
                    page.goto(host.address, wait_until="networkidle")
                kilobytes, note = (
                    sum(size for _, size in host.sent) / 1000,
                    f"{len(host.sent)} files, no gzip",
                )
                yield Row(f"home page before scrolling, {screen}", kilobytes, "kB", at_most=500, note=note)
