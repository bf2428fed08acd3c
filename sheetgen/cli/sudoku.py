"""`sheetgen grade` and `sheetgen solve`."""

import click

from sheetgen.base.workers import Workers
from sheetgen.cli.common import jobs_option, note, progress_bar
from sheetgen.generators.sudoku.checking import grade_table, solution_texts
from sheetgen.readers.puzzles import read_puzzles

_file_argument = click.argument("file")
_variant_option = click.option(
    "--variant",
    type=click.Choice(["classic", "diagonal"], case_sensitive=False),
    default="classic",
    show_default=True,
    help="With diagonal, each long diagonal also holds every number once.",
)


@click.command(short_help="Count the solutions of Sudoku puzzles and rate them.")
@_file_argument
@_variant_option
@jobs_option
def grade(file: str, variant: str, jobs: int | None) -> None:
    """Print a tab-separated row for each Sudoku in FILE: its solutions, rating, level and hardest technique.

    FILE is a puzzle file, - for standard input, or a puzzle typed in its place.

    \b
    Examples:
      sheetgen grade puzzles.txt
      sheetgen sudoku -n 20 --level hard --format text | sheetgen grade -
    """
    puzzles = read_puzzles(file, note)
    with progress_bar() as progress:
        rows = list(grade_table(puzzles, variant == "diagonal", Workers(jobs, progress).map))
    click.echo("\n".join(rows))


@click.command(short_help="Solve Sudoku puzzles, and show how.")
@_file_argument
@click.option("--steps", is_flag=True, help="Explain every step on the way.")
@_variant_option
@jobs_option
def solve(file: str, steps: bool, variant: str, jobs: int | None) -> None:
    """Print the solution of each Sudoku in FILE on a line.

    FILE is a puzzle file, - for standard input, or a puzzle typed in its place.

    \b
    Examples:
      sheetgen solve puzzles.txt
      sheetgen solve --steps .31.2.5......1...43...1......6.6.24.
    """
    puzzles = read_puzzles(file, note)
    with progress_bar() as progress:
        texts = list(solution_texts(puzzles, variant == "diagonal", steps, Workers(jobs, progress).map))
    click.echo("\n".join(texts))
