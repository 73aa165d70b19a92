"""A language's files, and the languages that come with boardpress."""

from functools import cache
from typing import NamedTuple

from generator.base.files import File
from generator.base.messages import Language, Message, built_in

GLOSSARY, TEXTS, RECORDS = "glossary.po", "texts.po", "records.po"


class Loaded(NamedTuple):
    language: Language
    name: str = "English"
    """As its speakers call it."""
    gaps: Message | None = None


@cache
def shipped_codes() -> tuple[str, ...]:
    files = (built_in("templates") / "languages").glob(f"*/{TEXTS}")
    return tuple(sorted(file.parent.name for file in files))


def shipped_file(code: str, name: str) -> File | None:
    path = built_in("templates") / "languages" / code / name
    return File(str(path), path.read_bytes()) if path.is_file() else None
