"""Puzzle worksheets, and their answers on separate pages."""

import math
from collections.abc import Sequence

from generator.analysis.analyst import Puzzle
from generator.analysis.puzzles import explanation, question
from generator.art import motifs
from generator.art.diagram import Diagram
from generator.art.marks import badge
from generator.documents.typesetting.layout import Layout, blank_line
from generator.drawing.article import Figure
from generator.drawing.paper import Paper
from generator.drawing.shapes import POINT, Box, Page, Shape
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene

GAP = 3.0


def _focused(edition: Edition, scene: Scene) -> Scene:
    """An answer shows only the part of the board in which something happens."""
    game, state = edition.game, scene.state
    trails = [
        trail for move in (*scene.moves, *scene.forbidden) for trail in game.trails(state, move)
    ]
    cells = {cell for trail in trails for cell in trail.cells} | {*scene.dots, *scene.marked}
    cells |= {piece.cell for piece in game.pieces(state) if piece.captured}
    if scene.cells or not cells:
        return scene
    return scene._replace(cells=game.grid.window(cells))


class _Pages:
    def __init__(self, edition: Edition, style: Style, paper: Paper, *, answers: bool) -> None:
        self.edition, self.style, self.answers = edition, style, answers
        self.say = style.words("puzzles")
        self.title = self.say("answers" if answers else "puzzles")
        self.layout = Layout(edition, style, paper, self.title)
        self.size = 14 if style.large_print else 10.5 * max(0.85, self.layout.scale)

    def pages(self, puzzles: Sequence[Puzzle]) -> list[Page]:
        roomy = self.layout.scale > 0.85 and not self.style.large_print
        most = (6 if self.answers else 4) if roomy else 2
        count = math.ceil(len(puzzles) / most)
        each = math.ceil(len(puzzles) / count) if self.answers else max(2, min(most, len(puzzles)))
        across = 2 if each > 2 else 1
        body = self.layout.body.inset(-3 * self.layout.scale, 0)
        cards = [
            c for row in body.rows(math.ceil(each / across), GAP) for c in row.columns(across, GAP)
        ]
        return [
            self.layout.page(
                [
                    shape
                    for number, card in zip(
                        range(page * each, len(puzzles)), cards[:each], strict=False
                    )
                    for shape in self._card(number + 1, puzzles[number], card)
                ],
                number=self.style.words("pages")("page", page=page + 1, pages=count)
                if count > 1
                else "",
                bookmarks=[self.title] * (not page),
            )
            for page in range(count)
        ]

    def _card(self, number: int, puzzle: Puzzle, card: Box) -> list[Shape]:
        style, type_ = self.style, self.style.type
        inside = card.inset(2.6)
        text = (explanation if self.answers else question)(self.edition, puzzle, self.say)
        scene = _focused(self.edition, puzzle.answer) if self.answers else puzzle.question
        diagram = Diagram(self.edition, scene, style)
        disc, rest = inside.top(2 * self.size * POINT)[0].left(2 * self.size * POINT, 2)
        shapes: list[Shape] = [
            style.panel(card, style.colours.wash, 3),
            badge(style, str(number), disc.centre, disc.height * 0.52, style.colours.accent),
        ]
        if self.answers:
            below = inside.top(disc.height, 1.5)[1]
            needed = type_.paragraph(text, inside.width, self.size, leading=1.2).height
            words, picture = below.top(
                min(max(needed, 3.6 * self.size * POINT), below.height / 2), 1
            )
            key = type_.label(
                ", ".join(puzzle.key[:4]) + "…" * (len(puzzle.key) > 4),
                rest,
                self.size * 1.2,
                "bold",
                align="left",
            )
            return [
                *shapes,
                key,
                diagram.within(picture),
                type_.fitted(text, words, self.size, leading=1.2),
            ]
        words = rest._replace(height=3.5 * self.size * POINT)
        picture = inside.top(words.height)[1]
        if card.height > card.width:
            line, picture = picture.foot(7, 1)
            shapes += blank_line(
                style, self.say("answer"), line.left(line.width * 0.7)[0].inset(0, 1), self.size
            )
        stars = [
            motifs.placed(
                motifs.star(style.colours.accent),
                inside.right - 2 - 4.2 * n,
                inside.bottom - 2.2,
                1.9,
            )
            for n in range(puzzle.difficulty)
        ]
        return [
            *shapes,
            type_.fitted(text, words, self.size, leading=1.15),
            diagram.within(picture),
            *stars,
        ]


def worksheet(
    edition: Edition, style: Style, paper: Paper, puzzles: Sequence[Puzzle]
) -> list[Page]:
    return _Pages(edition, style, paper, answers=False).pages(puzzles)


def answer_pages(
    edition: Edition, style: Style, paper: Paper, puzzles: Sequence[Puzzle]
) -> list[Page]:
    return _Pages(edition, style, paper, answers=True).pages(puzzles)


def puzzle_figures(edition: Edition, style: Style, puzzles: Sequence[Puzzle]) -> list[Figure]:
    say = style.words("puzzles")
    return [
        Diagram(edition, scene._replace(caption=words(edition, puzzle, say)), style).figure(name)
        for number, puzzle in enumerate(puzzles, start=1)
        for name, scene, words in (
            (f"{number:02}", puzzle.question, question),
            (f"{number:02}-answer", puzzle.answer, explanation),
        )
    ]
