"""Reads the earlier records that `--avoid` names, for the puzzles, cards and words that they used."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path

from sheetgen import generators
from sheetgen.base import limits
from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, advice, located
from sheetgen.base.files_read import file_stamp, remember_read
from sheetgen.base.messages import Message, mention
from sheetgen.base.names import some
from sheetgen.base.sheet import Sheet
from sheetgen.generators.usage import Avoided, Identity, card_identity
from sheetgen.jobs.context import Context
from sheetgen.jobs.record import read_record
from sheetgen.layout.load import Layout, load_layout
from sheetgen.schema.options import Option

AVOID = Option(
    "avoid",
    "path",
    "An earlier record, or a folder of them: repeat none of its puzzles or cards, and use its words last. "
    "Give it again for more.",
    metavar="RECORD|DIR",
    added=True,
    many=True,
)
_MANIFEST = "manifest.json"  # Every batch has one beside its records.


def can_avoid(layout: Layout) -> bool:
    """Say whether the layout has puzzles, cards or words that an earlier record may have had."""
    traits = generators.traits(layout.about.generator)
    has_words = any(option.kind == "words" for option in layout.options)
    return bool(traits.puzzle or traits.personal or (traits.module and has_words))


def read_avoided(paths: Iterable[str], context: Context) -> Avoided:
    """Return all that the records at those paths used. A record that is named twice counts once."""
    records: dict[str, Avoided] = {}
    for path in paths:
        if path not in context.avoided:
            with located(mention(AVOID.name), AVOID.name):
                context.avoided[path] = dict(_records_at(Path(path), context))
        records |= context.avoided[path]
    words: Counter[str] = Counter()
    for record in records.values():
        words.update(record.words)
    return Avoided(frozenset().union(*(record.identities for record in records.values())), words)


def refuse_own_folder(paths: Iterable[Path], folder: Path) -> None:
    """A batch that avoided its own records would replace them, and come out differently on every run."""
    for path in paths:
        real = Path(os.path.realpath(path))
        if Path(os.path.realpath(folder)) in (real, real.parent):
            problem = Message(
                "{--avoid} names {path}, but this batch writes to {folder} and would replace what it avoids.",
                path=path,
                folder=folder,
            )
            raise InputError(problem, AVOID.name, ways_out=[advice("choose a new folder with {--output}")])


def _records_at(path: Path, context: Context) -> Iterator[tuple[str, Avoided]]:
    is_folder = os.path.isdir(path)
    if not is_folder and path.suffix.lower() == ".pdf":
        ways = [advice("name the record that {--record:FILE} kept"), advice("name a batch's folder")]
        raise InputError(f"{path} is a PDF, not a record.", ways_out=ways)
    files = _json_files(path) if is_folder else [path]
    passed_over = []
    for file in files:
        try:
            used, unknown = _used(file, file_stamp(file), context.catalogue.folder)
        except InputError:
            if not is_folder:
                raise
            passed_over.append(file.name)
            continue
        remember_read(file)
        if unknown:
            note = "{--avoid} passes over the {games} in {file}. Name their folder with {--layouts}."
            context.warn(Message(note, games=some(unknown), file=file))
        yield os.path.realpath(file), used
    if passed_over:
        note = "{--avoid} passes over what it cannot read as a record in {path}: {files}."
        context.warn(Message(note, path=path, files=some(passed_over)))
    if len(passed_over) == len(files):
        note = "{path} holds no record, so nothing in it is avoided. Folders inside it are not searched, "
        context.warn(Message(note + "and a PDF is not enough: {--record:FILE} keeps a record.", path=path))


def _json_files(folder: Path) -> list[Path]:
    try:
        files = [it for it in folder.iterdir() if it.suffix.lower() == ".json" and it.name != _MANIFEST]
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror}.") from None
    if len(files) > limits.ENTRIES:
        raise InputError(f"{folder} has more than the limit of {limits.ENTRIES:,} records. Split it.")
    return sorted(file for file in files if not file.name.startswith("."))


@lru_cache(maxsize=limits.ENTRIES)
def _used(file: Path, stamp: object, layouts: Path | None) -> tuple[Avoided, list[str]]:
    """Return what a record used, and the games whose layouts are lost. Each entry of a batch asks again."""
    record = read_record(file)
    layout_of = cache(partial(_layout, [layouts, record.layouts]))
    identities: set[Identity] = set()
    words: set[str] = set()
    for sheet in record.sheets:
        if layout := layout_of(sheet.game):
            try:
                identities.update(_identities(layout, sheet))
                words.update(word.casefold() for word in _words(layout, sheet))
            except (LookupError, TypeError, ValueError, AttributeError):
                raise InputError(f"{file}, sheet {sheet.number} is not as sheetgen wrote it.") from None
    unknown = sorted({sheet.game for sheet in record.sheets if not layout_of(sheet.game)})
    return Avoided(frozenset(identities), dict.fromkeys(words, 1)), unknown


def _layout(folders: Sequence[str | Path | None], game: str) -> Layout | None:
    for folder in folders:
        with suppress(InputError):
            return load_layout(Catalogue(folder), game)
    return None


def _identities(layout: Layout, sheet: Sheet) -> Iterator[Identity]:
    traits = generators.traits(layout.about.generator)
    if traits.puzzle and sheet.answer:
        options = {**layout.fixed, **{it.name: it.default for it in layout.options}, **sheet.options}
        yield generators.load_puzzle(layout.about.generator).game.identity(options, sheet.data, sheet.answer)
    elif traits.personal and sheet.data.get("grid"):
        yield card_identity(sheet.data["grid"])


def _words(layout: Layout, sheet: Sheet) -> Iterator[str]:
    module = generators.traits(layout.about.generator).module
    if where := module and getattr(import_module(module, generators.__name__), "WORDS_AT", None):
        part, key = where
        for item in (getattr(sheet, part) or {}).get(key, ()):
            yield from filter(None, item if isinstance(item, list) else [item])
