"""Setting up a position by hand, for a figure."""

from typing import TypedDict

from generator.analysis.analyst import analyst_for
from generator.editions.scenes import Scene
from generator.model.game import Side
from generator.web.boards import ShownPosition, piece_name, piece_picture, position
from generator.web.calls import call
from generator.web.playing import GameInPlay


class Spare(TypedDict):
    name: str
    picture: str


class Arrangement(TypedDict):
    position: ShownPosition
    turn: str
    spares: list[Spare]


@call
def arrange(
    game: str, edition: str, start: str, spare: int = 0, cell: int | None = None, turn: str = ""
) -> Arrangement:
    """The position, after putting a spare piece on a cell or handing the turn to a side."""
    chosen, state, _ = GameInPlay.of(game, edition, start, [])
    coach, notation = analyst_for(chosen).coach, chosen.notation
    if cell is not None:
        state = coach.set_down(state, coach.spares[spare]._replace(cell=cell))
    if turn:
        state = coach.handed_to(state, Side[turn.upper()])
    state = notation.parse_position(notation.format_position(state))
    return {
        "position": position(chosen, Scene(state)),
        "turn": state.turn.key,
        "spares": [
            {"name": piece_name(piece), "picture": piece_picture(chosen, piece)}
            for piece in coach.spares
        ],
    }
