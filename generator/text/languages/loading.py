"""Finding the language that was asked for. English needs no PO file, so none is read."""

from functools import cache

from generator.base.errors import BoardpressError, unknown, warn
from generator.base.files import File
from generator.base.messages import ENGLISH, Language, Message, speaking
from generator.text.languages.folders import TEXTS, Loaded, shipped_codes, shipped_file


def _loaded(file: File | None) -> Loaded:
    if file is None:
        return Loaded(ENGLISH)
    from generator.text.languages.po import language_in

    return language_in(file)


@cache
def shipped(code: str) -> Loaded:
    return _loaded(shipped_file(code, TEXTS))


def _shipped_code(wanted: str) -> str:
    """`de_AT` is served by `de`, unless it has a folder of its own."""
    codes = {code.lower(): code for code in (ENGLISH.code, *shipped_codes())}
    name = wanted.lower().replace("_", "-").partition("@")[0]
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
