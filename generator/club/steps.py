"""What a teacher can do to a term. Each step gives a new term, and can be undone."""

from collections.abc import Sequence
from dataclasses import replace

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.club import seating
from generator.club.class_list import tidy_name
from generator.club.list_rows import too_long
from generator.club.names import words_of
from generator.club.standings import Tally
from generator.club.term import Match, Member, Report, Round, Step, Term, Undo

STEPS_KEPT = 40


def new_term(names: Sequence[str], game: str, edition: str, name: str = "") -> Term:
    return seating.paired(Term(game, edition, tuple(map(Member, names)), (Round(),), name))


def next_term(term: Term, name: str) -> Term:
    """For the children who have not left."""
    names = [member.name for member in term.members if member.left is None]
    return replace(new_term(names, term.game, term.edition, name), bell=term.bell)


def take(term: Term, step: Step) -> Term:
    step = replace(step, round=step.round or term.number)
    if not 1 <= step.round <= term.number:
        raise BoardpressError(Message("club-no-such-round", round=step.round, last=term.number))
    changed = _changed(Tally(term), step)
    if changed != term and step.round < term.number:
        changed = _outdating(changed)
    return _remembering(term, step, changed)


def with_files(term: Term, reports: Sequence[Report]) -> Term:
    """A folder's records go into the round in progress, and finish it."""
    facts = term.rounds[-1]
    filled = term.with_round(term.number, replace(facts, files=(*facts.files, *reports)))
    return _remembering(term, Step("files", term.number), _finished(filled))


def with_sheets(term: Term, number: int, reports: Sequence[Report]) -> Term:
    """In place of what was found on that round's sheets before."""
    if not 1 <= number <= term.number or term.rounds[number - 1].sheets == tuple(reports):
        return term
    if any(report.black or report.notes for report in reports):
        term = take(term, Step("fix", number))
    facts = replace(term.rounds[number - 1], sheets=tuple(reports))
    changed = term.with_round(number, facts)
    return _outdating(changed) if number < term.number else changed


def undo(term: Term) -> Term:
    if not term.history:
        raise BoardpressError(Message("club-nothing-to-undo"))
    *history, last = term.history
    if any(facts.sheets for facts in term.rounds[len(last.rounds) :]):
        raise BoardpressError(Message("club-undo-loses-sheets", round=term.number))
    rounds = tuple(
        replace(old, sheets=now.sheets, fixed=old.fixed or bool(now.sheets)) if old else now
        for old, now in zip(last.rounds, term.rounds, strict=False)
    )
    return replace(term, members=last.members or term.members, rounds=rounds, history=(*history,))


def described(step: Step) -> Message:
    return Message(f"club-step-{step.kind}", round=step.round, name=step.name, partner=step.other)


def _remembering(before: Term, step: Step, after: Term) -> Term:
    if after == before:
        return before
    members = None if after.members == before.members else before.members
    rounds = tuple(
        None if old == new else replace(old, sheets=())
        for old, new in zip(before.rounds, after.rounds, strict=False)
    )
    return replace(after, history=(*before.history, Undo(step, members, rounds))[-STEPS_KEPT:])


def _outdating(term: Term) -> Term:
    """A change to an earlier round alters no pairing. The teacher may ask for new tables."""
    current = term.rounds[-1]
    if current.fixed:
        return term
    return term.with_round(term.number, replace(current, outdated=True))


def _changed(tally: Tally, step: Step) -> Term:
    term, facts = tally.term, tally.term.rounds[step.round - 1]
    match step.kind:
        case "result":
            return term.with_round(step.round, _with_result(tally, step))
        case "absent" | "present":
            return _with_attendance(tally, step)
        case "bye" | "seat" | "three":
            return term.with_round(step.round, _with_offer_taken(tally, step))
        case "fix":
            return term.with_round(step.round, replace(facts, fixed=True, outdated=False))
        case "pair-again":
            return _paired_unless_fixed(term)
        case "join":
            return _paired_unless_fixed(_with_joiner(tally, tidy_name(step.name)))
        case "leave":
            return _paired_unless_fixed(_with_leaver(tally, tally.register.child(step.name)))
        case "rename":
            return _renamed(tally, tally.register.child(step.name), tidy_name(step.other))
        case "finish" | "files":
            # A second tap on the button must not finish the next round as well.
            return _finished(term) if step.round == term.number else term


