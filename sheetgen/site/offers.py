"""An offer is one thing to download, such as a sheet, a card or a pack, in each variant and on each paper."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.errors import InputError
from sheetgen.base.files import slug
from sheetgen.base.names import canonical
from sheetgen.compose.paper import Paper
from sheetgen.jobs.commands.finding import find_command
from sheetgen.jobs.job import beside, given_for
from sheetgen.jobs.jobfile import read_job
from sheetgen.schema.options import parse_options
from sheetgen.site.downloads import Request, make_download, make_picture
from sheetgen.site.folder import Task
from sheetgen.site.games import Game
from sheetgen.site.plan import Pack, Plan, Printing, Variant
from sheetgen.site.sources import Sources, fingerprint


class Download(NamedTuple):
    path: str
    paper: Paper
    pages: int
    size: int
    advice: str


class Row(NamedTuple):
    """One variant, on each paper that it fits."""

    name: str
    variant: Variant
    downloads: Sequence[Download]


class Stock(NamedTuple):
    """What came of an offer. `picture` has a `small` and a `large`, each a path, width and height."""

    rows: Sequence[Row]
    picture: Mapping[str, Any]


class Offer(NamedTuple):
    name: str
    """Its place under `pdf/` and `pictures/`."""
    title: str
    requests: Mapping[str, Request]
    """By variant."""
    picture: Request | None
    sources: Sequence[str]


@dataclass(frozen=True)
class Shop:
    """Turns games and packs into offers, offers into tasks, and the tasks' facts into stock."""

    catalogue: Catalogue
    plan: Plan
    sources: Sources
    seed: str
    family: bool

    def sheet(self, game: Game) -> Offer:
        printings = [self.plan.sheets, *self._own(game)]
        sources = self.sources.of(game.layout, game.card)
        return self._offer(f"sheets/{game.name}", game.title, Request(game.name, {}), printings, sources)

    def card(self, game: Game) -> Offer:
        """It stands for the game, picture and all, where there is no sheet."""
        own = [] if game.layout else self._own(game)
        request, sources = Request("rules", {"games": [game.name]}), self.sources.of(None, game.card)
        title = f"{game.title} rules card"
        offer = self._offer(f"rules/{game.name}-rules", title, request, [self.plan.cards, *own], sources)
        return offer._replace(picture=None) if game.layout else offer

    def pack(self, name: str, pack: Pack) -> Offer:
        # Its own seed, so that a pack does not repeat the sheet offered on the game's page.
        request = Request(pack.command or pack.job, {}, is_job=bool(pack.job))
        shop = replace(self, seed=f"{self.seed}-{name}")
        return shop._offer(f"packs/{name}", pack.title, request, [pack], self.sources.everything)

    def tasks(self, offer: Offer) -> Iterator[Task]:
        if offer.picture:
            name, request = f"pictures/{offer.name}", offer.picture
            make = partial(make_picture, self.catalogue, request, name)
            yield Task(name, [offer.sources, request], make)
        for variant, unplaced in offer.requests.items():
            for paper in self.plan.papers:
                path, request = _path(offer, variant, paper), unplaced.changed({"paper": paper.name})
                yield Task(
                    path, [offer.sources, request], partial(make_download, self.catalogue, request, path)
                )

    def stock(
        self, offer: Offer, facts: Mapping[str, Mapping[str, Any]], warn: Callable[[str], None]
    ) -> Stock:
        """A variant that was refused is left out with a note. It is an error if nothing is left."""
        rows, refusal = [], ""
        for name in offer.requests:
            variant, downloads = self.plan.variants[name], []
            for paper in self.plan.papers:
                made = facts[path := _path(offer, name, paper)]
                if "refused" in made:
                    refusal = refusal or made["refused"]
                    warn(f"{offer.title} ({name}, {paper.label}) is left out: {made['refused']}")
                else:
                    downloads.append(Download(path, paper, made["pages"], made["size"], made["advice"]))
            rows += [Row(name, variant, downloads)] if downloads else []
        picture = facts[f"pictures/{offer.name}"] if offer.picture else {}
        if not rows or "refused" in picture:
            raise InputError(
                f"{offer.title} cannot be printed: {picture.get('refused', refusal)} "
                "To build the site without it, name it under leave-out in site/site.toml."
            )
        return Stock(rows, picture)

    def _own(self, game: Game) -> list[Printing]:
        return [self.plan.games[game.name]] if game.name in self.plan.games else []

    def _offer(
        self, name: str, title: str, request: Request, printings: Sequence[Printing], sources: Sequence[str]
    ) -> Offer:
        """Where `printings` differ, the last wins."""
        named = next((one.variants for one in reversed(printings) if one.variants), [*self.plan.variants][:1])
        variants = list(map(canonical, named))
        request = request.changed(*(one.options for one in printings))
        requests = {
            variant: request.changed(
                self.plan.variants[variant].options, *(one.when.get(variant, {}) for one in printings)
            )
            for variant in variants
        }
        first_paper = {"paper": self.plan.papers[0].name}
        picture = requests[variants[0]].changed(first_paper, *(one.picture for one in printings))
        try:
            picture, *settled = self._settled([picture, *requests.values()])
            inputs = [value for asked in (picture, *settled) for value in asked.options.values()]
            inputs += self._inputs_of_job(request.command) if request.is_job else ()
            files = fingerprint(dict.fromkeys(value for value in inputs if isinstance(value, Path)))
        except InputError as error:
            raise InputError(f"{self.plan.place}, for {title}: {error}") from None
        return Offer(name, title, dict(zip(requests, settled, strict=True)), picture, [*sources, files])

    def _settled(self, requests: Sequence[Request]) -> Iterator[Request]:
        """Checked, with the site's seed and audience, and with files found beside `site.toml`."""
        command, folder = requests[0].command, Path(self.plan.place).parent
        wishes: dict[str, object] = {"seed": self.seed, **({"family": True} if self.family else {})}
        if requests[0].is_job:
            yield from (asked._replace(options={**wishes, **asked.options}) for asked in requests)
            return
        options = {option.name: option for option in find_command(self.catalogue, command).options}
        shared = {key: value for key, value in wishes.items() if key in options}
        for asked in requests:
            parse_options(options.values(), asked.options, command)
            own = {key: beside(folder, options[key], value) for key, value in asked.options.items()}
            yield asked._replace(options=shared | own)

    def _inputs_of_job(self, name: str) -> Iterator[object]:
        job = read_job(self.catalogue.find("jobs", name), self.catalogue, lambda note: None)
        for entry in job.entries:
            if entry.command:
                yield from given_for(job, entry, find_command(job.catalogue, entry.command)).values()
            yield entry.pdf


def _path(offer: Offer, variant: str, paper: Paper) -> str:
    return f"pdf/{offer.name}-{variant}-{slug(paper.name)}.pdf"
