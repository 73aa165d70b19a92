"""Running jobs on all cores, with the results in the jobs' order."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job]
) -> Generator[Result, None, None]:
    """Closing the generator stops the workers."""
    workers = min(cores(), len(jobs))
    if workers < 2:
        yield from map(work, jobs)
        return
    # A progress bar has a thread, which makes forking unsafe; and Windows can only spawn.
    with multiprocessing.get_context("spawn").Pool(workers, _leave_interrupts_to_parent) as pool:
        yield from pool.imap(work, jobs)