def _paired_unless_fixed(term: Term) -> Term:
    return term if term.rounds[-1].fixed else seating.paired(term)


def _finished(term: Term) -> Term:
    *earlier, last = term.rounds
    rounds = (*earlier, replace(last, fixed=True, outdated=False), Round(three=last.three))
    return seating.paired(replace(term, rounds=rounds))


def _with_result(tally: Tally, step: Step) -> Round:
    results = tally.rounds[step.round - 1]
    known = (each.match for each in results.matches)
    old = next((m for m in known if (m.black, m.white) == (step.name, step.other)), None)
    if old is None:
        raise BoardpressError(Message("club-changed-meanwhile"))
    matches = {match.pair: match for match in results.facts.matches}
    matches[old.pair] = replace(old, entered=step.result)
    kept = tuple(match for match in matches.values() if match.table or match.entered)
    return replace(results.facts, matches=kept, fixed=True, outdated=False)


def _with_attendance(tally: Tally, step: Step) -> Term:
    term, name = tally.term, tally.register.child(step.name)
    facts = term.rounds[step.round - 1]
    if (name in facts.absent) == (step.kind == "absent"):
        return term
    others = tuple(each for each in facts.absent if each != name)
    absent = (*others, name) if step.kind == "absent" else others
    term = term.with_round(step.round, replace(facts, absent=absent))
    return _paired_unless_fixed(term) if step.round == term.number else term


def _with_offer_taken(tally: Tally, step: Step) -> Round:
    results = tally.rounds[step.round - 1]
    if step not in seating.offers(results, step.name):
        raise BoardpressError(Message("club-not-offered", name=step.name, round=step.round))
    if step.kind == "bye":
        return seating.with_bye(results, step.name)
    if step.kind == "three":
        return seating.with_third(tally, step.round, step.name)
    return seating.with_pair(tally, step.round, step.name, step.other)


def _member(term: Term, name: str) -> Member:
    return next(member for member in term.members if member.name == name)


def _with_member(term: Term, name: str, changed: Member) -> Term:
    return replace(term, members=tuple(changed if m.name == name else m for m in term.members))


def _namesake(term: Term, name: str) -> Member | None:
    return next((m for m in term.members if words_of(m.name) == words_of(name)), None)


def _with_joiner(tally: Tally, name: str) -> Term:
    term = tally.term
    member = _namesake(term, name)
    if member is None:
        if len(term.members) >= limits.STUDENTS:
            raise too_long()
        return replace(term, members=(*term.members, Member(name, joined=term.number)))
    if member.left is None:
        raise BoardpressError(Message("club-name-taken", name=member.name))
    # A child who comes back keeps their points, and was absent meanwhile.
    for number in range(member.left, term.number):
        facts = term.rounds[number - 1]
        term = term.with_round(number, replace(facts, absent=(*facts.absent, member.name)))
    return _with_member(term, member.name, replace(member, left=None))


def _with_leaver(tally: Tally, name: str) -> Term:
    """What they have scored in the round in progress still counts."""
    term, current = tally.term, tally.current
    member = _member(term, name)
    if member.left is not None:
        return term
    has_played = any(each.result and name in each.match.pair for each in current.matches)
    has_scored = has_played or (name in current.byes and current.has_results)
    left = term.number + 1 if has_scored else term.number
    return _with_member(term, name, replace(member, left=left))


def _renamed(tally: Tally, old: str, new: str) -> Term:
    term = tally.term
    member, namesake = _member(term, old), _namesake(term, new)
    if namesake not in (None, member):
        raise BoardpressError(Message("club-name-taken", name=new))
    if new == old:
        return term

    def name(each: str) -> str:
        return new if each == old else each

    def match(each: Match) -> Match:
        return replace(each, black=name(each.black), white=name(each.white), host=name(each.host))

    rounds = tuple(
        replace(
            facts,
            matches=tuple(map(match, facts.matches)),
            byes=tuple(map(name, facts.byes)),
            absent=tuple(map(name, facts.absent)),
        )
        for facts in term.rounds
    )
    renamed = replace(member, name=new, former_names=(*member.former_names, old))
    return _with_member(replace(term, rounds=rounds), old, renamed)
