"""The club: steps that give a new term, and what the page shows of one."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from generator.base.errors import gathering_warnings
from generator.club import importing, seating, steps
from generator.club.results import RoundResults, Scored
from generator.club.standings import Tally, is_placed, written_score
from generator.club.term import Report, Result, Round, Step, Term
from generator.jobs import club as job
from generator.jobs.publication import Publication
from generator.web.calls import call
from generator.web.printing import Download, PrintStyle, notes, one_file, options_of, printing_in


class Source(TypedDict):
    file: str
    sheet: str
    """Empty if the page does not have the file."""
    game: int


class ShownMatch(TypedDict):
    table: int
    black: str
    white: str
    host: str
    result: Result | None
    entered: bool
    overrules: bool
    off: bool
    missing: list[str]
    """Those of its players who are away, or have left."""
    sources: list[Source]


class ShownQuery(TypedDict):
    text: str
    sources: list[Source]


class Unseated(TypedDict):
    """A child with no game of their own, and what can be done for them."""

    name: str
    has_bye: bool
    waiting: bool
    offers: list[Step]


class Attendance(TypedDict):
    name: str
    absent: bool
    noted: bool
    """A record says that they were absent."""


class ShownRound(TypedDict):
    number: int
    fixed: bool
    outdated: bool
    matches: list[ShownMatch]
    unseated: list[Unseated]
    register: list[Attendance]
    games: int
    awaited: int
    queries: list[ShownQuery]


class Standing(TypedDict):
    place: int
    placed: bool
    """Their certificate would name the place."""
    name: str
    played: int
    points: str
    gained: str
    """In the round in progress."""
    left: bool


class ShownTerm(TypedDict):
    rounds: list[ShownRound]
    standings: list[Standing]
    """After the finished rounds, or else in the first so far. None before its first result."""
    uncounted: int
    """Games with no result, which certificates would leave out."""
    undo: str


@call
def start(names: Sequence[str], game: str, edition: str, name: str) -> Term:
    return steps.new_term(names, game, edition, name)


@call
def next_term(term: Term, name: str) -> Term:
    return steps.next_term(term, name)


@call
def take(term: Term, step: Step) -> Term:
    return steps.take(term, step)


@call
def undo(term: Term) -> Term:
    return steps.undo(term)


@call
def with_sheets(term: Term, number: int, reports: Sequence[Report]) -> Term:
    return steps.with_sheets(term, number, reports)


@call
def migrate(
    names: Sequence[str],
    game: str,
    edition: str,
    rounds: Sequence[Sequence[Report]],
    absent: Sequence[str],
    results: Mapping[str, str],
) -> Term:
    """From what 1.1 kept, and what has now been found on its rounds' sheets."""
    played = [Round(sheets=tuple(reports)) for reports in rounds]
    # A bye that was never written down shows in its round, where it can be put right.
    with gathering_warnings():
        term = importing.term_from(names, game, edition, played)
    return importing.with_round_of_1_1(term, absent, results)


@call
def show(term: Term) -> ShownTerm:
    tally = Tally(term)
    rounds = [_round(results) for results in tally.rounds]
    rounds[-1]["queries"] += [{"text": str(each), "sources": []} for each in tally.cautions]
    return {
        "rounds": rounds,
        "standings": _standings(tally) if tally.rounds_begun else [],
        "uncounted": sum(each["awaited"] for each in rounds[: tally.rounds_begun]),
        "undo": str(steps.described(term.history[-1].step)) if term.history else "",
    }


def _sources(reports: Sequence[Report]) -> list[Source]:
    by_file = {(report.file, report.sheet): report for report in reports}
    return [{"file": r.file, "sheet": r.sheet, "game": r.game} for r in by_file.values()]


def _match(scored: Scored, results: RoundResults) -> ShownMatch:
    match = scored.match
    return {
        "table": match.table,
        "black": match.black,
        "white": match.white,
        "host": match.host,
        "result": scored.result,
        "entered": match.entered is not None,
        "overrules": scored.overrules,
        "off": scored.off,
        "missing": [name for name in (match.black, match.white) if name not in results.present],
        "sources": _sources(scored.reports),
    }


def _round(results: RoundResults) -> ShownRound:
    thirds = [match.scorers[0] for match in results.awaited if match.host]
    return {
        "number": results.number,
        "fixed": results.facts.fixed,
        "outdated": results.facts.outdated,
        "matches": [_match(each, results) for each in results.matches],
        "unseated": [
            {
                "name": name,
                "has_bye": name in results.byes,
                "waiting": name in results.waiting,
                "offers": seating.offers(results, name),
            }
            for name in (*results.waiting, *results.byes, *thirds)
        ],
        "register": [
            {
                "name": name,
                "absent": name in results.absent,
                "noted": name in results.noted["absent"],
            }
            for name in results.members
        ],
        "games": sum(not each.off for each in results.matches),
        "awaited": len(results.awaited),
        "queries": [
            {"text": str(query.problem), "sources": _sources(query.reports)}
            for query in results.queries
        ],
    }


def _standings(tally: Tally) -> list[Standing]:
    now = tally.players(tally.term.number)
    leavers = {member.name for member in tally.term.members if member.left is not None}
    standings = tally.standings(max(1, tally.term.number - 1))
    gains = {player.name: now[player.name].points - player.points for _, player in standings}
    return [
        {
            "place": place,
            "placed": is_placed(place, player),
            "name": player.name,
            "played": player.played,
            "points": player.score,
            "gained": written_score(gains[player.name]) if gains[player.name] else "",
            "left": player.name in leavers,
        }
        for place, player in standings
    ]


def _download(made: Publication) -> Download:
    return {"file": one_file(made.files, ""), **notes(made)}


@call
def print_round(term: Term, look: PrintStyle, paper: str, slip: bool) -> Download:
    with printing_in(look):
        made = job.print_round(options_of(look), term, paper=paper, slip=slip)
    return _download(made)


@call
def print_certificates(term: Term, look: PrintStyle, paper: str) -> Download:
    with printing_in(look):
        made = job.print_certificates(options_of(look), term, paper=paper)
    return _download(made)
