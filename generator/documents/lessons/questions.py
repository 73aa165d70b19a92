"""What a lesson may ask of a board and its referee. Cells, positions and moves are as written."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from generator.analysis.analyst import analyst_for
from generator.documents.lessons.blocks import CROSS, TICK, check_number
from generator.editions import Edition
from generator.editions.scenes import reach, replayed
from generator.model.game import Side, State, Violation
from generator.model.geometry import HexRings

FACES = range(1, 7)
FIGHT_RULES = ("push-distance", "fight-tied")


class SimulatedGame(NamedTuple):
    black: list[int]
    """Steps to go, at the start and after each of the first rounds."""
    white: list[int]
    leader_won: bool | None
    """Whether the side that was ahead after those went on to win. None for a tie."""

    @property
    def changes_of_lead(self) -> int:
        ahead = (
            ours < theirs
            for ours, theirs in zip(self.black, self.white, strict=True)
            if ours != theirs
        )
        return sum(before != later for before, later in pairwise(ahead))

    @property
    def setbacks(self) -> int:
        """How often Black's count went up."""
        return sum(later > before for before, later in pairwise(self.black))


def state_after(edition: Edition, position: str, moves: Sequence[str] = ()) -> State:
    """Without a position, the game starts as usual with Black to move."""
    notation = edition.notation
    start = notation.parse_position(position) if position else edition.game.start(Side.BLACK)
    return replayed(edition, start, [notation.parse_move(move) for move in moves])[-1]


