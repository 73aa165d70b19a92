"""The one exception that users see, and the one kind of warning."""

import errno
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from generator.base.messages import Message

FILE_TROUBLES = {
    errno.ENOENT: "file-is-missing",
    errno.EACCES: "file-is-forbidden",
    errno.EPERM: "file-is-forbidden",
    errno.EROFS: "file-is-forbidden",
    errno.EISDIR: "file-is-a-folder",
    errno.ENOSPC: "disk-is-full",
    errno.EEXIST: "file-in-the-way",
    errno.ENOTDIR: "file-in-the-way",
}

_gathered: ContextVar[list[Message]] = ContextVar("gathered")


class BoardpressError(Exception):
    """Bad input. The message names the file, the place and the cure."""

    def __init__(self, *args: object) -> None:
        # Programs get plain English in `args`. Front ends can word `message` themselves.
        super().__init__(*(str(arg) if isinstance(arg, Message) else arg for arg in args))
        first = args[0] if args else ""
        self.message = first if isinstance(first, Message) else Message("as-given", text=first)


class BoardpressWarning(UserWarning):
    """The job was done, but the user should know about something."""


def warn(message: Message) -> None:
    """Add to the running job's warnings. Outside a job, it is a Python warning."""
    gathered = _gathered.get(None)
    if gathered is None:
        warnings.warn(str(message), BoardpressWarning, stacklevel=2)
    elif message not in gathered:
        gathered.append(message)


@contextmanager
def gathering_warnings() -> Iterator[list[Message]]:
    token = _gathered.set([])
    try:
        yield _gathered.get()
    finally:
        _gathered.reset(token)


def unknown(what: str, name: str, choices: Iterable[str], **facts: object) -> Message:
    """For a name that is not among the choices, with the nearest one if any is near."""
    from difflib import get_close_matches

    allowed = list(choices)
    near = get_close_matches(name, allowed, n=1)
    return Message(
        "choose-near" if near else "choose",
        missing=Message(f"no-such-{what}", name=name, **facts),
        near=near[0] if near else "",
        choices=", ".join(allowed),
    )


def cause(error: OSError) -> Message | str:
    """Why a file could not be used. A rare cause stays in the system's own words."""
    key = FILE_TROUBLES.get(error.errno or 0)
    return Message(key) if key else str(error.strerror)
