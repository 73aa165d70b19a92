"""A game looked back on: who was winning after each move, and the moments that mattered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.analysis.analyst import Remark, analyst_for
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import Edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import OTHER, Move, Side, State

LONGEST_REVIEWED = 1_000
"""Moves. Each takes about a millisecond, and a graph has no room for more."""
FEWEST_IN_A_GRAPH = 6
LEAST_SWING = 0.08
"""A game in which no move changes the estimate this much has no turning point."""


def percent(chance: float) -> int:
    """Only a game that is over is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


class Moment(NamedTuple):
    """One move of a game, as a question and its answer."""

    place: int
    """Of the move, from 0."""
    key: str
    """Of its texts in templates/words/report.toml."""
    facts: Mapping[str, object]
    question: Scene
    """The position before the move, with nothing given away."""
    answer: Scene
    """The better move if there is one, or else the move that was played."""
    better: Move | None


class Review(NamedTuple):
    """`states`, `chances` and `steps` begin before the first move, so they are one longer."""

    edition: Edition
    moves: Sequence[Move]
    rows: Sequence[int]
    """The score sheet's row of each move."""
    states: Sequence[State]
    chances: Sequence[float]
    """Black's, as the engine estimates them."""
    steps: Sequence[tuple[int, int]]
    captures: Sequence[int]
    """The places of the moves that captured, or began a fight."""

    def swing(self, place: int) -> float:
        """What a move added to Black's chance."""
        return round(self.chances[place + 1] - self.chances[place], 9)

    @property
    def turning_point(self) -> int | None:
        """The place of the move that did most for the side that is ahead at the end."""
        sign = 1 if self.chances[-1] >= 0.5 else -1
        gains = [sign * self.swing(place) for place in range(len(self.moves))]
        return gains.index(max(gains)) if gains and max(gains) >= LEAST_SWING else None

    def highlights(self, count: int) -> list[int]:
        """The places of the turning point, the finish and the greatest swings, well apart."""
        first, apart = self.turning_point, max(1, len(self.moves) // (2 * count))
        ranked = sorted(range(len(self.moves)), key=lambda place: -abs(self.swing(place)))
        if self.edition.game.outcome(self.states[-1]):
            ranked.insert(0, len(self.moves) - 1)
        chosen = [] if first is None else [first]
        for place in ranked:
            if len(chosen) < count and all(abs(place - other) >= apart for other in chosen):
                chosen.append(place)
        return sorted(chosen)

    def moment(self, place: int) -> Moment:
        state, move, side = self.states[place], self.moves[place], self.states[place].turn
        before, after = self.steps[place], self.steps[place + 1]
        gain = before[side] - after[side] + after[OTHER[side]] - before[OTHER[side]]
        plain = Remark("gain" if gain > 0 else "lead", {})
        key, facts, better, roll = analyst_for(self.edition).remark(state, move) or plain
        chances = [c if side is Side.BLACK else 1 - c for c in self.chances[place : place + 2]]
        written = self.edition.notation.format_move
        facts = {
            "row": self.rows[place],
            "side": side,
            "roll": roll,
            "move": written(move),
            "chance_before": percent(chances[0]),
            "chance_after": percent(chances[1]),
            "gain": gain,
            "own": after[side],
            "other": after[OTHER[side]],
            "better": written(better or move),
            **facts,
        }
        question, answer = Scene(state, roll=roll), Scene(state, [better or move])
        return Moment(place, key, facts, question, answer, better)


def review(
    edition: Edition, start: State, moves: Sequence[Move], rows: Sequence[int] = ()
) -> Review:
    """Of legal moves. Without `rows`, the first is in row 1."""
    if len(moves) > LONGEST_REVIEWED:
        raise BoardpressError(Message("too-long-for-a-graph", most=LONGEST_REVIEWED))
    analyst, steps_to_go = analyst_for(edition), edition.game.steps_to_go
    states, places = replayed(edition, start, moves), range(len(moves))
    return Review(
        edition,
        moves,
        rows or [place // edition.notation.moves_per_row + 1 for place in places],
        states,
        [analyst.engine.estimate(state) for state in states],
        [(steps_to_go(state, Side.BLACK), steps_to_go(state, Side.WHITE)) for state in states],
        [n for n in places if next(iter(analyst.events(states[n], moves[n]).values()))],
    )
