"""The "Who's winning?" graph of a game: estimated chances, or steps to go."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Literal

from generator.analysis.review import Review, percent
from generator.drawing.article import Figure
from generator.drawing.shapes import POINT, Box, Page, Path, Shape, line, oval, through
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.model.game import Side
from generator.model.geometry import Point

View = Literal["chances", "steps"]
VIEWS: tuple[View, ...] = ("chances", "steps")
ASPECT, USUAL_WIDTH = 0.62, 85.0
SMALLEST_TYPE, LARGEST_TYPE = 7.0, 10.0
ROUND_NUMBERS = (1, 2, 5, 10, 20, 50, 100, 200, 500)
DASH = (1.1, 0.9)


def graph_table(review: Review, style: Style) -> list[list[str | int]]:
    """The graph's numbers, under their headings. The first row is the start."""
    say, turning_point = style.words("graph"), review.turning_point
    heads = (
        "number",
        "row",
        "side",
        "move",
        "black",
        "white",
        "steps-black",
        "steps-white",
        "note",
    )
    table: list[list[str | int]] = [[say(f"column-{head}") for head in heads]]
    for played, chance in enumerate(review.chances):
        place, notes = played - 1, []
        move: list[str | int] = ["", "", ""]
        if played:
            written = review.edition.notation.format_move(review.moves[place])
            move = [review.rows[place], say(review.states[place].turn.key), written]
        if place in review.captures:
            notes.append(say(f"event-{review.edition.game_key}"))
        if place == turning_point:
            notes.append(say("turning-point"))
        black = percent(chance)
        table.append([played, *move, black, 100 - black, *review.steps[played], "; ".join(notes)])
    return table


class Graph:
    def __init__(self, review: Review, style: Style, view: View = "chances") -> None:
        self.review, self.style, self.view = review, style, view
        self.say = style.words("graph")

    @property
    def alt(self) -> str:
        review, say = self.review, self.say
        if self.view == "steps":
            black, white = review.steps[-1]
            return say("alt-steps", moves=len(review.moves), black=black, white=white)
        first, last = percent(review.chances[0]), percent(review.chances[-1])
        text = say("alt-chances", moves=len(review.moves), first=first, last=last)
        place = review.turning_point
        return text if place is None else f"{text} {say('alt-turning', row=review.rows[place])}"

    def figure(self, name: str) -> Figure:
        def draw(width: float) -> Page:
            return self.page(width, width * ASPECT)

        return Figure(
            name, self.say(f"caption-{self.view}"), self.alt, ASPECT, True, draw, USUAL_WIDTH
        )

    def page(self, width: float, height: float) -> Page:
        return _Drawing(self, width, height).page()

    def plot(self, width: float, height: float) -> Box:
        """Its left edge is the start of the game, and its right edge the last position."""
        return _Drawing(self, width, height).plot


