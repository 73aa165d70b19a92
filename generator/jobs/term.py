"""A term from folders or from a backup, and the changes that one command makes to it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Alternatives, Message
from generator.club import seating, steps
from generator.club.backup import Backup, Clubs
from generator.club.importing import term_from
from generator.club.names import Register
from generator.club.standings import Tally
from generator.club.term import Member, Report, Result, Round, Step, Term
from generator.editions import STANDARD, load_edition
from generator.jobs.options import Options

RESULT = re.compile(r"(?:(?P<round>\d{1,4})\.)?(?P<table>\d{1,4})(?P<second>b?)=(?P<result>.*)")
RESULTS: dict[str, Result | None] = {result: result for result in get_args(Result)} | {"": None}

Rounds = Iterable[tuple[Report, ...]]


@dataclass(frozen=True, kw_only=True)
class Changes:
    """They are made in this order, with any new rounds in front of `finish`."""

    undo: bool = False
    results: Sequence[str] = ()
    finish: bool = False
    join: Sequence[str] = ()
    leave: Sequence[str] = ()
    absent: Sequence[str] = ()
    present: Sequence[str] = ()
    seat: Sequence[str] = ()
    """Two names each."""
    bye: Sequence[str] = ()
    three: bool = False

    @property
    def fit_folders(self) -> bool:
        """A round's folder can record only who was away or new."""
        return self == Changes(join=self.join, absent=self.absent)


def from_folders(options: Options, names: Sequence[str], rounds: Rounds, changes: Changes) -> Term:
    edition = load_edition(options.game, options.edition)
    register = Register([Member(name) for name in names])
    listed = [found for name in changes.join if (found := register.found(name))]
    unlisted = [name for name in changes.join if not register.found(name)]
    absent = _children(register, changes.absent)
    played = [Round(files=reports) for reports in rounds]
    term = term_from(names, edition.game_key, edition.name, played, listed)
    term = seating.paired(term.with_round(term.number, Round(absent=(*absent,))))
    return changed(term, (), replace(changes, join=unlisted, absent=()))


def chosen_in(backup: Backup, name: str | None, file: str) -> str:
    """The key of the class of this name, or else of the one that was last open."""
    terms = backup.clubs.terms
    if not terms:
        raise BoardpressError(Message("backup-without-club", file=file))
    if name is None:
        return backup.clubs.chosen if backup.clubs.chosen in terms else next(iter(terms))
    keys = {term.name: key for key, term in terms.items()}
    if name not in keys:
        raise BoardpressError(unknown("class", name, keys))
    return keys[name]


def with_term(backup: Backup, key: str, term: Term) -> Backup:
    return replace(backup, clubs=Clubs({**backup.clubs.terms, key: term}, key))


def with_settings(term: Term, options: Options, *, bell: bool) -> Term:
    """Only those that were asked for change."""
    if options.edition != STANDARD or options.game not in (None, term.game):
        is_built_in = isinstance(options.edition, str)
        edition = load_edition(
            options.game or (term.game if is_built_in else None), options.edition
        )
        term = replace(term, game=edition.game_key, edition=edition.name)
    return replace(term, bell=term.bell or bell)


def changed(term: Term, rounds: Rounds, changes: Changes) -> Term:
    if changes.undo:
        term = steps.undo(term)
    for written in changes.results:
        term = steps.take(term, _result(term, written))
    for reports in rounds:
        for number, earlier in enumerate(term.rounds, start=1):
            if earlier.files == reports:
                raise BoardpressError(Message("club-files-again", round=number))
        term = steps.with_files(term, reports)
    if changes.finish:
        term = steps.take(term, Step("finish"))
    for name in changes.join:
        term = steps.take(term, Step("join", name=name))
    for step in _steps(Register(term.members), changes):
        term = steps.take(term, step)
    if changes.three:
        current = Tally(term).current
        for name in [*current.waiting, *current.byes][:1]:
            term = steps.take(term, Step("three", name=name))
    return term


def _children(register: Register, written: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(child for names in written for child in register.children(names)))


def _steps(register: Register, changes: Changes) -> Iterable[Step]:
    yield from (Step("leave", name=name) for name in _children(register, changes.leave))
    yield from (Step("absent", name=name) for name in _children(register, changes.absent))
    yield from (Step("present", name=name) for name in _children(register, changes.present))
    for written in changes.seat:
        match _children(register, [written]):
            case [name, other]:
                yield Step("seat", name=name, other=other)
            case _:
                raise BoardpressError(Message("club-seat-two", text=written))
    yield from (Step("bye", name=name) for name in _children(register, changes.bye))


def _result(term: Term, written: str) -> Step:
    """Such as `3=white` for table 3, or `1.3=white` for that table in round 1."""
    parts = RESULT.fullmatch(written.lower().replace(" ", ""))
    if not parts or parts["result"] not in RESULTS:
        results = Alternatives(get_args(Result))
        raise BoardpressError(Message("club-bad-result", text=written, results=results))
    number = int(parts["round"] or term.number)
    if not 1 <= number <= term.number:
        raise BoardpressError(Message("club-no-such-round", round=number, last=term.number))
    for match in term.rounds[number - 1].matches:
        if match.table == int(parts["table"]) and bool(match.host) == bool(parts["second"]):
            return Step("result", number, match.black, match.white, RESULTS[parts["result"]])
    raise BoardpressError(Message("club-no-such-table", round=number, table=parts["table"]))
