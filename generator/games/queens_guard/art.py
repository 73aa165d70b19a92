"""Queen's Guard: rings around a golden throne."""

from functools import cached_property
from math import inf

from generator.art import motifs
from generator.art.base import Art, Counter, Ground
from generator.art.cells import borders
from generator.drawing.shapes import Box, Group, Ink, Path, Shape, oval, polar, regular, through
from generator.games.queens_guard import characters
from generator.games.queens_guard.options import GUARDS
from generator.model.game import Piece, Side
from generator.model.geometry import THRONE, Cell, HexRings

RAYS = 36
INNER_RING = 62
"""Per cent of the throne's gold."""


class GameArt(Art):
    grid: HexRings
    near_side = Side.BLACK
    frame = 0.04
    portrait = 0.8

    def ground(self, cell: Cell) -> Ground:
        colours, ring = self.colours, self.grid.ring_of[cell]
        if cell == THRONE:
            return Ground(
                colours.gold, False, ring, motifs.placed(self._throne, 0, 0.01, 0.35), True
            )
        if ring == 1:
            return Ground(colours.gold.tinted(INNER_RING), False, ring, goal=True)
        return Ground(colours.light if ring % 2 else colours.dark, ring % 2 == 0, ring)

    @cached_property
    def _throne(self) -> Group:
        plain = self.style.theme.shading == "none"
        return characters.throne(self.colours, self.colours.paper if plain else self.colours.accent)

    def surround(self, size: float) -> list[Shape]:
        width = 2 * self.frame * size * (0.45 if self.style.line_art else 1)
        rim = borders(self.grid, self.grid.cells, lambda _: 0, size)
        return [Path(rim, None, self.colours.grid, width)]

    def scenery(self, room: Box, size: float) -> list[Shape]:
        reach, step = room.width + room.height, 360 / RAYS
        rays = [
            segment
            for n in range(RAYS)
            for segment in through(
                [(0, 0), polar(reach, (n - 0.25) * step), polar(reach, (n + 0.25) * step)],
                closed=True,
            )
        ]
        return [Path(rays, self.colours.pattern)]

    def start_mark(self, piece: Piece) -> Group:
        assert piece.side is not None
        fill, ink = self.inks(piece.side)
        edge, queen = self.colours.black, piece.kind == "queen"
        shapes: list[Shape] = (
            [Path(oval(0, 0, 0.32), self.colours.white, edge, 0.022)] if queen else []
        )
        shapes.append(Path(oval(0, 0, 0.26), fill, edge, 0.022))
        shapes.append(motifs.placed(self._badge(piece, ink), 0, 0, 0.17 if queen else 0.13))
        return Group(shapes)

    def _badge(self, piece: Piece, ink: Ink) -> Group:
        black = piece.side is Side.BLACK
        if piece.kind == "queen":
            return motifs.crown(self.colours.gold, self.colours.black, pointed=black)
        return motifs.star(ink) if black else motifs.shield(ink)

    def piece(self, piece: Piece, radius: float = inf) -> Group:
        assert piece.side is not None
        fill, ink = self.inks(piece.side)
        edge = self.colours.black
        if piece.kind == "guard":
            return Group(
                [
                    Path(oval(0, 0, 0.84), fill, edge, 0.08),
                    motifs.placed(self._badge(piece, ink), 0, 0, 0.48),
                ]
            )
        return Group(
            [
                Path(oval(0, 0, 0.96), self.colours.gold, edge, 0.08),
                Path(oval(0, 0, 0.76), fill, edge, 0.06),
                motifs.placed(self._badge(piece, ink), 0, 0.02, 0.53),
            ]
        )

    def emblem(self) -> Group:
        ground = Path(regular(6, 0.96, 30), self.colours.gold, self.colours.grid, 0.06)
        return Group([ground, motifs.placed(self._throne, 0, 0.03, 0.72)])

    def heroes(self) -> dict[str, Group]:
        cast = {
            "black-queen": characters.black_queen(self.colours, self.inks(Side.BLACK)[0]),
            "white-queen": characters.white_queen(self.colours),
        }
        for side in Side:
            tunic, ink = self.inks(side)
            badge = self._badge(Piece("guard", side, 0), ink)
            cast[f"{side.key}-guard"] = characters.guard(self.colours, tunic, badge)
        return cast

    def counters(self, cell: float) -> list[Counter]:
        # A guard's picture is smaller than its circle, and has to fill its own square.
        return [
            Counter(
                f"{side.key}-{kind}",
                cell * share,
                count,
                Group([self.piece(Piece(kind, side, 0))], scale=zoom),
            )
            for kind, share, count, zoom in (("queen", 0.84, 1, 1), ("guard", 0.675, GUARDS, 1.13))
            for side in Side
        ]
