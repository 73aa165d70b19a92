"""A term from a class list and records alone: folders of rounds, or what 1.1 kept in a browser."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.base.errors import warn
from generator.base.messages import Message
from generator.club import seating, steps
from generator.club.pairing import swiss
from generator.club.standings import Tally
from generator.club.term import Member, Result, Round, Step, Term

RESULTS_OF_1_1: dict[str, Result] = {"black": "black", "white": "white", "draw": "draw"}


def term_from(
    names: Sequence[str],
    game: str,
    edition: str,
    played: Sequence[Round],
    joiners: Sequence[str] = (),
) -> Term:
    """Its round in progress has no tables yet. `joiners` are children who are new in that round."""
    rounds = (*(replace(facts, fixed=True) for facts in played), Round())
    term = Term(game, edition, tuple(map(Member, names)), rounds)
    tally = Tally(term)
    joined = {name: each.number for each in reversed(tally.rounds) for name in each.noted["joined"]}
    joined |= dict.fromkeys(joiners, term.number)
    term = replace(term, members=tuple(Member(name, joined.get(name, 1)) for name in names))
    for number in range(1, term.number):
        beside = [each for each in tally.rounds[:-1] if abs(each.number - number) == 1]
        term = _with_unwritten_bye(term, number, [name for each in beside for name in each.waiting])
    return term


def _with_unwritten_bye(term: Term, number: int, missing_beside: Sequence[str]) -> Term:
    """One child with no game had the bye, if the pairing would have given it to them."""
    tally = Tally(replace(term, rounds=term.rounds[:number]))
    results = tally.current
    if not results.all_read or results.byes or len(results.waiting) != 1:
        return term
    (name,) = results.waiting
    so_far = tally.players(number - 1)
    if name in missing_beside and not so_far[name].took_part:
        # Never seen yet, and missing from two rounds running: they joined later.
        return term
    came = {name}.union(*(each.match.pair for each in results.matches))
    players = [player for player in so_far.values() if player.name in came]
    # The round may have been printed by this version or by 1.1.
    if not any(swiss(players, avoid_runs=avoid).bye == name for avoid in (True, False)):
        return term
    warn(Message("club-bye-taken", round=number, name=name))
    return term.with_round(number, replace(results.facts, byes=(name,)))


def with_round_of_1_1(term: Term, absent: Sequence[str], results: Mapping[str, str]) -> Term:
    """The tables that 1.1 showed, which may have been printed. It keyed results by two names."""
    names = {member.name for member in term.members}
    away = Round(absent=tuple(name for name in absent if name in names))
    term = seating.paired(term.with_round(term.number, away), avoid_runs=False)
    matches = tuple(
        replace(m, entered=RESULTS_OF_1_1.get(results.get(f"{m.black}\n{m.white}", "")))
        for m in term.rounds[-1].matches
    )
    has_results = any(match.entered for match in matches)
    facts = replace(term.rounds[-1], matches=matches, fixed=has_results)
    # As a step, so that a teacher who has not printed them can undo it.
    return steps.take(term.with_round(term.number, facts), Step("fix"))
