"""`sheetgen check`."""

import glob
import os

import click

from sheetgen.base.names import counted
from sheetgen.cli.common import progress_bar, tell
from sheetgen.preflight import DEFAULT_MARGIN, check_pdfs


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE.pdf...", type=click.Path(readable=False))
@click.option(
    "--margin",
    type=float,
    default=DEFAULT_MARGIN,
    show_default=True,
    metavar="MM",
    help="The border that must be free of ink. Cut marks and bleed are exempt.",
)
@click.option("--kdp", is_flag=True, help="Also apply Amazon KDP's rules for a paperback and its cover.")
def check(files: tuple[str, ...], margin: float, kdp: bool) -> None:
    """Check any PDF before it is printed.

    Finds fonts that are not embedded, ink in the margins, tiny text and hairlines. Each finding
    names its pages, and the command exits with 1 if there are any.

    \b
    Examples:
      sheetgen check booklet.pdf
      sheetgen check order/*.pdf --margin 10
      sheetgen check book.pdf book-cover.pdf --kdp
    """
    files = tuple(name for pattern in files for name in _matches(pattern))
    with progress_bar() as progress:
        lines = check_pdfs(files, margin, kdp, progress)
    for line in lines:
        click.echo(line)
    outcome = counted(len(lines), "finding") if lines else "nothing to fix"
    tell(f"Checked {counted(len(files), 'file')}: {outcome}.")
    if lines:
        raise click.exceptions.Exit(1)


def _matches(pattern: str) -> list[str]:
    """Expand wildcards, which the shells of Windows leave to the program."""
    found = [] if os.path.exists(pattern) else sorted(glob.glob(pattern))  # noqa: PTH207 - it may be absolute
    return found or [pattern]
