"""Reading a class list for a command, and saying how it was read."""

from pathlib import Path
from typing import Annotated

from typer import Option

from generator.base.errors import BoardpressError
from generator.base.messages import Message, sentences
from generator.cli import console
from generator.cli.call import Call
from generator.club.class_list import Child, read_class

ColumnsOption = Annotated[
    str | None,
    Option(
        "--columns",
        metavar="A,B",
        help="The class list's columns of names, by heading or letter, first name first.",
    ),
]


def children_in(
    call: Call, path: Path | None, columns: str | None, *, quiet: bool = False
) -> list[Child]:
    """`quiet` moves the account to standard error, where it cannot spoil JSON."""
    if path is None:
        if columns:
            raise BoardpressError(Message("list-columns-without-list"))
        return []
    chosen = [name.strip() for name in (columns or "").split(",") if name.strip()]
    listed = read_class(call.inputs.class_list(path), chosen)
    how_to_choose = Message("list-choose-columns")
    if not listed.used:
        unclear = Message("in-file", file=listed.file, problem=Message("list-columns-unclear"))
        raise BoardpressError(sentences(unclear, how_to_choose))
    children, account = listed.children(), listed.account()
    if not chosen and len(listed.columns) > len(listed.used):
        account = sentences(account, how_to_choose)
    say = console.complain if quiet else console.say
    say(str(account))
    return children
