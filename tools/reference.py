"""Writes docs/games.md from the options that the layouts and commands declare."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from sheetgen.base.catalogue import Catalogue
from sheetgen.cli.parameters import described, metavar_of
from sheetgen.jobs.commands.finding import COMPOSITES, find_command
from sheetgen.layout.load import load_layout
from sheetgen.schema.options import Option

PAGE = Path(__file__).parents[1] / "docs" / "games.md"


def reference() -> str:
    return "\n".join(_lines(Catalogue()))


def _lines(catalogue: Catalogue) -> Iterator[str]:
    common = find_command(catalogue, "sim").options
    yield "# Games and options\n"
    yield "<!-- Written by `make docs` from the layouts. Edit those, not this page. -->\n"
    yield "## On every sheet\n"
    yield "[Printing](printing.md) explains these, and `-o`, `--format`, `--record`, `-j` and `--layouts`.\n"
    yield from _table(common)
    for name in [*catalogue.names("sheets"), *COMPOSITES]:
        command = find_command(catalogue, name)
        is_sheet = name not in COMPOSITES
        aliases = load_layout(catalogue, name).about.also if is_sheet else ()
        yield f"## {name}\n"
        yield " ".join([command.summary, *(f"Also called `{alias}`." for alias in aliases)]) + "\n"
        yield from _table(
            option for option in command.options if option not in common and option.name != command.argument
        )
        if not is_sheet:
            shared = [option.name for option in command.options if option in common]
            yield f"It also takes {', '.join(f'`--{name}`' for name in shared)}.\n"
        yield "\n".join(["```sh", *(command.examples or [f"sheetgen {name}"]), "```\n"])


def _table(options: Iterable[Option]) -> Iterator[str]:
    rows = [f"| `{_usage(option)}` | {described(option)} |" for option in options]
    if rows:
        yield "\n".join(["| Option | Meaning |", "| --- | --- |", *rows]) + "\n"


def _usage(option: Option) -> str:
    name = f"-{option.short}, --{option.name}" if option.short else f"--{option.name}"
    if option.kind == "flag":
        return f"{name}, --no-{option.name}" if option.default else name
    return f"{name} {metavar_of(option)}".replace("|", r"\|")


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
