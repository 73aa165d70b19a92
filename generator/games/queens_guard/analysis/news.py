"""What happened in a turn of Queen's Guard, sentence by sentence."""

from collections.abc import Iterator

from generator.base.messages import Message
from generator.games.queens_guard.rules import PASS, Move, Rules, State
from generator.model.game import OTHER


def news(game: Rules, state: State, move: Move) -> Iterator[Message]:
    side, names = state.turn, game.grid.names
    if move == PASS:
        yield Message("news-passed", side=side)
        return
    before, after = game.pieces(state), game.after(state, move)
    key = "news-rescued" if game.bit[move.origin] & game.captured(state) else "news-stepped"
    yield Message(key, side=side, origin=names[move.origin], cell=names[move.target])
    for piece in game.pieces(after):
        if piece.captured and piece not in before:
            yield Message(f"news-{piece.kind}-captured", loser=piece.side, cell=names[piece.cell])
    if outcome := game.outcome(after):
        loser = OTHER[outcome.winner]
        guards = {p.cell for p in game.pieces(after) if p.side is loser and p.kind == "guard"}
        if guards.issuperset(game.grid.ring(1)):
            yield Message("news-locked-out", loser=loser)
        else:
            yield Message("news-crowned", side=outcome.winner, count=game.options.guards_to_win)
