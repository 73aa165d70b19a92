"""What can be said of a turn of Hive Queen. A better move always uses the roll that was thrown."""

from generator.analysis.analyst import Remark
from generator.analysis.engine import CLEARLY
from generator.games.hive_queen.analysis.engine import ESTIMATE_TURNS, GameEngine
from generator.games.hive_queen.analysis.search import Search
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import OTHER


def remark_on(engine: GameEngine, state: State, move: Move) -> Remark:
    game = engine.game
    remark = _finish(game, state, move) or _missed_goal(game, state, move)
    remark = remark or _fight(game, state, move) or _choice(engine, state, move)
    return remark._replace(roll=move.roll)


def _finish(game: Rules, state: State, move: Move) -> Remark | None:
    outcome = game.outcome(game.after(state, move))
    return Remark("finish", {}) if outcome and outcome.winner is state.turn else None


def _missed_goal(game: Rules, state: State, move: Move) -> Remark | None:
    """A win that was there for the taking, or else a Queen."""
    goal = game.goal(state, state.turn)
    free = not game.meets_ant(state, goal) and not game.meets_mantis(state, goal)
    if not free or goal not in game.destinations(state, move.roll) or move.walk[-1:] == (goal,):
        return None
    better = Move(move.roll, (goal,))
    wins = game.outcome(game.after(state, better))
    return Remark("missed-win" if wins else "missed-queen", {}, better)


def _fight(game: Rules, state: State, move: Move) -> Remark | None:
    if not move.fight:
        return None
    met = game.arrive(state, move.walk[-1], move.roll)
    blow = game.blow(met, move.fight.dice[-1])
    assert blow
    before, after = (
        game.steps_to_go(board, OTHER[blow.winner]) for board in (met, game.after(state, move))
    )
    key = "fight-won" if blow.winner is state.turn else "fight-lost"
    return Remark(key, {"before": before, "after": after}) if after > before else None


def _choice(engine: GameEngine, state: State, move: Move) -> Remark:
    """Whether another walk was clearly better, or else the dice did it all."""
    game, search, roll = engine.game, Search(engine.race), move.roll
    worth = {
        end: search.of_walk(state, roll, end, ESTIMATE_TURNS) for end in search.walks(state, roll)
    }
    end = max(worth, key=lambda end: round(worth[end], 9))
    if worth[end] < worth[move.walk[-1] if move.walk else None] + CLEARLY:
        return Remark("luck", {})
    if end is not None and (game.meets_ant(state, end) or game.meets_mantis(state, end)):
        return Remark("missed-fight", {"cell": game.grid.names[end]})
    return Remark("mistake", {}, Move(roll) if end is None else Move(roll, (end,)))
