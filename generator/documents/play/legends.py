"""The small panels that go with the rules: who can play, the pieces, the marks and a turn."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from generator.art import art_for, marks, motifs
from generator.art.tableau import Tableau
from generator.drawing.article import Figure
from generator.drawing.shapes import POINT, Box, Group, Page, Path, Shape, oval, sketch, through
from generator.drawing.style import Style
from generator.drawing.type import Face, stacked
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece, Side

USUAL_WIDTH = 85.0
PIECE = 1.25
"""The radius of one in its legend, in ems."""
POINTER = "M0 -.36 L.6 0 L0 .36 Z"


class Entry(NamedTuple):
    icon: Group
    """It reaches 1 above and below its middle."""
    reach: float
    """How far it reaches to either side."""
    label: str


class Legends:
    """Each is set for its width, in type that suits a column so wide."""

    def __init__(self, edition: Edition, style: Style) -> None:
        self.edition, self.style, self.colours = edition, style, style.colours
        self.art, self.say = art_for(edition, style), style.words("guide")

    def about(self) -> Figure:
        band, about = self.colours.band, self.edition.about
        ink = self.colours.text if band.is_light else band
        person = [*oval(0, -0.5, 0.38), *sketch("M-.7 .9 C-.7 -.3 .7 -.3 .7 .9 Z")]
        pair = Group([Group([Path(person, ink)], x) for x in (-0.75, 0.75)])
        hands = [*oval(0, 0, 0.85), *sketch("M0 -.5 L0 0 L.4 .25")]
        clock = Group([Path(hands, None, ink, 0.22)])
        entries = [
            Entry(pair, 1.45, self.say("players", players=about["players"])),
            Entry(motifs.star(ink), 1, self.say("age", age=about["age"])),
            Entry(clock, 1, self.say("minutes", minutes=about["minutes"])),
        ]
        return self._listed("about", entries, 0.55, bold=True)

    def pieces(self) -> Figure:
        art, game = self.art, self.edition.game_key
        cut_out = {counter.name for counter in art.counters(1)}
        entries, least = [], PIECE * self.style.least_size * POINT
        for kind in (kind.name for kind in self.edition.registration.pieces):
            label = self.say(f"{game}-{kind}")
            if f"black-{kind}" in cut_out:
                black, white = (art.piece(Piece(kind, side, 0), least) for side in Side)
                pair = Group([Group([black], -1.05), Group([white], 1.05)])
                entries.append(Entry(pair, 2.05, label))
            elif kind in cut_out:
                entries.append(Entry(art.piece(Piece(kind, None, 0)), 1, label))
        goal = next(cell for cell in art.grid.cells if art.ground(cell).goal)
        outline = Path(
            through(art.grid.corners, closed=True), self.colours.gold, self.colours.grid, 0.035
        )
        cell = Group([outline, art.ground(goal).feature or Group([])], scale=2)
        entries.append(Entry(cell, 1.15, self.say(f"{game}-goal")))
        return self._listed("pieces", entries, PIECE, bold=True)

    def key(self, scenes: Sequence[Scene]) -> Figure:
        """To the marks that these scenes have."""
        style, colours = self.style, self.colours
        tableaux = [Tableau(self.edition, scene, self.art) for scene in scenes]
        kinds = {arrow.kind for tableau in tableaux for arrow in tableau.arrows}
        route = marks.Route([(-1.2, 0), (1.4, 0)], False, 4.6, 0)
        icons = {"outline": (marks.outline(style, (0, 0), 1.15), 1.0)}
        for kind, ink in (("step", colours.move), ("lift", colours.move), ("push", colours.text)):
            if kind in kinds:
                icons[kind] = marks.arrow(style, route, ink, kind), 1.4
        if any(scene.dots for scene in scenes):
            icons["dot"] = Group([marks.dot(style, (0, 0), 4.6)]), 1
        if "refused" in kinds:
            icons["cross"] = marks.cross(style, (0, 0), 1), 1
        if any(tableau.captives for tableau in tableaux):
            band = marks.bands(style, [((-0.7, 0), (0.7, 0))], 0.7, colours.wrong)
            icons["band"] = Group([*band, marks.burst(style, (0, 0), 0.7)]), 1.5
        entries = [Entry(*icon, self.say(f"key-{name}")) for name, icon in icons.items()]
        return self._listed("key", entries, 0.7, boxed=True)

    def turn(self) -> Figure:
        def draw(width: float, height: float = 0) -> Page:
            size = self.style.legible(min(11, 0.165 * width))
            em = size * POINT
            text = self._turn_text(width - 1.8 * em, size)
            card = Box(0, 0, width, max(height, text.height + 1.4 * em))
            ground = self.style.panel(card, self.colours.band, 0.8 * em)
            return Page(width, card.height, [ground, text.centred(card)])

        figure = self._figure("turn", " ".join([f"{self.say('turn')}:", *self.edition.turn]), draw)
        return figure._replace(fit=lambda box: draw(box.width, box.height).at(box.x, box.y))

    def _turn_text(self, width: float, size: float) -> Page:
        """The steps stand side by side on a wide card."""
        type_, steps, ink, em = (
            self.style.type,
            self.edition.turn,
            self.colours.on_band,
            size * POINT,
        )
        heading = type_.paragraph(self.say("turn"), width, 1.35 * size, "display", ink)
        arrow = Path(sketch(POINTER), ink if self.colours.band.is_light else self.colours.gold)

        def pointed(step: str, room: float) -> Page:
            words = type_.paragraph(step, room - 1.2 * em, size, "bold", ink, leading=1.18)
            return Page(
                room, words.height, [Group([arrow], 0, 0.6 * em, em), words.at(1.2 * em, 0)]
            )

        if width < 9 * em * len(steps):
            return stacked([heading, *(pointed(step, width) for step in steps)], 0.4 * em)
        columns = Box(0, 0, width, 0).columns(len(steps), em)
        blocks = [pointed(step, columns[0].width) for step in steps]
        shapes = [block.at(column.x, 0) for block, column in zip(blocks, columns, strict=True)]
        return stacked([heading, Page(width, max(b.height for b in blocks), shapes)], 0.4 * em)

    def dice(self) -> list[Figure]:
        """The game's table of the die, if it has one."""

        def draw(width: float, height: float = 0) -> Page:
            height = height or max(min(0.3 * width, 26), 4.2 * self.style.least_size * POINT)
            box = Box(0, 0, width, height)
            frame = self.style.panel(box, self.colours.band, 2.8)
            table = self.art.aside(box.inset(0.6))
            return Page(width, height, table if self.style.line_art else [frame, *table])

        if not self.art.aside(Box(0, 0, USUAL_WIDTH, 20)):
            return []
        figure = self._figure("dice", self.say("alt-dice", **self.edition.facts), draw)
        return [figure._replace(fit=lambda box: draw(box.width, box.height).at(box.x, box.y))]

    def _figure(self, name: str, alt: str, draw: Callable[[float], Page]) -> Figure:
        def described(width: float) -> Page:
            return draw(width)._replace(alt=alt)

        aspect = draw(USUAL_WIDTH).height / USUAL_WIDTH
        return Figure(f"guide-{name}", "", alt, aspect, True, described, worded=True)

    def _listed(
        self,
        name: str,
        entries: Sequence[Entry],
        icon: float,
        *,
        bold: bool = False,
        boxed: bool = False,
    ) -> Figure:
        """`icon` is half the height of one, in ems."""
        style = self.style

        def draw(width: float) -> Page:
            size = style.legible(min(9.6 if bold else 8.6, 0.105 * width))
            em = size * POINT
            pad, radius = 0.55 * em if boxed else 0, icon * em
            face: Face = "bold" if bold else "regular"
            widths = [
                2 * e.reach * radius + 0.4 * em + style.type.width(e.label, size, face)
                for e in entries
            ]
            pitch, shapes = 2 * radius + 0.35 * em, list[Shape]()
            places = list(_flowed(widths, width - 2 * pad, 1.1 * em))
            for entry, (x, line) in zip(entries, places, strict=True):
                box = Box(pad + x, pad + line * pitch, width - 2 * pad - x, 2 * radius)
                picture, words = box.left(2 * entry.reach * radius, 0.4 * em)
                shapes.append(motifs.placed(entry.icon, *picture.centre, radius))
                shapes.append(style.type.label(entry.label, words, size, face, align="left"))
            whole = Box(0, 0, width, places[-1][1] * pitch + 2 * radius + 2 * pad)
            ground = [style.panel(whole, self.colours.wash, 0.7 * em)] if boxed else []
            return Page(width, whole.height, [*ground, *shapes])

        return self._figure(name, "; ".join(entry.label for entry in entries), draw)


def _flowed(widths: Sequence[float], room: float, gap: float) -> Iterator[tuple[float, int]]:
    """The left end and the line of each, in as few lines as there can be, and in columns."""
    for across in range(len(widths), 0, -1):
        columns = [max(widths[start::across]) for start in range(across)]
        spare = room - sum(columns)
        lines = ceil(len(widths) / across)
        if across == 1 or (spare >= gap * (across - 1) and across == ceil(len(widths) / lines)):
            gap = min(spare / max(1, across - 1), 2.5 * gap)
            for place in range(len(widths)):
                line, column = divmod(place, across)
                yield sum(columns[:column]) + column * gap, line
            return
