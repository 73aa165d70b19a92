"""Pictures, in any order → the games on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Alternatives, Message
from generator.editions import Edition
from generator.records.record import Finding, Place, Record, warning
from generator.scanning.finding import Detector
from generator.scanning.formats import Scanned, is_kept
from generator.scanning.hand import in_own_hand
from generator.scanning.joining import Chain, PilePage, is_same_sheet, joined
from generator.scanning.opening import opened
from generator.scanning.page import read_page
from generator.scanning.sheet_page import ScannedPage
from generator.scanning.ticks import add_header
from generator.scanning.writing import Writing
from generator.score_sheet.codes import PageId

MOST_NAMED = 4
EditionFor = Callable[[PageId], Edition]
Pages = Iterator[tuple[int, ScannedPage | Message | None]]


def scanned(file: File, detect: Detector, edition_for: EditionFor) -> Scanned:
    """Each page is only read when it is asked for."""
    if is_kept(file.data):
        from generator.scanning.kept import pages_kept_in

        return Scanned(file.name, pages_kept_in(file.data, edition_for))
    return Scanned(file.name, _pages(file.data, detect, edition_for))


def _pages(data: bytes, detect: Detector, edition_for: EditionFor) -> Pages:
    try:
        with opened(data) as stack:
            for index in range(stack.pages):
                number = index + 1 if stack.pages > 1 else 0
                try:
                    page = read_page(stack.pixels(index), detect, edition_for)
                    yield number, _learnt(page) if page and page.id.page == 1 else page
                except BoardpressError as trouble:
                    yield number, trouble.message
    except BoardpressError as trouble:
        yield 0, trouble.message


def _learnt(first: ScannedPage) -> ScannedPage:
    """What the network saw is large, and only needed again if another page follows."""
    (page,) = in_own_hand([first])
    return page if page.is_full else page._replace(seen=None)


def games_in(files: Iterable[Scanned]) -> Iterator[Record]:
    """With a record for each page that is no good, and for each file that has nothing in it."""
    pile: list[PilePage] = []
    refusals: dict[int, Record] = {}
    for file in files:
        _sort_out(file, pile, refusals)
    games, strays = joined(pile)
    for stray, candidates in strays:
        refusals[stray.number] = _refusal(stray.file, stray.sheet, _why_alone(stray, candidates))
    by_number = {game.links[0].number: game for game in games}
    for number in sorted([*by_number, *refusals]):
        yield refusals.get(number) or _record(by_number[number], pages_lost=bool(refusals))


def _sort_out(file: Scanned, pile: list[PilePage], refusals: dict[int, Record]) -> None:
    """Used pages and bad ones are numbered together, in the order in which they come."""
    used = False
    for in_file, page in file.pages:
        number = len(pile) + len(refusals)
        sheet = str(Message("page-of-stack", page=in_file)) if in_file else ""
        if isinstance(page, Message):
            refusals[number], used = _refusal(file.name, sheet, page), True
        elif page and page.is_used:
            pile.append(PilePage(number, file.name, sheet, page))
            used = True
        elif page and page.id.page > 1:
            # The unused back of another sheet, perhaps in a photograph of its own.
            used |= any(is_same_sheet(other.page, page) for other in pile)
    if not used:
        refusals[len(pile) + len(refusals)] = _refusal(file.name, "", Message("nothing-written"))


def _record(game: Chain, *, pages_lost: bool) -> Record:
    first, pages = game.links[0], [link.page for link in game.links]
    writing = Writing(in_own_hand(pages)) if len(pages) > 1 else game.writing
    record = writing.record(first.file, first.sheet)
    record.files = list(dict.fromkeys(link.file for link in game.links))
    add_header(record, "Continued", ", ".join(record.files[1:]))
    if pages_lost and pages[-1].is_full and record.rows and not (record.results or writing.is_over):
        record.findings.append(warning("page-missing", Place(record.rows[-1].number + 1)))
    return record


def _why_alone(stray: PilePage, candidates: Sequence[Chain]) -> Message:
    if not candidates:
        return Message("lone-continuation", page=stray.page.id.page)
    firsts = sorted(game.links[0] for game in candidates[:MOST_NAMED])
    names = [f"{each.file} ({each.sheet})" if each.sheet else each.file for each in firsts]
    return Message("unclear-continuation", page=stray.page.id.page, games=Alternatives(names))


def _refusal(file: str, sheet: str, why: Message) -> Record:
    record = Record(file, sheet)
    record.findings.append(Finding("error", "unreadable", why, Place()))
    return record
