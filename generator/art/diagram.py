"""The one diagram builder: a scene, drawn for the width at which it will be printed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_uppercase

from generator.art import art_for, marks, motifs
from generator.art.alt_text import alt_text
from generator.art.annotations import Annotations, Arrow, Locator
from generator.art.board import cells_with_names, name_alignment, name_box
from generator.art.cells import holds
from generator.art.placing import Blot, overlap
from generator.drawing.article import Figure
from generator.drawing.shapes import POINT, Box, Group, Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import CAP_HEIGHT, SHIFT
from generator.editions import Edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import Piece
from generator.model.geometry import Cell, Point

EDGE = 0.05
"""Room for the outermost line, in cell widths."""
SMALLEST_CAPITAL = 1.22
"""That of 5-point type."""
ROOM_FOR_BOTH, ROOM_FOR_A_NAME = 6.9, 4.6
"""The cell widths from which a name fits below a piece, and fits at all."""
READABLE_CAPITAL = 1.7
"""That of 7-point type."""
LARGE_BOTH, LARGE_NAME = 3.9, 2.8
"""The same in heights of a capital, for large print."""
ROOM_FOR_DETAIL = 5.0
"""The radius from which a piece is drawn as on its counter."""
SHARED = ((-0.17, 0.11, 0.82), (0.19, -0.13, 0.72), (0.24, 0.26, 0.52), (-0.24, -0.24, 0.52))
"""Where pieces that share a cell stand, and how large they are."""
RETREATS = [(x / 10, y / 10) for y in (3, 2, 1, 0, -1, -2, -3) for x in (0, -1, 1, -2, 2, -3, 3)]
"""Where else in its cell a name may stand, in cell widths from the middle."""


class Diagram:
    def __init__(
        self, edition: Edition, scene: Scene, style: Style, *, to_read: bool = False
    ) -> None:
        """`to_read` is for a diagram whose reader must copy cells' names from it."""
        self.to_read = to_read
        self.edition, self.scene, self.style = edition, scene, style
        self.art, self.game = art_for(edition, style), edition.game
        self.cells = scene.cells or self.game.grid.cells
        self.extent = self.art.extent(self.cells, EDGE)
        self._least_capital = style.least_size * POINT * CAP_HEIGHT
        self.states = replayed(edition, scene.state, scene.moves)

    @property
    def aspect(self) -> float:
        return self.extent.height / self.extent.width

    @property
    def alt(self) -> str:
        return alt_text(self.edition, self.scene, self.style.words("pages"))

    def figure(self, name: str) -> Figure:
        wide, least_width = self.extent.width > 6.5, self.extent.width * ROOM_FOR_BOTH + 0.01

        def draw(width: float) -> Page:
            return self.at_width(width)._replace(alt=self.alt)

        return Figure(name, self.scene.caption, self.alt, self.aspect, wide, draw, least_width)

    def within(self, box: Box, *, names: bool = True) -> Group:
        return self.at_width(min(box.width, box.height / self.aspect), names=names).centred(box)

    def cell_map(self, width: float) -> Page:
        """Every cell's name and nothing else, so the names can be as large as the cells allow."""
        size = width / self.extent.width
        capital = max(self._least_capital, SMALLEST_CAPITAL, min(1.9, size * 0.24))
        middle = name_box(self.art, size, capital, 0)
        shapes = cells_with_names(self.art, self.cells, size, lambda _: middle, self.cells)
        return self._page(shapes, width)

    def empty_board(self, width: float) -> Page:
        """With its names out of the way of pieces that someone else will draw."""
        size = width / self.extent.width
        low = name_box(self.art, size, size * 0.125, 0.39, self.art.label_shift)
        return self._page(cells_with_names(self.art, self.cells, size, lambda _: low), width)

    def _page(self, shapes: list[Shape], width: float) -> Page:
        size = width / self.extent.width
        origin = Group(shapes, -self.extent.x * size, -self.extent.y * size)
        return Page(width, width * self.aspect, [origin])

    def at_width(self, width: float, *, names: bool = True) -> Page:
        size = width / self.extent.width
        names = names and self.style.cell_names
        pieces = [p for p in self.scene.pieces(self.game) if p.cell in self.cells]
        arrows = [a for a in self._arrows() if all(c in self.cells for c in a.trail.cells)]
        least = self._least_capital
        if self.to_read:
            least = max(least, min(READABLE_CAPITAL, size / LARGE_BOTH * 0.85))
        both = names and size >= max(ROOM_FOR_BOTH, LARGE_BOTH * least)
        alone = names and size >= max(ROOM_FOR_A_NAME, LARGE_NAME * least)
        busy = (
            {p.cell for p in pieces}
            | {c for a in arrows for c in a.trail.cells}
            | {*self.scene.dots}
        )
        featured = {cell for cell in self.cells if self.art.feature(cell)}
        occupied = {piece.cell for piece in pieces}
        covered = occupied.union(self.scene.dots)
        bare = covered if self.art.features_give_way else set()
        # A picture that a mark would hide is treated as a piece: arrows stop short of it.
        standing = (featured & busy) - covered if self.art.features_give_way else set()
        busy |= featured
        capital = max(SMALLEST_CAPITAL, least, size * (0.15 if self.style.large_print else 0.125))
        low = name_box(
            self.art,
            size,
            capital,
            (0.43 if self.art.label_shift else 0.455) - capital / size / 2,
            self.art.label_shift,
        )
        middle = name_box(self.art, size, capital, 0)

        below = set(self.cells) if both and not self.to_read else busy if both else set()
        usual = {
            c: low if c in below else middle
            for c in self.cells
            if c in below or (alone and c not in busy)
        }
        written = {cell: self._written(cell, box, size) for cell, box in usual.items()}

        # A piece gives up whatever room a larger name needs.
        squeeze = max(0, least - size * 0.125) / 2

        def at(cell: Cell) -> Point:
            x, y = self.art.centre(cell, size)
            return x, y - (size * 0.085 + squeeze if both else 0)

        radius = size * 0.335 - squeeze if both else size * 0.42
        notes = Annotations(self.style, self.game.grid, at, size, occupied | standing, written)
        notes.spots += [place for _, place in self._counts(pieces, at, radius)]
        self._annotate(notes, arrows)
        marked = [*notes.spots, *notes.lines]

        def place(cell: Cell) -> Box | None:
            """A name that no mark could avoid moves aside, or goes rather than be half hidden."""
            if cell not in usual or not overlap(marked, [written[cell]]):
                return usual.get(cell)
            others = [*marked, *[Blot(at(cell), radius)] * (cell in occupied)]
            boxes = (name_box(self.art, size, capital, y, x) for x, y in RETREATS)
            x, y = self.art.centre(cell, size)
            for box in boxes:
                ink = self._written(cell, box, size)
                inside = holds(self.game.grid, size * 0.94, ink._replace(x=ink.x - x, y=ink.y - y))
                if inside and not overlap(others, [ink]):
                    return box
            return None

        board, labels = cells_with_names(
            self.art, self.cells, size, place, bare, marked=self.scene.dots
        )
        caught = self._caught(pieces) if self.scene.shows_captures else []
        bursts = [marks.burst(self.style, at(c), radius * 0.86, written.get(c)) for c in caught]
        shapes: list[Shape] = [
            board,
            Group(bursts, layer="markers"),
            labels,
            Group(list(self._pieces(pieces, at, radius)), layer="pieces"),
            Group(notes.shapes, layer="annotations"),
        ]
        return self._page(shapes, width)

    def _written(self, cell: Cell, box: Box, size: float) -> Box:
        """What a cell's name covers of the board, when it is set in this box."""
        x, y = self.art.centre(cell, size)
        name = self.game.grid.names[cell]
        width = self.style.type.width(name, box.height / CAP_HEIGHT / POINT, "bold")
        spare = (box.width - width) * SHIFT[name_alignment(box, size)]
        return Box(x + box.x + spare, y + box.y, width, box.height)

    def _caught(self, pieces: Sequence[Piece]) -> list[Cell]:
        """Pieces that are captured now, or will be where they stand when the moves are made."""
        later = {(p.cell, p.side) for p in self.game.pieces(self.states[-1]) if p.captured}
        return [p.cell for p in pieces if p.captured or (p.cell, p.side) in later]

    def _pieces(self, pieces: Sequence[Piece], at: Locator, radius: float) -> Iterator[Shape]:
        def order(piece: Piece) -> tuple[Cell, int]:
            return piece.cell, self.edition.registration.kind(piece.kind).depth

        picture = self.art.piece if radius >= ROOM_FOR_DETAIL else self.art.small_piece
        for cell, group in groupby(sorted(pieces, key=order), key=lambda piece: piece.cell):
            here, (x, y) = list(group), at(cell)
            sharing = [piece for piece in here if piece.number <= 1]
            spots = SHARED if len(sharing) > 1 else ((0, 0, 1),)
            for piece, (dx, dy, share) in reversed(list(zip(sharing, spots, strict=False))):
                place = x + dx * radius * 2.6, y + dy * radius * 2.6
                yield motifs.placed(picture(piece), *place, radius * share)
        for piece, corner in self._counts(pieces, at, radius):
            yield motifs.placed(self.art.piece(piece), *corner.at, corner.radius)

    def _counts(
        self, pieces: Sequence[Piece], at: Locator, radius: float
    ) -> Iterator[tuple[Piece, Blot]]:
        """A piece that shows a count stands in a corner of its cell."""
        reach = 1.09 * marks.badge_radius(self.style, max(1.3, radius * 0.45))
        out, ways = 0.6 * reach + 0.42 * radius, dict[Cell, int]()
        for piece in (piece for piece in pieces if piece.number > 1):
            (x, y), way = at(piece.cell), ways.get(piece.cell, -1)
            ways[piece.cell] = 1
            yield piece, Blot((x + way * out, y - out), reach)

    def _arrows(self) -> Iterator[Arrow]:
        scene = self.scene
        counted = [str(n + 1) * (len(scene.moves) > 1) for n in range(len(scene.moves))]
        labels = scene.labels or counted
        for label, state, move in zip(labels, self.states, scene.moves, strict=False):
            side = state.turn if scene.by_side else None
            for place, trail in enumerate(self.game.trails(state, move)):
                yield Arrow(trail, "" if place else label, False, side=side)
        for move in scene.forbidden:
            trails = self.game.trails(scene.state, move)
            yield from (
                Arrow(trail, "", place == len(trails) - 1) for place, trail in enumerate(trails)
            )
        choices = [self.game.trails(scene.state, move)[0] for move in scene.choices]
        # Only a legal walk has a path to draw, so paths would give the answer away.
        steps = all(
            trail.cells[-1] in self.game.grid.neighbours[trail.cells[0]] and len(trail.cells) == 2
            for trail in choices
        )
        for letter, trail in zip(ascii_uppercase, choices, strict=False):
            yield Arrow(trail, letter, False, steps)

    def _annotate(self, notes: Annotations, arrows: list[Arrow]) -> None:
        sharing = Counter(p.cell for p in self.game.pieces(self.scene.state) if p.number <= 1)
        notes.crowded = {cell for cell, count in sharing.items() if count > 1}
        visited = notes.occupied.union(*(arrow.trail.cells for arrow in arrows))
        for cell in self.cells if arrows else ():
            if cell not in visited and self.art.feature(cell):
                notes.keep_off(cell)
        crossed = {cell for arrow in arrows if arrow.forbidden for cell in arrow.trail.cells}
        for cell in self.scene.marked:
            if cell in self.cells and cell not in crossed:
                notes.ring(cell)
        for cell in self.scene.dots:
            if cell in self.cells:
                notes.dot(cell)
        notes.add(arrows)
