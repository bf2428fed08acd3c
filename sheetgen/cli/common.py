"""What the commands share: the worker option, notes and the progress bar."""

import os
import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from sheetgen import limits
from sheetgen.workers import Progress

_QUIET_SECONDS = 0.8
_REDRAW_SECONDS = 0.15
_CLEAR_LINE = "\r\x1b[K"

jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, limits.WORKERS),
    metavar="N",
    help="Worker processes. Default: all cores, once the job is big enough to gain.",
)


def tell(message: str) -> None:
    """Say something that is not a result, on standard error."""
    click.echo((_CLEAR_LINE if sys.stderr.isatty() else "") + message, err=True)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On a terminal, a bar that appears once the work has lasted about a second, and leaves no trace."""
    state = (0, 0)

    def hear(done: int, total: int) -> None:
        nonlocal state
        state = done, total

    if not sys.stderr.isatty():
        yield hear
        return
    finished = threading.Event()

    # A thread keeps the clock running through one slow puzzle. It writes to the descriptor
    # so that a worker forked meanwhile inherits no held lock.
    def show() -> None:
        seconds = _QUIET_SECONDS
        if finished.wait(seconds):
            return
        while not finished.is_set():
            os.write(sys.stderr.fileno(), (_CLEAR_LINE + _bar(*state, seconds)).encode())
            finished.wait(_REDRAW_SECONDS)
            seconds += _REDRAW_SECONDS
        os.write(sys.stderr.fileno(), _CLEAR_LINE.encode())

    thread = threading.Thread(target=show, daemon=True)
    thread.start()
    try:
        yield hear
    finally:
        finished.set()
        thread.join()


def _bar(done: int, total: int, seconds: float) -> str:
    if not total:
        return f"Working  {seconds:.0f} s"
    width = max(5, min(30, shutil.get_terminal_size().columns - 42))
    filled = width * done // total
    return f"Working  [{'#' * filled}{'-' * (width - filled)}]  {done * 100 // total}%  {done}/{total}  {seconds:.0f} s"
