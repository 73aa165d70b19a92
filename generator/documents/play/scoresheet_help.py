"""The help on a score sheet: an example, the bell rule's sums, and a map of the cells."""

from collections.abc import Sequence

from generator.art.diagram import Diagram
from generator.documents.play.samples import sample_moves
from generator.documents.play.scoresheet_table import example
from generator.drawing.shapes import Box, Path, Shape, rectangle
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Side
from generator.score_sheet.layout import BLOCK_GAP, HELP_PAGE, PageLayout

SAMPLE_ROWS = 14
WORDS_HEIGHT = 18
"""The millimetres that a later page leaves for the words above its example."""


def _example_rows(edition: Edition, count: int) -> list[Sequence[str]]:
    """Each move's boxes: a row with a mistake, the same put right, and the rows after that."""
    rows = [[*map(edition.notation.in_boxes, row)] for row in sample_moves(edition, SAMPLE_ROWS)]
    best = max(rows, key=_variety)
    start = rows.index(best)
    *others, (first, target, *rest) = best
    grid = edition.game.grid
    next_door = grid.neighbours[grid.find(target) or 0][0]
    mistake = [*others, [first, grid.names[next_door], *rest]]
    return [move for row in [mistake, *rows[start:]][:count] for move in row]


def _variety(row: Sequence[Sequence[str]]) -> tuple[int, int]:
    """A good example uses many boxes, and has a word that leaves a space empty."""
    words = [word for move in row for word in move if word]
    return len(words), len(set(map(len, words)))


class Help:
    def __init__(self, edition: Edition, style: Style, layout: PageLayout, size: float) -> None:
        self.edition, self.style, self.layout, self.size = edition, style, layout, size
        self.type, self.say = style.type, style.words("pages")
        self.text_size = size if style.large_print else size * 0.9
        self.example_row = layout.measures.row[0] * 0.85

    def shapes(self) -> list[Shape]:
        layout, box = self.layout, self.layout.help
        if layout.page == HELP_PAGE:
            bell, how = box.inset(0, 3).foot(62, 8)
            return [*self._how(how, 8), *self._bell(bell)]
        if self.style.large_print:
            reminder = layout.foot.top(13)[0]
            text = self.say("how-to-fill")
            return [self.type.fitted(text, reminder, self.size, align="centre", down=0.5)]
        left, right = box.columns(2, BLOCK_GAP)
        if layout.page == 1:
            return [*self._how(left, 2), *self._bell(right)]
        bell, how = right.foot(30, 3)
        rows = int((how.height - WORDS_HEIGHT) // self.example_row)
        return [self._map(left), *self._how(how, rows), *self._bell(bell)]

    def _paragraph(self, lead: str, text: str, box: Box) -> Shape:
        runs = [Run(f"{lead} ", "bold"), Run(text)]
        return self.type.fitted(runs, box, self.text_size * 1.15, leading=1.17, down=0.5)

    def _how(self, box: Box, rows: int) -> list[Shape]:
        edition, measures = self.edition, self.layout.measures
        height = rows * self.example_row
        words = box.foot(height, 1.2)[1]
        # The example has no headings, so their room may lie under the words.
        table = box.foot(measures.headings + height)[0]
        written = _example_rows(edition, rows)
        extras = (f"how-box-{part}" for part in self.layout.slots)
        keys = ["how-to-fill", f"how-{edition.game_key}", *filter(self.say.texts.get, extras)]
        text = " ".join(map(self.say, keys))
        return [
            *example(self.layout.block(table, 1, rows), self.style, self.size, written),
            self._paragraph(self.say("how-to-write"), text, words),
        ]

    def _map(self, box: Box) -> Shape:
        diagram = Diagram(self.edition, Scene(self.edition.game.start(Side.WHITE)), self.style)
        return diagram.cell_map(min(box.width, box.height / diagram.aspect)).centred(box)

    def _bell(self, box: Box) -> list[Shape]:
        game, inside = self.edition.game_key, box.inset(2.5, 1.8)
        sums, words = inside.foot(inside.height * 0.54, 0.5)
        shapes: list[Shape] = [
            self.style.panel(box, self.style.colours.wash, 2),
            self._paragraph(
                self.say("bell"), self.say(f"bell-{game}", **self.edition.facts), words
            ),
        ]
        for side, row in zip(Side, sums.rows(2, 0), strict=True):
            label, terms = row.left(row.width * 0.13)
            name = self.say(side.key)
            shapes.append(self.type.label(name, label, self.text_size, "bold", align="left"))
            shapes += self._sum(terms, self.say(f"sum-{game}").split())
        return shapes

    def _sum(self, box: Box, terms: list[str]) -> list[Shape]:
        """Each `_` is a box to fill in, and `~` joins two words."""
        colours, size = self.style.colours, self.text_size
        texts = [term.replace("~", " ") for term in terms]
        words = {text: self.type.width(text, size) + 1.4 for text in texts if text != "_"}
        spare = box.width - sum(words.get(text, 0) for text in texts)
        blank = max(5, min(size * 1.1, spare / max(1, texts.count("_"))))
        needs = [words.get(text, blank) for text in texts]
        squeeze = min(1, box.width / sum(needs))
        shapes: list[Shape] = []
        for text, need in zip(texts, needs, strict=True):
            place, box = box.left(need * squeeze)
            if text == "_":
                outline = rectangle(place.inset(0, place.height * 0.1), 0.6)
                shapes.append(Path(outline, colours.paper, colours.quiet, self.style.lines.fine))
            else:
                shapes.append(self.type.label(text, place.inset(0.4, 0), size))
        return shapes
