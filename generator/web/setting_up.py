"""The figure editor."""

import re
from collections.abc import Sequence
from typing import Literal, TypedDict

from generator.analysis.analyst import analyst_for
from generator.analysis.setting_up import Setup, key_of
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.jobs.play import GameInPlay
from generator.model.game import Side, State, Violation
from generator.web.boards import ShownPosition, piece_name, piece_picture, position
from generator.web.calls import call


class Edit(TypedDict, total=False):
    place: tuple[int, int]
    """The number of a spare piece, and a cell."""
    move: tuple[int, int]
    erase: int
    empty: Literal[True]
    turn: str


class Spare(TypedDict):
    name: str
    picture: str


class Arranged(TypedDict):
    position: ShownPosition
    hidden: list[str]
    turn: str
    spares: list[Spare]
    examples: dict[str, str]
    """For each kind of mark, one that suits this position."""


@call
def arrange(
    game: str, edition: str, start: str, hidden: Sequence[str] = (), edit: Edit | None = None
) -> Arranged:
    chosen, state, _ = GameInPlay.of(game, edition, start, [])
    setup = _edited(Setup(chosen, state, frozenset(hidden)), edit or {})
    # The notation refuses what no position can be, such as a guard on the throne.
    state = chosen.notation.parse_position(chosen.notation.format_position(setup.state))
    left_out = [piece for piece in chosen.game.pieces(state) if key_of(piece) in setup.hidden]
    return {
        "position": position(chosen, Scene(state, hidden=left_out)),
        "hidden": sorted(setup.hidden),
        "turn": state.turn.key,
        "spares": [
            {"name": piece_name(piece), "picture": piece_picture(chosen, piece)}
            for piece in analyst_for(chosen).coach.spares
        ],
        "examples": _examples(chosen, state),
    }


def _edited(setup: Setup, edit: Edit) -> Setup:
    if "place" in edit:
        number, cell = edit["place"]
        return setup.placed(analyst_for(setup.edition).coach.spares[number]._replace(cell=cell))
    if "move" in edit:
        return setup.moved(*edit["move"])
    if "erase" in edit:
        return setup.erased(edit["erase"])
    if "turn" in edit:
        return setup.handed_to(Side[edit["turn"].upper()])
    return setup.emptied() if "empty" in edit else setup


def _examples(edition: Edition, state: State) -> dict[str, str]:
    """From the first move that goes somewhere. Without one, they are of the usual start."""
    game, notation, grid = edition.game, edition.notation, edition.game.grid
    move = next((game.plain(move) for move in game.moves(state) if game.trails(state, move)), None)
    if move is None:
        return _examples(edition, game.start(Side.WHITE))
    text, (origin, *_, target) = notation.format_move(move), game.trails(state, move)[0].cells
    nearest = sorted(grid.cells, key=lambda cell: grid.distance(origin, cell))[1:]
    others = (re.sub(rf"\b{grid.names[target]}\b", grid.names[cell], text) for cell in nearest)
    refused = (t for t in others if isinstance(game.play(state, notation.parse_move(t)), Violation))
    return {
        "moves": text,
        "forbidden": next(refused, ""),
        "dots": re.split("[ -]", text)[0],
        "ringed": f"{grid.names[origin]} {grid.names[target]}",
        "crop": f"{grid.names[origin]}+2",
    }
