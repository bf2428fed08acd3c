"""`sheetgen check-card`."""

import click

from sheetgen.cli.common import examples
from sheetgen.jobs.bingo_claims import report_claim


@click.command(
    "check-card",
    epilog=examples(
        "sheetgen bingo-75 -n 60 --record set.json",
        "sheetgen check-card set.json 17 --calls 24",
        "sheetgen check-card set.json 17 --called 4,19,33,52,70",
        "sheetgen check-card night.json 17 --round 3 --calls 41",
    ),
)
@click.argument("record", type=click.Path(readable=False, allow_dash=True))
@click.argument("card")
@click.option("--calls", type=click.IntRange(0), metavar="N", help="How many of the printed calls were made.")
@click.option("--called", metavar="LIST", help="What was called or rolled, separated by commas.")
@click.option(
    "--round",
    "round_",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="The round that is being played.",
)
def check_card(record: str, card: str, calls: int | None, called: str | None, round_: int) -> None:
    """Show a bingo card with its marks, and say which prizes it has won."""
    click.echo(report_claim(record, card, calls, called, round_))
