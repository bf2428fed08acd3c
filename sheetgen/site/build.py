"""Builds the site: downloads first, then the pages that describe them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sheetgen.base.errors import InputError, located
from sheetgen.base.files import slug
from sheetgen.base.messages import Message
from sheetgen.base.names import quoted
from sheetgen.jobs.context import Context
from sheetgen.jobs.output_folder import Facts, FolderTask, NewFiles, OutputFolder
from sheetgen.jobs.sheets import settle_seed
from sheetgen.layout.theme import load_theme
from sheetgen.render.pictures import load_picture
from sheetgen.site.archive import zipped
from sheetgen.site.assets import make_fonts, static_files
from sheetgen.site.downloads import Download, DownloadPlanner
from sheetgen.site.games import SiteGame, find_games
from sheetgen.site.pages import GameListing, PackListing, Site, render_pages
from sheetgen.site.pictures import library_files, logo_files, share_picture
from sheetgen.site.runtime import archive_task, public_layouts, read_pyodide
from sheetgen.site.settings import load_settings, site_folders
from sheetgen.site.sources import SourceChecksums

_EVERYTHING = "everything.zip"


class SiteOptions(NamedTuple):
    """What the command line says about the site. Without a seed, the folder keeps that of its last build."""

    title: str | None = None
    logo: Path | None = None
    seed: str | None = None
    family: bool = False
    base_url: str | None = None
    pyodide: Path | None = None


class BuildReport(NamedTuple):
    games: int
    pdfs: int
    written: int
    removed: int
    seed: str


def build_site(output: Path, options: SiteOptions, context: Context) -> BuildReport:
    """Bring the site's folder up to date. A failure leaves it as it was."""
    catalogue, workers, family = context.catalogue, context.workers, options.family
    base_url = _base_url(options.base_url) if options.base_url else None
    with located(option="logo"):
        logo = logo_files(load_picture(options.logo)) if options.logo else NewFiles({}, {})
    pyodide = read_pyodide(options.pyodide) if options.pyodide else {}
    settings, theme = load_settings(catalogue), load_theme(catalogue, "colour")
    games, sources = find_games(catalogue, settings, theme, family), SourceChecksums(catalogue)
    archive = [archive_task(public_layouts(catalogue, games, family), sources)] if pyodide else []

    with OutputFolder(output, ".sheetgen-site.json", context.warn).locked() as folder:
        seed = folder.seed = settle_seed((options.seed or "").strip() or folder.seed)
        folder.add({**pyodide, **(library_files() if pyodide else {}), **logo.files})
        planner = DownloadPlanner(catalogue, settings, sources, seed, family)
        listings, packs, everything = _make_downloads(planner, games, folder, context)
        facts = folder.run([*archive, FolderTask("fonts", sources.program, make_fonts)], workers)
        folder.add(static_files(site_folders(catalogue), facts["fonts"]["rules"], bool(pyodide)))
        licences = [name for name in folder.checksums if name.startswith("licences/")]
        site = Site(
            title=" ".join((options.title or "").split()) or settings.about.title,
            plan=settings,
            family=family,
            listings={listing.game.name: listing for listing in listings},
            packs=packs,
            base_url=base_url,
            logo=logo.facts or None,
            everything=everything,
            runtime_size=sum(map(len, pyodide.values())) + facts["archive"]["size"] if pyodide else None,
            shares={},
            licences=sorted(licences, key=str.casefold),
        )
        if base_url:
            shares = folder.run(_share_tasks(site, sources, folder), workers)
            site = site._replace(shares={page: picture["path"] for page, picture in shares.items()})
        folder.add(dict(render_pages(site, catalogue, theme)))
        written, removed = folder.finish()
    return BuildReport(len(games), everything["files"], len(written), len(removed), seed)


def _base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#\[\]]+(/[^\s?#]*)?", text.strip(), re.I):
        problem = "{--base-url} takes a whole address, such as https://example.org/games/, not {text}."
        raise InputError(Message(problem, text=quoted(text)), "base-url")
    return text.strip().removesuffix("index.html").rstrip("/") + "/"


def _make_downloads(
    planner: DownloadPlanner, games: Sequence[SiteGame], folder: OutputFolder, context: Context
) -> tuple[list[GameListing], list[PackListing], Facts]:
    """Return the games and the packs with their downloads, and the facts of the zip that holds them all."""
    packs = {name: pack for name, pack in planner.settings.packs.items() if planner.settings.offers(name)}
    # The slow ones go first, so that the workers finish together.
    planned = {("pack", name): planner.pack(name, pack) for name, pack in packs.items()}
    planned |= {("sheet", game.name): planner.sheet(game) for game in games if game.layout}
    with_own_cards = [game for game in games if game.card and game.card.key == game.name]
    planned |= {("card", game.name): planner.card(game) for game in with_own_cards}
    tasks = [task for each in planned.values() for task in (each.picture, *each.pdfs.values()) if task]
    facts = folder.run(tasks, context.workers)
    made = {key: planner.gather(each, facts, context.warn) for key, each in planned.items()}
    listings = [
        GameListing(game, *(made[kind, game.name] for kind in ("sheet", "card") if (kind, game.name) in made))
        for game in games
    ]
    pack_listings = [PackListing(name, pack, made["pack", name]) for name, pack in packs.items()]
    return listings, pack_listings, _zip_everything([*made.values()], folder)


def _zip_everything(downloads: Sequence[Download], folder: OutputFolder) -> Facts:
    files = [file for download in downloads for row in download.rows for file in row.downloads]
    paths = {f"{slug(file.paper.name)}/{file.path.removeprefix('pdf/')}": file.path for file in files}

    def make() -> NewFiles:
        archive = zipped((name, folder.read(path)) for name, path in sorted(paths.items()))
        facts = {"path": _EVERYTHING, "size": len(archive), "files": len(paths)}
        return NewFiles({_EVERYTHING: archive}, facts)

    inputs = {name: folder.checksums[path] for name, path in paths.items()}
    return folder.run([FolderTask(_EVERYTHING, inputs, make)])[_EVERYTHING]


def _share_tasks(site: Site, sources: SourceChecksums, folder: OutputFolder) -> Iterator[FolderTask]:
    """Yield a task for the picture that a link to each page shows. The home page borrows a game's."""
    pages = {listing.path: (listing, listing.game.title, site.title) for listing in site.listings.values()}
    if front := [*site.featured, *site.listings.values()]:
        pages["index.html"] = front[0], site.title, site.plan.about.headline
    for page, (listing, *lines) in pages.items():
        path = f"pictures/share/{page.replace('/index', '').removesuffix('.html')}.jpg"
        preview, accent = listing.main.picture["large"]["path"], listing.game.accent
        make = partial(share_picture, path, folder.read(preview), lines, accent)
        yield FolderTask(page, [sources.program, folder.checksums[preview], lines, accent], make)
