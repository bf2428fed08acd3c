"""`python -m tools.browser` fetches Pyodide, for the site, and axe-core, for its tests, with npm."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from sheetgen.site.runtime import PYODIDE_VERSION

_CACHE = Path(__file__).parent.parent / ".cache"
_PINNED = {"pyodide": PYODIDE_VERSION, "axe-core": "4.14.1"}
PYODIDE = _CACHE / "node_modules" / "pyodide"
AXE = _CACHE / "node_modules" / "axe-core" / "axe.min.js"


def _is_fetched(name: str, version: str, cache: Path) -> bool:
    description = cache / "node_modules" / name / "package.json"
    return description.is_file() and json.loads(description.read_bytes())["version"] == version


def fetch(pinned: dict[str, str] = _PINNED, cache: Path = _CACHE) -> None:
    if all(_is_fetched(*package, cache) for package in pinned.items()):
        return
    npm = shutil.which("npm") or sys.exit("This needs npm. Install Node.js, and try again.")
    packages = [f"{name}@{version}" for name, version in pinned.items()]
    flags = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund"]
    if subprocess.run([npm, "install", "--prefix", cache, *flags, *packages]).returncode:
        sys.exit(f"npm could not fetch {' and '.join(packages)}.")


if __name__ == "__main__":
    fetch()
