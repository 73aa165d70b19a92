"""Hive Queen: a meadow between two hives, with ants marching round its edge."""

from itertools import product
from math import inf

from generator.art import motifs
from generator.art.base import Action, Art, Counter, Die, Ground, Throw
from generator.drawing.shapes import (
    POINT,
    Box,
    Group,
    Ink,
    Path,
    Shape,
    line,
    oval,
    polar,
    regular,
    sketch,
)
from generator.games.hive_queen import characters
from generator.games.hive_queen.options import FACES, MOST_HELPERS
from generator.games.hive_queen.rules import HIGH_ROLL, Rules
from generator.games.hive_queen.state import Move, State
from generator.model.game import OTHER, Piece, Side
from generator.model.geometry import Cell, Squares

SPINNER = 46.0


class GameArt(Art):
    game: Rules  # type: ignore[assignment]
    grid: Squares
    near_side = Side.WHITE

    @property
    def frame(self) -> float:  # type: ignore[override]
        return 0.03 * self.grid.size

    def ground(self, cell: Cell) -> Ground:
        colours, game = self.colours, self.game
        if cell in game.hives:
            flag = self.inks(Side(game.hives.index(cell)))[0]
            mound = motifs.placed(characters.mound(colours, flag), 0, 0, 0.48)
            return Ground(colours.gold, False, 2, mound, goal=True)
        if cell in game.nests:
            return Ground(colours.gold, False, 2, self._nest())
        if cell in game.hill:
            x, y = self.grid.centres[cell]
            terraces = ((0.36 + 0.74 * abs(x), colours.dark), (0.2 + 0.5 * abs(x), colours.light))
            slopes = [Path(oval(-x, -y, r), fill, colours.grid, 0.014) for r, fill in terraces]
            return Ground(colours.gold, False, 1, Group(slopes, clip=Box(-0.49, -0.49, 0.98, 0.98)))
        shaded = sum(divmod(cell, self.grid.size)) % 2 == 0
        return Ground(colours.dark if shaded else colours.light, shaded, 0)

    def _nest(self) -> Group:
        """Eggs, in a hollow of earth."""
        colours = self.colours
        egg = [Path(oval(0, 0, 0.085, 0.15), colours.white, colours.black, 0.018)]
        places = ((-0.17, 0.02, -28), (0.17, 0.02, 28), (0, -0.04, 0))
        eggs = [Group(egg, x, y, angle=angle) for x, y, angle in places]
        hollow = sketch("M-.4 .06 C-.2 .16 .2 .16 .4 .06 C.38 .42 -.38 .42 -.4 .06 Z")
        return Group([*eggs, Path(hollow, colours.earth.tinted(68), colours.black, 0.018)], y=-0.06)

    def surround(self, size: float) -> list[Shape]:
        """Earth, with an ant marching between each coordinate and the next."""
        style, count = self.style, self.grid.size
        half, frame = count * size / 2, self.frame * size
        outer = Box(-half, -half, 2 * half, 2 * half).inset(-frame + style.lines.fine)
        ink = style.on(self.colours.earth)
        ant = [characters.ant(ink, ink)]
        file = [
            Group(
                ant,
                n * size - half,
                -half - frame / 2,
                frame * 0.4,
                82 + 16 * (n % 2),
                repeated=True,
            )
            for n in range(1, count)
            if size > 2.5 * frame
        ]
        shapes: list[Shape] = [style.panel(outer, self.colours.earth, frame)]
        shapes += [Group(file, angle=turn) for turn in range(0, 360, 90)]
        return shapes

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

    def start_mark(self, piece: Piece) -> Group:
        if piece.side is None:
            x = 0.0 if len(self.game.hill) > 1 else 0.2 if piece.kind == "mantis" else -0.2
            return motifs.placed(self.piece(piece), x, -0.04, 0.2 if x else 0.3)
        x = -0.26 if piece.kind == "ant" else 0.26
        return motifs.placed(self.piece(piece), x, 0.26, 0.19)

    def _token(self, side: Side, fill: Ink, radius: float) -> Path:
        """Black's are round and White's are six-sided."""
        outline = oval(0, 0, radius) if side is Side.BLACK else regular(6, radius * 1.09)
        return Path(outline, fill, self.colours.black, 0.07)

    def piece(self, piece: Piece, radius: float = inf) -> Group:
        colours = self.colours
        if piece.side is None or piece.kind == "sword":
            mantis = characters.mantis(colours.dark, colours.black)
            sword = characters.sword(colours.white, colours.gold, colours.black)
            disc = Path(oval(0, 0, 0.95), colours.light, colours.black, 0.06)
            return Group(
                [disc, motifs.placed(sword if piece.kind == "sword" else mantis, 0, 0, 0.76)]
            )
        fill, ink = self.inks(piece.side)
        if piece.kind == "queen":
            queen = characters.queen_ant(fill, ink, colours.gold)
            rim, face = (
                self._token(piece.side, colours.gold, 0.92),
                self._token(piece.side, fill, 0.79),
            )
            return Group([rim, face, motifs.placed(queen, -0.01, 0, 0.68)])
        if piece.kind == "helper":
            return self._helpers(piece.number, fill, ink, radius)
        picture = motifs.placed(characters.ant(fill, ink), 0, 0, 0.72)
        return Group([self._token(piece.side, fill, 0.88), picture])

    def _helpers(self, number: int, fill: Ink, ink: Ink, radius: float) -> Group:
        """A leaf, with how many there are: in dots, where a figure would be too small."""
        blade = sketch(
            "M.8 -.8 C.96 .3 .4 .96 -.62 .74 L-.86 .88 L-.74 .62 C-.96 -.4 -.3 -.96 .8 -.8 Z"
        )
        leaf, size = Path(blade, fill, self.colours.black, 0.07), 1.0 / POINT
        if size * radius >= self.style.least_size:
            figure = self.style.type.label(f"+{number}", Box(-1, -1, 2, 2), size, "bold", ink)
            return Group([leaf, figure])
        places = (polar(0.44 if number > 1 else 0, 360 * n / number) for n in range(number))
        return Group([leaf, Path([step for x, y in places for step in oval(x, y, 0.15)], ink)])

    def emblem(self) -> Group:
        colours = self.colours
        queen = characters.queen_ant(colours.paper, colours.grid, colours.paper)
        disc = Path(oval(0, 0, 0.95), colours.gold, colours.grid, 0.06)
        return Group([disc, motifs.placed(queen, -0.02, 0, 0.78)])

    def heroes(self) -> dict[str, Group]:
        black, white = (characters.porter(self.colours, *self.inks(side)) for side in Side)
        return {"black-queen": black, "white-queen": motifs.mirrored(white)}

    def action(self, state: State, move: Move) -> Action:  # type: ignore[override]
        game, walker = self.game, state.turn
        travellers = [Piece("ant", walker, 0)]
        throws = [Throw([Die(walker, move.roll)], self._worth(state, move))]
        if move.mantis is not None:
            throws.append(Throw([Piece("mantis", None, 0), Die(walker, move.mantis)]))
        if move.fight and move.walk:
            met = game.arrive(state, move.walk[-1], move.roll)
            throws += [Throw(self._duel(met, dice)) for dice in move.fight.dice]
            blow = game.blow(met, move.fight.dice[-1])
            if blow:
                throws[-1] = throws[-1]._replace(worth=self._steps(blow.steps))
            loser = OTHER[blow.winner if blow else walker]
            pushes = {"ant": move.fight.ant, "queen": move.fight.queen}
            travellers += [Piece(kind, loser, 0) for kind, push in pushes.items() if push]
        real = [t for t in throws if all(d.face in FACES for d in t.items if isinstance(d, Die))]
        return Action(list(zip(travellers, game.trails(state, move), strict=False)), real)

    def _steps(self, count: int) -> str:
        return self.style.words("guide")("steps", steps=count)

    def _worth(self, state: State, move: Move) -> str:
        game, roll = self.game, move.roll
        if game.too_heavy(state, roll) or (game.may_stay(state, roll) and not move.walk):
            return self.style.words("pages")("die-stay")
        return self._steps(game.value(roll))

    def _duel(self, met: State, dice: tuple[int, int]) -> list[Die | Piece | str]:
        """Each side's die and bonus, and the sign between them."""
        halves: list[list[Die | Piece | str]] = []
        for side, face in zip((met.turn, OTHER[met.turn]), dice, strict=True):
            halves.append([Die(side, face)])
            if self.inks(Side.BLACK) == self.inks(Side.WHITE):
                halves[-1].insert(0, Piece("ant", side, 0))
            if bonus := self.game.bonus(met, side):
                halves[-1].append(f"+{bonus}")
        blow = self.game.blow(met, dice)
        sign = "=" if blow is None else ">" if blow.winner is met.turn else "<"
        return [*halves[0], sign, *halves[1]]

    def counters(self, cell: float) -> list[Counter]:
        def counter(kind: str, side: Side | None, share: float, count: int = 1) -> Counter:
            name = kind if side is None else f"{side.key}-{kind}"
            return Counter(name, cell * share, count, self.piece(Piece(kind, side, 0)))

        sizes = {"queen": 0.86, "ant": 0.72}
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
            opposite = 180 if face >= HIGH_ROLL else 0
            shapes.append(Group([die, spoke], angle=120 * face + opposite))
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
        shapes: list[Shape] = [style.panel(box, self.colours.paper, min(2 * pad, 2.2))]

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
