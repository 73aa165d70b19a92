"""The one diagram builder: a scene, drawn for the width at which it will be printed."""

from collections.abc import Sequence

from generator.art import art_for, tray
from generator.art.alt_text import alt_text
from generator.art.base import Throw
from generator.art.board import tiles
from generator.art.framing import EDGE, framed, window_round
from generator.art.naming import Names
from generator.art.overlay import Overlay
from generator.art.tableau import Tableau
from generator.drawing.article import Figure
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, rectangle, through
from generator.drawing.style import Style
from generator.drawing.type import CAP_HEIGHT
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece
from generator.model.geometry import Cell

CLOSE_UP = 0.68
"""Its height over its width, where the page leaves that open."""
CORNER = 1.8
"""The radius of a close-up's corners."""
ROOM_FOR_BOTH = 3.9
"""In heights of a capital: the cell width from which a name fits below a piece."""


class Diagram:
    def __init__(
        self, edition: Edition, scene: Scene, style: Style, *, to_read: bool = False
    ) -> None:
        """`to_read` is for a diagram whose reader must copy cells' names from it."""
        self.edition, self.scene, self.style, self.to_read = edition, scene, style, to_read
        self.art = art_for(edition, style)
        self.tableau = Tableau(edition, scene, self.art)
        self.cells = scene.cells or edition.game.grid.cells
        self.extent = self.art.extent(self.cells, EDGE)
        if scene.close_up:
            self.extent = window_round(self.art, self.cells, CLOSE_UP)
        self._margin = 0.06 * self.extent.width if scene.coordinates and self.art.has_squares else 0
        if self._margin:
            x, y, width, height = self.extent
            self.extent = Box(x - self._margin, y, width + self._margin, height + self._margin)
        self._least_capital = style.least_size * POINT * CAP_HEIGHT
        self._tray = self.tableau.throws or self._ending()

    @property
    def aspect(self) -> float:
        return self.extent.height / self.extent.width + (tray.SHARE if self._tray else 0)

    @property
    def alt(self) -> str:
        in_view = self._cells_in(self.extent, 0) if self.scene.close_up else self.cells
        shown = [piece for piece in self.tableau.pieces if piece.cell in in_view]
        scene = self.scene._replace(cells=in_view) if self.scene.close_up else self.scene
        return alt_text(self.edition, scene, shown, self.style.words("pages"))

    def figure(self, name: str) -> Figure:
        def draw(width: float) -> Page:
            return self.at_width(width)._replace(alt=self.alt)

        wide = self.extent.width > 6.5 and not self.scene.close_up
        least_width = self.extent.width * ROOM_FOR_BOTH * self._least_capital + 0.01
        return Figure(
            name, self.scene.caption, self.alt, self.aspect, wide, draw, least_width, self.within
        )

    def within(self, box: Box, *, names: bool = True) -> Group:
        """A close-up fills the box. Without `names` there is no tray either."""
        if not self.scene.close_up:
            aspect = self.aspect if names else self.extent.height / self.extent.width
            return self.at_width(min(box.width, box.height / aspect), names=names).centred(box)
        throws = self._tray if names else []
        return self._drawn(*framed(self.art, self.cells, throws, box), names=names)

    def at_width(self, width: float, *, names: bool = True) -> Page:
        view = Box(0, 0, width, width * self.extent.height / self.extent.width)
        strip = Box(0, view.bottom, width, tray.SHARE * width if names and self._tray else 0)
        return Page(width, strip.bottom, [self._drawn(self.extent, view, strip, names=names)])

    def cell_map(self, width: float) -> Page:
        """Every cell's name and nothing else, so the names can be as large as the cells allow."""
        size, type_ = width / self.extent.width, self.style.type
        boxes = {c: Box(*self.art.centre(c, size), 0, 0).inset(-size / 2, -1) for c in self.cells}
        type_size = self.style.legible(min(1.9, size * 0.24) / CAP_HEIGHT / POINT)
        labels: list[Shape] = [
            type_.label(self.art.grid.names[cell], box, type_size, "bold")
            for cell, box in boxes.items()
        ]
        board = tiles(self.art, self.cells, size, plain=self.cells, featureless=self.cells)
        origin = -self.extent.x * size, -self.extent.y * size
        shapes = Group([board, Group(labels, layer="labels")], *origin)
        return Page(width, width * self.aspect, [shapes])

    def _ending(self) -> list[Throw]:
        """Whether the last move wins or loses, or with no move, who has won."""
        states = self.tableau.states
        outcome = self.edition.game.outcome(states[-1])
        if not (self.scene.tells_ending and outcome and outcome.winner is not None):
            return []
        side = states[-2].turn if self.scene.moves else outcome.winner
        queen = Piece(self.edition.registration.pieces[0].name, side, 0)
        say = self.style.words("guide")
        if side is outcome.winner:
            return [Throw([queen, say(f"{side.key}-wins")], ending="won")]
        return [Throw([queen, say(f"{side.key}-loses")], ending="lost")]

    def _cells_in(self, window: Box, reach: float) -> Sequence[Cell]:
        """Those whose middles are within `reach` of it."""
        room, centres = window.inset(-reach), self.art.grid.centres
        return [
            cell
            for cell, (x, y) in enumerate(centres)
            if room.x < x < room.right and room.y < y < room.bottom
        ]

    def _drawn(self, window: Box, view: Box, strip: Box, *, names: bool) -> Group:
        """The window on the board goes into `view`, and the tray into `strip`."""
        size, colours = view.width / window.width, self.style.colours
        board = self._board(window, size, names=names)
        shapes: list[Shape] = [Group(board, view.x - window.x * size, view.y - window.y * size)]
        below = [tray.tray(self.art, self._tray, strip)] if strip.height else []
        if not self.scene.close_up:
            return Group([*shapes, *below])
        both = Box(view.x, view.y, strip.right - view.x, strip.bottom - view.y)
        weight = 1.6 * self.style.lines.fine
        inside: list[Shape] = [
            Path(rectangle(view), colours.wash),
            Group(shapes, clip=view),
            *below,
        ]
        # The cut edge lies under the frame's line, so that no fringe shows.
        edge = both.inset(weight / 2)
        # Renderers smooth a curved cut with grey, which line art must not have.
        radius = 0 if self.style.line_art else min(CORNER, 0.05 * both.width) - weight / 2
        frame = rectangle(edge, radius)
        if below:
            frame += through([(strip.x, strip.y), (view.right, view.bottom)])
        return Group(
            [
                Group(inside, clip=edge, rounding=radius),
                Group([Path(frame, None, colours.grid, weight)], layer="annotations"),
            ]
        )

    def _board(self, window: Box, size: float, *, names: bool) -> list[Shape]:
        scene, style = self.scene, self.style
        view = Box(*(length * size for length in window))
        reach = max(x for x, _ in self.art.grid.corners) - 0.01
        cells = self._cells_in(window, reach) if scene.close_up else self.cells
        whole = self._cells_in(window, -0.3) if scene.close_up else self.cells
        capital = max(self._least_capital, size * (0.15 if style.large_print else 0.125))
        all_named = names and style.cell_names and scene.named is None
        roomy = all_named and size >= ROOM_FOR_BOTH * capital
        # A piece gives up whatever room its cell's name needs.
        radius = (0.9 * size - capital) / 2 - 0.03 * size if roomy else 0
        tableau = self.tableau.within(cells, whole)
        overlay = Overlay(tableau, size, radius, capital / 2 + 0.02 * size if roomy else 0)
        written = Names(overlay, capital, view)
        if all_named:
            ends = {arrow.stops[end].cell for arrow in tableau.arrows for end in (0, -1)}
            needed = ends.union(piece.cell for piece in tableau.captives) if roomy else set()
            written.write(whole, needed, low=roomy and not self.to_read)
        elif names and style.cell_names and scene.named:
            named = [cell for cell in whole if cell in scene.named]
            written.write(named, named, low=False)
        if names and scene.lettered:
            written.letter_rings(whole)
        if names and self._margin:
            written.coordinates(self._margin * size)
        marked = {stop.cell for arrow in tableau.arrows for stop in arrow.stops}.union(scene.dots)
        clear = {cell: [box] for cell, box in written.boxes.items()}
        return [
            tiles(self.art, cells, size, plain=marked, names=clear),
            Group(overlay.under, layer="markers"),
            Group(written.on_cells, layer="labels"),
            overlay.pieces(),
            Group([*overlay.over, *written.on_tags], layer="annotations"),
        ]
