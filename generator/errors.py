"""Internal. The one exception that users see, and the one kind of warning."""

from collections.abc import Iterable


class BoardpressError(Exception):
    """Bad input. The message names the file, the place and the cure."""


class BoardpressWarning(UserWarning):
    """The job was done, but the user should know about something."""


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """Words for a name that is not among the choices, with the nearest one if any is near."""
    from difflib import get_close_matches

    allowed = list(choices)
    near = get_close_matches(name, allowed, n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    return f"There is no {what} {name!r}.{hint} Choose from: {', '.join(allowed)}."
