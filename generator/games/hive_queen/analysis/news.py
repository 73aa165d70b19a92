"""What happened in a turn of Hive Queen, sentence by sentence."""

from collections.abc import Iterator

from generator.base.messages import Message
from generator.games.hive_queen.rules import Rules
from generator.games.hive_queen.state import Fight, Move, State
from generator.model.game import OTHER


def news(game: Rules, state: State, move: Move) -> Iterator[Message]:
    side = state.turn
    if not move.walk:
        yield Message("news-stayed", side=side, roll=move.roll)
        return
    square = move.walk[-1]
    met = game.arrive(state, square, move.roll)
    yield Message("news-walked", side=side, roll=move.roll, cell=game.grid.names[square])
    if move.mantis is not None and move.mantis < game.options.mantis_roll:
        back = game.grid.names[state.ants[side]]
        yield Message("news-mantis-won", side=side, roll=move.mantis, cell=back)
        return
    yield from _arrival(game, state, met, move.roll)
    if move.mantis is not None:
        yield Message("news-mantis-beaten", side=side, roll=move.mantis)
    if move.fight:
        yield from _fight(game, met, move.fight)
    if outcome := game.outcome(game.after(state, move)):
        yield Message("news-home", side=outcome.winner)


def _arrival(game: Rules, state: State, met: State, roll: int) -> Iterator[Message]:
    side = state.turn
    carriers = game.value(roll) if game.may_stay(state, roll) else 0
    if carriers:
        yield Message("news-helpers-carried", count=carriers)
    if joined := met.helpers[side] - state.helpers[side] + carriers:
        yield Message("news-helpers-joined", side=side, count=joined)
    if met.carrying(side) and not state.carrying(side):
        yield Message("news-picked-up", side=side)


def dice_news(game: Rules, met: State, dice: tuple[int, int]) -> Iterator[Message]:
    """Whose die was which in a fight, and what was added to it."""
    for side, roll in zip((met.turn, OTHER[met.turn]), dice, strict=True):
        yield Message("news-fight-die", side=side, roll=roll)
        if helpers := met.helpers[side]:
            yield Message("news-helpers-added", added=helpers, total=roll + helpers)
        if met.sword is side:
            total = roll + game.bonus(met, side)
            yield Message("news-sword-added", added=game.options.sword_bonus, total=total)


def _fight(game: Rules, met: State, fight: Fight) -> Iterator[Message]:
    blow, names = game.blow(met, fight.dice[-1]), game.grid.names
    assert blow
    winner, loser = blow.winner, OTHER[blow.winner]
    yield Message("news-fight")
    yield from dice_news(game, met, fight.dice[-1])
    yield Message("news-pushed", side=winner, loser=loser, cell=names[fight.ant[-1]])
    if fight.queen:
        yield Message("news-queen-pushed", loser=loser, cell=names[fight.queen[-1]])
    elif met.carrying(loser):
        yield Message("news-queen-dropped", loser=loser, cell=names[met.queens[loser]])
    if met.sword is loser:
        yield Message("news-sword-taken", side=winner)
    if met.helpers[winner]:
        yield Message("news-helpers-left", side=winner)
