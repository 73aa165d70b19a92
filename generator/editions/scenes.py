"""A position with what happens in it, checked by the referee and ready to be drawn."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.base.errors import BoardpressError, warn
from generator.base.messages import Message
from generator.base.settings import mistake
from generator.editions.edition import Card, Edition, Example, Rule
from generator.model.game import Move, Piece, Side, State, Violation
from generator.model.geometry import Cell
from generator.text.wording import fill


class Scene(NamedTuple):
    state: State
    moves: Sequence[Move] = ()
    """Played one after the other from the state. The picture shows where they lead."""
    forbidden: Sequence[Move] = ()
    """Each refused in the state itself."""
    dots: Sequence[Cell] = ()
    marked: Sequence[Cell] = ()
    cells: Sequence[Cell] = ()
    """The part of the board to show. Empty means all of it."""
    caption: str = ""
    shows_captures: bool = True
    choices: Sequence[Move] = ()
    """Moves to choose from, lettered, with no hint of which are legal."""
    labels: Sequence[str] = ()
    """What the moves or the choices carry. By default 1, 2, 3 or A, B, C."""
    by_side: bool = False
    """Arrows and their numbers are hollow for White and solid for Black."""
    hidden: Sequence[Piece] = ()
    """Left out of the picture, in a game whose positions cannot do without them."""
    ahead: bool = False
    """The moves are yet to come, so the picture shows the state itself."""
    close_up: bool = False
    """A rectangle round `cells` is shown, in whatever shape the page has room for."""
    named: Collection[Cell] | None = None
    """The cells that bear their names, if not all."""
    lettered: bool = False
    """Each ring bears its letter once."""
    coordinates: bool = False
    """They stand below and left of a whole board of squares."""
    roll: int = 0
    """A die that the side to move has rolled, and has yet to use."""
    without: str = ""
    """The part of the move that is left out: its "walk" or its "dice"."""
    tells_ending: bool = False
    """A strip says who has won or lost."""


def replayed(edition: Edition, state: State, moves: Sequence[Move]) -> list[State]:
    """The state before each move, then the last one."""
    states = [state]
    for move in moves:
        after = edition.game.play(states[-1], move)
        if isinstance(after, Violation):
            written = edition.notation.format_move(move)
            raise BoardpressError(Message("illegal-example", move=written, why=edition.why(after)))
        states.append(after)
    return states


def reach(edition: Edition, state: State, start: str) -> list[Cell]:
    """Where the legal moves go whose written form begins with this cell or roll."""
    game = edition.game
    firsts = (
        game.trails(state, move)[:1]
        for move in game.moves(state)
        if re.split("[ -]", edition.notation.format_move(move))[0].lower() == start.lower()
    )
    cells = sorted({trail.cells[-1] for trails in firsts for trail in trails})
    if not cells:
        side = state.turn
        raise BoardpressError(Message("no-dots", side=side, start=start))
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
        found = refusal.rule if isinstance(refusal, Violation) else Message("no-rule")
        if found != key:
            raise BoardpressError(Message("other-rule-broken", move=written, key=key, found=found))
    _check_claims(edition, example, replayed(edition, state, moves)[-1])
    caption, crop = " ".join(fill(example.caption, facts).split()), fill(example.crop, facts)
    close_up = bool(re.fullmatch(r"\w+( \w+)*", crop))
    if close_up:
        cells = tuple(map(game.grid.cell, crop.split()))
    else:
        cells = game.grid.crop(crop) if crop else ()
    words = re.findall(r"\w+", caption)
    return Scene(
        state,
        moves,
        forbidden,
        dots=reach(edition, state, example.dots) if example.dots else (),
        cells=cells,
        caption=caption,
        close_up=close_up,
        named=[cell for cell, name in enumerate(game.grid.names) if name in words],
        lettered=example.rings,
        coordinates=example.coordinates and not cells,
        roll=int(example.dots) if example.dots.isdecimal() else 0,
        without=example.without,
        tells_ending=bool(example.winner),
    )


def _check_claims(edition: Edition, example: Example, last: State) -> None:
    game = edition.game
    captured = sorted(game.grid.names[p.cell] for p in game.pieces(last) if p.captured)
    if example.captures is not None and sorted(example.captures) != captured:
        raise BoardpressError(Message("other-captures", cells=str(captured)))
    outcome = game.outcome(last)
    winner = outcome.winner.key if outcome else ""
    if example.winner != winner:
        raise BoardpressError(Message("other-example-winner", winner=winner))
    steps = {side.key: game.steps_to_go(last, side) for side in Side}
    # Editions that were written for release 1.1 count every guard.
    earlier = {side.key: game.steps_to_go(last, side, every_piece=True) for side in Side}
    if example.steps and example.steps not in (steps, earlier):
        raise BoardpressError(Message("other-steps", steps=steps))


def staged(edition: Edition, examples: Sequence[Example], *within: str) -> list[Scene]:
    """These examples, without any built-in one that a user's switches have made untrue."""
    scenes = []
    for example in examples:
        try:
            scenes.append(stage(edition, example))
        except BoardpressError as error:
            problem = mistake(edition.source, [*within, "diagrams"], error.message)
            if example not in edition.inherited:
                raise problem from None
            note = Message("diagram-left-out", problem=problem.message)
            warn(note)
    return scenes


def rule_scenes(edition: Edition, rule: Rule) -> list[Scene]:
    return staged(edition, rule.examples, "rules", rule.name)


def card_scenes(edition: Edition, card: Card, *within: str) -> list[Scene]:
    return staged(edition, card.examples, *within, card.name)


def sample_game(edition: Edition) -> tuple[list[State], list[Move]]:
    """Its states and its moves. There are none if a user's switches have made it untrue."""
    sample, game = edition.sample, edition.game
    try:
        moves = [edition.notation.parse_move(move.strip()) for move in sample.moves.split(";")]
        states = replayed(edition, game.start(Side[sample.first.upper()]), moves)
    except BoardpressError:
        return [], []
    whole = game.outcome(states[-1]) and all(0 < n <= len(moves) for n, _ in sample.frames)
    return (states, moves) if whole else ([], [])
