"""Words the refusal of text that no font has in the user's own terms, with every entry that it touches."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.jobs.record import Record
from sheetgen.jobs.settings import Settings
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.missing import MissingFont

PRINTED_OPTIONS = ("title", "subtitle", "author", "imprint", "brand", "date")


def with_every_entry(
    error: InputError, values: Mapping[str, Any], lists: object, record: Record | None, catalogue: Catalogue
) -> InputError:
    """Return the error with all the texts that need a font, if it is about one, and else as it is.

    `values` are the request's options, and `lists` holds whatever it read, at any depth.
    """
    if not isinstance(error, MissingFont):
        return error
    with suppress(InputError):
        look = Settings.from_record({key: values[key] for key in ("theme", "font") if values.get(key)})
        font = look.page_setup(catalogue).look.fonts.regular
        sheets = record.sheets if record else ()
        # A puzzle's data may be a disguise of the user's word, which its answer holds.
        entries = _refusals(font, [lists, [sheet.answer for sheet in sheets]])
        entries = entries or _refusals(font, [sheet.data for sheet in sheets])
        if entries and not error.option and not error.places:
            error = entries.get(error.text) or next(iter(entries.values()))
        others = [[values.get(name) for name in PRINTED_OPTIONS], [sheet.name for sheet in sheets]]
        error = error.listing([*(entries | _refusals(font, others))])
    return error


def texts_in(value: object) -> Iterator[str]:
    """Yield the strings in plain data, at any depth."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, int):
                yield from texts_in(item)


def _refusals(font: Font, values: Iterable[object]) -> dict[str, MissingFont]:
    found = {}
    for text in dict.fromkeys(texts_in(list(values))):
        try:
            font.set(text)
        except MissingFont as error:
            found[text] = error
    return found
