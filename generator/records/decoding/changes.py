"""The single changes to an account that could bear on its first failure, in families."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from generator.editions import Edition
from generator.game import State, Violation
from generator.geometry import Cell
from generator.records.decoding.accounts import Account, Change, Replayer, Step
from generator.records.decoding.slips import COST, OUT_OF_STEP, Speller
from generator.records.record import Entry

LOOK_BACK = 250
NEARBY = 8
"""A move left out, doubled or swapped shows within this many moves."""
USUAL = COST["misspelt"] - 1
"""Misreadings that cost less than this are tried first."""

Families = Iterator[Iterable[Change]]
Round = Callable[[Account, float], Families]
"""It is also told the most that a change may cost and still be of use."""


class Changes:
    def __init__(self, edition: Edition, entries: Sequence[Entry], replayer: Replayer) -> None:
        self.game, self.notation = edition.game, edition.notation
        self.entries, self.replayer, self.speller = entries, replayer, Speller(edition)
        self.rounds: list[tuple[Round, float]] = [
            (self._usual, 0.0),
            (self._unusual, COST["misspelt"]),
            (self._lost_rows, COST["row-left-out"]),
        ]
        """Each with the least that one of its changes can add to the cost."""

    def _cells(self, move: Any) -> frozenset[Cell]:
        return self.speller.cells(self.notation.format_move(move))

    def _suspects(self, account: Account) -> frozenset[Cell] | None:
        """The cells whose contents decide the failing move. None if it cannot even be read."""
        move = account.steps[account.failure].move
        if move is None:
            return None
        refusal = self.game.play(account.states[-1], move)
        cells = self._cells(move).union(refusal.cells if isinstance(refusal, Violation) else ())
        return cells.union(*(self.game.grid.neighbours[cell] for cell in cells))

    def _earlier(self, account: Account, how_far: int) -> range:
        """A move that cannot be read says nothing against the moves far before it."""
        at = account.failure
        blank = account.steps[at].move is None
        return range(at, at - 1 if blank and how_far > NEARBY else max(-1, at - how_far), -1)

    def _usual(self, account: Account, most: float) -> Families:
        suspects, steps = self._suspects(account), account.steps
        for at in self._earlier(account, LOOK_BACK):
            near = account.failure - at < 3
            yield self.rereadings(account, at, None if near else suspects, USUAL)
            if all(map(self._is_unknown, steps[at : at + 2])) and at + 1 < len(steps):
                yield self._two_guesses(
                    account.states[at], Change(at, 2, steps[at : at + 2]), suspects
                )
            if steps[at].slip == "row-skipped" and (at == 0 or steps[at - 1].slip != "row-skipped"):
                yield from self._other_gaps(account, at, suspects)
        for at in self._earlier(account, NEARBY):
            yield self._reorderings(account, at)
            if COST["left-out"] < most:
                added = Step(steps[at].entry, None, "left-out", COST["left-out"])
                moves = self.replayer.outcomes(account.states[at]).values()
                yield [Change(at, 0, (added._replace(move=move),)) for move in moves]

    def _unusual(self, account: Account, most: float) -> Families:
        at, suspects = account.failure, self._suspects(account)
        step = account.steps[at]
        if not step.is_added:
            entry = self.entries[step.entry]
            junk = entry.move is None and not self.speller.cells(entry.text)
            dropped = step._replace(slip="extra", cost=COST["left-out" if junk else "extra"])
            yield [self.played_on(account, at), Change(at, 1, (dropped,))]
            yield self._rewritings(account, at, entry)
        for earlier in self._earlier(account, LOOK_BACK):
            yield self.rereadings(account, earlier, suspects if earlier < at else None, most, USUAL)

    def _lost_rows(self, account: Account, _most: float) -> Families:
        """Any one move left out, or two together, which keep the turns in step and show late."""
        move = account.steps[account.failure].move
        for at in self._earlier(account, NEARBY // 2):
            added = Step(account.steps[at].entry, None, "left-out", COST["row-left-out"])
            moves = self.replayer.legal_moves(account.states[at])
            yield [Change(at, 0, (added._replace(move=any_move),)) for any_move in moves]
        for at in self._earlier(account, 5 * NEARBY) if move is not None else ():
            added = Step(account.steps[at].entry, None, "row-left-out", COST["row-left-out"] / 2)
            yield self._two_guesses(
                account.states[at], Change(at, 0, (added, added)), self._cells(move)
            )

    def played_on(self, account: Account, at: int) -> Change:
        step = account.steps[at]
        move = self.entries[step.entry].move
        return Change(at, 1, (step._replace(move=move, slip="played-on", cost=COST["played-on"]),))

    def rereadings(
        self,
        account: Account,
        at: int,
        suspects: frozenset[Cell] | None,
        most: float,
        least: float = 0,
    ) -> Iterator[Change]:
        """Other moves that one step might have been, at a cost from `least` up to `most`."""
        step = account.steps[at]
        if step.is_dropped:
            return
        entry = self.entries[step.entry]
        if not least and (step.is_added or entry.move is None):
            for move in self.replayer.legal_moves(account.states[at]):
                cost = (
                    step.cost
                    if step.is_added
                    else COST["illegible"] + self.speller.shortfall(entry.text, move)
                )
                if cost < most or step.is_added:
                    yield Change(at, 1, (_as_guess(step)._replace(move=move, cost=cost),))
        if step.is_added:
            return
        if step.slip and entry.move is not None and not least:
            yield Change(at, 1, (step._replace(move=entry.move, slip="", cost=0.0),))
        for cost, slip, move, changed in self.speller.readings(entry.text):
            if cost >= most:
                break
            if cost >= least and (step.slip or suspects is None or changed & suspects):
                yield Change(at, 1, (Step(step.entry, move, slip, cost, step.swapped),))

    def _is_unknown(self, step: Step) -> bool:
        return step.is_added or (not step.is_dropped and self.entries[step.entry].text == "?")

    def _other_gaps(self, account: Account, at: int, suspects: frozenset[Cell] | None) -> Families:
        """A gap in the row numbers may be no gap, or not quite where it seems."""
        steps, entry = account.steps, account.steps[at].entry
        length = sum(step.slip == "row-skipped" and step.entry == entry for step in steps[at:])
        if all(step.slip == "row-skipped" for step in steps[at : at + length]):
            yield [Change(at, length, (Step(entry, None, "misnumbered", COST["misnumbered"]),))]
        # A move doubled or left out further up has pushed the columns out of step with the game.
        drift = sum(step.is_dropped - (step.slip == "left-out") for step in steps[:at])
        unmoved = steps[at].cost == COST["row-skipped"]
        if length != 2 or not unmoved or not 0 < abs(drift) <= min(2, at):
            return
        pair = (steps[at]._replace(cost=steps[at].cost - OUT_OF_STEP / 2),) * 2
        for shift in {drift, -drift} if drift % 2 else {drift}:
            if shift < 0:
                moved = Change(at + shift, 2 - shift, (*pair, *steps[at + shift : at]))
                yield self._two_guesses(account.states[at + shift], moved, suspects)
                continue
            passed = steps[at + 2 : at + 2 + shift]
            before = self.replayer.replay(passed, [account.states[at]])
            if before.complete and len(passed) == shift:
                guesses = self._two_guesses(
                    before.states[-1], Change(at, 2 + shift, pair), suspects
                )
                yield (guess._replace(steps=passed + guess.steps) for guess in guesses)

    def _reorderings(self, account: Account, at: int) -> Iterator[Change]:
        steps = account.steps
        step = steps[at]
        if step.slip or step.swapped:
            return
        for length in {1, self.notation.moves_per_row}:
            again = steps[at : at + length]
            before = self.entries[max(0, step.entry - length) : step.entry]
            if [self.entries[s.entry].text for s in again] == [entry.text for entry in before]:
                cost = COST["repeated"] / length
                yield Change(
                    at, length, tuple(s._replace(slip="repeated", cost=cost) for s in again)
                )
        for following in steps[at + 1 : at + 2]:
            different = self.entries[following.entry].text != self.entries[step.entry].text
            if different and not following.swapped and not following.is_added:
                yield Change(at, 2, (following._replace(swapped=True), step._replace(swapped=True)))

    def _rewritings(self, account: Account, at: int, entry: Entry) -> Iterator[Change]:
        """Any legal move at all, for one that is wrong in several ways or has a part missing."""
        written = (
            entry.text
            if entry.move is None
            else self.notation.format_move(self.game.plain(entry.move))
        )
        for move in self.replayer.legal_moves(account.states[at]):
            lost = self.speller.shortfall(written, move)
            cost = COST["rewritten"] + lost / 2 if lost else COST["misspelt"]
            yield Change(
                at, 1, (account.steps[at]._replace(move=move, slip="rewritten", cost=cost),)
            )

    def _two_guesses(
        self, state: State, change: Change, cells: frozenset[Cell] | None
    ) -> Iterator[Change]:
        """The change, with its first two steps filled in: one of them must touch these cells."""
        one, two, *rest = change.steps
        one, two = _as_guess(one), _as_guess(two)
        for middle, first in self.replayer.outcomes(state).items():
            enough = cells is None or cells & self._cells(first)
            for second in self.replayer.outcomes(middle).values():
                if enough or (cells and cells & self._cells(second)):
                    yield change._replace(
                        steps=(one._replace(move=first), two._replace(move=second), *rest)
                    )


def _as_guess(step: Step) -> Step:
    return step if step.is_added else step._replace(slip="illegible", cost=COST["illegible"])
