"""What goes to the terminal: text that any console can show, warnings, and progress."""

import codecs
import io
import logging
import os
import re
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from generator.base.errors import BoardpressWarning
from generator.base.messages import Message

PLAIN = {
    "‘": "'",
    "’": "'",
    "„": '"',
    "“": '"',
    "”": '"',
    "–": "-",
    "—": "-",
    "×": "x",
    "…": "...",
    "→": "->",
}
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
PATIENCE = 0.7
"""Seconds before a progress bar is worth showing."""


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end


def accept_any_text() -> None:
    """Windows gives a file or a pipe its old code page, which lacks most children's names."""
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="plainly")


def say(text: str = "") -> None:
    """A record could hold a terminal's control codes, so they are never passed on."""
    print(CONTROLS.sub("?", text))


def complain(text: str) -> None:
    print(CONTROLS.sub("?", text), file=sys.stderr)


def warn(text: str) -> None:
    complain(f"boardpress: {Message('terminal-warning')}: {text}")


def say_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())


@contextmanager
def reporting_warnings() -> Iterator[None]:
    """Each of ours is told once. Those of libraries mean nothing to a user."""
    told = set()

    def tell(message: Warning | str, *_: Any, **__: Any) -> None:
        if str(message) not in told:
            told.add(str(message))
            warn(str(message))

    logging.getLogger("bs4").addHandler(logging.NullHandler())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.simplefilter("always", BoardpressWarning)
        warnings.showwarning = tell
        yield


@contextmanager
def progress(label: Message | str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done. The bar only shows on a terminal."""
    began, watched = time.monotonic(), sys.stderr.isatty()
    bars: list[Any] = []
    with ExitStack() as stack:

        def update(done: int) -> None:
            if watched and not bars and time.monotonic() - began > PATIENCE:
                from rich.console import Console
                from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

                columns = (str(label), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
                bar = Progress(
                    *columns,
                    console=Console(stderr=True),
                    transient=True,
                    redirect_stdout=sys.stdout.isatty(),
                )
                bars.extend([stack.enter_context(bar), bar.add_task("", total=total)])
            if bars:
                bars[0].update(bars[1], completed=done)

        yield update
