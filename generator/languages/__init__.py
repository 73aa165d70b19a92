"""Internal. Languages other than English: each is a folder of gettext PO files.

English loads no more of this package than this file.
"""

from functools import cache
from typing import NamedTuple

from generator.errors import BoardpressError, unknown, warn
from generator.files import File
from generator.messages import ENGLISH, Language, Message, built_in, speaking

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


def _loaded(file: File | None) -> Loaded:
    if file is None:
        return Loaded(ENGLISH)
    from generator.languages.po import language_in

    return language_in(file)


@cache
def shipped(code: str) -> Loaded:
    return _loaded(shipped_file(code, TEXTS))


def _shipped_code(wanted: str) -> str:
    """`de_AT` is served by `de`, unless it has a folder of its own."""
    codes = {code.lower(): code for code in (ENGLISH.code, *shipped_codes())}
    name = wanted.lower().replace("_", "-")
    if code := codes.get(name) or codes.get(name.partition("-")[0]):
        return code
    problem = unknown("language", wanted, codes.values())
    raise BoardpressError(Message("or-a-language-folder", problem=problem))


def load_language(wanted: str | File) -> Language:
    """A shipped language by its code, or a user's own texts. Any gaps get one warning."""
    if wanted == ENGLISH.code:
        return ENGLISH
    # What is wrong with a language cannot be said in it.
    with speaking(ENGLISH):
        loaded = _loaded(wanted) if isinstance(wanted, File) else shipped(_shipped_code(wanted))
        if loaded.gaps:
            warn(loaded.gaps)
    return loaded.language
