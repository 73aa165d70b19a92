"""Pictures, in the order in which they were taken → the games on them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Message
from generator.editions import Edition
from generator.records.record import Finding, Place, Record
from generator.scanning.finding import Detector
from generator.scanning.formats import Scanned
from generator.scanning.hand import read_in_own_hand
from generator.scanning.opening import opened
from generator.scanning.page import ScannedPage, read_page
from generator.scanning.ticks import add_header
from generator.scanning.writing import Writing
from generator.score_sheet.codes import PageId


class _Origin(NamedTuple):
    file: str
    sheet: str = ""
    """Which page, in a file of several."""


def scanned(file: File, detect: Detector, edition_for: Callable[[PageId], Edition]) -> Scanned:
    """Each page is only read when it is asked for."""

    def pages() -> Iterator[tuple[str, ScannedPage | Message | None]]:
        try:
            with opened(file.data) as stack:
                for number in range(stack.pages):
                    label = str(Message("page-of-stack", page=number + 1)) * (stack.pages > 1)
                    try:
                        yield label, read_page(stack.pixels(number), detect, edition_for)
                    except BoardpressError as trouble:
                        yield label, trouble.message
        except BoardpressError as trouble:
            yield "", trouble.message

    return Scanned(file.name, pages())


def games_in(files: Iterable[Scanned]) -> Iterator[Record]:
    """With a record for each page that is no good, and for each file that has nothing in it."""
    joiner = _Joiner()
    for file in files:
        yield from joiner.add(file)
    yield from joiner.finish()


class _Joiner:
    """A game is held back until the next picture shows whether it goes on."""

    def __init__(self) -> None:
        self._game: list[tuple[_Origin, ScannedPage]] = []
        self._full = False
        """The held game's last page is written on to its last row."""

    def add(self, file: Scanned) -> Iterator[Record]:
        used = False
        for label, page in file.pages:
            origin = _Origin(file.name, label)
            if isinstance(page, Message):
                yield from self.finish()
                yield _refusal(origin, page)
                used = True
            elif page:
                writing = Writing([page])
                if writing.written or any(page.ticked.values()):
                    yield from self._add_page(origin, writing)
                    used = True
                else:
                    # The unused back of the sheet before, perhaps in a photograph of its own.
                    used |= self._continues(page)
        if not used:
            yield from self.finish()
            yield _refusal(_Origin(file.name), Message("nothing-written"))

    def finish(self) -> Iterator[Record]:
        if self._game:
            origins, pages = zip(*self._game, strict=True)
            self._game = []
            record = read_in_own_hand(Writing(pages), *origins[0])
            record.files = list(dict.fromkeys(origin.file for origin in origins))
            add_header(record, "Continued", ", ".join(record.files[1:]))
            yield record

    def _add_page(self, origin: _Origin, writing: Writing) -> Iterator[Record]:
        (page,) = writing.pages
        if not self._continues(page):
            yield from self.finish()
            if page.id.page > 1:
                yield _refusal(origin, Message("lone-continuation", page=page.id.page))
                return
        self._game.append((origin, page))
        self._full = writing.room - 1 in writing.written

    def _continues(self, page: ScannedPage) -> bool:
        """It is the next page, or after a full one, another copy of a continuation page."""
        if not self._game or page.id.page == 1:
            return False
        last = self._game[-1][1]
        alike = last.id._replace(page=page.id.page) == page.id
        names_agree = page.names == last.names or not any(page.names)
        another_copy = self._full and page.id.page <= last.id.page
        return alike and names_agree and (page.id.page == last.id.page + 1 or another_copy)


def _refusal(origin: _Origin, why: Message) -> Record:
    record = Record(*origin)
    record.findings.append(Finding("error", "unreadable", why, Place()))
    return record
