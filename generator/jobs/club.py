"""A club's pages: the round in progress, or the certificates."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message
from generator.base.workers import Workers, one_by_one
from generator.club.pairing import Pairing, Seats
from generator.club.reports import report_of
from generator.club.standings import Tally
from generator.club.steps import take
from generator.club.term import Report, Step, Term
from generator.documents.club.certificates import certificates
from generator.documents.club.wall import round_pages, standings_pages
from generator.documents.play.table_sheets import table_sheets
from generator.drawing.paper import parse_paper
from generator.drawing.shapes import Page
from generator.jobs.check import check
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.jobs.publication import Publication, with_warnings
from generator.jobs.records import Source
from generator.records.referee.verdict import Verdict

JSON_FORMAT = 1


@dataclass(frozen=True)
class PrintedRound(Publication):
    term: Term
    """With its round fixed."""


def options_for(term: Term, options: Options) -> Options:
    """The club's own game, edition and name. A user's edition file takes that edition's place."""
    options = replace(options, title=options.title or term.name)
    if isinstance(options.edition, str):
        return replace(options, game=term.game, edition=term.edition)
    return options


def reports_in(
    options: Options, files: Iterable[Source], *, bell: bool, workers: Workers = one_by_one
) -> tuple[Report, ...]:
    reports = []

    def keep(verdict: Verdict) -> None:
        reports.append(report_of(verdict))

    for warning in check(options, files, keep, bell=bell, workers=workers).warnings:
        warn(warning)
    return tuple(reports)


def tables_of(tally: Tally) -> list[Seats]:
    """Those of the round in progress that are still on."""
    matches = (each.match for each in tally.current.matches if not each.off)
    return [Seats(match.table, match.black, match.white) for match in matches if match.table]


def club_json(tally: Tally, *, final: bool) -> dict[str, object]:
    standings = tally.standings(tally.rounds_begun)
    byes = [] if final else tally.current.byes
    return {
        "format": JSON_FORMAT,
        "standings": [
            {"name": each.name, "points": _number(each.points), "played": each.played}
            for _, each in standings
        ],
        "pairings": [] if final else [table._asdict() for table in tables_of(tally)],
        "bye": next(iter(byes), None),
    }


def _number(points: float) -> float:
    return int(points) if points == int(points) else points


def check_playable(tally: Tally) -> None:
    if len(tally.current.present) < 2:
        raise BoardpressError(Message("club-too-few", count=len(tally.current.present)))


def check_begun(tally: Tally) -> None:
    if not tally.rounds_begun:
        raise BoardpressError(Message("club-final-too-soon"))


def _not_playing(tally: Tally) -> str:
    current, members = tally.current, tally.term.members
    notes = {
        "bye": current.byes,
        "absent": [member.name for member in members if member.name not in current.present],
        "joined": [member.name for member in members if member.joined == current.number > 1],
    }
    lines = (Message(f"club-note-{kind}", names="; ".join(n)) for kind, n in notes.items() if n)
    return "".join(f"{line}\n" for line in lines)


def _bookmarked(pages: list[Page], title: str) -> list[Page]:
    return [page._replace(bookmarks=() if at else (title,)) for at, page in enumerate(pages)]


@with_warnings
def print_round(
    options: Options,
    term: Term,
    name: str = "",
    *,
    paper: str = "A4",
    slip: bool = False,
    note: bool = False,
) -> PrintedRound:
    """With `slip`, the pairings have boxes for the results, and there are no score sheets.

    `note` is for a club that is kept only as folders: a text file then says who does not play.
    """
    tally, job, size = Tally(term), Job(options_for(term, options)), parse_paper(paper).upright
    check_playable(tally)
    look, say, number = (job.edition, job.style, size), job.style.words("club"), term.number
    path = job.path(name, f"club-{'slip' if slip else 'round'}-{number}", size, (".pdf",))
    tables = tables_of(tally)
    if not tables:
        raise BoardpressError(Message("club-no-tables", round=number))
    pages = round_pages(*look, tables, tally.current, slip=slip)
    if number > 1:
        heading = say("standings", round=number - 1)
        pages += standings_pages(*look, tally.standings(number - 1), heading)
    if not slip:
        named = table_sheets(*look, Pairing(tables, None), occasion=say("round", round=number))
        sheets = [page for sheet in named for page in sheet.pages() * 2]
        pages += _bookmarked(sheets, say("scoresheets"))
    summary = Message("made-round", round=number, tables=len(tables), pages=len(pages))
    files, remark = job.rendered(pages, "club", path), None
    if note and (text := _not_playing(tally)):
        files[path.with_name(f"{path.stem}-not-playing.txt").as_posix()] = text.encode()
        remark = Message("club-keep-note", round=number)
    return PrintedRound(files, take(term, Step("fix")), summary=summary, remark=remark)


@with_warnings
def print_certificates(
    options: Options, term: Term, name: str = "", *, paper: str = "A4"
) -> Publication:
    """Every result counts, those of the round in progress too."""
    tally, job, size = Tally(term), Job(options_for(term, options)), parse_paper(paper).upright
    check_begun(tally)
    look, say = (job.edition, job.style, size), job.style.words("club")
    path = job.path(name, "club-certificates", size, (".pdf",))
    standings = tally.standings(tally.rounds_begun)
    left_out = [
        Message("club-game", round=results.number, black=match.black, white=match.white)
        for results in tally.rounds[: tally.rounds_begun]
        for match in results.awaited
    ]
    remark = ""
    if left_out:
        warn(Message("club-left-out", count=len(left_out), games=left_out))
        remark = say("without-result", count=len(left_out))
    took_part = [(place, each) for place, each in standings if each.took_part]
    pages = standings_pages(*look, standings, say("final-standings"), remark)
    pages += _bookmarked(certificates(*look, took_part), say("certificates"))
    summary = Message("made-certificates", count=len(took_part))
    return Publication(job.rendered(pages, "club", path), summary=summary)
