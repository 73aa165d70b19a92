"""Queen's Guard on a screen: tap a piece, then its cell."""

from collections.abc import Sequence
from random import Random

from generator.analysis.coach import SKIP, Ask, Given
from generator.base.messages import Message
from generator.games.queens_guard.analysis.engine import GameEngine
from generator.games.queens_guard.analysis.news import news
from generator.games.queens_guard.analysis.proof import Prover
from generator.games.queens_guard.rules import PASS, Move, State
from generator.model.game import Piece, Side
from generator.model.geometry import THRONE

STUCK_PIECE_RULES = ("not-your-piece", "rescue-required", "queen-first")
"""These forbid lifting a piece at all, wherever it would go."""


class GameCoach:
    spares = tuple(Piece(kind, side, THRONE) for side in Side for kind in ("queen", "guard"))

    def __init__(self, engine: GameEngine) -> None:
        self.game, self.engine = engine.game, engine

    def turn(self, state: State, given: Given) -> Ask | Move:
        game = self.game
        if SKIP in given:
            return PASS
        if len(given) == 2:
            origin, target = given
            if not game.bit[target] & state.own:
                return Move(origin, target)
            given = () if origin == target else (target,)
        moves, rescue = game.moves(state), bool(state.own & game.captured(state))
        if given and game.bit[lifted := given[0]] & (state.own | state.enemy):
            if game.broken_rule(state, Move(lifted, lifted)) in STUCK_PIECE_RULES:
                return Move(lifted, lifted)
            targets = [move.target for move in moves if move.origin == lifted]
            key = "ask-target" if targets else "ask-other-piece"
            facts = {"cell": game.grid.names[lifted]}
            return Ask(key, state.turn, given, facts, targets, lifted=lifted)
        if moves == [PASS]:
            return Ask("ask-pass", state.turn, (), skip="pass")
        origins = sorted({move.origin for move in moves})
        return Ask("ask-rescue" if rescue else "ask-piece", state.turn, (), cells=origins)

    def news(self, state: State, move: Move) -> list[Message]:
        return list(news(self.game, state, move))

    def choose(
        self, state: State, ask: Ask, level: int, chance: Random, earlier: Sequence[State] = ()
    ) -> Given:
        move = self.engine.move(state, level, chance, earlier=earlier)
        return (SKIP,) if move == PASS else tuple(move)

    def defence(self, state: State, move: Move, moves: int) -> list[Move] | None:
        game, prover = self.game, Prover(self.game)
        if not prover.succeeds(state, move, moves):
            return None
        after = game.after(state, move)
        answers = game.moves(after)
        return sorted(answers, key=lambda a: prover.wins(game.after(after, a), moves - 2))[:1]

    def set_down(self, state: State, piece: Piece) -> State:
        """It takes the place of whatever stood there, and a side has only one queen."""
        kept = [
            each
            for each in self.game.pieces(state)
            if each.cell != piece.cell
            and not (each.kind == piece.kind == "queen" and each.side is piece.side)
        ]
        return self.game.arrange([*kept, piece], state.turn)

    def taken_off(self, state: State, piece: Piece) -> State:
        kept = [each for each in self.game.pieces(state) if each.cell != piece.cell]
        return self.game.arrange(kept, state.turn)
