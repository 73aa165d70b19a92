"""An account is a record with some of its slips undone. Here accounts are replayed and priced."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from generator.game import AnyGame, State, Violation
from generator.records.decoding.slips import COST, GUESSED_PUSH, NO_PROGRESS

HORIZON = 250
"""This far past a failure, more moves no longer tell the candidates apart."""


class Step(NamedTuple):
    entry: int
    """The written move that this is, or that it is added in front of."""
    move: Any
    slip: str = ""
    cost: float = 0.0
    swapped: bool = False

    @property
    def is_added(self) -> bool:
        return self.slip in ("left-out", "row-skipped", "row-left-out")

    @property
    def is_dropped(self) -> bool:
        return self.slip in ("repeated", "extra", "misnumbered")

    @property
    def is_played_on(self) -> bool:
        """The move is illegal, and the players really made it."""
        return self.slip == "played-on"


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
        return self.complete and not any(step.is_played_on for step in self.steps)

    @property
    def moves(self) -> list[Any]:
        return [step.move for step in self.steps if not step.is_dropped]


class Change(NamedTuple):
    """Puts `steps` in the place of `replaces` steps, starting at `at`."""

    at: int
    replaces: int
    steps: tuple[Step, ...]


def price(steps: Sequence[Step]) -> float:
    return sum(step.cost + step.swapped * COST["swapped"] / 2 for step in steps)


class Replayer:
    """Every move that the search tries is played here, and paid for out of `work`."""

    def __init__(self, game: AnyGame, work: int) -> None:
        self.game, self.work = game, work
        self._outcomes: dict[Any, dict[Any, Any]] = {}

    def take(self, state: State, step: Step) -> Any:
        """The state after a step, or None if it fails."""
        self.work -= 1
        if step.slip:
            if step.is_dropped:
                return state
            if step.is_played_on and step.move is not None:
                return self.game.force(state, step.move)
        if step.move is None:
            return None
        after = self.game.play(state, step.move)
        return None if type(after) is Violation else after

    def replay(self, steps: tuple[Step, ...], states: list[Any]) -> Account:
        for step in steps[len(states) - 1 :]:
            if (after := self.take(states[-1], step)) is None:
                break
            states.append(after)
        return Account(steps, states, price(steps))

    def reach(self, account: Account, change: Change) -> int:
        """The place, among the account's own steps, at which it fails after this change."""
        state = account.states[change.at]
        for step in change.steps:
            if (state := self.take(state, step)) is None:
                return -1
        steps = account.steps
        for place in range(change.at + change.replaces, min(len(steps), account.failure + HORIZON)):
            if (state := self.take(state, steps[place])) is None:
                return place
        return len(steps)

    def apply(self, account: Account, change: Change) -> Account:
        at, replaces, steps = change
        self.work -= len(account.steps) // 20
        changed = account.steps[:at] + steps + account.steps[at + replaces :]
        return self.replay(changed, account.states[: at + 1])

    def oddness(self, state: State, steps: Sequence[Step]) -> float:
        """The cost of these steps as play, apart from how they were written."""
        game, total = self.game, 0.0
        for step in steps:
            after, side = self.take(state, step), state.turn
            stalls = game.steps_to_go(after, side) >= game.steps_to_go(state, side)
            if stalls and not step.is_dropped:
                captures = any(p.captured and p.side is not side for p in game.pieces(after))
                total += 0 if captures else NO_PROGRESS
            if step.is_added or step.slip == "illegible":
                total += GUESSED_PUSH * len(game.trails(state, step.move)[1:])
            state = after
        return total

    def legal_moves(self, state: State) -> list[Any]:
        moves = list(self.game.moves(state))
        self.work -= len(moves)
        return moves

    def outcomes(self, state: State) -> dict[Any, Any]:
        """One move of a single piece for each state that such moves reach.

        Many falls of the dice lead to the same state, and fights have thousands of outcomes.
        """
        if state not in self._outcomes:
            game = self.game
            moves = list(
                takewhile(lambda move: len(game.trails(state, move)) < 2, game.moves(state))
            )
            self.work -= 2 * len(moves)
            self._outcomes[state] = {game.play(state, move): move for move in reversed(moves)}
        return self._outcomes[state]
