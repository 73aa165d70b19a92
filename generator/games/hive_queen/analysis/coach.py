"""Hive Queen on a screen: roll, walk, and then settle any meeting."""

from collections.abc import Sequence
from random import Random

from generator.analysis.coach import SKIP, Ask, Given
from generator.base.messages import Message
from generator.games.hive_queen.analysis.engine import GameEngine
from generator.games.hive_queen.analysis.news import dice_news, news
from generator.games.hive_queen.options import FACES
from generator.games.hive_queen.routes import ends
from generator.games.hive_queen.state import Fight, Move, State
from generator.model.game import OTHER, Piece, Side


class GameCoach:
    def __init__(self, engine: GameEngine) -> None:
        self.game, self.engine = engine.game, engine

    def turn(self, state: State, given: Given) -> Ask | Move:
        game, side = self.game, state.turn
        if not given:
            return Ask("ask-roll", side, given, faces=FACES)
        roll, squares = given[0], game.destinations(state, given[0])
        if len(given) == 1:
            return Ask(
                "ask-walk" if squares else "ask-stay",
                side,
                given,
                {"roll": roll, "steps": game.value(roll)},
                squares,
                skip="stay" if game.may_stay(state, roll) else "",
                lifted=state.ants[side],
                thrown=[roll],
            )
        square = given[1]
        if square == SKIP:
            return Move(roll)
        if square == state.ants[side] and square not in squares:
            return self.turn(state, given[:1])
        if square in squares and game.meets_ant(state, square):
            return self._fight(game.arrive(state, square, roll), given)
        if square in squares and game.meets_mantis(state, square):
            if len(given) > 2:
                return Move(roll, (square,), mantis=given[2])
            board = game.arrive(state, square, roll)
            facts = {"least": game.options.mantis_roll}
            return Ask("ask-mantis", side, given, facts, faces=FACES, board=board)
        return Move(roll, (square,))

    def _fight(self, met: State, given: Given) -> Ask | Move:
        roll, square, *rest = given
        dice: tuple[tuple[int, int], ...] = ()
        blow = None
        while blow is None:
            if len(rest) < 2:
                thrower = OTHER[met.turn] if rest else met.turn
                key = "ask-fight-back" if rest else "ask-fight-again" if dice else "ask-fight"
                shown = rest or (dice[-1] if dice else ())
                tie = list(dice_news(self.game, met, dice[-1])) if dice and not rest else []
                return Ask(key, thrower, given, faces=FACES, thrown=shown, board=met, news=tie)
            dice, rest = (*dice, (rest[0], rest[1])), rest[2:]
            blow = self.game.blow(met, dice[-1])
        reach = ends(self.game.grid, square, blow.steps)
        pushes = 2 if blow.moves_queen else 1
        if len(rest) >= pushes or not set(rest) <= set(reach):
            return Move(roll, (square,), Fight(dice, tuple(rest[:1]), tuple(rest[1:])))
        key = "ask-push-queen" if rest else "ask-push"
        facts = {"loser": OTHER[blow.winner], "steps": blow.steps}
        return Ask(
            key,
            blow.winner,
            given,
            facts,
            reach,
            lifted=square,
            thrown=dice[-1],
            board=met,
            news=list(dice_news(self.game, met, dice[-1])),
        )

    def news(self, state: State, move: Move) -> list[Message]:
        return list(news(self.game, state, move))

    def choose(
        self, state: State, ask: Ask, level: int, chance: Random, earlier: Sequence[State] = ()
    ) -> Given:
        roll = ask.given[0]
        if ask.board is None:
            end = self.engine.walk(state, roll, level, chance)
            return (SKIP if end is None else end,)
        fight = self.engine.push(state, roll, (ask.thrown[0], ask.thrown[1]), level, chance)
        return fight.queen if ask.key == "ask-push-queen" else fight.ant + fight.queen

    def defence(self, state: State, move: Move, moves: int) -> list[Move] | None:
        """With dice, no win is ever forced."""
        return None

    @property
    def spares(self) -> list[Piece]:
        kinds = ["queen", "ant"]
        if self.game.hill:
            kinds.append("sword")
        if self.game.nests:
            kinds.append("helper")
        pieces = [Piece(kind, side, 0) for side in Side for kind in kinds]
        if self.game.hill:
            pieces += [Piece("mantis", None, 0), Piece("sword", None, 0)]
        return pieces

    def set_down(self, state: State, piece: Piece) -> State:
        """The sword and helpers go to their ant, and the hill's own pieces to the hill."""
        side = piece.side
        if side is None or piece.kind == "sword":
            return state._replace(sword=side)
        if piece.kind == "helper":
            return state._replace(helpers=_with(state.helpers, side, state.helpers[side] + 1))
        if piece.kind == "queen":
            return state._replace(queens=_with(state.queens, side, piece.cell))
        if piece.cell == state.ants[OTHER[side]]:
            return state._replace(ants=(state.ants[1], state.ants[0]))
        return state._replace(ants=_with(state.ants, side, piece.cell))

    def taken_off(self, state: State, piece: Piece) -> State:
        if piece.side is not None and piece.kind == "helper":
            return state._replace(helpers=_with(state.helpers, piece.side, 0))
        return state._replace(sword=None) if piece.kind == "sword" else state


def _with(pair: tuple[int, int], side: Side, value: int) -> tuple[int, int]:
    return (value, pair[1]) if side is Side.BLACK else (pair[0], value)
