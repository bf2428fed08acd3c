"""Gathers what a browser needs to run this package: Pyodide, and an archive of code, layouts and data."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue, Shelf
from sheetgen.base.errors import InputError
from sheetgen.base.messages import mention
from sheetgen.base.names import canonical
from sheetgen.base.resources import LAYOUTS, latin_font_files
from sheetgen.jobs.output_folder import FolderTask, NewFiles
from sheetgen.layout.rules.card_file import load_card
from sheetgen.readers.text import read_bytes
from sheetgen.site.archive import zipped
from sheetgen.site.games import SiteGame
from sheetgen.site.sources import PACKAGE, SourceChecksums, catalogue_files, data_files

PYODIDE_VERSION = "314.0.8"
INSTALL = f"npm install pyodide@{PYODIDE_VERSION}"
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_LIBRARIES = ("jinja2", "markupsafe", "reportlab", "segno")
_WORKBOOK_LIBRARIES = ("openpyxl", "et_xmlfile")
# Only code is taken from a library, which leaves out ReportLab's fonts: one of them is under the GPL.
_UNUSED = ("reportlab/graphics/", "reportlab/platypus/", "sheetgen/cli/", "sheetgen/preflight/")
# ReportLab imports Pillow, which has no build for this Pyodide. Nothing calls it unless a page has a picture.
_STAND_INS = {"PIL/__init__.py": b"", "PIL/Image.py": b""}


def read_pyodide(folder: Path) -> dict[str, bytes]:
    """Return the runtime's files, from the npm package or from a folder that holds it."""
    for place in (folder, folder / "package", folder / "pyodide", folder / "node_modules" / "pyodide"):
        if all((place / name).is_file() for name in _PYODIDE):
            return {f"runtime/{name}": read_bytes(place / name, limits.LARGE_FILE_BYTES) for name in _PYODIDE}
    missing = next(name for name in _PYODIDE if not (folder / name).is_file())
    problem = f"{folder} has no {missing}. Run `{INSTALL}`, and name node_modules/pyodide."
    raise InputError(problem, "pyodide", place=mention("pyodide"))


def public_layouts(catalogue: Catalogue, games: Sequence[SiteGame], family: bool) -> dict[str, Path]:
    """Return the catalogue's files by their place in the archive. A user's go in only where needed."""
    sheets = {name for game in games if game.layout for name in (game.name, *game.layout.ancestors)}
    cards = {name for game in games if game.card for name in (game.card.key, *game.card.ancestors)}

    def is_public(shelf: Shelf, path: Path) -> bool:
        name = canonical(path.stem)
        if path.is_relative_to(LAYOUTS):
            return not family or shelf != "rules" or name in cards or load_card(path).family
        if shelf == "jobs":  # It may name guests, and a form can reach it only in a built-in one's place.
            return catalogue.versions(shelf, name)[-1].is_relative_to(LAYOUTS)
        return name in {"sheets": sheets, "rules": cards}.get(shelf, {name})

    return {
        f"{'sheetgen/layouts' if path.is_relative_to(LAYOUTS) else 'own'}/{shelf}/{path.name}": path
        for shelf, path in reversed(catalogue_files(catalogue))
        if is_public(shelf, path)
    }


def archive_task(layouts: dict[str, Path], sources: SourceChecksums) -> FolderTask:
    """Return the task that makes the archive. Its facts give the archive's `size` in bytes."""
    workbooks = any(path.suffix.lower() == ".xlsx" for path in layouts.values())
    libraries = (*_LIBRARIES, *(_WORKBOOK_LIBRARIES if workbooks else ()))
    inputs = [sources.everything, [*layouts], [metadata.version(name) for name in libraries]]
    return FolderTask("archive", inputs, partial(_bundle, layouts, libraries))


def _bundle(layouts: dict[str, Path], libraries: tuple[str, ...]) -> NewFiles:
    code = dict(file for name in ("sheetgen", *libraries) for file in _code_of(name))
    fonts = {f"sheetgen/fonts/{path.name}": path for path in latin_font_files()}
    code |= {f"sheetgen/{path.parent.name}/{path.name}": path for path in data_files()}
    contents = {name: path.read_bytes() for name, path in (code | fonts | layouts).items()}
    archive = zipped((contents | _STAND_INS).items())
    licences = {f"licences/{name}.txt": _licence_of(name) for name in libraries}
    return NewFiles({"runtime/sheetgen.zip": archive, **licences}, {"size": len(archive)})


def _code_of(package: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(package)
    folder = Path(spec.origin).parent if spec and spec.origin else PACKAGE
    for path in sorted(folder.rglob("*.py")):
        name = f"{package}/{path.relative_to(folder).as_posix()}"
        if not name.startswith(_UNUSED):
            yield name, path


def _licence_of(library: str) -> bytes:
    files = [file for file in metadata.files(library) or () if ".dist-info" in file.parts[0]]
    texts = [file.read_binary() for file in files if file.name.upper().startswith("LICEN")]
    return b"\n\n".join(texts) or str(metadata.metadata(library)).encode()
