"""Finding the records in a folder."""

import os
import re
import stat
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import cause
from generator.base.files import Unopened
from generator.base.messages import Message
from generator.jobs.own_files import is_own_printout

SUFFIXES = {"", ".txt", ".text", ".md", ".pgn", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx"}
SUFFIXES |= {".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp", ".pdf"}
PRINTOUTS = (".csv", ".pdf", ".html")
HIDDEN = (".", "~$")
"""Office marks an open file with a twin that starts with ~$."""


class Listing(NamedTuple):
    records: list[Path | Unopened]
    """With table-2 before table-10. A folder or link that cannot be read is among them."""
    others: list[Path]


def _natural(found: Path | Unopened) -> list[str]:
    name = found.name if isinstance(found, Unopened) else str(found)
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


def is_printout(path: Path) -> bool:
    """Whether boardpress made it. A report lying among the records is no game."""
    try:
        small = (
            path.suffix.lower() in PRINTOUTS
            and path.is_file()
            and path.stat().st_size <= limits.RECORD_BYTES
        )
        return small and is_own_printout(path.read_bytes())
    except OSError:
        return False


def files_in(folder: Path) -> Listing:
    listing, seen = Listing([], []), set[str]()

    def cannot_open(error: OSError) -> None:
        why = Message("cannot-open", why=cause(error))
        listing.records.append(Unopened(str(error.filename), why))

    for root, folders, names in os.walk(folder, onerror=cannot_open, followlinks=True):
        # A link may lead back to a folder that has been listed.
        if os.path.realpath(root) in seen:
            folders.clear()
            continue
        seen.add(os.path.realpath(root))
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(root, name) for name in names if not name.startswith(HIDDEN)):
            try:
                ordinary = stat.S_ISREG(path.stat().st_mode)
            except OSError as error:
                cannot_open(error)
                continue
            if is_printout(path):
                continue
            if ordinary and path.suffix.lower() in SUFFIXES:
                listing.records.append(path)
            else:
                listing.others.append(path)
    return Listing(sorted(listing.records, key=_natural), sorted(listing.others, key=_natural))
