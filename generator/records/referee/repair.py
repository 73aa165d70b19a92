"""From the search's accounts to what a person is told: repairs, and the faults after the first."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.game import State, replay
from generator.messages import Message, sentences
from generator.records.decoding.accounts import Account, Step
from generator.records.decoding.search import MARGIN, Search
from generator.records.decoding.slips import AGAINST_RESULT, COST, TIE, WORD
from generator.records.record import Finding, Record, shortened, warning
from generator.records.referee.endings import ending_of
from generator.records.referee.faults import fault, who

MOST_REPAIRS = 3
CANDIDATES = 24
MISREADINGS = ("look-alike", "next-cell", "misspelt", "other", "rewritten")


class Repair(NamedTuple):
    description: Message
    moves: list[str]
    start: State
    tied: bool
    """Another repair is as likely as this one."""
    cost: float


class Explanation(NamedTuple):
    repairs: list[Repair]
    findings: list[Finding]
    """The first error again, with what the later moves say about it, and all the others."""
    account: Account


def explain(
    record: Record, edition: Edition, starts: Sequence[State], first: Finding
) -> Explanation:
    search = Search(edition, record.entries, record.gaps)
    if flipped := _with_columns_swapped(record, search, starts):
        side = flipped.states[0].turn
        moves = [edition.notation.format_move(move) for move in flipped.moves]
        description = Message("columns-swapped", side=side, moves=len(moves))
        return Explanation(
            [Repair(description, moves, flipped.states[0], False, 0)], [first], flipped
        )
    found = sorted(search.accounts(starts), key=lambda account: account.cost)
    if not found[0].complete:
        return Explanation([], _Narrator(record, edition, found[0]).findings(first, None), found[0])
    legal = [account for account in found if account.legal]
    for account in legal[:2]:
        found += search.variations(account)
    ranked = _ranked(record, search, found)
    best = ranked[0]
    # A record that needs a guess for every few moves is not being repaired but made up.
    most_guesses = max(4, len(record.entries) // 5)
    offered = [
        account
        for account in ranked
        if account.legal
        and account.cost <= best.cost + 2 * MARGIN
        and sum(bool(step.slip) for step in account.steps) <= most_guesses
        and _replays(edition, account)
    ]
    repairs = [
        _repair(record, edition, search, account, offered) for account in offered[:MOST_REPAIRS]
    ]
    telling = _Narrator(record, edition, best)
    return Explanation(repairs, telling.findings(first, offered[0] if offered else None), best)


def _with_columns_swapped(
    record: Record, search: Search, starts: Sequence[State]
) -> Account | None:
    """Children keep to their own column, even when the one on the right began."""
    entries = record.entries
    if record.moves_per_row != 2 or len(entries) < 6:
        return None
    places = [place ^ 1 if place ^ 1 < len(entries) else place for place in range(len(entries))]
    steps = tuple(Step(place, entries[place].move) for place in places)
    accounts = (search.replayer.replay(steps, [start]) for start in starts)
    return next((account for account in accounts if account.complete), None)


def _ranked(record: Record, search: Search, accounts: list[Account]) -> list[Account]:
    """Likeliest first, now counting how sensible the play is and whether it fits the result."""
    distinct: dict[tuple[Any, ...], Account] = {}
    for account in sorted(accounts, key=lambda account: account.cost):
        distinct.setdefault(tuple(account.moves), account)

    def priced(account: Account) -> Account:
        ending = ending_of(record, search.replayer.game, account.states[-1])
        against = AGAINST_RESULT * (ending.verdict == "wrong-result")
        oddness = search.replayer.oddness(account.states[0], account.steps)
        return account._replace(cost=account.cost + against + oddness)

    room = max(MOST_REPAIRS + 1, min(CANDIDATES, 20_000 // len(record.entries)))
    return sorted(map(priced, list(distinct.values())[:room]), key=lambda account: account.cost)


def _replays(edition: Edition, account: Account) -> bool:
    """Nothing is offered that the referee has not accepted, from the text that is offered."""
    notation = edition.notation
    moves = [notation.parse_move(notation.format_move(move)) for move in account.moves]
    return replay(edition.game, account.states[0], moves)[0] == len(moves)


def _repair(
    record: Record, edition: Edition, search: Search, account: Account, offered: list[Account]
) -> Repair:
    told = [text for _, text in _Narrator(record, edition, account).slips()]
    moves = [edition.notation.format_move(move) for move in account.moves]
    told.append(Message("all-legal" if len(moves) > 1 else "one-legal", moves=len(moves)))
    rivals = sum(abs(other.cost - account.cost) <= TIE for other in offered) - 1
    if rivals:
        told.append(Message("tie", others=rivals))
    if not search.is_confirmed(account):
        told.append(Message("unconfirmed"))
    return Repair(sentences(*told), moves, account.states[0], bool(rivals), account.cost)


class _Narrator:
    """Puts one account into words."""

    def __init__(self, record: Record, edition: Edition, account: Account) -> None:
        self.record, self.edition, self.account = record, edition, account

    def slips(self) -> Iterator[tuple[int, Message]]:
        """A sentence for each slip, with the place of its step."""
        steps = self.account.steps
        for at, step in enumerate(steps[: self.account.failure]):
            facts = self._facts(at, step)
            if step.swapped and at + 1 < len(steps) and steps[at + 1].entry < step.entry:
                yield (
                    at,
                    Message(
                        "slip-swapped", **facts, other=self.record.entries[step.entry - 1].text
                    ),
                )
            if step.slip and not step.is_played_on:
                kind = "left-out" if step.is_added else step.slip
                yield at, Message("slip" if kind in MISREADINGS else f"slip-{kind}", **facts)

    def _facts(self, at: int, step: Step) -> dict[str, object]:
        written = self.record.entries[step.entry].text
        meant = "" if step.move is None else self.edition.notation.format_move(step.move)
        row = self.record.row_of(step.entry)
        if step.slip == "row-skipped":
            to_come = sum(
                s.slip == "row-skipped" and s.entry == step.entry for s in self.account.steps[at:]
            )
            row -= math.ceil(to_come / self.edition.notation.moves_per_row)
        pairs = list(zip(WORD.findall(written), WORD.findall(meant), strict=False))
        differing = [pair for pair in pairs if pair[0] != pair[1]]
        lone = len(differing) == 1 and len(WORD.findall(written)) == len(WORD.findall(meant))
        unique = lone and WORD.findall(written).count(differing[0][0]) == 1
        was, now = differing[0] if unique and not step.is_added else (written, meant)
        return {
            "where": who(self.record, self.account.states[at].turn, row),
            "row": row,
            "written": shortened(written),
            "meant": meant,
            "was": shortened(was),
            "now": now,
        }

    def findings(self, first: Finding, legal: Account | None) -> list[Finding]:
        """The first error stands as found. Everything else here rests on this account."""
        account, record = self.account, self.record
        assert first.ply
        found = {first.ply: first}
        told = dict(self.slips())
        extra = []
        for at, step in enumerate(account.steps[: account.failure + 1]):
            ply = step.entry + 1
            if not (step.slip or step.swapped or at == account.failure):
                continue
            if ply > first.ply and ply not in found and (own := self._fault(at, step)):
                found[ply] = own
            if step.is_played_on and ply in found and self._is_borne_out(at, legal):
                found[ply] = found[ply]._replace(
                    message=sentences(found[ply].message, Message("played-on"))
                )
            elif ply not in found and at in told and not (step.swapped and ply - 1 in found):
                place = record.place_of(step.entry)
                note = warning("probable-slip", place, slip=told[at])
                extra.append(note._replace(ply=ply, assumed=True))
        if not account.complete:
            rest = range(account.steps[account.failure].entry + 1, len(record.entries))
            if rest:
                note = warning("not-checked", record.place_of(rest[0]), moves=len(rest))
                extra.append(note._replace(assumed=True))
        return [*found.values(), *extra]

    def _fault(self, at: int, step: Step) -> Finding | None:
        """What is wrong with the written move, on the board as this account has it."""
        if step.slip == "misnumbered" or (
            step.swapped and step.entry > self.account.steps[at - 1].entry + 1
        ):
            return None
        finding = fault(self.record, self.edition, step.entry, self.account.states[at])
        return finding and finding._replace(assumed=True)

    def _is_borne_out(self, at: int, legal: Account | None) -> bool:
        """Whether the later moves need this move as written: any slip would take two to mend."""
        later = len(self.account.steps) - at - 1
        return (
            self.account.complete
            and later > 0
            and (legal is None or legal.cost > self.account.cost + COST["repeated"] / 2)
        )
