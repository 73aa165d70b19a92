"""The notes in a round's folder that say who did not play, or who is new."""

from typing import get_args

from generator.base.files import decoded
from generator.club.names import club_words, words_of
from generator.club.term import NoteKind


def note_kind(key: str) -> NoteKind | None:
    kinds: tuple[NoteKind, ...] = get_args(NoteKind)
    return next((kind for kind in kinds if words_of(key) in club_words("notes", kind)), None)


def is_bare_note(data: bytes) -> bool:
    """Whether nobody has typed anything else into it, such as a result."""
    lines = (line.partition(":") for line in decoded(data).text.splitlines() if line.strip())
    return all(note_kind(key) and ":" not in names for key, _, names in lines)
