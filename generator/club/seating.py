"""Seating a round: all at once, or one child whose partner is missing."""

from dataclasses import replace

from generator.club.pairing import seated, swiss
from generator.club.results import RoundResults
from generator.club.standings import Tally
from generator.club.term import Match, Result, Round, Step, Term


def paired(term: Term, *, avoid_runs: bool = True) -> Term:
    """With new tables for the round in progress."""
    tally = Tally(term)
    players = tally.players(term.number - 1)
    present = [players[name] for name in tally.current.present]
    tables, bye = swiss(present, avoid_runs=avoid_runs) if len(present) > 1 else ([], None)
    facts = replace(
        term.rounds[-1],
        matches=tuple(Match(*table) for table in tables),
        byes=(bye,) if bye else (),
        outdated=False,
    )
    term = term.with_round(term.number, facts)
    if bye and facts.three:
        return term.with_round(term.number, with_third(Tally(term), term.number, bye))
    return term


def offers(results: RoundResults, name: str) -> list[Step]:
    """What can be done for a child who is waiting, has a bye, or is the third at a table."""
    number = results.number
    bye, three = Step("bye", number, name), Step("three", number, name)
    as_third = [three] if _hosts(results, name) else []
    if name in results.byes:
        return [] if name in results.noted["bye"] else as_third
    if name not in results.waiting:
        is_third = any(match.host and match.scorers == [name] for match in results.awaited)
        return [bye] if is_third else []
    free = [n for n in (*results.waiting, *results.byes) if n not in (name, *results.noted["bye"])]
    found = [*(Step("seat", number, name, other) for other in free), bye, *as_third]
    if match := _called_off(results, name):
        walkover: Result = "black-by-forfeit" if name == match.black else "white-by-forfeit"
        found.append(Step("result", number, match.black, match.white, walkover))
    return found


def _called_off(results: RoundResults, name: str) -> Match | None:
    off = (each.match for each in results.matches if each.off and name in each.match.scorers)
    return next(off, None)


def _hosts(results: RoundResults, name: str) -> list[tuple[int, str]]:
    """The tables that have room for this child as a third, with each of their players."""
    crowded = {each.match.table for each in results.matches if each.match.host and not each.off}
    partners = {each.match.pair for each in results.matches}
    return [
        (match.table, host)
        for match in results.awaited
        for host in match.scorers
        if match.table not in (0, *crowded) and {name, host} not in partners
    ]


def _without(facts: Round, matches: list[Match | None], names: list[str]) -> Round:
    return replace(
        facts,
        matches=tuple(match for match in facts.matches if match not in matches),
        byes=tuple(name for name in facts.byes if name not in names),
    )


def with_bye(results: RoundResults, name: str) -> Round:
    """A table that was called off stays, in case the partner comes after all."""
    as_third: list[Match | None] = [m for m in results.awaited if m.host and m.scorers == [name]]
    facts = _without(results.facts, as_third, [name])
    return replace(facts, byes=(*facts.byes, name), three=facts.three and not as_third)


def with_third(tally: Tally, number: int, name: str) -> Round:
    """The host is somebody new, as far down the room as can be."""
    results, players = tally.rounds[number - 1], tally.players(number - 1)
    child = players[name]
    table, host = min(_hosts(results, name), key=lambda each: (child.met[each[1]], -each[0]))
    # The host's side in a second game is not counted, so the third child gets the one they need.
    black, white = seated(child, replace(players[host], sides=[]))
    facts = _without(results.facts, [_called_off(results, name)], [name])
    matches = sorted([*facts.matches, Match(table, black, white, host=host)], key=_by_table)
    return replace(facts, matches=tuple(matches), three=True)


def with_pair(tally: Tally, number: int, name: str, other: str) -> Round:
    """One takes the empty seat at the other's table, if there is one. No other table changes."""
    results, players = tally.rounds[number - 1], tally.players(number - 1)
    called_off = [_called_off(results, name), _called_off(results, other)]
    old = next((match for match in called_off if match and not match.host), None)
    table = old.table if old else max((m.table for m in results.facts.matches), default=0) + 1
    # Whoever is at the table already keeps their side, unless one of the two is owed the other.
    swapped = old and (name == old.white or other == old.black)
    black, white = (other, name) if swapped else (name, other)
    new = Match(table, *seated(players[black], players[white]))
    together = [match for match in results.facts.matches if match.pair == new.pair]
    facts = _without(results.facts, [*called_off, *together], [name, other])
    return replace(facts, matches=tuple(sorted([*facts.matches, new], key=_by_table)))


def _by_table(match: Match) -> int:
    return match.table
