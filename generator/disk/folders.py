"""Finding the records in a folder."""

import re
from pathlib import Path

SUFFIXES = {"", ".txt", ".text", ".md", ".pgn", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx"}
SUFFIXES |= {".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp", ".pdf"}


def _natural(path: Path) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", str(path))]


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """A folder's records, with table-2 before table-10, and the other files that it holds."""
    files = [
        path
        for path in sorted(folder.rglob("*"), key=_natural)
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    records = [path for path in files if path.suffix.lower() in SUFFIXES]
    return records, [path for path in files if path.suffix.lower() not in SUFFIXES]
