"""One moment of a scene: what stands in each cell, and which arrows join those things."""

from collections.abc import Collection, Iterator
from copy import copy
from itertools import combinations
from math import dist
from string import ascii_uppercase
from typing import Literal, NamedTuple

from generator.art.base import Action, Art, Die, Throw
from generator.art.placing import between
from generator.editions import Edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import Move, Piece, Side, State, Trail
from generator.model.geometry import Cell


class Token(NamedTuple):
    """Something that needs room of its own in a cell."""

    cell: Cell
    role: Literal["piece", "outline", "point", "cross"]
    """An outline is where a piece was. A point is where an arrow passes or ends."""
    owner: object
    """Tells it from others in its cell. A piece's is the Piece."""


class Arrow(NamedTuple):
    stops: list[Token]
    kind: Literal["step", "lift", "push", "refused", "unseen"]
    """An unseen one has only its label."""
    label: str = ""
    counted: bool = False
    """Its steps are numbered."""
    side: Side | None = None
    """Whose ink it has, if not the usual one."""


class Tableau:
    """The moment after the scene's moves, or before them if they lie ahead."""

    def __init__(self, edition: Edition, scene: Scene, art: Art) -> None:
        self.scene, self.art, self.game = scene, art, edition.game
        self.states = replayed(edition, scene.state, scene.moves)
        self.state = self.states[0 if scene.ahead else -1]
        pieces = (piece for piece in self.game.pieces(self.state) if piece not in scene.hidden)
        self.pieces = sorted(pieces, key=lambda p: edition.registration.kind(p.kind).depth)
        self.captives = [p for p in self.pieces if p.captured and scene.shows_captures]
        self.arrows = [*self._played(), *self._refused(), *self._offered()]

    @property
    def throws(self) -> list[Throw]:
        """The dice of the one move that has been played, or else of those that are refused."""
        scene = self.scene
        if scene.roll:
            return [Throw([Die(scene.state.turn, scene.roll)])]
        if scene.ahead or len(scene.moves) > 1:
            return []
        if scene.moves:
            return list(self._action(scene.state, scene.moves[0]).throws)
        refused = (self._action(scene.state, move) for move in scene.forbidden[:1])
        return [throw for action in refused for throw in action.throws]

    def _action(self, state: State, move: Move) -> Action:
        journeys, throws = self.art.action(state, move)
        if self.scene.without == "walk":
            return Action(journeys[1:], throws[1:])
        return Action(journeys, () if self.scene.without == "dice" else throws)

    def within(self, cells: Collection[Cell], whole: Collection[Cell]) -> "Tableau":
        """What can be seen of it on these cells. Only those that are `whole` get dots."""
        part, is_seen = copy(self), any if self.scene.close_up else all
        part.pieces = [piece for piece in self.pieces if piece.cell in cells]
        part.captives = [piece for piece in self.captives if piece.cell in cells]
        part.arrows = [a for a in self.arrows if is_seen(stop.cell in cells for stop in a.stops)]
        part.scene = self.scene._replace(
            dots=[cell for cell in self.scene.dots if cell in whole],
            marked=[cell for cell in self.scene.marked if cell in whole],
        )
        return part

    def lines(self) -> list[tuple[Cell, Cell]]:
        """The two captors on either side of each captive."""
        return [line for piece in self.captives for line in self._flanks(piece.cell, piece.side)]

    def traps(self) -> list[tuple[Cell, Cell]]:
        """The two enemies that a piece is lifted from between, or may not move between."""
        if self.art.has_squares or self.captives or len(self.scene.moves) > 1:
            return []
        occupied = {piece.cell for piece in self.pieces}
        cells = [arrow.stops[0].cell for arrow in self.arrows if arrow.kind == "lift"]
        cells += [arrow.stops[-1].cell for arrow in self.arrows if arrow.kind == "refused"]
        mover = self.scene.state.turn
        return [line for c in cells if c not in occupied for line in self._flanks(c, mover)]

    def _flanks(self, cell: Cell, side: Side | None) -> Iterator[tuple[Cell, Cell]]:
        grid = self.game.grid
        enemies = [p.cell for p in self.pieces if p.side is not side]
        for one, other in combinations((c for c in grid.neighbours[cell] if c in enemies), 2):
            middle = between(grid.centres[one], grid.centres[other], 0.5)
            if dist(middle, grid.centres[cell]) < 0.01:
                yield one, other

    def _place_of(self, piece: Piece, cell: Cell) -> Token:
        """The piece itself if it is on this cell now, or else what stands for it there."""
        for shown in self.pieces:
            if (shown.kind, shown.side, shown.cell) == (piece.kind, piece.side, cell):
                return Token(cell, "piece", shown)
        gone = self.scene.moves and not self.scene.ahead and piece.side is not None
        return Token(cell, "outline" if gone else "point", piece.side)

    def _stops(self, piece: Piece, trail: Trail, owner: object) -> list[Token]:
        """All but the last."""
        first, *passed = trail.cells[:-1] or trail.cells
        points = (Token(cell, "point", (owner, step)) for step, cell in enumerate(passed))
        return [self._place_of(piece, first), *points]

    def _played(self) -> Iterator[Arrow]:
        scene, alone = self.scene, len(self.scene.moves) == 1
        numbers = [] if alone else [str(n + 1) for n in range(len(scene.moves))]
        for turn, (state, move) in enumerate(zip(self.states, scene.moves, strict=False)):
            label = "".join((scene.labels or numbers)[turn : turn + 1])
            action = self._action(state, move)
            counted = alone and bool(action.throws) and not label
            for part, (piece, trail) in enumerate(action.journeys):
                stops = self._stops(piece, trail, (turn, part))
                stops.append(self._place_of(piece, trail.cells[-1]))
                side = state.turn if scene.by_side else None
                yield Arrow(stops, trail.kind, "" if part else label, counted, side)

    def _refused(self) -> Iterator[Arrow]:
        for move in self.scene.forbidden:
            action = self.art.action(self.scene.state, move)
            for part, (piece, trail) in enumerate(action.journeys, start=1):
                stops, end = self._stops(piece, trail, (move, part)), trail.cells[-1]
                if part == len(action.journeys):
                    counted = bool(action.throws) and not self.scene.moves
                    cross = Token(end, "cross", stops[-1])
                    yield Arrow([*stops, cross], "refused", counted=counted)
                else:
                    yield Arrow([*stops, self._place_of(piece, end)], trail.kind)

    def _offered(self) -> Iterator[Arrow]:
        scene, neighbours = self.scene, self.game.grid.neighbours
        journeys = [self.art.action(scene.state, move).journeys[0] for move in scene.choices]
        # Only a legal walk has a path to draw, so paths would give the answer away.
        steps = all(
            len(trail.cells) == 2 and trail.cells[1] in neighbours[trail.cells[0]]
            for _, trail in journeys
        )
        for label, (piece, trail) in zip(scene.labels or ascii_uppercase, journeys, strict=False):
            start, end = self._place_of(piece, trail.cells[0]), trail.cells[-1]
            stops = [start, Token(end, "point", label)]
            yield Arrow(stops, "step", label) if steps else Arrow(stops[1:], "unseen", label)
