"""The moments of a game of Hive Queen. A better move always uses the roll that was thrown."""

from collections.abc import Sequence
from typing import cast

from generator.analysis.analyst import Moment, Turn
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import OTHER

Turns = Sequence[tuple[State, Move]]


def find_moment(edition: Edition, game: Rules, turns: Sequence[Turn]) -> Moment | None:
    own = cast(Turns, turns)
    return _missed_goal(edition, game, own) or _costliest_fight(game, own)


def _missed_goal(edition: Edition, game: Rules, turns: Turns) -> Moment | None:
    """A win that was there for the taking, or else a Queen."""
    missed = []
    for place, (state, move) in enumerate(turns):
        goal = game.goal(state, state.turn)
        free = not game.meets_ant(state, goal) and not game.meets_mantis(state, goal)
        if free and goal in game.destinations(state, move.roll) and move.walk[-1:] != (goal,):
            better = Move(move.roll, (goal,))
            key = "missed-win" if game.outcome(game.after(state, better)) else "missed-queen"
            facts = {"better": edition.notation.format_move(better)}
            missed.append(Moment(place, key, facts, Scene(state, [better])))
    return min(missed, key=lambda moment: moment.key != "missed-win", default=None)


def _costliest_fight(game: Rules, turns: Turns) -> Moment | None:
    fights = []
    for place, (state, move) in enumerate(turns):
        if not move.fight:
            continue
        met = game.arrive(state, move.walk[-1], move.roll)
        blow = game.blow(met, move.fight.dice[-1])
        assert blow
        loser = OTHER[blow.winner]
        before, after = (game.steps_to_go(s, loser) for s in (met, game.after(state, move)))
        key = "fight-won" if blow.winner is state.turn else "fight-lost"
        moment = Moment(place, key, {"before": before, "after": after}, Scene(state, [move]))
        fights.append((after - before, place, moment))
    cost, _, costliest = max(fights, default=(0, 0, None))
    return costliest if cost > 0 else None
