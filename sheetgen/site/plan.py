"""What the site offers, as `site/site.toml` says. A user's file gives only what differs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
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
class Wording:
    """What the site calls something, and what it says of it."""

    title: str = ""
    summary: str = ""


@dataclass(frozen=True)
class Variant(Wording):
    options: Any = None


@dataclass(frozen=True)
class Printing:
    """How one thing is printed for the site."""

    variants: Sequence[str] = ()
    options: Any = None
    picture: Any = None
    """Further options for its picture."""
    when: Any = None
    """Further options for each variant."""


@dataclass(frozen=True)
class GameKeys(Printing):
    see: Sequence[str] = ()


@dataclass(frozen=True)
class Pack(Printing, Wording):
    group: str = "more"
    command: str = ""
    job: str = ""
    form: bool = False
    """Whether the packs page ends with its command's form."""


@dataclass(frozen=True)
class About:
    title: str
    headline: str
    description: str
    papers: Annotated[Sequence[str], Between(1, 4)]
    featured: Sequence[str] = ()
    only: Sequence[str] = ()
    leave_out: Sequence[str] = ()


class Plan(NamedTuple):
    place: str
    about: About
    papers: Sequence[Paper]
    sheets: Printing
    cards: Printing
    variants: Mapping[str, Variant]
    groups: Mapping[str, Wording]
    fields: Mapping[str, Wording]
    games: Mapping[str, GameKeys]
    packs: Mapping[str, Pack]

    def offers(self, name: str) -> bool:
        """Whether the game or pack of that name is wanted."""
        only, left_out = (set(map(canonical, names)) for names in (self.about.only, self.about.leave_out))
        return name not in left_out and (name in only or not only)


def site_folders(catalogue: Catalogue) -> list[Path]:
    """The user's, if there is one, and then the built-in one."""
    return [folder / "site" for folder in (catalogue.folder, LAYOUTS) if folder]


def load_plan(catalogue: Catalogue) -> Plan:
    paths = [path for folder in site_folders(catalogue) if (path := folder / "site.toml").exists()]
    place = str(paths[0])
    table = merged(*(read_chain(catalogue, "jobs", path)[0][1] for path in paths))

    def typed(key: str, kind: type[Keys]) -> dict[str, Keys]:
        found = sections(table, key, place).items()
        return {name: _section(kind, name, keys, f"{place}, [{key}.{name}]") for name, keys in found}

    about = build(About, {key: table[key] for key in table if key not in _SECTIONS}, place)
    every = typed("every", Printing)
    variants, groups = typed("variants", Variant), typed("groups", Wording)
    games, packs = typed("games", GameKeys), typed("packs", Pack)
    known = [*catalogue.names("sheets"), *catalogue.names("rules"), *packs]
    try:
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
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    fields = typed("fields", Wording)
    return Plan(place, about, papers, every["sheet"], every["card"], variants, groups, fields, games, packs)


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
