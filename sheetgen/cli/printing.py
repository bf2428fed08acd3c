"""The commands that print: one for each layout and composite, and how their results are delivered."""

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from sheetgen.catalogue import Catalogue
from sheetgen.cli.common import examples, jobs_option, layouts_option, note, progress_bar, tell
from sheetgen.cli.parameters import given, parameter_for
from sheetgen.errors import InputError
from sheetgen.files import check_writable, write_files
from sheetgen.jobs.closing import DEFAULT_FOLDER, closing_line, unused_path
from sheetgen.jobs.command import Command, Context
from sheetgen.jobs.commands import run_command
from sheetgen.jobs.printout import (
    Printout,
    command_of,
    documents_of,
    files_of,
    format_for,
    formats_of,
    record_of,
    with_suffix,
)
from sheetgen.workers import Workers

_PRINTED = ("pdf", "png")


def click_command(command: Command, catalogue: Catalogue) -> click.Command:
    def run(jobs: int | None, **arguments: Any) -> None:
        format_for(command, arguments["format"], None)
        deliver(
            lambda context: run_command(command, given(command.options, arguments), context),
            catalogue,
            jobs,
            arguments,
        )

    parameters = [parameter_for(option, option.name == command.argument) for option in command.options]
    made = click.Command(
        command.name,
        callback=run,
        params=[*parameters, *output_parameters(formats_of(command))],
        help=command.summary,
        epilog=examples(*command.examples or [f"sheetgen {command.name}"]),
    )
    return layouts_option(jobs_option(made))


def output_parameters(formats: list[str]) -> list[click.Parameter]:
    output = "A file, a folder, or - for standard output. Default: a new name under output/."
    return [
        click.Option(["-o", "--output"], type=click.Path(readable=False, allow_dash=True), help=output),
        click.Option(
            ["--format"],
            type=click.Choice(formats, case_sensitive=False),
            help="json is the job's record. Default: as the file's name says, else pdf.",
        ),
        click.Option(
            ["--record"],
            type=click.Path(readable=False),
            metavar="FILE",
            help="Also save the record, for `sheetgen reprint`.",
        ),
    ]


def deliver(
    make: Callable[[Context], Printout], catalogue: Catalogue, jobs: int | None, arguments: Mapping[str, Any]
) -> None:
    """Check where the result is to go, make it, write it, and say so."""
    output, record_file = arguments["output"], arguments["record"]
    to_screen = output == "-" or (output is None and arguments["format"] not in (None, *_PRINTED))
    target = Path(output) if output else DEFAULT_FOLDER
    is_folder = not output or output.endswith(("/", os.sep)) or os.path.isdir(output)  # noqa: PTH112 - never raises
    if to_screen and arguments["format"] in (None, *_PRINTED) and sys.stdout.isatty():
        raise InputError(
            "A PDF or picture cannot be shown in a terminal. Send it to a pipe, or name a file with -o."
        )
    if record_file and Path(record_file).absolute() == target.absolute():
        raise InputError("--record and -o name the same file. Give the record a name of its own.")
    for path in [
        *([] if to_screen else [target / "new" if is_folder else target]),
        *([Path(record_file)] if record_file else []),
    ]:
        check_writable(path)
    with progress_bar() as progress:
        data_only = arguments["format"] not in (None, *_PRINTED) or target.suffix.lower() in (".json", ".txt")
        printout = make(Context(catalogue, Workers(jobs, progress), note, rehearse=not data_only))
        record = record_of(printout)
        format = format_for(command_of(printout), arguments["format"], None if is_folder else target)
        files = list(files_of(printout, format))
    extra = [(Path(record_file), record.as_json().encode())] if record_file else []
    if to_screen:
        if len(files) > 1:
            raise InputError(
                f"This job makes {len(files)} files, and standard output takes one. Name a file with -o."
            )
        write_files(extra)
        _write_out(files[0][1])
        paths = []
    else:
        first = unused_path(target, record, format, files) if is_folder else target
        paths = write_files([*((with_suffix(first, suffix), content) for suffix, content in files), *extra])
    tell(closing_line(paths, record, documents_of(printout) if format in _PRINTED else []))


def _write_out(content: bytes) -> None:
    # A write to a pipe that closes part-way reports a short count, not an error; the next write raises.
    rest = memoryview(content)
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()
