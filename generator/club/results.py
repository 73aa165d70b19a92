"""Scoring one round from its facts. Whatever is in doubt becomes a query for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message, sentences
from generator.club.names import Register
from generator.club.term import Match, NoteKind, Report, Result, Term
from generator.records.record import shortened

PLAYED = ("black", "white", "draw")
FROM_THE_OTHER_SIDE: dict[Result, Result] = {
    "black": "white",
    "white": "black",
    "black-by-forfeit": "white-by-forfeit",
    "white-by-forfeit": "black-by-forfeit",
}


class Scored(NamedTuple):
    match: Match
    result: Result | None
    reports: list[Report]
    """Those of this match, with names as in the club and sides as at the table."""
    off: bool = False
    """It has no result, and cannot be played, because a player is away or played another child."""

    @property
    def awaited(self) -> bool:
        return self.result is None and not self.off

    @property
    def met(self) -> bool:
        """Even a game whose result is not known was played."""
        return self.result in PLAYED or self.awaited

    @property
    def overrules(self) -> bool:
        """The teacher's result is not the one on the sheets."""
        return self.match.entered is not None and _agreed(self.reports) not in (None, self.result)

    def points(self, name: str) -> float:
        if self.result == "draw":
            return 0.5
        side = "black" if name == self.match.black else "white"
        return 1 if self.result and self.result.startswith(side) else 0


class Query(NamedTuple):
    round: int
    problem: Message
    reports: Sequence[Report] = ()

    @property
    def message(self) -> Message:
        """With where the problem is."""
        files = list(dict.fromkeys(report.file for report in self.reports))
        key = "club-query" if files else "club-round-query"
        return Message(key, round=self.round, file=files, problem=self.problem)


