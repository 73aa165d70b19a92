"""A position with what happens in it, checked by the referee and ready to be drawn."""

import re
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.editions.edition import Edition, Example, Rule
from generator.errors import BoardpressError, BoardpressWarning
from generator.game import Side, Violation
from generator.geometry import Cell
from generator.settings import mistake
from generator.wording import fill


class Scene(NamedTuple):
    state: Any
    moves: Sequence[Any] = ()
    """Played one after the other from the state."""
    forbidden: Sequence[Any] = ()
    """Each refused in the state itself."""
    dots: Sequence[Cell] = ()
    marked: Sequence[Cell] = ()
    cells: Sequence[Cell] = ()
    """The part of the board to show. Empty means all of it."""
    caption: str = ""
    shows_captures: bool = True
    choices: Sequence[Any] = ()
    """Moves to choose from, lettered, with no hint of which are legal."""


def replayed(edition: Edition, state: Any, moves: Sequence[Any]) -> list[Any]:
    """The state before each move, then the last one."""
    states = [state]
    for move in moves:
        after = edition.game.play(states[-1], move)
        if isinstance(after, Violation):
            written = edition.notation.format_move(move)
            raise BoardpressError(f"{written} is illegal. {edition.why(after)}")
        states.append(after)
    return states


def reach(edition: Edition, state: Any, start: str) -> list[Cell]:
    """Where the legal moves go whose written form begins with this cell or roll."""
    game = edition.game
    firsts = (
        game.trails(state, move)[:1]
        for move in game.moves(state)
        if re.split("[ -]", edition.notation.format_move(move))[0].lower() == start.lower()
    )
    cells = sorted({trail.cells[-1] for trails in firsts for trail in trails})
    if not cells:
        side = game.to_move(state).label
        raise BoardpressError(f"No legal move of {side} begins with {start}, so there are no dots.")
    return cells


def stage(edition: Edition, example: Example) -> Scene:
    """Replay an example, and refuse it if the referee disagrees with anything that it claims."""
    game, notation, facts = edition.game, edition.notation, edition.facts
    position = fill(example.position, facts)
    state = notation.parse_position(position) if position else game.start(Side.WHITE)
    lead_in, moves, forbidden = (
        [notation.parse_move(fill(move, facts)) for move in written]
        for written in (example.after, example.moves, example.forbidden)
    )
    state = replayed(edition, state, lead_in)[-1]
    for move, (written, key) in zip(forbidden, example.forbidden.items(), strict=True):
        refusal = game.play(state, move)
        found = refusal.rule if isinstance(refusal, Violation) else "no rule"
        if found != key:
            raise BoardpressError(f"{written} is said to break {key}, but it breaks {found}.")
    _check_claims(edition, example, replayed(edition, state, moves)[-1])
    return Scene(
        state,
        moves,
        forbidden,
        dots=reach(edition, state, example.dots) if example.dots else (),
        cells=game.grid.crop(fill(example.crop, facts)) if example.crop else (),
        caption=" ".join(fill(example.caption, facts).split()),
    )


def _check_claims(edition: Edition, example: Example, last: Any) -> None:
    game = edition.game
    captured = sorted(game.grid.names[p.cell] for p in game.pieces(last) if p.captured)
    if example.captures is not None and sorted(example.captures) != captured:
        raise BoardpressError(f"The captured pieces at the end are {captured}. Correct `captures`.")
    outcome = game.outcome(last)
    winner = outcome.winner.key if outcome else ""
    if example.winner != winner:
        raise BoardpressError(f'The moves end with winner = "{winner}". Correct `winner`.')
    steps = {side.key: game.steps_to_go(last, side) for side in Side}
    if example.steps and example.steps != steps:
        raise BoardpressError(f"The steps to go are {steps}. Correct `steps`.")


def staged(edition: Edition, examples: Sequence[Example], *within: str) -> list[Scene]:
    """These examples, without any built-in one that a user's switches have made untrue."""
    scenes = []
    for example in examples:
        try:
            scenes.append(stage(edition, example))
        except BoardpressError as error:
            problem = mistake(edition.source, [*within, "diagrams"], str(error))
            if example not in edition.inherited:
                raise problem from None
            note = f"{problem} This built-in diagram does not fit your switches, and is left out."
            warnings.warn(note, BoardpressWarning, stacklevel=1)
    return scenes


def rule_scenes(edition: Edition, rule: Rule) -> list[Scene]:
    return staged(edition, rule.examples, "rules", rule.name)
