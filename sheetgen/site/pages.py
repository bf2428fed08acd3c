"""Renders the site's pages. Users' templates rely on the names of the fields below, so those stay."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from sheetgen.base.catalogue import Catalogue
from sheetgen.base.names import canonical
from sheetgen.jobs.output_folder import Facts
from sheetgen.jobs.templates import Templates
from sheetgen.layout.theme import Theme
from sheetgen.site.downloads import Download
from sheetgen.site.forms import Form, form_for
from sheetgen.site.games import SiteGame, related
from sheetgen.site.rules import rules_of
from sheetgen.site.settings import Pack, SiteSettings, site_folders

_PACKS = "packs/index.html"
_PLAIN_PAGES = {
    "index.html": "home.html",
    "printing/index.html": "printing.html",
    "licences/index.html": "licences.html",
}


class GameListing(NamedTuple):
    """A game and its downloads. If it has no sheet, its rules card is `main` and `card` is None."""

    game: SiteGame
    main: Download
    card: Download | None = None

    @property
    def path(self) -> str:
        return f"games/{self.game.name}/index.html"


class PackListing(NamedTuple):
    name: str
    pack: Pack
    stock: Download

    @property
    def group(self) -> str:
        return canonical(self.pack.group)


class Site(NamedTuple):
    """The whole site, which every template sees as `site`."""

    title: str
    plan: SiteSettings
    family: bool
    listings: Mapping[str, GameListing]
    packs: Sequence[PackListing]
    base_url: str | None
    """It ends with a slash."""
    logo: Facts | None
    everything: Facts
    """It has the zip's path, size and number of files."""
    runtime_size: int | None
    """It is None if sheets cannot be made in the browser."""
    shares: Mapping[str, str]
    """It has the path of the picture that a link to each page shows."""
    licences: Sequence[str]

    @property
    def featured(self) -> list[GameListing]:
        names = map(canonical, self.plan.about.featured)
        return [self.listings[name] for name in names if name in self.listings]


def render_pages(site: Site, catalogue: Catalogue, theme: Theme) -> Iterator[tuple[str, bytes]]:
    """Yield each page's path and content."""
    accents = {name: theme.legible(colour) for name, colour in theme.accents.items()}
    templates = Templates(site_folders(catalogue), {"site": site, "accents": accents})
    games = [listing.game for listing in site.listings.values()]

    def page(path: str, template: str, **values: Any) -> tuple[str, bytes]:
        return path, templates.render(template, path=path, root="../" * path.count("/"), **values)

    for path, template in _PLAIN_PAGES.items():
        yield page(path, template)
    yield page(_PACKS, "packs.html", form=_pack_form(site, catalogue) if site.runtime_size else None)
    for listing in site.listings.values():
        game = listing.game
        yield page(
            listing.path,
            "game.html",
            listing=listing,
            game=game,
            rules=rules_of(game.card, theme, game.accent) if game.card else [],
            related=[site.listings[other.name] for other in related(game, games, site.plan)],
            packs=[listed for listed in site.packs if canonical(listed.pack.command) == game.name],
            form=_game_form(game, catalogue) if site.runtime_size else None,
        )
    # A host shows this page at any depth, so its links cannot be relative.
    yield "404.html", templates.render("404.html", root=urlsplit(site.base_url or "/").path)
    if site.base_url:
        paths = [*_PLAIN_PAGES, _PACKS, *(listing.path for listing in site.listings.values())]
        addresses = [site.base_url + quote(path.removesuffix("index.html")) for path in paths]
        yield "sitemap.xml", templates.render("sitemap.xml", addresses=addresses)


def _game_form(game: SiteGame, catalogue: Catalogue) -> Form:
    if game.layout:
        return form_for(catalogue, game.name, {}, () if game.layout.about.generator else ("seed", "copies"))
    hidden = ("players", "minutes", "family", "index", "seed")
    return form_for(catalogue, "rules", {"games": game.name}, hidden)


def _pack_form(site: Site, catalogue: Catalogue) -> Form | None:
    command = next((listed.pack.command for listed in site.packs if listed.pack.form), None)
    return form_for(catalogue, command, {"family": "yes"} if site.family else {}) if command else None
