"""Spreads work over processes, when that is worth their start-up."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from sheetgen.errors import SheetgenError

Item = TypeVar("Item")
Result = TypeVar("Result")
Progress: TypeAlias = Callable[[int, int], None]
"""Hears (done, total) as a stage of work goes on."""

_TRIAL_SECONDS = 0.05  # work done here first, to learn what an item costs
_WORTH_SECONDS = 0.4  # less remaining work than this does not repay a pool
_CHUNK_SECONDS = 0.05


class Workers:
    """`jobs` processes; None means all cores, once the work proves big enough to gain."""

    def __init__(self, jobs: int | None = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.progress: Progress = progress or (lambda done, total: None)

    def map(self, function: Callable[[Item], Result], items: Sequence[Item], /) -> Iterator[Result]:
        """Results in the order of `items`, whatever the number of processes."""
        self.progress(0, len(items))
        for done, result in enumerate(self._results(function, items), 1):
            self.progress(done, len(items))
            yield result

    def _results(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        processes = self.jobs or cores()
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
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Forked workers start at once, with the parent's tables already built.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(processes, context, initializer=_become_worker)
    try:
        # Not pool.map: it cancels what is pending on the way out, which races with a broken pool's clean-up.
        futures = [pool.submit(_map, function, items[at : at + chunk]) for at in range(0, len(items), chunk)]
        futures.reverse()
        while futures:
            yield from futures.pop().result()
    except BrokenProcessPool:
        raise SheetgenError(
            "A worker process died, perhaps for lack of memory. Try again with -j 1."
        ) from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _map(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return [function(item) for item in items]


def _become_worker() -> None:
    import multiprocessing
    import threading

    # Ctrl-C is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
