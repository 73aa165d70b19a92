"""Running tasks on all cores, with the results in the tasks' order.

Each worker has its share of the tasks and a pipe of its own, so it can be stopped at any moment.
The standard library's pools share queues and locks, and can hang when they are stopped early.
"""

import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from itertools import cycle, islice
from typing import TYPE_CHECKING

from generator.base.errors import BoardpressError
from generator.base.messages import Language, Message, speak, spoken
from generator.base.workers import Result, Task

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work_through(
    work: Callable[[Task], Result], tasks: Sequence[Task], pipe: "Connection", language: Language
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    speak(language)
    with suppress(BrokenPipeError):
        for task in tasks:
            try:
                result: Result | Exception = work(task)
            except Exception as failure:
                result = failure
            pipe.send(result)


def in_parallel(
    work: Callable[[Task], Result], tasks: Sequence[Task]
) -> Generator[Result, None, None]:
    """Closing the generator stops the workers."""
    workers = min(cores(), len(tasks))
    if workers < 2 or not find_spec("_multiprocessing"):
        yield from map(work, tasks)
        return
    import multiprocessing

    # A progress bar has a thread, which makes forking unsafe; and Windows can only spawn.
    spawn, pipes = multiprocessing.get_context("spawn"), []
    with ExitStack() as ending:
        for first in range(workers):
            ours, theirs = spawn.Pipe(duplex=False)
            pipes.append(ending.enter_context(ours))
            share = (work, tasks[first::workers], theirs, spoken())
            worker = spawn.Process(target=_work_through, args=share, daemon=True)
            with theirs, _deaf_to_interrupts():
                worker.start()
            ending.callback(worker.join)
            ending.callback(worker.terminate)
        for pipe in islice(cycle(pipes), len(tasks)):
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                raise BoardpressError(Message("worker-stopped")) from None
            if isinstance(result, Exception):
                raise result
            yield result
