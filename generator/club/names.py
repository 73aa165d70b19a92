"""Finding the child that a written name means. A name that is only close is never taken."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from itertools import count

from generator.base.errors import BoardpressError, warn
from generator.base.messages import Alternatives, Message
from generator.club.term import Member
from generator.records.record import shortened
from generator.text.vocabulary import other_vocabularies, vocabulary

MOST_SUGGESTED = 3
SURNAME_FIRST = re.compile(r"(?P<surname>[^,]+), (?P<forename>[^,]+?)(?P<number> \(\d+\))?")


def words_of(text: str) -> tuple[str, ...]:
    """Without case or punctuation. Vowel signs and other marks stay in their words."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return tuple("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split())


@cache
def club_words(section: str, meaning: str) -> set[tuple[str, ...]]:
    """In every language that is shipped."""
    known = [vocabulary("club"), *(each.get("club", {}) for each in other_vocabularies())]
    return {words_of(text) for each in known for text in each.get(section, {}).get(meaning, ())}


def forename_first(name: str) -> str:
    """`Quill, Ada` becomes `Ada Quill`, but `Ada Quill, Jr.` stays as it is."""
    parts = SURNAME_FIRST.fullmatch(name)
    if not parts or words_of(parts["forename"]) in club_words("list", "suffix"):
        return name
    return f"{parts['forename']} {parts['surname']}{parts['number'] or ''}"


def told_apart(names: Sequence[str]) -> list[str]:
    """Children who share a name get a number after it."""
    counts, told = Counter(map(words_of, names)), list(names)
    for shared in (words for words, times in counts.items() if times > 1):
        places = [at for at, name in enumerate(names) if words_of(name) == shared]
        first = names[places[0]]
        numbered = (f"{first} ({number})" for number in count(1))
        for at in places:
            told[at] = next(name for name in numbered if words_of(name) not in counts)
        given = [told[at] for at in places]
        warn(Message("list-namesakes", count=len(places), name=first, names=given))
    return told


class Register:
    def __init__(self, members: Sequence[Member]) -> None:
        self.names = [member.name for member in members]
        self._by_words = {words_of(old): m.name for m in members for old in m.former_names}
        self._by_words |= {words_of(name): name for name in self.names}
        self._in_any_order: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for words, name in self._by_words.items():
            self._in_any_order[tuple(sorted(words))].add(name)

    def found(self, written: str) -> str | None:
        words = words_of(written)
        turned = self._in_any_order.get(tuple(sorted(words)), set())
        return self._by_words.get(words, min(turned) if len(turned) == 1 else None)

    def near(self, written: str) -> list[str]:
        words = {*words_of(written)}
        longer = [name for known, name in self._by_words.items() if words and words <= {*known}]
        return longer[:MOST_SUGGESTED] or get_close_matches(shortened(written), self.names, n=1)

    def child(self, written: str) -> str:
        if name := self.found(written):
            return name
        near = self.near(written)
        key = "club-unknown-near" if near else "club-unknown"
        raise BoardpressError(Message(key, name=shortened(written), near=Alternatives(near)))

    def children(self, written: str) -> list[str]:
        """Between semicolons, or between commas that are no part of a name."""
        return [
            self.child(name)
            for part in written.split(";")
            for name in ([part] if self.found(part) else part.split(","))
            if name.strip()
        ]
