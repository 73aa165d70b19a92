"""A game in play. A turn takes one answer at a time, and ignores any that it has not asked for."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple

from generator.analysis.analyst import analyst_for
from generator.analysis.coach import SKIP, Ask, Given
from generator.analysis.engine import pick
from generator.editions import Edition, load_edition
from generator.editions.scenes import replayed
from generator.model.game import Move, Side, State, Violation
from generator.model.notation import SIDE_NAMES
from generator.records.repair.writing import clean_record, written_result


class GameInPlay(NamedTuple):
    edition: Edition
    start: State
    moves: list[Move]

    @classmethod
    def of(cls, game: str, edition: str, start: str, moves: Sequence[str]) -> "GameInPlay":
        """`start` is a written position, or the key of the side that begins from the usual one."""
        chosen = load_edition(game, edition)
        usual = {side.key: chosen.game.start(side) for side in Side}
        state = usual.get(start) or chosen.notation.parse_position(start)
        return cls(chosen, state, [chosen.notation.parse_move(move) for move in moves])

    @property
    def states(self) -> list[State]:
        """Before each move, and after the last."""
        return replayed(self.edition, self.start, self.moves)

    @property
    def written(self) -> list[str]:
        return [self.edition.notation.format_move(move) for move in self.moves]

    def followed_by(self, *moves: Move) -> "GameInPlay":
        return self._replace(moves=[*self.moves, *moves])

    def record(self, names: Mapping[str, str]) -> str:
        """The names are by the sides' keys."""
        outcome = self.edition.game.outcome(self.states[-1])
        headers = {SIDE_NAMES[side]: names.get(side.key, "") for side in Side}
        headers["Result"] = written_result(outcome.winner if outcome else None)
        return clean_record(self.edition, self.start, self.written, headers)


class Answer(NamedTuple):
    """A tap on a cell, the face of a real die, a wish that we roll one, or moving nothing."""

    kind: Literal["cell", "face", "roll", "skip"]
    number: int = 0


class TurnInPlay(NamedTuple):
    game: GameInPlay
    state: State
    """As the turn began."""
    ask: Ask | None
    """What it waits for. None when the game is over."""
    refused: tuple[Move, Violation] | None = None

    @classmethod
    def of(cls, game: GameInPlay, given: Given = ()) -> "TurnInPlay":
        """The turn after these stored answers. It stops before any that does not fit."""
        state = game.states[-1]
        if game.edition.game.outcome(state):
            return cls(game, state, None)
        first = analyst_for(game.edition).coach.turn(state, ())
        assert isinstance(first, Ask)
        turn = cls(game, state, first)
        for count, number in enumerate(given, start=1):
            further = turn._given(number)
            if further.given != tuple(given[:count]):
                break
            turn = further
        return turn

    @property
    def given(self) -> Given:
        return self.ask.given if self.ask else ()

    def answered(self, answer: Answer, chance: Random) -> "TurnInPlay":
        """This turn further on, or the next one if the answer completes a legal move."""
        if self.ask is None:
            return self
        if self.ask.faces:
            if answer.kind == "roll":
                return self._given(pick(chance, self.ask.faces))
            return self._given(answer.number) if answer.kind == "face" else self
        if answer.kind == "skip":
            return self._given(SKIP)
        return self._given(answer.number) if answer.kind == "cell" else self

    def answered_by_computer(self, level: int, chance: Random) -> "TurnInPlay":
        ask = self.ask
        if ask is None or ask.faces:
            return self.answered(Answer("roll"), chance)
        # A person may have lifted a piece before the computer took over. Only dice must stand.
        turn = self if ask.thrown else TurnInPlay.of(self.game)
        assert turn.ask
        coach = analyst_for(self.game.edition).coach
        for number in coach.choose(self.state, turn.ask, level, chance, self.game.states[:-1]):
            turn = turn._given(number)
        return turn

    def _given(self, number: int) -> "TurnInPlay":
        if self.ask is None or not self._fits(self.ask, number):
            return self
        edition = self.game.edition
        step = analyst_for(edition).coach.turn(self.state, (*self.given, number))
        if isinstance(step, Ask):
            return TurnInPlay(self.game, self.state, step)
        after = edition.game.play(self.state, step)
        if isinstance(after, Violation):
            return self._replace(refused=(step, after))
        return TurnInPlay.of(self.game.followed_by(step))

    def _fits(self, ask: Ask, number: int) -> bool:
        """A wrong cell does fit: the rules refuse it, and say why."""
        if ask.faces:
            return number in ask.faces
        return bool(ask.skip) if number == SKIP else number in self.game.edition.game.grid.cells
