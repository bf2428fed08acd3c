"""Builds the site: downloads first, then the pages that describe them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.base.errors import InputError
from sheetgen.base.files import slug
from sheetgen.base.names import quoted
from sheetgen.base.resources import FONTS
from sheetgen.jobs.context import Context
from sheetgen.jobs.sheets import settle_seed
from sheetgen.layout.theme import load_theme
from sheetgen.readers.text import read_bytes
from sheetgen.render.pictures import load_picture
from sheetgen.site.archive import zipped
from sheetgen.site.assets import make_fonts, overlaid, static_files
from sheetgen.site.folder import Folder, Made, Task
from sheetgen.site.games import Game, find_games
from sheetgen.site.offers import Shop, Stock
from sheetgen.site.pages import Listing, PackListing, Site, render_pages
from sheetgen.site.pictures import logo_files, share_picture
from sheetgen.site.plan import load_plan, site_folders
from sheetgen.site.runtime import find_pyodide, public_layouts, runtime_tasks
from sheetgen.site.sources import Sources

_EVERYTHING = "everything.zip"


class Wishes(NamedTuple):
    title: str | None = None
    logo: Path | None = None
    seed: str | None = None
    """Without one, the folder keeps the seed of its last build."""
    family: bool = False
    base_url: str | None = None
    pyodide: Path | None = None


class Built(NamedTuple):
    games: int
    pdfs: int
    written: int
    removed: int
    seed: str


def build_site(target: Path, wishes: Wishes, context: Context) -> Built:
    """A failure leaves the folder as it was."""
    catalogue = context.catalogue
    base_url = _base_url(wishes.base_url) if wishes.base_url else None
    logo = logo_files(load_picture(wishes.logo)) if wishes.logo else None
    pyodide = find_pyodide(wishes.pyodide) if wishes.pyodide else None
    folder, plan, theme = (
        Folder(target, context.workers),
        load_plan(catalogue),
        load_theme(catalogue, "colour"),
    )
    games, sources = find_games(catalogue, plan, theme, wishes.family), Sources(catalogue)
    seed = settle_seed((wishes.seed or "").strip() or folder.earlier_seed)
    title = " ".join((wishes.title or "").split()) or plan.about.title

    listings, packs = _stock_up(
        Shop(catalogue, plan, sources, seed, wishes.family), games, folder, context.warn
    )
    stocks = [stock for listing in listings for stock in (listing.main, listing.card) if stock]
    everything = _zip_of([*stocks, *(listed.stock for listed in packs)], folder)
    runtime = {}
    if pyodide:
        runtime = folder.run(runtime_tasks(pyodide, public_layouts(catalogue, games, wishes.family), sources))
    fonts = folder.run([Task("fonts", sources.program, make_fonts)])["fonts"]
    folder.add(static_files(site_folders(catalogue), fonts["rules"]))
    folder.add(_licences(site_folders(catalogue) if pyodide else []))
    folder.add(logo.files if logo else {})
    site = Site(
        title=title,
        plan=plan,
        family=wishes.family,
        listings={listing.game.name: listing for listing in listings},
        packs=packs,
        base_url=base_url,
        logo=logo.facts if logo else None,
        everything=everything,
        runtime_size=sum(facts["size"] for facts in runtime.values()) or None,
        shares={},
        licences=sorted(
            (name for name in folder.checksums if name.startswith("licences/")), key=str.casefold
        ),
    )
    if base_url:
        site = site._replace(shares=_shares(site, sources, folder))
    folder.add(dict(render_pages(site, catalogue, theme)))
    return Built(len(games), everything["files"], *folder.commit(seed, context.warn), seed)


def _base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#\[\]]+(/[^\s?#]*)?", text.strip(), re.I):
        raise InputError(
            f"--base-url takes a whole address, such as https://example.org/games/, not {quoted(text)}.",
            "base-url",
        )
    return text.strip().removesuffix("index.html").rstrip("/") + "/"


def _stock_up(
    shop: Shop, games: Sequence[Game], folder: Folder, warn: Callable[[str], None]
) -> tuple[list[Listing], list[PackListing]]:
    sheets = {game.name: shop.sheet(game) for game in games if game.layout}
    cards = {game.name: shop.card(game) for game in games if game.card and game.card.key == game.name}
    packs = {name: shop.pack(name, pack) for name, pack in shop.plan.packs.items() if shop.plan.offers(name)}
    # The slow ones go first, so that the workers finish together.
    offers = [*packs.values(), *sheets.values(), *cards.values()]
    facts = folder.run(task for offer in offers for task in shop.tasks(offer))
    stocks = {offer.name: shop.stock(offer, facts, warn) for offer in offers}
    listings = []
    for game in games:
        main, *card = (stocks[found[game.name].name] for found in (sheets, cards) if game.name in found)
        listings.append(Listing(game, main, card[0] if card else None))
    return listings, [
        PackListing(name, shop.plan.packs[name], stocks[offer.name]) for name, offer in packs.items()
    ]


def _zip_of(stocks: Sequence[Stock], folder: Folder) -> Mapping[str, Any]:
    downloads = [download for stock in stocks for row in stock.rows for download in row.downloads]
    paths = {
        f"{slug(download.paper.name)}/{download.path.removeprefix('pdf/')}": download.path
        for download in downloads
    }

    def make() -> Made:
        archive = zipped((name, folder.read(path)) for name, path in sorted(paths.items()))
        return Made({_EVERYTHING: archive}, {"path": _EVERYTHING, "size": len(archive), "files": len(paths)})

    inputs = {name: folder.checksums[path] for name, path in paths.items()}
    return folder.run([Task(_EVERYTHING, inputs, make)])[_EVERYTHING]


def _licences(folders: Sequence[Path]) -> dict[str, bytes]:
    """The fonts', and those under `licences/` in the folders."""
    fonts = {path.name.replace("-LICENSE", ""): path for path in sorted(FONTS.glob("*-LICENSE.txt"))}
    return {
        f"licences/{name}": read_bytes(path) for name, path in (fonts | overlaid(folders, "licences")).items()
    }


def _shares(site: Site, sources: Sources, folder: Folder) -> dict[str, str]:
    """The home page borrows the first featured game's sheet."""
    pages = {listing.path: (listing, listing.game.title, site.title) for listing in site.listings.values()}
    if front := [*site.featured, *site.listings.values()]:
        pages["index.html"] = front[0], site.title, site.plan.about.headline
    tasks = []
    for page, (listing, *lines) in pages.items():
        path, preview = (
            f"pictures/share/{page.replace('/index', '').removesuffix('.html')}.jpg",
            listing.main.picture["large"]["path"],
        )
        accent = listing.game.accent
        make = partial(share_picture, path, folder.read(preview), lines, accent)
        tasks.append(Task(page, [sources.program, folder.checksums[preview], lines, accent], make))
    return {page: facts["path"] for page, facts in folder.run(tasks).items()}
