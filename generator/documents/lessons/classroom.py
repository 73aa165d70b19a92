"""Who is in the class, and so how many of each page to print, and in which languages."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError, warn
from generator.base.messages import ENGLISH, Language, Message, speaking, spoken
from generator.club.class_list import Child
from generator.drawing.shapes import Page
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language, shipped

USUAL_CLASS = 28


class Part(NamedTuple):
    """Pages that are handed out together."""

    name: str
    title: str
    pages: list[Page]
    copies: int = 1
    named: bool = False
    """Its copies differ, so `pages` holds them all."""

    def printed(self, masters: bool) -> list[Page]:
        return self.pages * (1 if masters or self.named else self.copies)


def tables_for(students: int) -> int:
    """With an odd number, one table has a third child, who referees and then plays the winner."""
    return max(1, students // 2)


def _language_of(child: Child) -> Language:
    if child.language in ("", spoken().code):
        return spoken()
    if child.language in (ENGLISH.code, *shipped_codes()):
        return load_language(child.language)
    warn(Message("child-language-unknown", name=child.name, language=child.language))
    return spoken()


class Classroom:
    """Each way of making a part calls `make` once for each language, while speaking it."""

    def __init__(self, students: int, children: Sequence[Child] = (), *, masters: bool = False):
        self.students, self.masters = len(children) or students, masters
        if not 1 <= self.students <= limits.STUDENTS:
            raise BoardpressError(
                Message("bad-class-size", most=limits.STUDENTS, students=students)
            )
        self.tables, self.names = tables_for(self.students), [child.name for child in children]
        self.own = spoken()
        self.languages = [*map(_language_of, children)] or [self.own] * self.students
        """Each child's, in the list's order."""

    def _speakers(self) -> dict[Language, list[str]]:
        """The class's own language comes first. Without a list, the names are empty."""
        speakers: dict[Language, list[str]] = {self.own: []}
        for name, language in zip(self.names or [""] * self.students, self.languages, strict=True):
            speakers.setdefault(language, []).append(name)
        return {language: names for language, names in speakers.items() if names}

    def other_languages(self) -> dict[str, list[str]]:
        """Who gets each, by the name that its speakers give it."""
        others = (each for each in self._speakers().items() if each[0] is not self.own)
        return {shipped(language.code).name: names for language, names in others}

    def _at_tables(self) -> list[list[Language]]:
        seats = [self.languages[2 * table : 2 * table + 2] for table in range(self.tables)]
        seats[-1] = self.languages[2 * self.tables - 2 :]
        return [list(dict.fromkeys(languages)) for languages in seats]

    def _titled(self, title: str, language: Language) -> str:
        return title if language is self.own else f"{title} ({shipped(language.code).name})"

    def _copied(
        self, name: str, title: str, make: Callable[[], list[Page]], copies: Counter[Language]
    ) -> list[Part]:
        parts = []
        for language in sorted(copies, key=lambda language: language is not self.own):
            with speaking(language):
                parts.append(Part(name, self._titled(title, language), make(), copies[language]))
        return parts

    def for_children(self, name: str, title: str, make: Callable[[], list[Page]]) -> list[Part]:
        return self._copied(name, title, make, Counter(self.languages))

    def for_tables(self, name: str, title: str, make: Callable[[], list[Page]]) -> list[Part]:
        """A table gets a copy in each of its children's languages."""
        wanted = (language for table in self._at_tables() for language in table)
        return self._copied(name, title, make, Counter(wanted))

    def one_for_each_table(
        self, name: str, title: str, make: Callable[[], list[Page]]
    ) -> list[Part]:
        """In its children's language if they have the same, and otherwise in the class's."""
        wanted = (table[0] if len(table) == 1 else self.own for table in self._at_tables())
        return self._copied(name, title, make, Counter(wanted))

    def by_name(
        self,
        name: str,
        title: str,
        make: Callable[[Sequence[str]], list[Page]],
        sharing: Callable[[], int] = lambda: 1,
    ) -> list[Part]:
        """`make` gets the names of the children who share a page. A master has no names."""
        parts = []
        for language, names in self._speakers().items():
            with speaking(language):
                each, named = sharing(), bool(self.names) and not self.masters
                groups = [names[at : at + each] for at in range(0, len(names), each)]
                pages = [page for group in (groups if named else [[]]) for page in make(group)]
            parts.append(
                Part(name, self._titled(title, language), pages, ceil(len(names) / each), named)
            )
        return parts

    def contents(self, parts: Sequence[Part], first: int) -> list[dict[str, object]]:
        """Where each part is, and how many to make of it or how many are there."""
        listed: list[dict[str, object]] = []
        for part in parts:
            last = first + len(part.printed(self.masters)) - 1
            listed.append(
                {
                    "name": part.name,
                    "title": part.title,
                    "first": first,
                    "pages": f"{first}–{last}" if last > first else str(first),
                    "copies": 1 if part.named and self.masters else part.copies,
                }
            )
            first = last + 1
        return listed

    def bound(self, parts: Sequence[Part]) -> list[Page]:
        """With a bookmark at the start of each part."""
        pages = []
        for part in parts:
            first, *others = (page._replace(bookmarks=()) for page in part.printed(self.masters))
            pages += [first._replace(bookmarks=(part.title,)), *others]
        return pages
