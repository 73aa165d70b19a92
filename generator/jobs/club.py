"""A club's next round, or its certificates, from its class list and its records so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message
from generator.base.workers import Workers, one_by_one
from generator.club.class_list import Child
from generator.club.pairing import Round, swiss
from generator.club.results import Club
from generator.club.standings import Player, standings
from generator.documents.club.certificates import certificates
from generator.documents.club.wall import pairing_pages, standings_pages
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
class Meeting(Publication):
    rounds: int
    """That have been played."""
    standings: list[tuple[int, Player]]
    paired: Round
    note: str
    """A record of who does not play in the next round, if anyone."""


def judged_round(
    options: Options, files: Iterable[Source], *, bell: bool, workers: Workers = one_by_one
) -> list[Verdict]:
    """The slow part, which a front end may keep."""
    verdicts: list[Verdict] = []
    for warning in check(options, files, verdicts.append, bell=bell, workers=workers).warnings:
        warn(warning)
    return verdicts


@with_warnings
def club(
    options: Options,
    name: str | None = "",
    *,
    children: Sequence[Child],
    rounds: Iterable[Iterable[Verdict]] = (),
    absent: Sequence[str] = (),
    final: bool = False,
    paper: str = "A4",
) -> Meeting:
    """With None for a name it makes no files. The queries for the teacher are its warnings."""
    so_far = Club([child.name for child in children])
    away = [child for written in absent for child in so_far.register.children(written)]
    for verdicts in rounds:
        so_far.add_round(verdicts)
    for query in so_far.queries:
        warn(query)
    if final and not so_far.rounds:
        raise BoardpressError(Message("club-final-too-soon"))
    paired = Round([], None) if final else _next_round(so_far, away)
    table = standings(so_far.players.values())
    data = {
        "format": JSON_FORMAT,
        "standings": [{"name": p.name, "points": p.points, "played": p.played} for _, p in table],
        "pairings": [each._asdict() for each in paired.tables],
        "bye": paired.bye,
    }
    meeting = Meeting({}, so_far.rounds, table, paired, _note(paired.bye, away), data=data)
    if name is None:
        return meeting
    return (_with_certificates if final else _with_round)(meeting, Job(options), name, paper)


def _next_round(so_far: Club, away: Sequence[str]) -> Round:
    present = [player for name, player in so_far.players.items() if name not in away]
    if len(present) < 2:
        raise BoardpressError(Message("club-too-few", count=len(present)))
    paired = swiss(present)
    for _, black, white in paired.tables:
        if so_far.players[black].met[white]:
            warn(Message("club-meet-again", black=black, white=white))
    return paired


def _note(bye: str | None, away: Sequence[str]) -> str:
    lines = [Message("club-note-bye", name=bye)] if bye else []
    lines += [Message("club-note-absent", names="; ".join(away))] if away else []
    return "".join(f"{line}\n" for line in lines)


def _bookmarked(pages: list[Page], title: str) -> list[Page]:
    return [page._replace(bookmarks=(title,) * (not at)) for at, page in enumerate(pages)]


def _with_round(meeting: Meeting, job: Job, name: str, paper: str) -> Meeting:
    size, number = parse_paper(paper).upright, meeting.rounds + 1
    look, say = (job.edition, job.style, size), job.style.words("club")
    path = job.path(name, f"club-round-{number}", size, (".pdf",))
    pages = pairing_pages(*look, meeting.paired, number)
    if meeting.rounds:
        pages += standings_pages(*look, meeting.standings, say("standings", round=meeting.rounds))
    named = table_sheets(*look, meeting.paired, occasion=say("round", round=number))
    sheets = [page for sheet in named for page in sheet.pages() * 2]
    pages += _bookmarked(sheets, say("scoresheets"))
    files, remark = job.rendered(pages, "club", path), None
    if meeting.note:
        files[path.with_name(f"{path.stem}-not-playing.txt").as_posix()] = meeting.note.encode()
        remark = Message("club-keep-note", round=number)
    tables = len(meeting.paired.tables)
    summary = Message("made-round", round=number, tables=tables, pages=len(pages))
    return replace(meeting, files=files, summary=summary, remark=remark)


def _with_certificates(meeting: Meeting, job: Job, name: str, paper: str) -> Meeting:
    size = parse_paper(paper).upright
    look, say = (job.edition, job.style, size), job.style.words("club")
    path = job.path(name, "club-certificates", size, (".pdf",))
    took_part = [(place, each) for place, each in meeting.standings if each.met or each.byes]
    pages = standings_pages(*look, meeting.standings, say("final-standings"))
    pages += _bookmarked(certificates(*look, took_part), say("certificates"))
    summary = Message("made-certificates", count=len(took_part))
    return replace(meeting, files=job.rendered(pages, "club", path), summary=summary)
