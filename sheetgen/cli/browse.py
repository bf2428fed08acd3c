"""`sheetgen list` and `sheetgen layout`."""

from pathlib import Path

import click

from sheetgen import limits
from sheetgen.catalogue import Shelf
from sheetgen.cli.common import catalogue_of, examples, layouts_option, note, tell
from sheetgen.files import write_files
from sheetgen.jobs.commands import sheet_name
from sheetgen.jobs.listing import TOPICS, Filter, rows_of
from sheetgen.names import canonical, choose
from sheetgen.readers.text import read_text

_SHELVES: tuple[Shelf, ...] = ("sheets", "rules", "themes", "pages", "jobs")


@click.command(
    "list",
    epilog=examples(
        "sheetgen list", "sheetgen list --players 5 --minutes 20 --family", "sheetgen list words"
    ),
)
@click.argument("topic", required=False, type=click.Choice(list(TOPICS), case_sensitive=False))
@click.option(
    "--players", type=click.IntRange(1, limits.COUNT), metavar="N", help="Only games for this many."
)
@click.option(
    "--minutes", type=click.IntRange(1, limits.COUNT), metavar="N", help="Only games that take no longer."
)
@click.option("--family", is_flag=True, help="Leave out the games for adults.")
@layouts_option
def list_(topic: str | None, players: int | None, minutes: int | None, family: bool) -> None:
    """Show the sheets and rules cards that can be printed, or the word lists, themes or built-in jobs."""
    catalogue = catalogue_of()
    for index, name in enumerate([topic] if topic else ["sheets", "rules"]):
        rows = list(rows_of(name, catalogue, Filter(players, minutes, family), note))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        click.echo("\n" * bool(index) + TOPICS[name])
        for row in rows or [["None suits."]]:
            click.echo("  " + "  ".join(map(str.ljust, row, widths or [0])).rstrip())


@click.command(
    epilog=examples(
        "sheetgen layout battleships -o mine/sheets/battleships.toml",
        "sheetgen layout rules/uno",
        "sheetgen layout themes/mono",
    )
)
@click.argument("name")
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, allow_dash=True),
    default="-",
    help="Default: standard output.",
)
@layouts_option
def layout(name: str, output: str) -> None:
    """Print a layout file to copy and edit. Put rules/, themes/, pages/ or jobs/ before NAME for those."""
    catalogue = catalogue_of()
    folder, _, stem = name.removesuffix(".toml").rpartition("/")
    if folder:
        shelves = [shelf for shelf in _SHELVES if shelf == choose(folder, _SHELVES, "folder of layouts")]
    else:
        shelves = [shelf for shelf in _SHELVES if catalogue.versions(shelf, canonical(stem))]
    path = (
        catalogue.find(shelves[0], stem) if shelves else catalogue.find("sheets", sheet_name(catalogue, stem))
    )
    content = read_text(path).encode()
    if output == "-":
        click.echo(content, nl=False)
    else:
        tell(f"Wrote {write_files([(Path(output), content)])[0]}.")