class LessonBoard:
    """Templates cannot reach a name that starts with an underscore."""

    def __init__(self, edition: Edition) -> None:
        self._edition, self._game, self._grid = edition, edition.game, edition.game.grid
        self.title, self.facts, self.cells = edition.title, edition.facts, self._grid.names

    def _hexagons(self) -> HexRings:
        if not isinstance(self._grid, HexRings):
            raise TypeError(self.title)
        return self._grid

    def ring(self, number: int) -> list[str]:
        """Clockwise from its top corner."""
        return [self.cells[cell] for cell in self._hexagons().ring(number)]

    def spoke(self, corner: int) -> dict[str, str]:
        """The cells from the throne out to a corner, from 1 to 6, each with its ring's letter."""
        rings = range(1, self._hexagons().rings + 1)
        return {self.ring(n)[(corner - 1) * n]: HexRings.letter(n) for n in rings}

    def slices(self, *numbers: int) -> list[str]:
        """The cells of these sixths of the board, which are numbered clockwise from 1."""
        return [
            name
            for ring in range(1, self._hexagons().rings + 1)
            for place, name in enumerate(self.ring(ring))
            if place // ring + 1 in numbers
        ]

    def never_between(self) -> list[str]:
        """The cells that have no two neighbours on opposite sides."""
        lines = self._hexagons().lines
        return [name for name, pairs in zip(self.cells, lines, strict=True) if not pairs]

    def distance(self, start: str, end: str) -> int:
        return self._grid.distance(self._grid.cell(start), self._grid.cell(end))

    def away(self, start: str, steps: int) -> list[str]:
        return [name for name in self.cells if self.distance(start, name) == steps]

    def routes(self, start: str, avoiding: Collection[str] = ()) -> dict[str, int]:
        """For every cell, how many shortest routes join it to this one."""
        counts = {start: 1}
        for name in sorted(self.cells, key=lambda name: self.distance(start, name))[1:]:
            nearer = self.nearer(name, start)
            counts[name] = 0 if name in avoiding else sum(counts[cell] for cell in nearer)
        return counts

    def nearer(self, cell: str, goal: str) -> list[str]:
        """The cell's neighbours that are a step nearer the goal."""
        around = (self.cells[near] for near in self._grid.neighbours[self._grid.cell(cell)])
        return [near for near in around if self.distance(near, goal) < self.distance(cell, goal)]

    def route(self, start: str, goal: str) -> list[str]:
        """One of the shortest."""
        cells = [start]
        while cells[-1] != goal:
            cells.append(self.nearer(cells[-1], goal)[0])
        return cells

    def moves(self, position: str = "", after: Sequence[str] = (), start: str = "") -> list[str]:
        """The legal ones, or those of them whose written form has this start."""
        state = state_after(self._edition, position, after)
        written = map(self._edition.notation.format_move, self._game.moves(state))
        return [move for move in written if move.startswith(start)]

    def straightest(self, position: str, roll: int) -> str:
        """The move with this roll that leaves the fewest steps to go."""
        side = state_after(self._edition, position).turn.key
        moves = self.moves(position, start=str(roll))
        return min(moves, key=lambda move: self.steps(position, [move])[side])

    def captured(self, position: str, after: Sequence[str] = ()) -> list[str]:
        pieces = self._game.pieces(state_after(self._edition, position, after))
        return [self.cells[piece.cell] for piece in pieces if piece.captured]

    def captures(self, position: str = "") -> list[str]:
        """The moves that capture something."""
        return [move for move in self.moves(position) if self.captured(position, [move])]

    def steps(self, position: str = "", after: Sequence[str] = ()) -> dict[str, int]:
        """Each side's steps to go."""
        state = state_after(self._edition, position, after)
        return {side.key: self._game.steps_to_go(state, side) for side in Side}

    def steps_each(self, position: str, side: str, after: Sequence[str] = ()) -> list[int]:
        """What adds up to a side's steps to go: its queen's, then its nearest guards'."""
        ring_of = self._hexagons().ring_of
        pieces = self._game.pieces(state_after(self._edition, position, after))
        own = [piece for piece in pieces if piece.side is Side[side.upper()]]
        queen = [ring_of[piece.cell] for piece in own if piece.kind == "queen"]
        guards = sorted(ring_of[piece.cell] - 1 for piece in own if piece.kind != "queen")
        return queen + guards[: int(str(self.facts["guards_to_win"]))]

    def reach(self, position: str, start: object) -> list[str]:
        """Where the moves go that begin with this cell or roll."""
        cells = reach(self._edition, state_after(self._edition, position), str(start))
        return [self.cells[cell] for cell in cells]

    def strides(self, position: str) -> list[int]:
        """How many steps the side to move walks, for each face of the die."""
        state, longest = state_after(self._edition, position), dict.fromkeys(FACES, 0)
        for move in self._game.moves(state):
            face = int(self._edition.notation.format_move(move).split()[0])
            for walk in self._game.trails(state, move)[:1]:
                longest[face] = max(longest[face], len(walk.cells) - 1)
        return list(longest.values())

    def fights(self, position: str, walk: str) -> list[str]:
        """A tick, a cross or `=` for the side that walks into a fight, for each fall of two dice.

        The move stops after the dice, so the referee refuses it and says who has still to push.
        """
        state, marks = state_after(self._edition, position), []
        for mine, theirs in product(FACES, repeat=2):
            move = self._edition.notation.parse_move(f"{walk} fight {mine} {theirs}")
            refusal = self._game.play(state, move)
            if not isinstance(refusal, Violation) or refusal.rule not in FIGHT_RULES:
                raise ValueError(walk)
            winner = refusal.facts.get("winner")
            marks.append("=" if winner is None else TICK if winner is state.turn else CROSS)
        return marks

    def games(self, count: int, rounds: int, seed: int) -> list[SimulatedGame]:
        """Between beginners, who are measured for some rounds and then play on until the bell."""
        for number in (count, rounds):
            check_number("games", number, 1, 100)
        chance = Random(seed)
        return [_simulated(self._edition, rounds, chance) for _ in range(count)]


def _simulated(edition: Edition, rounds: int, chance: Random) -> SimulatedGame:
    game, analyst = edition.game, analyst_for(edition)
    beginner, states = next(iter(analyst.policies.values())), [game.start(Side.BLACK)]
    for _ in range(2 * max(rounds, analyst.lesson_rows)):
        moves = [] if game.outcome(states[-1]) else [beginner(states[-1], chance)]
        states.append(replayed(edition, states[-1], moves)[-1])
    black, white = ([game.steps_to_go(state, side) for state in states[::2]] for side in Side)
    early, late = white[rounds] - black[rounds], white[-1] - black[-1]
    if outcome := game.outcome(states[-1]):
        late = 1 if outcome.winner is Side.BLACK else -1
    leader_won = (early > 0) == (late > 0) if early and late else None
    return SimulatedGame(black[: rounds + 1], white[: rounds + 1], leader_won)


def edition_of(board: LessonBoard) -> Edition:
    return board._edition
