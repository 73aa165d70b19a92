"""The score sheet, on paper and as a blank spreadsheet. Its columns are what `check` reads."""

from collections.abc import Sequence
from itertools import accumulate

from generator.art.diagram import Diagram
from generator.documents.play.samples import sample_moves
from generator.documents.typesetting.layout import Layout, blank_line
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Path, Shape, line, rectangle
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions import STANDARD, Edition
from generator.editions.scenes import Scene
from generator.game import Side

TYPED_ROWS = 200
NUMBER_SHARE = 0.62
"""The width of the row numbers' column, against a box."""


def blank_spreadsheet(edition: Edition) -> list[Sequence[str | int]]:
    """In English whatever the templates say, since `check` has to read it back."""
    notation = edition.notation
    players = ("First ", "Second ") if notation.moves_per_row == 2 else ("",)
    return [
        ["Game", edition.registration.name],
        *([["Edition", edition.name]] if edition.name != STANDARD else []),
        *([key, ""] for key in ("Black", "White", "First", "Result")),
        [],
        ["Row", *(f"{player}{box}".capitalize() for player in players for box in notation.boxes)],
        *([number] for number in range(1, TYPED_ROWS + 1)),
    ]


class _ScoreSheet:
    def __init__(self, edition: Edition, style: Style, paper: Paper) -> None:
        self.edition, self.style, self.type, self.say = (
            edition,
            style,
            style.type,
            style.words("pages"),
        )
        self.layout = Layout(edition, style, paper, self.say("scoresheet"))
        self.scale = self.layout.scale
        self.size = (12 if style.large_print else 9.5) * max(self.scale, 0.8)
        self.boxes = list(edition.notation.boxes) * edition.notation.moves_per_row

    def page(self) -> Page:
        scale, large = self.scale, self.style.large_print
        names, rest = self.layout.body.top(7 * scale, 4 * scale)
        help_, grid = rest.foot(min(rest.height * 0.36, 76 * max(scale, 0.85)), 4 * scale)
        narrowest = (14 if large else 10.3) * (len(self.boxes) + NUMBER_SHARE)
        blocks = grid.columns(max(1, min(4, int((grid.width + 4) // (narrowest + 4)))), 4)
        rows = max(4, int((grid.height - 8) // (11 if large else 6.8)))
        rows -= rows % 5 if rows > 20 else 0
        shapes = self._names(names)
        for number, block in enumerate(blocks):
            shapes += self._block(block, [[str(number * rows + n + 1)] for n in range(rows)])
        return self.layout.page([*shapes, *self._help(help_)])

    def _names(self, box: Box) -> list[Shape]:
        black, white, first = box.columns(3, 4)
        shapes = blank_line(self.style, self.say("black"), black, self.size)
        shapes += blank_line(self.style, self.say("white"), white, self.size)
        label, ticks = first.left(first.width * 0.36)
        shapes.append(
            self.type.line(
                self.say("who-began"),
                label.x,
                box.bottom - 0.6,
                self.size,
                "bold",
                within=label.width - 1,
            )
        )
        for side, place in zip(Side, ticks.columns(2, 1), strict=True):
            square = Box(place.x + 1, box.bottom - 3.6, 3.6, 3.6)
            shapes.append(
                Path(rectangle(square, 0.5), None, self.style.colours.text, self.style.lines.fine)
            )
            shapes.append(
                self.type.line(
                    self.say(side.key),
                    square.right + 1,
                    box.bottom - 0.6,
                    self.size,
                    within=place.width - 5.6,
                )
            )
        return shapes

    def _block(self, box: Box, rows: Sequence[Sequence[str]]) -> list[Shape]:
        style, colours, per_row = (
            self.style,
            self.style.colours,
            self.edition.notation.moves_per_row,
        )
        head, body = box.top(8 if per_row > 1 else 5.5)
        unit = box.width / (len(self.boxes) + NUMBER_SHARE)
        edges = list(accumulate([box.x, unit * NUMBER_SHARE, *[unit] * len(self.boxes)]))
        shapes: list[Shape] = [
            Path(rectangle(head), colours.pattern),
            Path(rectangle(body._replace(width=unit * NUMBER_SHARE)), colours.wash),
        ]
        players, labels = head.top(4.2 if per_row > 1 else 0)
        for place, name in enumerate(self.boxes):
            at = Box(edges[place + 1], labels.y, unit, labels.height).inset(0.5, 0)
            shapes.append(
                self.type.label(
                    self.say(f"box-{name}"),
                    at,
                    self.size * 0.8,
                    "bold" if per_row == 1 else "regular",
                )
            )
        if per_row > 1:
            halves = players.left(unit * NUMBER_SHARE)[1].columns(per_row, 0)
            shapes += [
                self.type.label(
                    self.say(f"player-{n + 1}"), half.inset(0.5, 0), self.size * 0.85, "bold"
                )
                for n, half in enumerate(halves)
            ]
        for row, texts in zip(body.rows(len(rows), 0), rows, strict=True):
            shapes.append(line((row.x, row.y), (row.right, row.y), colours.rule, style.lines.fine))
            for place, text in enumerate(texts):
                at = Box(edges[place], row.y, edges[place + 1] - edges[place], row.height).inset(
                    0.5, 0
                )
                ink = colours.move if place else colours.text
                shapes.append(
                    self.type.label(text, at, self.size * 0.9, "italic" if place else "bold", ink)
                )
        for place, x in enumerate(edges[1:-1]):
            between_moves = place % len(self.edition.notation.boxes) == 0
            ink, top = (colours.grid, box.y) if between_moves else (colours.rule, labels.y)
            shapes.append(
                line((x, top), (x, box.bottom), ink, style.lines.fine * (1 + between_moves))
            )
        return [*shapes, Path(rectangle(box), None, colours.grid, 2 * style.lines.fine)]

    def _help(self, box: Box) -> list[Shape]:
        edition, game = self.edition, self.edition.game
        diagram = Diagram(edition, Scene(game.start(Side.WHITE)), self.style)
        width = min(box.width * 0.38, box.height / diagram.aspect)
        chart, rest = box.left(width, 5 * self.scale)
        example, ending = rest.top(rest.height * 0.47, 3 * self.scale)
        table, how = example.left(example.width * 0.52, 3 * self.scale)
        rows = [
            [str(number), *(text for move in row for text in edition.notation.in_boxes(move))]
            for number, row in enumerate(sample_moves(edition, 3), start=1)
        ]
        return [
            diagram.cell_map(width).centred(chart),
            *self._block(table, rows),
            self.type.fitted(
                [
                    Run(self.say("how-to-write") + " ", "bold"),
                    Run(self.say(f"how-{edition.game_key}")),
                ],
                how,
                self.size * 0.92,
                leading=1.2,
            ),
            *self._ending(ending),
        ]

    def _ending(self, box: Box) -> list[Shape]:
        inside = box.inset(3 * self.scale, 2 * self.scale)
        words, lines = inside.top(inside.height * 0.34)
        rule = self.say(f"bell-{self.edition.game_key}", **self.edition.facts)
        shapes: list[Shape] = [
            self.style.panel(box, self.style.colours.wash, 2),
            self.type.fitted(
                [Run(self.say("bell") + " ", "bold"), Run(rule)],
                words,
                self.size * 0.92,
                leading=1.2,
            ),
        ]
        *sums, result = lines.rows(3, 0)
        for side, row in zip(Side, sums, strict=True):
            label, terms = row.left(row.width * 0.16)
            shapes.append(
                self.type.label(self.say(side.key), label, self.size, "bold", align="left")
            )
            shapes += self._sum(terms, self.say(f"sum-{self.edition.game_key}").split())
        return shapes + blank_line(self.style, self.say("result"), result.inset(0, 0.3), self.size)

    def _sum(self, box: Box, terms: list[str]) -> list[Shape]:
        """Each `_` is a box to fill in, and `~` joins two words."""
        shapes: list[Shape] = []
        needs = [9 if t == "_" else self.type.width(t, self.size * 0.9) + 2.4 for t in terms]
        squeeze = min(1, box.width / sum(needs))
        for term, need in zip(terms, needs, strict=True):
            place, box = box.left(need * squeeze)
            blank = Path(
                rectangle(place.inset(0, 0.7), 0.6),
                self.style.colours.paper,
                self.style.colours.quiet,
                self.style.lines.fine,
            )
            shapes.append(
                blank
                if term == "_"
                else self.type.label(term.replace("~", " "), place.inset(0.5, 0), self.size * 0.9)
            )
        return shapes


def scoresheet_page(edition: Edition, style: Style, paper: Paper) -> Page:
    return _ScoreSheet(edition, style, paper).page()
