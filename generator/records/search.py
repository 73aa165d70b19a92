"""The search for the likeliest account of a faulty record.

An account is the record with some slips undone. The search takes the most promising account,
replays it to its first failure, and tries each single change that could bear on that failure,
however many moves earlier. A change is kept only if the replay then gets further. A guess may
be changed again later, so one slip never has to be settled before the next is looked at.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.game import Violation
from generator.geometry import Cell
from generator.records.record import Entry
from generator.records.slips import COST, NO_PROGRESS, Speller

WORK = 250_000
"""Moves tried for one record, plus WORK_PER_MOVE for each move that it has."""
WORK_PER_MOVE = 60
LOOK_BACK = 250
NEARBY = 8
"""A move left out, doubled or swapped shows within this many moves."""
KEPT = 4
"""Accounts kept from each family of changes."""
MARGIN = 2.5
"""An account that costs this much more than the best is not worth completing."""
COST_PER_MOVE_LEFT = 0.12

ADDED = ("left-out", "row-skipped", "row-left-out")
DROPPED = ("repeated", "extra", "misnumbered")


class Step(NamedTuple):
    entry: int
    """The written move that this is, or that it is added in front of."""
    move: Any
    slip: str = ""
    cost: float = 0.0
    swapped: bool = False

    @property
    def is_added(self) -> bool:
        return self.slip in ADDED


class Account(NamedTuple):
    steps: tuple[Step, ...]
    states: list[Any]
    """Before each step as far as the first failure, or to the end and after it."""
    cost: float

    @property
    def failure(self) -> int:
        return len(self.states) - 1

    @property
    def complete(self) -> bool:
        return self.failure == len(self.steps)

    @property
    def legal(self) -> bool:
        return self.complete and all(step.slip != "played-on" for step in self.steps)

    @property
    def moves(self) -> list[Any]:
        return [step.move for step in self.steps if step.slip not in DROPPED]


class Change(NamedTuple):
    """Puts `steps` in the place of `replaces` steps, starting at `at`."""

    at: int
    replaces: int
    steps: tuple[Step, ...]


Family = Callable[[Account], Iterator[Iterator[Change]]]


def _price(steps: Sequence[Step]) -> float:
    return sum(step.cost + step.swapped * COST["swapped"] / 2 for step in steps)


class Search:
    def __init__(self, edition: Edition, entries: Sequence[Entry], gaps: dict[int, int]) -> None:
        self.game, self.notation = edition.game, edition.notation
        self.entries, self.gaps = entries, gaps
        self.speller = Speller(edition)
        self.work = WORK + WORK_PER_MOVE * len(entries)
        # Each round of changes, with the least that one of them can add to the cost.
        self.rounds: list[tuple[Family, float]] = [
            (self._usual_changes, 0.0),
            (self._unusual_changes, COST["misspelt"]),
            (self._lost_rows, COST["row-left-out"]),
        ]

    def accounts(self, starts: Sequence[Any]) -> list[Account]:
        """The complete accounts found, or failing that the one that gets furthest."""
        queue: list[tuple[float, int, int, Account]] = []
        order, seen = count(), set()
        complete: list[Account] = []

        def offer(account: Account, round_: int) -> None:
            left = COST_PER_MOVE_LEFT * (len(account.steps) - account.failure)
            promise = account.cost + self.rounds[round_][1] + left
            heapq.heappush(queue, (promise, next(order), round_, account))

        roots = [self._replay(self._as_written(), [start]) for start in starts]
        furthest = max(roots, key=lambda root: root.failure)
        for root in roots:
            complete.append(root) if root.complete else offer(root, 0)
        bound = float("inf")
        while queue and self.work > 0:
            _, _, round_, account = heapq.heappop(queue)
            if account.cost + max(self.rounds[round_][1], self._least_fix(account)) > bound:
                continue
            if round_ + 1 < len(self.rounds):
                offer(account, round_ + 1)
            for child in self._children(account, self.rounds[round_][0]):
                key = hash((child.states[0], child.steps))
                if key in seen:
                    continue
                seen.add(key)
                if child.complete:
                    complete.append(child)
                    # A legal account is still wanted beside one in which a rule was broken.
                    bound = min(bound, child.cost + MARGIN * (1 if child.legal else 2))
                    self.work = min(self.work, WORK // 5)
                else:
                    offer(child, 0)
                    furthest = max(furthest, child, key=self._headway)
        return complete or [furthest]

    def _headway(self, account: Account) -> float:
        return account.steps[account.failure].entry - account.cost

    def _least_fix(self, account: Account) -> float:
        """Changing a guess may cost nothing. Any other fix is a further slip."""
        guessed = account.steps[account.failure].move is None or any(
            step.slip in (*ADDED, "illegible") for step in account.steps[: account.failure + 1]
        )
        return 0.0 if guessed else COST["repeated"]

    def _as_written(self) -> tuple[Step, ...]:
        steps = []
        for place, entry in enumerate(self.entries):
            steps += [Step(place, None, "row-skipped", COST["row-skipped"])] * self.gaps.get(
                place, 0
            )
            steps.append(Step(place, entry.move))
        return tuple(steps)

    def _take(self, state: Any, step: Step) -> Any:
        """The state after a step, or None if it fails."""
        self.work -= 1
        if step.slip in DROPPED:
            return state
        if step.move is None:
            return None
        if step.slip == "played-on":
            return self.game.force(state, step.move)
        after = self.game.play(state, step.move)
        return None if isinstance(after, Violation) else after

    def _replay(self, steps: tuple[Step, ...], states: list[Any]) -> Account:
        for step in steps[len(states) - 1 :]:
            after = self._take(states[-1], step)
            if after is None:
                break
            states.append(after)
        return Account(steps, states, _price(steps))

    def _reach(self, account: Account, change: Change) -> int:
        """The place, among the account's own steps, at which it fails after this change."""
        state = account.states[change.at]
        for step in change.steps:
            if (state := self._take(state, step)) is None:
                return -1
        steps = account.steps
        # Far past the failure, a few more moves no longer tell the candidates apart.
        horizon = min(len(steps), account.failure + LOOK_BACK)
        for place in range(change.at + change.replaces, horizon):
            if (state := self._take(state, steps[place])) is None:
                return place
        return len(steps)

    def _apply(self, account: Account, change: Change) -> Account:
        at, replaces, steps = change
        self.work -= len(account.steps) // 20
        return self._replay(
            account.steps[:at] + steps + account.steps[at + replaces :], account.states[: at + 1]
        )

    def _children(self, account: Account, family: Family) -> Iterator[Account]:
        for changes in family(account):
            helpful: list[tuple[int, float, int, Change]] = []
            for change in changes:
                if self.work <= 0:
                    break
                if (reach := self._reach(account, change)) > account.failure:
                    helpful.append((-reach, _price(change.steps), len(helpful), change))
            helpful.sort()
            likeliest = sorted(
                helpful[: 8 * KEPT],
                key=lambda h: (h[0], h[1] + self.oddness(account.states[h[3].at], h[3].steps)),
            )
            cheapest = sorted(helpful, key=lambda h: h[1])
            for _, _, _, change in sorted({*likeliest[:KEPT], *cheapest[:1]}):
                yield self._apply(account, change)

    def oddness(self, state: Any, steps: Sequence[Step]) -> float:
        """The cost of these steps as play, apart from how they were written."""
        game, total = self.game, 0.0
        for step in steps:
            after, side = self._take(state, step), game.to_move(state)
            if step.slip not in DROPPED:
                total += NO_PROGRESS * (
                    game.steps_to_go(after, side) >= game.steps_to_go(state, side)
                )
            state = after
        return total

    def variations(self, account: Account) -> Iterator[Account]:
        """The complete accounts that differ from this one in how a single slip is read."""
        self.work = max(self.work, WORK // 5)
        for at, step in enumerate(account.steps):
            if step.slip and step.slip not in (*DROPPED, "played-on"):
                for change in self._rereadings(account, at, None, step.cost + MARGIN):
                    if self.work > 0 and self._reach(account, change) == len(account.steps):
                        yield self._apply(account, change)

    def _suspects(self, account: Account) -> frozenset[Cell] | None:
        """The cells whose contents decide the failing move. None if it cannot even be read."""
        step = account.steps[account.failure]
        if step.move is None:
            return None
        refusal = self.game.play(account.states[-1], step.move)
        cells = self.speller.cells(self.notation.format_move(step.move)).union(
            refusal.cells if isinstance(refusal, Violation) else ()
        )
        return cells.union(*(self.game.grid.neighbours[cell] for cell in cells))

    def _legal_moves(self, state: Any) -> list[Any]:
        moves = list(self.game.moves(state))
        self.work -= len(moves)
        return moves

    def _rereadings(
        self,
        account: Account,
        at: int,
        suspects: frozenset[Cell] | None,
        most: float,
        least: float = 0,
    ) -> Iterator[Change]:
        """Other moves that one step might have been, at a cost from `least` up to `most`."""
        step, state = account.steps[at], account.states[at]
        if step.slip in DROPPED:
            return
        if step.slip in ADDED:
            for move in self._legal_moves(state) if not least else ():
                yield Change(at, 1, (step._replace(move=move),))
            return
        entry = self.entries[step.entry]
        if step.slip and entry.move is not None and not least:
            yield Change(at, 1, (step._replace(move=entry.move, slip="", cost=0.0),))
        for cost, slip, move, changed in self.speller.readings(entry.text):
            if cost >= most:
                break
            if cost >= least and (step.slip or suspects is None or changed & suspects):
                yield Change(at, 1, (Step(step.entry, move, slip, cost, step.swapped),))
        if entry.move is None and not least:
            for move in self._legal_moves(state):
                cost = COST["illegible"] + self.speller.shortfall(entry.text, move)
                if cost < most:
                    yield Change(at, 1, (Step(step.entry, move, "illegible", cost, step.swapped),))

    def _earlier(self, account: Account, how_far: int) -> range:
        at = account.failure
        blank = account.steps[at].move is None
        return range(at, at - 1 if blank and how_far > NEARBY else max(-1, at - how_far), -1)

    def _usual_changes(self, account: Account) -> Iterator[Iterator[Change]]:
        suspects, steps = self._suspects(account), account.steps
        for at in self._earlier(account, LOOK_BACK):
            near = account.failure - at < 3
            yield self._rereadings(account, at, None if near else suspects, COST["misspelt"] - 1)
            if (
                self._is_unknown(steps[at])
                and at + 1 < len(steps)
                and self._is_unknown(steps[at + 1])
            ):
                yield self._two_guesses(account, at, steps[at], steps[at + 1], 2, None)
            if steps[at].slip == "row-skipped" and (at == 0 or steps[at - 1].slip != "row-skipped"):
                yield iter([self._misnumbering(account, at)])
        for at in self._earlier(account, NEARBY):
            yield self._reorderings(account, at)
            added = Step(steps[at].entry, None, "left-out", COST["left-out"])
            moves = self._legal_moves(account.states[at])
            yield (Change(at, 0, (added._replace(move=move),)) for move in moves)

    def _is_unknown(self, step: Step) -> bool:
        return step.slip in ADDED or (
            step.slip not in DROPPED and self.entries[step.entry].text == "?"
        )

    def _misnumbering(self, account: Account, at: int) -> Change:
        entry = account.steps[at].entry
        return Change(
            at, self.gaps[entry], (Step(entry, None, "misnumbered", COST["misnumbered"]),)
        )

    def _reorderings(self, account: Account, at: int) -> Iterator[Change]:
        steps = account.steps
        step = steps[at]
        if step.slip or step.swapped:
            return
        text = self.entries[step.entry].text
        for length in {1, self.notation.moves_per_row}:
            again = steps[at : at + length]
            before = self.entries[max(0, step.entry - length) : step.entry]
            if [self.entries[s.entry].text for s in again] == [entry.text for entry in before]:
                cost = COST["repeated"] / length
                yield Change(
                    at, length, tuple(s._replace(slip="repeated", cost=cost) for s in again)
                )
        for following in steps[at + 1 : at + 2]:
            different = self.entries[following.entry].text != text
            if different and not following.swapped and not following.is_added:
                yield Change(at, 2, (following._replace(swapped=True), step._replace(swapped=True)))

    def _unusual_changes(self, account: Account) -> Iterator[Iterator[Change]]:
        at, suspects = account.failure, self._suspects(account)
        step = account.steps[at]
        if step.slip not in ADDED:
            entry = self.entries[step.entry]
            junk = entry.move is None and not self.speller.cells(entry.text)
            dropped = step._replace(slip="extra", cost=COST["left-out" if junk else "extra"])
            played = step._replace(move=entry.move, slip="played-on", cost=COST["played-on"])
            yield iter([Change(at, 1, (played,)), Change(at, 1, (dropped,))])
            yield self._rewritings(account, at, entry)
        for earlier in self._earlier(account, LOOK_BACK):
            near = suspects if earlier < at else None
            yield self._rereadings(account, earlier, near, float("inf"), COST["misspelt"] - 1)

    def _rewritings(self, account: Account, at: int, entry: Entry) -> Iterator[Change]:
        """Any legal move at all, for one that is wrong in several ways or has a part missing."""
        for move in self._legal_moves(account.states[at]):
            lost = self.speller.shortfall(entry.text, move)
            cost = COST["rewritten"] + lost / 2 if lost else COST["misspelt"]
            yield Change(
                at, 1, (account.steps[at]._replace(move=move, slip="rewritten", cost=cost),)
            )

    def _lost_rows(self, account: Account) -> Iterator[Iterator[Change]]:
        """Two moves left out together keep the turns in step, so they may show only much later."""
        step = account.steps[account.failure]
        if step.move is None:
            return
        cells = self.speller.cells(self.notation.format_move(step.move))
        for at in self._earlier(account, 5 * NEARBY):
            added = Step(account.steps[at].entry, None, "row-left-out", COST["row-left-out"] / 2)
            yield self._two_guesses(account, at, added, added, 0, cells)

    def _two_guesses(
        self,
        account: Account,
        at: int,
        one: Step,
        two: Step,
        replaces: int,
        cells: frozenset[Cell] | None,
    ) -> Iterator[Change]:
        """Pairs of legal moves: all of them, or those in which one touches these cells."""
        one, two = (
            s if s.slip in ADDED else s._replace(slip="illegible", cost=COST["illegible"])
            for s in (one, two)
        )

        def touches(move: Any) -> bool:
            return cells is None or bool(
                cells & self.speller.cells(self.notation.format_move(move))
            )

        for middle, first in self._outcomes(account.states[at]).items():
            enough = touches(first)
            for second in self._outcomes(middle).values():
                if enough or touches(second):
                    yield Change(
                        at, replaces, (one._replace(move=first), two._replace(move=second))
                    )

    def _outcomes(self, state: Any) -> dict[Any, Any]:
        """One move for each state that can be reached: many falls of the dice lead to the same."""
        return {self.game.play(state, move): move for move in self._legal_moves(state)}
