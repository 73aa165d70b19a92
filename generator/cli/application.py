"""The commands as one typer application, and how a run of it ends."""

import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from generator import __version__
from generator.base.errors import BoardpressError, cause
from generator.base.messages import ENGLISH, Message, speaking
from generator.cli import COMMANDS, console
from generator.cli.options import unbundled

WRONG_CALL, CLOSED_PIPE = 2, 141


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"boardpress {__version__}")
        raise typer.Exit


def _boardpress(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Printable boards, rulebooks and a referee for Queen's Guard and Hive Queen.

    Example: boardpress pack --students 28
    """


def application(only: str | None = None) -> typer.Typer:
    """Setting up a command takes milliseconds, so a call sets up only its own."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=only is None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_boardpress)
    for heading, names in COMMANDS.items():
        for name in names:
            if only in (None, name):
                command = getattr(import_module(f"{__package__}.{name}"), name)
                app.command(name, rich_help_panel=heading)(unbundled(command))
    return app


def exit_status(arguments: list[str] | None) -> int:
    """Without arguments, typer reads them itself, and only then expands wildcards on Windows."""
    console.accept_any_text()
    first = next(iter(sys.argv[1:] if arguments is None else arguments), None)
    known = any(first in names for names in COMMANDS.values())
    with console.reporting_warnings(), speaking(ENGLISH):
        try:
            try:
                application(first if known else None)(arguments, prog_name="boardpress")
            finally:
                sys.stdout.flush()
        except SystemExit as ending:
            # typer and rich answer a closed pipe with status 1, which here means a faulty record.
            closed = isinstance(ending.__context__, BrokenPipeError)
            return CLOSED_PIPE if closed else int(ending.code or 0)
        except BoardpressError as error:
            console.complain(f"boardpress: {error}")
        except OSError as error:
            return _system_failed(error)
    return WRONG_CALL


def _system_failed(error: OSError) -> int:
    # Python would try to flush a broken stream again on its way out, and say so.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    key = "cannot-read" if error.filename else "stream-failed"
    console.complain(f"boardpress: {Message(key, file=error.filename, why=cause(error))}")
    return WRONG_CALL
