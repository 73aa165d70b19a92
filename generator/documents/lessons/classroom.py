"""Who is in the class, and so how many of each page to print, and in which languages."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

from generator.base import limits
from generator.base.errors import BoardpressError, warn
from generator.base.messages import ENGLISH, Language, Message, speaking, spoken
from generator.club.class_list import Child
from generator.drawing.shapes import Page
from generator.text.languages.folders import shipped_codes
from generator.text.languages.loading import load_language, shipped

USUAL_CLASS = 28


class Handout(NamedTuple):
    name: str
    title: str
    pages: list[Page]
    copies: int = 1
    named: bool = False
    """Its copies differ, so `pages` holds them all."""
    languages: str = ""
    """Their names, unless it is all in the class's own."""

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.languages})" if self.languages else self.title


class NamedPages(Protocol):
    per_page: int

    def pages(self, names: Sequence[str]) -> list[Page]:
        """For the children who share a page."""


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
    """Each way of making a handout calls `make` once for each language, while speaking it."""

    def __init__(self, students: int, children: Sequence[Child] = (), *, masters: bool = False):
        self.students, self.masters = len(children) or students, masters
        if not 1 <= self.students <= limits.STUDENTS:
            raise BoardpressError(
                Message("bad-class-size", most=limits.STUDENTS, students=self.students)
            )
        self.tables, self.names = tables_for(self.students), [child.name for child in children]
        self.own = spoken()
        self.languages = [*map(_language_of, children)] or [self.own] * self.students
        """Each child's, in the list's order."""
        self.seats = [self.languages[2 * table : 2 * table + 2] for table in range(self.tables)]
        """The languages at each table: Black's, White's, and any third child's."""
        self.seats[-1] = self.languages[2 * self.tables - 2 :]

    def _speakers(self) -> dict[Language, list[str]]:
        """The class's own language comes first. Without a list, the names are empty."""
        speakers: dict[Language, list[str]] = {self.own: []}
        for name, language in zip(self.names or [""] * self.students, self.languages, strict=True):
            speakers.setdefault(language, []).append(name)
        return {language: names for language, names in speakers.items() if names}

    def naming(self, *languages: Language) -> str:
        """As their speakers name them, or nothing for the class's own alone."""
        if {*languages} == {self.own}:
            return ""
        codes = dict.fromkeys(language.code for language in languages)
        known = shipped_codes()
        return ", ".join(
            shipped(code).name if code in (ENGLISH.code, *known) else code for code in codes
        )

    def _copied(
        self, name: str, title: str, make: Callable[[], list[Page]], copies: Counter[Language]
    ) -> list[Handout]:
        handouts = []
        for language in self._speakers():
            with speaking(language):
                pages, named = make(), self.naming(language)
            handouts.append(Handout(name, title, pages, copies[language], languages=named))
        return handouts

    def for_children(self, name: str, title: str, make: Callable[[], list[Page]]) -> list[Handout]:
        return self._copied(name, title, make, Counter(self.languages))

    def for_tables(self, name: str, title: str, make: Callable[[], list[Page]]) -> list[Handout]:
        """A table gets a copy in each of its children's languages."""
        wanted = Counter(language for table in self.seats for language in {*table})
        return self._copied(name, title, make, wanted)

    def by_name(self, name: str, title: str, make: Callable[[], NamedPages]) -> list[Handout]:
        """A master has no names."""
        handouts, named = [], bool(self.names) and not self.masters
        for language, names in self._speakers().items():
            with speaking(language):
                made = make()
                groups = [names[n : n + made.per_page] for n in range(0, len(names), made.per_page)]
                pages = [page for each in (groups if named else [[]]) for page in made.pages(each)]
            handouts.append(Handout(name, title, pages, len(groups), named, self.naming(language)))
        return handouts

    def _printed(self, handout: Handout) -> list[Page]:
        return handout.pages * (1 if self.masters or handout.named else handout.copies)

    def length(self, handouts: Sequence[Handout]) -> int:
        return sum(len(self._printed(each)) for each in handouts)

    def _contents(self, handouts: Sequence[Handout], first: int) -> list[dict[str, object]]:
        """Languages are listed apart only where the teacher has to copy them."""
        listed: list[dict[str, object]] = []
        for title, group in groupby(handouts, lambda h: h.full_title if self.masters else h.title):
            alike = list(group)
            last = first + self.length(alike) - 1
            pages = f"{first}–{last}" if last > first else str(first)
            copies = sum(1 if each.named and self.masters else each.copies for each in alike)
            entry = {"name": alike[0].name, "title": title, "pages": pages, "copies": copies}
            listed.append(entry | {"first": first})
            first = last + 1
        return listed

    def facts(self) -> dict[str, object]:
        """For a teacher's page, with the names of those who get another language."""
        others = {self.naming(each): names for each, names in self._speakers().items()}
        others.pop("", None)
        return {"students": self.students, "masters": self.masters, "languages": others}

    def front_pages(
        self,
        make: Callable[[list[dict[str, object]]], list[Page]],
        before: Sequence[Handout],
        after: Sequence[Handout],
        first: int = 1,
    ) -> list[Page]:
        """The teacher's pages, whose list of contents has to allow for their own length."""

        def made(length: int) -> list[Page]:
            later = self._contents(after, first + self.length(before) + length)
            return make(self._contents(before, first) + later)

        pages = made(1)
        return made(len(pages)) if len(pages) > 1 else pages

    def bound(self, handouts: Sequence[Handout]) -> list[Page]:
        """With a bookmark at the start of each."""
        pages = []
        for handout in handouts:
            first, *others = (page._replace(bookmarks=()) for page in self._printed(handout))
            pages += [first._replace(bookmarks=(handout.full_title,)), *others]
        return pages
