"""The backup of all that the page stores."""

from collections.abc import Mapping
from typing import TypedDict

from generator.base.files import File
from generator.club.backup import CLUBS, SUFFIX, Backup, Clubs, backup_bytes, read_backup
from generator.web.calls import call
from generator.web.crossing import received
from generator.web.printing import SavedFile


class Restored(TypedDict):
    stored: Mapping[str, Mapping[str, object]]
    files: Mapping[str, bytes]
    classes: list[str]


@call
def pack(stored: Mapping[str, object], files: Mapping[str, bytes], day: str) -> SavedFile:
    tables = {name: value for name, value in stored.items() if isinstance(value, dict)}
    backup = Backup(received(Clubs, tables.get(CLUBS, {})), tables, files)
    return {"name": f"backup-{day}{SUFFIX}", "data": backup_bytes(backup)}


@call
def unpack(name: str, data: bytes) -> Restored:
    backup = read_backup(File(name, data))
    classes = [term.name for term in backup.clubs.terms.values()]
    return {"stored": backup.stored, "files": backup.files, "classes": classes}
