"""The one file that holds all that the web page stores, the clubs among it.

It is a zip archive of `backup.json` and `files/`, whose checksums show any damage.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message
from generator.club.term import Term

FORMAT = 1
SUFFIX, CONTENTS, FILES = ".boardpress", "backup.json", "files/"
CLUBS = "clubs"
"""The name under which the page stores them."""
MOST_BYTES, MOST_CONTENTS_BYTES = 1_000 * limits.MEGABYTE, 50 * limits.MEGABYTE


@dataclass(frozen=True)
class Clubs:
    terms: dict[str, Term] = field(default_factory=dict)
    chosen: str = ""
    """A key of `terms`."""


@dataclass(frozen=True)
class Contents:
    format: int
    stored: dict[str, dict[str, object]]
    """The page's settings and work, by name."""
    files: list[str]


@dataclass(frozen=True)
class Backup:
    clubs: Clubs = field(default_factory=Clubs)
    stored: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    files: Mapping[str, bytes] = field(default_factory=dict)


def _damaged(name: str) -> BoardpressError:
    return BoardpressError(Message("backup-damaged", file=name))


def _contents(name: str, data: bytes, files: Sequence[str]) -> tuple[Contents, Clubs]:
    """`files` are those that the archive really has."""
    from pydantic import TypeAdapter

    try:
        table = json.loads(data)
        if table["format"] > FORMAT:
            raise BoardpressError(Message("backup-newer", file=name))
        contents = TypeAdapter(Contents).validate_json(data, strict=True)
        clubs_json = json.dumps(contents.stored.get(CLUBS, {}))
        clubs = TypeAdapter(Clubs).validate_json(clubs_json, strict=True)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _damaged(name) from None
    if sorted(contents.files) != sorted(files) or not all(map(_is_whole, clubs.terms.values())):
        raise _damaged(name)
    return contents, clubs


def _is_whole(term: Term) -> bool:
    names = {member.name for member in term.members}
    seated = {name for each in term.rounds for m in each.matches if m.table for name in m.pair}
    return (
        0 < len(names) == len(term.members) <= limits.STUDENTS
        and seated <= names
        and bool(term.rounds)
        and all(undo.rounds for undo in term.history)
    )


def read_backup(file: File) -> Backup:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            size = max(len(file.data), sum(each.file_size for each in archive.infolist()))
            if size > MOST_BYTES or archive.getinfo(CONTENTS).file_size > MOST_CONTENTS_BYTES:
                most = MOST_BYTES // limits.MEGABYTE
                raise BoardpressError(Message("file-too-large", file=file.name, most=most))
            paths = (path for path in archive.namelist() if path.startswith(FILES))
            files = {path.removeprefix(FILES): archive.read(path) for path in paths}
            data = archive.read(CONTENTS)
    # A damaged archive fails with whatever error the zip reader happens to meet.
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError):
        raise _damaged(file.name) from None
    contents, clubs = _contents(file.name, data, list(files))
    return Backup(clubs, contents.stored, files)


def backup_bytes(backup: Backup) -> bytes:
    stored = {**backup.stored, CLUBS: asdict(backup.clubs)}
    contents = {"format": FORMAT, "stored": stored, "files": list(backup.files)}
    entries = {CONTENTS: json.dumps(contents).encode()}
    entries |= {FILES + name: data for name, data in backup.files.items()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in entries.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return buffer.getvalue()
