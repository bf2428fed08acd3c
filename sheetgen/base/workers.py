"""Spreads work over processes, when that is worth their start-up."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias, TypeVar

from sheetgen.base.errors import SheetgenError
from sheetgen.base.files_read import files_read, watching_reads

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress: TypeAlias = Callable[[int, int], None]
"""A function of this type is called with (done, total) as a stage of work goes on."""

_TRIAL_SECONDS = 0.05  # This much work is done in this process first, to learn what an item costs.
_WORTH_SECONDS = 0.4  # Less remaining work than this does not repay starting processes.
_CHUNK_SECONDS = 0.05
_MOST_ON_WINDOWS = 60  # It can wait on at most 63 pipes at once.


class Workers:
    """Runs work in `jobs` processes. None means all cores, once the work proves big enough to gain."""

    def __init__(self, jobs: int | None = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.progress: Progress = progress or (lambda done, total: None)

    def map(self, function: Callable[[Item], Result], items: Sequence[Item], /) -> Iterator[Result]:
        """Yield the results in the order of `items`, whatever the number of processes."""
        self.progress(0, len(items))
        for done, result in enumerate(self._results(function, items), 1):
            self.progress(done, len(items))
            yield result

    def _results(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        processes = self.jobs or cores()
        if sys.platform == "win32":
            processes = min(processes, _MOST_ON_WINDOWS)
        done, start = 0, time.monotonic()
        while done < len(items):
            spent, left = time.monotonic() - start, len(items) - done
            each = spent / done if done else 0.0
            gains = spent > _TRIAL_SECONDS and each * left > _WORTH_SECONDS
            if processes > 1 and left > 1 and (self.jobs or gains):
                most = max(1, left // (processes * 16))
                chunk = min(most, max(1, round(_CHUNK_SECONDS / each)) if each else 16)
                yield from _in_pool(function, items[done:], min(processes, left), chunk)
                return
            yield function(items[done])
            done += 1


def cores() -> int:
    if sys.platform == "emscripten":
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_pool(
    function: Callable[[Item], Result], items: Sequence[Item], processes: int, chunk: int
) -> Iterator[Result]:
    """Yield the results in order, from workers that each have a pipe of their own.

    The standard pools share one pipe, and wait for ever on a result whose worker died while sending it.
    """
    from multiprocessing.connection import wait

    starts = range(0, len(items), chunk)
    unasked = iter(starts)
    finished: dict[int, list[Result] | Exception] = {}

    def give_work(idle: Sequence[Any]) -> None:
        for pipe, start in zip(idle, unasked, strict=False):
            pipe.send(start)

    with _started(processes, function, items, chunk) as pipes:
        with _deaths_reported():
            give_work(pipes)
        for start in starts:
            while start not in finished:
                with _deaths_reported():
                    ready: list[Any] = wait(pipes)
                    for first, outcome, read in (pipe.recv() for pipe in ready):
                        finished[first] = outcome
                        files_read().update(read)
                    give_work(ready)
            results = finished.pop(start)
            if isinstance(results, Exception):
                raise results
            yield from results


@contextmanager
def _deaths_reported() -> Iterator[None]:
    """Explain a broken pipe, which would otherwise be blamed on standard output."""
    try:
        yield
    except (EOFError, OSError) as error:
        problem = "A worker process died, perhaps for lack of memory."
        if isinstance(error, OSError) and error.strerror and not isinstance(error, ConnectionError):
            problem = f"Worker processes cannot be started: {error.strerror}."
        raise SheetgenError(f"{problem} Try again with -j 1.") from None


@contextmanager
def _started(processes: int, *work: Any) -> Iterator[list[Any]]:
    """Start the workers, and give a pipe to each. None of them outlives the block."""
    import multiprocessing

    # Forked workers start at once, with the parent's tables already built.
    forks = sys.platform == "linux" and os.environ.get("SHEETGEN_START_METHOD") != "spawn"
    context: Any = multiprocessing.get_context("fork" if forks else "spawn")
    workers, pipes = [], []
    try:
        with _interrupts_held(), _deaths_reported():
            for _ in range(processes):
                ours, theirs = context.Pipe()
                pipes.append(ours)
                with theirs:
                    worker = context.Process(target=_serve, args=(theirs, *work), daemon=True)
                    worker.start()
                workers.append(worker)
        yield pipes
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl-C, which must not reach a new worker before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any, function: Callable[[Item], Result], items: Sequence[Item], chunk: int) -> None:
    """Run in a worker: for each index that the parent sends, answer with that chunk's results or error."""
    import threading

    # Ctrl-C is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # These mean that the parent has gone.
        while True:
            start = pipe.recv()
            with watching_reads() as read:
                try:
                    pipe.send((start, [function(item) for item in items[start : start + chunk]], read))
                except Exception as error:
                    pipe.send((start, error, read))


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