class RoundResults:
    def __init__(self, term: Term, number: int, register: Register) -> None:
        self.number, self.facts = number, term.rounds[number - 1]
        self.finished = number < term.number
        self._register = register
        self.queries: list[Query] = []
        self.all_read = True
        """Every record's names were found in the club."""
        self.noted = self._notes()
        self.members = [member.name for member in term.members if member.belongs_in(number)]
        self.absent = {*self.facts.absent, *self.noted["absent"]}
        self.present = [name for name in self.members if name not in self.absent]
        self.matches = self._scored(self._reports())
        self._games = Counter(
            name for each in self.matches if not each.off for name in each.match.scorers
        )
        planned = (name for name in self.facts.byes if name in self.present)
        byes = dict.fromkeys([*planned, *self.noted["bye"]])
        self.byes = [name for name in byes if name not in self._games]
        self.waiting = [n for n in self.present if n not in self._games and n not in self.byes]
        """They are here, but have neither a game nor a bye."""
        self._ask_about_matches()
        self._ask_about_children()

    @property
    def has_results(self) -> bool:
        return any(each.result for each in self.matches)

    @property
    def awaited(self) -> list[Match]:
        return [each.match for each in self.matches if each.awaited]

    def _ask(self, key: str, **facts: object) -> None:
        self.queries.append(Query(self.number, Message(key, **facts)))

    def _ask_about(self, reports: Sequence[Report], problem: Message) -> None:
        self.queries.append(Query(self.number, problem, reports))

    def _notes(self) -> dict[NoteKind, dict[str, Report]]:
        noted: dict[NoteKind, dict[str, Report]] = defaultdict(dict)
        for report in self.facts.reports:
            for note in report.notes:
                try:
                    noted[note.kind] |= dict.fromkeys(self._register.children(note.names), report)
                except BoardpressError as error:
                    self.all_read = False
                    self._ask_about([report], error.message)
        return noted

    def _reports(self) -> list[Report]:
        """Those that name two players."""
        named, refused = [], []
        for report in self.facts.reports:
            try:
                if report.is_game:
                    named.append(self._named(report))
            except BoardpressError as error:
                refused.append((report, error.message))
        seated = {name for report in named for name in (report.black, report.white)}
        seated |= {name for match in self.facts.matches for name in match.pair}
        accounted = {*seated, *self.absent, *self.facts.byes, *self.noted["bye"]}
        for report, problem in refused:
            self.all_read = False
            if against_leaver := self._against_a_leaver(report, seated, accounted):
                named.append(against_leaver)
            else:
                self._ask_about([report], problem)
        return named

    def _named(self, report: Report) -> Report:
        if report.unreadable:
            why = Message("as-given", text=report.unreadable)
            raise BoardpressError(sentences(Message("club-unreadable"), why))
        try:
            names = [self._register.child(name) for name in (report.black, report.white) if name]
        except BoardpressError as error:
            raise BoardpressError(sentences(error.message, Message("club-not-counted"))) from None
        if len({*names}) < 2:
            raise BoardpressError(Message("club-no-names"))
        return replace(report, black=names[0], white=names[1])

    def _against_a_leaver(
        self, report: Report, seated: set[str], accounted: set[str]
    ) -> Report | None:
        """A name that was taken off the list costs its opponents nothing. A misspelt one does."""
        written = (report.black, report.white)
        black, white = map(self._register.found, written)
        child = black or white
        if not all(written) or not child or (black and white) or child in seated:
            return None
        leaver = shortened(report.white if black else report.black)
        if not accounted.issuperset(self._register.near(leaver)):
            return None
        self._ask_about([report], Message("club-leaver", name=leaver, opponent=child))
        return replace(report, black=black or leaver, white=white or leaver)

    def _scored(self, reports: Sequence[Report]) -> list[Scored]:
        matches = {match.pair: match for match in self.facts.matches}
        of_pair: dict[frozenset[str], list[Report]] = defaultdict(list)
        for report in reports:
            unplanned = Match(0, report.black, report.white)
            match = matches.setdefault(unplanned.pair, unplanned)
            of_pair[match.pair].append(report if report.black == match.black else _turned(report))
        settled = [match for pair, match in matches.items() if match.entered or of_pair[pair]]
        busy = {name for match in settled for name in match.scorers}
        present = {*self.present}
        return [
            Scored(
                match,
                match.entered or _agreed(of_pair[pair]),
                of_pair[pair],
                off=not (match.entered or of_pair[pair])
                and (not pair <= present or not busy.isdisjoint(match.scorers)),
            )
            for pair, match in matches.items()
        ]

    def _ask_about_matches(self) -> None:
        for each in self.matches:
            names = {"black": each.match.black, "white": each.match.white}
            if each.match.entered:
                continue
            if each.result:
                for report in each.reports:
                    for doubt in report.doubts:
                        self._ask_about([report], Message("as-given", text=doubt))
            elif each.reports:
                self._ask_about(each.reports, Message(_why_no_result(each.reports), **names))
        tables = [each.match.table for each in self.matches if each.awaited and not each.reports]
        if tables and self.finished:
            self._ask("club-results-missing", count=len(tables), tables=tables)

    def _ask_about_children(self) -> None:
        for name, report in self.noted["bye"].items():
            if name in self._games:
                self._ask_about([report], Message("club-bye-and-game", name=name))
        for name, count in self._games.items():
            if count > 1:
                self._ask("club-several-games", name=name, count=count)
        playing = {name for each in self.matches if each.met for name in each.match.pair}
        for name in sorted(playing & self.absent):
            self._ask("club-absent-and-playing", name=name)
        if self.waiting and self.finished:
            self._ask("club-missing", names=self.waiting)


def _turned(report: Report) -> Report:
    def turned(results: tuple[Result, ...]) -> tuple[Result, ...]:
        return tuple(FROM_THE_OTHER_SIDE.get(result, result) for result in results)

    return replace(
        report,
        black=report.white,
        white=report.black,
        claimed=turned(report.claimed),
        shown=turned(report.shown),
    )


def _winners(reports: Sequence[Report]) -> set[str]:
    results = (result for report in reports for result in report.claimed + report.shown)
    return {result.removesuffix("-by-forfeit") for result in results}


def _agreed(reports: Sequence[Report]) -> Result | None:
    """Where one record says that a win was played and another that it was not, it was."""
    shown = {result for report in reports for result in report.shown}
    if not shown or len(_winners(reports)) > 1:
        return None
    return min(shown, key=lambda result: result not in PLAYED)


def _why_no_result(reports: Sequence[Report]) -> str:
    if len(_winners(reports)) > 1:
        return "club-disputed"
    return "club-no-result" if all(report.sound for report in reports) else "club-faulty"
