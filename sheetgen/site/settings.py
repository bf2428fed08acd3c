"""Reads `site/site.toml`, which says what the site offers. A user's file gives only what differs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError, located
from sheetgen.base.messages import as_key
from sheetgen.base.names import canonical, choose
from sheetgen.base.resources import LAYOUTS
from sheetgen.compose.paper import Paper, parse_paper
from sheetgen.layout.specs import sections
from sheetgen.schema.extends import merged, read_chain
from sheetgen.schema.fields import Between, build, keys_of

Keys = TypeVar("Keys")
_SECTIONS = ("every", "variants", "groups", "fields", "games", "packs")
_OPTION_TABLES = ("options", "picture", "when")


@dataclass(frozen=True)
class SiteLabel:
    """The words with which the site names and describes something."""

    title: str = ""
    summary: str = ""


@dataclass(frozen=True)
class Variant(SiteLabel):
    options: Any = None


@dataclass(frozen=True)
class Printing:
    """The variants and options in which a sheet, a card or a pack is printed."""

    variants: Sequence[str] = ()
    options: Any = None
    picture: Any = None
    """It holds further options for the picture."""
    when: Any = None
    """It holds further options for each variant."""


@dataclass(frozen=True)
class GamePrinting(Printing):
    see: Sequence[str] = ()


@dataclass(frozen=True)
class Pack(Printing, SiteLabel):
    group: str = "more"
    command: str = ""
    job: str = ""
    form: bool = False
    """If this is set, the packs page ends with the command's form."""


@dataclass(frozen=True)
class SiteKeys:
    title: str
    headline: str
    description: str
    papers: Annotated[Sequence[str], Between(1, 4)]
    featured: Sequence[str] = ()
    only: Sequence[str] = ()
    leave_out: Sequence[str] = ()


class SiteSettings(NamedTuple):
    """The whole of `site.toml`, checked. `about` has its top-level keys, and `place` is the file's path."""

    place: str
    about: SiteKeys
    papers: Sequence[Paper]
    sheets: Printing
    cards: Printing
    variants: Mapping[str, Variant]
    groups: Mapping[str, SiteLabel]
    fields: Mapping[str, SiteLabel]
    games: Mapping[str, GamePrinting]
    packs: Mapping[str, Pack]

    def offers(self, name: str) -> bool:
        """Say whether the game or pack of that name is wanted."""
        only, left_out = (set(map(canonical, names)) for names in (self.about.only, self.about.leave_out))
        return name not in left_out and (name in only or not only)


def site_folders(catalogue: Catalogue) -> list[Path]:
    """Return the user's `site` folder, if there is one, and then the built-in one."""
    return [folder / "site" for folder in (catalogue.folder, LAYOUTS) if folder]


def load_settings(catalogue: Catalogue) -> SiteSettings:
    paths = [path for folder in site_folders(catalogue) if (path := folder / "site.toml").exists()]
    place = str(paths[0])
    table = merged(*(read_chain(catalogue, "jobs", path)[0][1] for path in paths))

    def typed(key: str, kind: type[Keys]) -> dict[str, Keys]:
        found = sections(table, key, place).items()
        return {name: _section(kind, name, keys, f"{place}, [{key}.{name}]") for name, keys in found}

    about = build(SiteKeys, {key: table[key] for key in table if key not in _SECTIONS}, place)
    every = typed("every", Printing)
    variants, groups = typed("variants", Variant), typed("groups", SiteLabel)
    games, packs = typed("games", GamePrinting), typed("packs", Pack)
    known = [*catalogue.names("sheets"), *catalogue.names("rules"), *packs]
    with located(place, naming=as_key):
        papers = [parse_paper(name) for name in dict.fromkeys(about.papers)]
        for name in every:
            choose(name, ("sheet", "card"), "section [every]")
        for name in (*about.only, *about.leave_out, *about.featured, *games):
            choose(name, known, "game or pack")
        for printing in (*every.values(), *games.values(), *packs.values()):
            for name in (*printing.variants, *printing.when):
                choose(name, variants, "variant")
        for name, pack in packs.items():
            if not pack.title or bool(pack.command) == bool(pack.job):
                raise InputError(f"[packs.{name}] needs a title, and either a command or a job.")
            choose(pack.group, groups, "group")
    fields, sheets, cards = typed("fields", SiteLabel), every["sheet"], every["card"]
    return SiteSettings(place, about, papers, sheets, cards, variants, groups, fields, games, packs)


def _section(kind: type[Keys], name: str, keys: dict[str, Any], place: str) -> Keys:
    if not re.fullmatch(r"[\w-]+", name):
        raise InputError("write its name with letters, digits and hyphens only.", place=place)
    tables = {key: keys.get(key, {}) for key in _OPTION_TABLES if key in keys_of(kind)}
    for key, table in tables.items():
        inner = table.values() if key == "when" and isinstance(table, dict) else ()
        if not all(isinstance(item, dict) for item in (table, *inner)):
            example = "when.mono" if key == "when" else key
            raise InputError(f"{key} must hold options, as in {example} = {{ count = 2 }}.", place=place)
    return build(kind, keys | tables, place)
