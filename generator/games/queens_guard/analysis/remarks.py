"""What can be said of a move of Queen's Guard. Wins are proved, and the rest is called a guess."""

from contextlib import suppress
from random import Random

from generator.analysis.analyst import Remark
from generator.analysis.engine import CLEARLY
from generator.games.queens_guard.analysis.engine import GameEngine
from generator.games.queens_guard.analysis.proof import Prover, TooHardError
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.game import Side

LONGEST_WIN = 2
"""A child can check a win of this many moves on the board."""
ADVISER = 4
"""The level that suggests better moves. A class's slips would wait too long for the strongest."""


def remark_on(engine: GameEngine, state: State, move: Move) -> Remark | None:
    """The most telling kind first."""
    game = engine.game
    return (
        _locked_out(game, state, move)
        or _win(game, state, move)
        or _mistake(engine, state, move)
        or _capture(game, state, move, "capture")
    )


def _locked_out(game: Rules, state: State, move: Move) -> Remark | None:
    def loses(tried: Move) -> bool:
        outcome = game.outcome(game.after(state, tried))
        return outcome is not None and outcome.winner is not state.turn

    if not loses(move):
        return None
    better = next((other for other in game.moves(state) if not loses(other)), None)
    return Remark("locked-out", {}, better) if better else None


def _win(game: Rules, state: State, move: Move) -> Remark | None:
    prover = Prover(game)
    # A search that runs out of work proves nothing, so nothing is claimed.
    with suppress(TooHardError):
        for moves in range(1, LONGEST_WIN + 1):
            if prover.succeeds(state, move, moves):
                return Remark("finish" if moves == 1 else "forced-win", {})
            if prover.wins(state, moves):
                better = next(m for m in game.moves(state) if prover.succeeds(state, m, moves))
                key = "missed-win" if moves == 1 else "missed-forced-win"
                return Remark(key, {"moves": moves}, better)
    return None


def _mistake(engine: GameEngine, state: State, move: Move) -> Remark | None:
    """Only where a deeper search and the estimate agree that another move was better."""
    game, sign = engine.game, 1 if state.turn is Side.BLACK else -1
    after, better = game.after(state, move), engine.move(state, ADVISER, Random(0))
    gain = sign * (engine.estimate(game.after(state, better)) - engine.estimate(after))
    if gain < CLEARLY or game.outcome(after):
        return None
    missed = _capture(game, state, better, "missed-capture")
    if missed and not game.captures(state, move):
        return missed._replace(better=better)
    answer = engine.move(after, ADVISER, Random(0))
    if captives := game.cells_in(game.captures(after, answer)):
        facts = {"cells": [game.grid.names[cell] for cell in captives]}
        return Remark("allowed-capture", facts, better)
    return Remark("mistake", {}, better)


def _capture(game: Rules, state: State, move: Move, key: str) -> Remark | None:
    """A captured queen may gain by her rescue, so only guards count."""
    grid, cells = game.grid, game.cells_in(game.captures(state, move) & ~state.queens)
    steps = sum(grid.rings - grid.ring_of[cell] for cell in cells)
    facts = {"steps": steps, "cells": [grid.names[cell] for cell in cells]}
    return Remark(key, facts) if steps else None
