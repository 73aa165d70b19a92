"""Squared paper with its axes, for a line graph or a dot plot."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from generator.documents.lessons.blocks import WIDEST, Picture, check_number
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, line, oval, through
from generator.drawing.style import Style
from generator.model.game import Side
from generator.model.geometry import Point

LABEL_SIZE = 8.0


class _Paper:
    """Each square is one unit. Numbers are left out where they would crowd."""

    def __init__(self, style: Style, box: Box, across: range, up: range) -> None:
        self.style, self.box, self.across, self.up = style, box, across, up
        self.size = style.legible(LABEL_SIZE)
        self.em = self.size * POINT
        self.step = box.width / (len(across) - 1), box.height / (len(up) - 1)

    def at(self, x: float, y: float) -> Point:
        return self.box.x + (x - self.across[0]) * self.step[0], self.box.bottom - y * self.step[1]

    def squares(self) -> list[Shape]:
        box, colours = self.box, self.style.colours
        ends = [(self.at(x, 0), self.at(x, self.up[-1])) for x in self.across]
        ends += [(self.at(self.across[0], y), self.at(self.across[-1], y)) for y in self.up]
        dash = (0.1, 0.6) if self.style.line_art else ()
        axes = through([(box.x, box.y), (box.x, box.bottom), (box.right, box.bottom)])
        return [
            *(line(*two, colours.rule, 0.14, dash) for two in ends),
            Path(axes, None, colours.text, 0.4),
        ]

    def numbers_across(self, numbers: range, shift: float = 0) -> list[Shape]:
        y, every = self.box.bottom + 1.3 * self.em, ceil(1.5 * self.em / self.step[0])
        return [
            self.style.type.line(str(x), self.at(x + shift, 0)[0], y, self.size, align="centre")
            for x in numbers[::every]
        ]

    def numbers_up(self) -> list[Shape]:
        x, every = self.box.x - 0.5 * self.em, ceil(1.1 * self.em / self.step[1])
        return [
            self.style.type.line(
                str(y), x, self.at(0, y)[1] + self.em / 3, self.size, align="right"
            )
            for y in self.up[::every]
        ]

    def title_across(self, text: str) -> Shape:
        box = self.box._replace(y=self.box.bottom + 1.7 * self.em, height=self.em)
        return self.style.type.label(text, box, self.size, "bold")

    def title_up(self, text: str) -> Shape:
        label = self.style.type.label(text, Box(0, 0, self.box.height, self.em), self.size, "bold")
        return Group([label], 0, self.box.bottom, angle=-90)


def line_graph(
    across: int,
    up: int,
    titles: Sequence[str],
    lines: Mapping[str, Sequence[int]] = {},
    *,
    given: bool = False,
    height: float = 0.4,
    width: float = WIDEST,
) -> Picture:
    """Each side has a line, which shows only with the answers unless it is given."""
    for size in (across, up):
        check_number("line_graph", size, 1, 100)
    check_number("line_graph", height, 0, 2)
    x_title, y_title = map(str, titles)
    sides = {Side[name.upper()]: values for name, values in lines.items()}

    def draw(style: Style, width: float, answered: bool) -> Page:
        em, colours = style.legible(LABEL_SIZE) * POINT, style.colours
        least = (1.2 * min(up, 20) if style.large_print and not given else 9) * em
        box = Box(3.2 * em, em / 2, width - 4 * em, max(width * height, least))
        paper = _Paper(style, box, range(across + 1), range(up + 1))
        shapes = [*paper.squares(), *paper.numbers_across(paper.across), *paper.numbers_up()]
        shapes += [paper.title_across(x_title), paper.title_up(y_title)]
        radius = min(*paper.step, 4) * 0.22
        # White's rings are the larger and lie below, so that both show where the sides are level.
        for side in sorted(sides, reverse=True) if answered or given else ():
            points = [paper.at(x, y) for x, y in enumerate(sides[side])]
            black = side is Side.BLACK
            ink = colours.text if black else colours.accent
            shapes.append(Path(through(points), None, ink, 0.45, () if black else (1.0, 0.9)))
            fill, size = (ink, radius * 0.8) if black else (colours.paper, radius * 1.5)
            shapes += [Path(oval(*point, size), fill, ink, 0.3) for point in points]
        return Page(width, box.bottom + 2.9 * em, shapes)

    return Picture(draw, width)


def dot_plot(least: int, most: int, up: int, title: str, results: Sequence[int] = ()) -> Picture:
    """A column for each result. One that is out of range goes in the nearest column."""
    for size in (most - least, up):
        check_number("dot_plot", size, 1, 50)
    counts = Counter(max(least, min(most, result)) for result in results)
    up = max([up, *counts.values()])

    def draw(style: Style, width: float, answered: bool) -> Page:
        box = Box(0.2, 0.2, width - 0.4, up * max(3.8, width / (most - least + 1)))
        paper = _Paper(style, box, range(least, most + 2), range(up + 1))
        shapes = [*paper.squares(), *paper.numbers_across(range(least, most + 1), 0.5)]
        shapes.append(paper.title_across(title))
        for result, count in counts.items() if answered else ():
            centres = (paper.at(result + 0.5, place + 0.5) for place in range(count))
            shapes += [Path(oval(*centre, 1.3), style.colours.move) for centre in centres]
        return Page(width, box.bottom + 2.9 * paper.em, shapes)

    return Picture(draw)
