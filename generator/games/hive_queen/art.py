"""Hive Queen: a meadow between two hives, with ants marching round its edge."""

from itertools import product

from generator.art import motifs
from generator.art.base import Art, Counter
from generator.drawing.shapes import POINT, Box, Group, Ink, Path, Shape, line, oval, polar, regular
from generator.games.hive_queen.options import FACES, MOST_HELPERS
from generator.games.hive_queen.rules import HIGH_ROLL, Rules
from generator.model.game import Piece, Side
from generator.model.geometry import Cell, Squares

SPINNER = 46.0


class GameArt(Art):
    game: Rules  # type: ignore[assignment]
    grid: Squares
    near_side = Side.WHITE
    label_shift = -0.33

    @property
    def frame(self) -> float:  # type: ignore[override]
        return 0.03 * self.grid.size

    def is_shaded(self, cell: Cell) -> bool:
        return sum(divmod(cell, self.grid.size)) % 2 == 0

    def zone(self, cell: Cell) -> int:
        return cell in self.game.hill or 2 * (cell in self.game.hives or cell in self.game.nests)

    def special_fill(self, cell: Cell) -> Ink | None:
        return self.colours.gold if self.zone(cell) else None

    def feature(self, cell: Cell) -> Group | None:
        colours = self.colours
        if cell in self.game.hives:
            # Large names take more of the square's corners.
            y, size = (-0.05, 0.32) if self.style.large_print else (-0.11, 0.41)
            return motifs.placed(motifs.hive(colours.light, colours.grid), 0, y, size)
        if cell in self.game.nests:
            ant = motifs.ant(colours.grid)
            ring = [motifs.placed(ant, *polar(0.25, a), 0.11, a) for a in (0, 72, 144, 216, 288)]
            hole = Path(oval(0, 0, 0.09), colours.grid)
            return Group([Path(oval(0, 0, 0.38), colours.light), hole, *ring], 0, -0.02, 0.84)
        if cell in self.game.hill:
            x, y = self.grid.centres[cell]
            terraces = ((0.36 + 0.74 * abs(x), colours.dark), (0.2 + 0.5 * abs(x), colours.light))
            slopes = [Path(oval(-x, -y, r), fill, colours.grid, 0.014) for r, fill in terraces]
            return Group(slopes, clip=Box(-0.49, -0.49, 0.98, 0.98))
        return None

    def surround(self, size: float) -> list[Shape]:
        half, frame = self.grid.size * size / 2, self.frame * size
        outer = Box(-half, -half, 2 * half, 2 * half).inset(-frame + self.style.lines.fine)
        ant = [motifs.ant(self.style.on(self.colours.earth))]
        count = 9 if self.style.line_art else 19
        file = [
            Group(
                ant,
                (2 * (n + 0.5) / count - 1) * half,
                -half - frame / 2,
                frame * 0.44,
                82 + 16 * (n % 2),
                repeated=True,
            )
            for n in range(count)
        ]
        border = self.style.panel(outer, self.colours.earth, frame)
        return [border, *(Group(file, angle=turn) for turn in (0, 90, 180, 270))]

    def scenery(self, room: Box, size: float) -> list[Shape]:
        leaf = [motifs.leaf(self.colours.pattern, self.colours.wash)]
        step = min(room.width, room.height) / 11
        across, down = (int(side / step / 2) + 1 for side in (room.width, room.height))
        board = self.grid.size * size / 2
        return [
            Group(leaf, x, y, step * 0.5, (column * 67 + row * 131) % 360, repeated=True)
            for column, row in product(range(-across, across + 1), range(-down, down + 1))
            for x, y in [((column + row % 2 / 2) * step, row * step)]
            if max(abs(x), abs(y)) > board
        ]

    def start_mark(self, piece: Piece) -> Group | None:
        if piece.side is None:
            x = 0.0 if len(self.game.hill) > 1 else 0.2 if piece.kind == "mantis" else -0.2
            return motifs.placed(self.piece(piece), x, -0.04, 0.2 if x else 0.3)
        return motifs.placed(
            self.piece(piece), -0.255 if piece.kind == "ant" else 0.255, 0.06, 0.19
        )

    def _token(self, side: Side, fill: Ink, radius: float) -> Path:
        """Black's are round and White's are six-sided."""
        outline = oval(0, 0, radius) if side is Side.BLACK else regular(6, radius * 1.09)
        return Path(outline, fill, self.colours.black, 0.07)

    def piece(self, piece: Piece) -> Group:
        colours = self.colours
        if piece.side is None or piece.kind == "sword":
            mantis = motifs.mantis(colours.dark, colours.black)
            sword = motifs.sword(colours.white, colours.gold, colours.black)
            disc = Path(oval(0, 0, 0.95), colours.light, colours.black, 0.06)
            return Group(
                [disc, motifs.placed(sword if piece.kind == "sword" else mantis, 0, 0, 0.76)]
            )
        fill, ink = self.inks(piece.side)
        if piece.kind == "queen":
            return self._queen(piece.side, motifs.placed(motifs.queen_ant(ink, fill), 0, 0, 0.68))
        picture = motifs.placed(motifs.ant(ink), 0, 0, 0.72)
        if piece.number > 1:
            picture = self.style.type.label(
                f"+{piece.number}", Box(-0.7, -1, 1.4, 2), 1.2 / POINT, "bold", ink
            )
        return Group([self._token(piece.side, fill, 0.88), picture])

    def small_piece(self, piece: Piece) -> Group:
        if piece.kind != "queen" or piece.side is None:
            return self.piece(piece)
        crown = motifs.crown(self.inks(piece.side)[1])
        return self._queen(piece.side, motifs.placed(crown, 0, 0, 0.58), rim=1.0)

    def _queen(self, side: Side, picture: Group, rim: float = 0.92) -> Group:
        face = self._token(side, self.inks(side)[0], 0.77)
        return Group([self._token(side, self.colours.gold, rim), face, picture])

    def emblem(self) -> Group:
        colours = self.colours
        queen = motifs.placed(motifs.queen_ant(colours.grid, colours.paper), 0, 0, 0.78)
        return Group([Path(oval(0, 0, 0.95), colours.gold, colours.grid, 0.06), queen])

    def counters(self, cell: float) -> list[Counter]:
        def counter(kind: str, side: Side | None, share: float, count: int = 1) -> Counter:
            name = kind if side is None else f"{side.key}-{kind}"
            return Counter(name, cell * share, count, self.piece(Piece(kind, side, 0)))

        sizes = {"queen": 0.84, "ant": 0.72}
        counters = [counter(kind, side, share) for kind, share in sizes.items() for side in Side]
        if self.game.hill:
            counters += [counter(kind, None, sizes["ant"]) for kind in ("mantis", "sword")]
        if self.game.nests:
            counters += [counter("helper", side, 0.48, MOST_HELPERS) for side in Side]
        return [Counter("spinner", SPINNER, 1, self._spinner()), *counters]

    def _spinner(self) -> Group:
        """With a pencil through its middle, it comes to rest on one of six sides."""
        colours = self.colours
        shapes: list[Shape] = [Path(regular(6, 1.08, 30), colours.light, colours.black, 0.02)]
        for face in FACES:
            die = motifs.placed(motifs.die_face(face, colours.black, colours.white), 0, -0.64, 0.19)
            spoke = line(polar(0.1, 30), polar(1.08, 30), colours.black, 0.012)
            # Low and high faces take turns, so that a lopsided spin favours neither.
            shapes.append(Group([die, spoke], angle=120 * face + 180 * (face >= HIGH_ROLL)))
        return Group([*shapes, Path(oval(0, 0, 0.05), colours.black)])

    def aside(self, box: Box) -> list[Shape]:
        style, say = self.style, self.style.words("pages")
        pad = box.height * 0.08
        size = style.legible(box.height * 0.24 / POINT * 0.82)
        # On a small board even large print has to fit its row.
        size = min(size, box.height * 0.25 / POINT)
        titles = [say(text) for text in ("die", "die-steps", "die-carrying")]
        title_size, inside = min(size, style.legible(size * 0.9)), box.inset(2 * pad, pad)
        widest = max(style.type.width(title, title_size) for title in titles)
        heads, faces = inside.left(min(widest, inside.width * 0.42), pad)
        title_size *= heads.width / widest
        shapes: list[Shape] = [style.panel(box, self.colours.paper, 2 * pad)]

        def rows(column: Box) -> list[Box]:
            die, rest = column.top(column.height * 0.42)
            return [die, *rest.rows(2, 0)]

        for row, title in zip(rows(heads), titles, strict=True):
            shapes.append(style.type.label(title, row, title_size, align="left"))
        columns = faces.columns(len(FACES), 0)
        for face, column in zip(FACES, columns, strict=True):
            die, steps, carrying = rows(column)
            picture = motifs.die_face(face, self.colours.black, self.colours.white)
            shapes.append(motifs.placed(picture, *die.centre, min(die.width, die.height) * 0.42))
            for row in (steps, carrying) if face >= HIGH_ROLL else (steps,):
                shapes.append(style.type.label(str(self.game.value(face)), row, size, "bold"))
        # One word spans all the low rolls.
        low = rows(faces.left(columns[0].width * (HIGH_ROLL - 1))[0])[-1].inset(pad / 2, 0)
        return [
            *shapes,
            style.panel(low, self.colours.wash, low.height / 2),
            style.type.label(say("die-stay"), low.inset(pad / 2, 0), size, "bold"),
        ]