class _Drawing:
    """A graph at one size."""

    def __init__(self, graph: Graph, width: float, height: float) -> None:
        self.graph, self.review, self.style, self.say = graph, graph.review, graph.style, graph.say
        self.colours, self.type = graph.style.colours, graph.style.type
        self.whole = Box(0, 0, width, height)
        usual = min(LARGEST_TYPE, max(SMALLEST_TYPE, width / 13))
        # On a postage stamp, words of a legible size would leave no graph.
        self.size = min(self.style.legible(usual), height / 4.2, width / 8)
        self.em = self.size * POINT
        self.head, rest = self.whole.top(1.5 * self.em)
        self.key, rest = rest.foot(1.5 * self.em)
        self.axis, rest = rest.foot(1.6 * self.em)
        self.above, rest = rest.top(1.3 * self.em, 0.6 * self.em)
        gutter = self.type.width("100%", self.size) + 0.5 * self.em
        self.plot = rest.left(gutter)[1].left(width - gutter - 0.7 * self.em)[0]
        most = max(1, *(steps for pair in self.review.steps for steps in pair))
        self.tick = next(step for step in ROUND_NUMBERS if 4 * step >= most)
        self.most_steps = ceil(most / self.tick) * self.tick

    def page(self) -> Page:
        chances = self.graph.view == "chances"
        shapes = [
            self._title(),
            self.style.panel(self.plot, self.colours.wash),
            *(self._chances() if chances else self._steps()),
            *self._rows(),
            *self._turning_point(),
            *(
                self._capture(self._on_line(n), self.review.states[n].turn)
                for n in self.review.captures
            ),
            *self._key(),
        ]
        return Page(self.whole.width, self.whole.height, shapes, alt=self.graph.alt)

    def _at(self, played: float, share: float) -> Point:
        """`share` is of the plot's height, from its foot."""
        across = played / max(1, len(self.review.moves))
        return self.plot.x + across * self.plot.width, self.plot.bottom - share * self.plot.height

    def _on_line(self, place: int) -> Point:
        """Just after a move: on the line of chances, or on the mover's line of steps."""
        if self.graph.view == "chances":
            return self._at(place + 1, self.review.chances[place + 1])
        steps = self.review.steps[place + 1][self.review.states[place].turn]
        return self._at(place + 1, steps / self.most_steps)

    def _title(self) -> Shape:
        view = self.graph.view
        runs = [
            Run(self.say(f"title-{view}") + "  ", "bold", self.colours.accent),
            Run(self.say(f"subtitle-{view}"), "italic", self.colours.quiet),
        ]
        return self.type.label(runs, self.head, self.size * 1.15, align="left")

    def _level(self, share: float, text: str) -> Iterator[Shape]:
        left, y = self._at(0, share)
        yield line((left, y), (self.plot.right, y), self.colours.rule, self.style.lines.fine)
        x, baseline = left - 0.4 * self.em, y + 0.35 * self.em
        yield self.type.line(text, x, baseline, self.size, ink=self.colours.quiet, align="right")

    def _chances(self) -> Iterator[Shape]:
        colours, curve = self.colours, list(self._with_crossings())
        for clamp, fill in ((max, colours.dark), (min, colours.gold)):
            edge = [self._at(played, clamp(0.5, chance)) for played, chance in curve]
            ends = [self._at(curve[-1][0], 0.5), self._at(0, 0.5)]
            yield Path(through([*edge, *ends], closed=True), fill)
        for share, text in ((0, "100%"), (0.5, "50%"), (1, "100%")):
            yield from self._level(share, text)
        inside = self.plot.inset(0.4 * self.em, 0.15 * self.em)
        # The words keep out of the way of the turning point's line.
        place = self.review.turning_point
        early = place is not None and self._on_line(place)[0] < inside.x + inside.width / 2
        for side, strip in zip(Side, (inside.top, inside.foot), strict=True):
            text = self.say("ahead", side=self.say(side.key))
            box = strip(1.3 * self.em)[0]
            yield self.type.label(text, box, self.size, "bold", align="right" if early else "left")
        points = [self._at(*point) for point in enumerate(self.review.chances)]
        yield Path(through(points), None, colours.grid, 0.16 * self.em)

    def _with_crossings(self) -> Iterator[tuple[float, float]]:
        """The line's points, and those at which it crosses the middle."""
        yield 0, self.review.chances[0]
        for played, (before, after) in enumerate(pairwise(self.review.chances)):
            if (before - 0.5) * (after - 0.5) < 0:
                yield played + (0.5 - before) / (after - before), 0.5
            yield played + 1, after

    def _steps(self) -> Iterator[Shape]:
        for steps in range(0, self.most_steps + 1, self.tick):
            yield from self._level(steps / self.most_steps, str(steps))
        for side in reversed(Side):
            shares = [steps[side] / self.most_steps for steps in self.review.steps]
            yield from self._side_line([self._at(*point) for point in enumerate(shares)], side)

    def _side_line(self, points: Sequence[Point], side: Side) -> Iterator[Shape]:
        """Solid for Black, and hollow for White."""
        if side is Side.BLACK:
            yield Path(through(points), None, self.colours.black, 0.22 * self.em)
        else:
            yield Path(through(points), None, self.colours.black, 0.38 * self.em)
            yield Path(through(points), None, self.colours.white, 0.22 * self.em)

    def _rows(self) -> Iterator[Shape]:
        rows, quiet = self.review.rows, self.colours.quiet
        word, baseline = self.say("row"), self.axis.y + 1.3 * self.em
        yield self.type.line(word, self.plot.x, baseline, self.size, ink=quiet)
        free_from = self.plot.x + self.type.width(word, self.size) + self.em
        room = self.plot.width / self.em / 4
        every = next((n for n in ROUND_NUMBERS if len(set(rows)) / n <= room), ROUND_NUMBERS[-1])
        last_of_row = {row: played for played, row in enumerate(rows, start=1)}
        for row, played in last_of_row.items():
            x, y = self._at(played, 0)
            if row % every == 0 and x >= free_from:
                yield line((x, y), (x, y + 0.3 * self.em), quiet, self.style.lines.fine)
                yield self.type.line(str(row), x, baseline, self.size, ink=quiet, align="centre")

    def _turning_point(self) -> Iterator[Shape]:
        place, accent = self.review.turning_point, self.colours.accent
        if place is None:
            return
        (x, y), radius = self._on_line(place), 0.55 * self.em
        text = self.say("turning-point-row", row=self.review.rows[place])
        width = min(self.plot.width, self.type.width(text, self.size, "bold"))
        left = max(self.plot.x, min(x - width / 2, self.whole.right - width))
        top = min(y - radius, self.above.bottom)
        yield line((x, top), (x, y - radius), accent, 0.11 * self.em, DASH)
        yield Path(oval(x, y, radius), None, accent, 0.18 * self.em)
        yield self.type.label(
            text, self.above._replace(x=left, width=width), self.size, "bold", accent
        )

    def _capture(self, at: Point, side: Side) -> Shape:
        (x, y), reach = at, 0.34 * self.em
        corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]
        fill = self.colours.black if side is Side.BLACK else self.colours.white
        return Path(through(corners, closed=True), fill, self.colours.black, self.style.lines.fine)

    def _key(self) -> Iterator[Shape]:
        """Each side's line, where there are two, and its captures."""
        game, lines = self.review.edition.game_key, self.graph.view == "steps"
        if not lines and not self.review.captures:
            return
        for side, place in zip(Side, self.key.columns(2, self.em), strict=True):
            sample, words = place.left((2.4 if lines else 0.8) * self.em, 0.4 * self.em)
            if lines:
                y = sample.centre[1]
                yield from self._side_line([(sample.x + 0.2 * self.em, y), (sample.right, y)], side)
            text = self.say(side.key)
            if self.review.captures:
                yield self._capture(sample.centre, side)
                text = self.say(f"key-{game}", side=text)
            yield self.type.label(text, words, self.size, ink=self.colours.quiet, align="left")
