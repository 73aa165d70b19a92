"""What a lesson may ask of a board and its referee. Cells, positions and moves are as written."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from generator.analysis.analyst import analyst_for
from generator.documents.lessons.blocks import check_number
from generator.editions import Edition
from generator.editions.scenes import reach, replayed
from generator.model.game import OTHER, Side, State, Violation
from generator.model.geometry import HexRings

FACES = range(1, 7)


class Played(NamedTuple):
    """A simulated game: each side's steps to go at the start, and after every row."""

    black: list[int]
    white: list[int]

    def leader(self, row: int) -> str:
        """`black`, `white`, or nothing if they are level. An ended game keeps its last count."""
        row = min(row, len(self.black) - 1)
        if self.black[row] == self.white[row]:
            return ""
        return (Side.BLACK if self.black[row] < self.white[row] else Side.WHITE).key

    @property
    def changes_of_lead(self) -> int:
        leaders = filter(None, map(self.leader, range(len(self.black))))
        return sum(one != other for one, other in pairwise(leaders))

    @property
    def setbacks(self) -> int:
        """How often a count went up."""
        return sum(later > before for counts in self for before, later in pairwise(counts))


def state_after(edition: Edition, position: str, moves: Sequence[str] = ()) -> State:
    """Without a position, the game starts as usual with Black to move."""
    notation = edition.notation
    start = notation.parse_position(position) if position else edition.game.start(Side.BLACK)
    return replayed(edition, start, [notation.parse_move(move) for move in moves])[-1]


class Board:
    """Templates cannot reach a name that starts with an underscore."""

    def __init__(self, edition: Edition) -> None:
        self._edition, self._game, self._grid = edition, edition.game, edition.game.grid
        self.title, self.facts, self.cells = edition.title, edition.facts, self._grid.names

    def _hexagons(self) -> HexRings:
        if not isinstance(self._grid, HexRings):
            raise TypeError(self.title)
        return self._grid

    def ring(self, number: int) -> list[str]:
        return [self.cells[cell] for cell in self._hexagons().ring(number)]

    def side(self, ring: int) -> list[str]:
        """From the ring's top corner to the next one."""
        return self.ring(ring)[: ring + 1]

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

    def pieces(self) -> int:
        """How many a game starts with."""
        return len(self._game.pieces(state_after(self._edition, "")))

    def moves(self, position: str = "", after: Sequence[str] = ()) -> list[str]:
        state = state_after(self._edition, position, after)
        return [self._edition.notation.format_move(move) for move in self._game.moves(state)]

    def starting(self, position: str, start: str) -> list[str]:
        """The legal moves whose written form begins with these words."""
        return [move for move in self.moves(position) if f"{move} ".startswith(f"{start} ")]

    def straightest(self, position: str, roll: int) -> str:
        """The move with this roll that leaves the fewest steps to go."""
        side = state_after(self._edition, position).turn.key
        moves = self.starting(position, str(roll))
        return min(moves, key=lambda move: self.steps(position, [move])[side])

    def captured(self, position: str, after: Sequence[str] = ()) -> list[str]:
        pieces = self._game.pieces(state_after(self._edition, position, after))
        return [self.cells[piece.cell] for piece in pieces if piece.captured]

    def captures(self, position: str) -> list[str]:
        """The moves that capture something."""
        return [move for move in self.moves(position) if self.captured(position, [move])]

    def steps(self, position: str = "", after: Sequence[str] = ()) -> dict[str, int]:
        """Each side's steps to go."""
        state = state_after(self._edition, position, after)
        return {side.key: self._game.steps_to_go(state, side) for side in Side}

    def steps_added(self, position: str, side: str, after: Sequence[str] = ()) -> str:
        """The sum behind a side's steps to go: its queen's, then its nearest guards'."""
        ring_of = self._hexagons().ring_of
        pieces = self._game.pieces(state_after(self._edition, position, after))
        own = [piece for piece in pieces if piece.side is Side[side.upper()]]
        queen = [ring_of[piece.cell] for piece in own if piece.kind == "queen"]
        guards = sorted(ring_of[piece.cell] - 1 for piece in own if piece.kind != "queen")
        return " + ".join(map(str, queen + guards[: int(str(self.facts["guards_to_win"]))]))

    def allows(self, position: str, move: str) -> bool:
        return self._refusal(position, move) is None

    def _refusal(self, position: str, move: str) -> Violation | None:
        state = state_after(self._edition, position)
        after = self._game.play(state, self._edition.notation.parse_move(move))
        return after if isinstance(after, Violation) else None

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

    def fight(self, position: str, move: str) -> int:
        """1 if the side to move wins this fight, -1 if it loses, and 0 for a tie.

        The move stops after the dice, so the referee says who has still to push.
        """
        refusal, mover = self._refusal(position, move), state_after(self._edition, position).turn
        if refusal is None or refusal.rule not in ("push-distance", "fight-tied"):
            raise ValueError(move)
        winner = refusal.facts.get("winner")
        return 1 if winner is mover else -1 if winner is OTHER[mover] else 0

    def games(self, count: int, rows: int, seed: int) -> list[Played]:
        """Between simulated beginners, Black first."""
        for number in (count, rows):
            check_number("games", number, 1, 100)
        return [_played(self._edition, rows, seed * count + number) for number in range(count)]


def _played(edition: Edition, rows: int, seed: int) -> Played:
    game, chance = edition.game, Random(seed)
    simplest = next(iter(analyst_for(edition).policies.values()))
    state = game.start(Side.BLACK)
    states = [state]
    while len(states) <= rows and not game.outcome(state):
        for _ in Side:
            if not game.outcome(state):
                state = replayed(edition, state, [simplest(state, chance)])[-1]
        states.append(state)
    return Played(*([game.steps_to_go(each, side) for each in states] for side in Side))


def edition_of(board: Board) -> Edition:
    return board._edition
