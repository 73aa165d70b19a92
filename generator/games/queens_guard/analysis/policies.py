"""Two ways to play Queen's Guard."""

from random import Random

from generator.analysis.analyst import best, pick
from generator.games.queens_guard.rules import Move, Rules, State
from generator.model.game import OTHER

WON = 1000.0
WHIM = 0.1
"""How often a beginner plays any move that does not lose on the spot."""
MOVES_CONSIDERED = 7


def new_captives(game: Rules, before: State, after: State) -> int:
    """The set of the mover's enemies that a move has captured."""
    return after.own & game.captured(after) & ~game.captured(before)


def _ending(game: Rules, after: State) -> float:
    outcome = game.outcome(after)
    return 0 if not outcome else -WON if outcome.winner is after.turn else WON


def beginner(game: Rules, state: State, chance: Random) -> Move:
    """Wins if it can, loves to capture, and otherwise heads inward."""
    ring_of, scored = game.grid.ring_of, []
    for move in game.moves(state):
        after = game.after(state, move)
        inward = ring_of[move.origin] - ring_of[move.target]
        captures = new_captives(game, state, after).bit_count()
        scored.append((_ending(game, after) + 10 * captures + inward, move))
    safe = [move for score, move in scored if score > -WON / 2]
    if safe and chance.random() < WHIM and max(scored)[0] < WON / 2:
        return pick(chance, safe)
    return best(chance, scored)


def _lead(game: Rules, after: State) -> float:
    """For the side that has just moved: steps ahead, counting what captures are about to cost."""
    if ending := _ending(game, after):
        return ending
    lead: float = game.steps_to_go(after, after.turn) - game.steps_to_go(after, OTHER[after.turn])
    for cell in game.cells_in(game.captured(after)):
        bit, ring = game.bit[cell], game.grid.ring_of[cell]
        setback = 1 - ring if bit & after.queens else game.grid.rings - ring
        # A rescue also uses up a turn, and clears the way to the middle.
        lead += (setback + 1 + (ring < 2)) * (1 if bit & after.own else -1)
    return lead


def lookahead(game: Rules, state: State, chance: Random) -> Move:
    """Takes its most promising moves, and judges each by the opponent's best answer."""
    afters = [(game.after(state, move), move) for move in game.moves(state)]
    afters.sort(key=lambda pair: -_lead(game, pair[0]) + chance.random() / 2)
    scored: list[tuple[float, Move]] = []
    for after, move in afters[:MOVES_CONSIDERED]:
        score = _ending(game, after) or WON
        to_beat = max(scored)[0] if scored else -2 * WON
        for answer in game.moves(after):
            score = min(score, -_lead(game, game.after(after, answer)))
            if score < to_beat:
                break
        scored.append((score, move))
    return best(chance, scored)


POLICIES = {"beginner": beginner, "lookahead": lookahead}
