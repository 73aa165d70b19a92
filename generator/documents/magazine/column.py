"""The annotated game, as a games column prints it: moves, remarks and diagrams."""

import re
from collections.abc import Iterator

from generator.art.diagram import Diagram
from generator.documents.reports.summary import outcome, player
from generator.drawing.article import Article, Block, Figure, Paragraph
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions.scenes import Scene, replayed
from generator.game import Side
from generator.records.annotations import Annotated
from generator.records.referee.verdict import Verdict

DIAGRAM = re.compile(r"diagram(?: (?P<arrows>\d{1,2}))?(?: ?: ?(?P<caption>.*))?", re.IGNORECASE)
USUAL_ARROWS = 4
MOVES_IN_A_PARAGRAPH = 24
"""A column can only break between paragraphs."""


class Column:
    """Moves are counted from 0, so a count of moves played is also the next move."""

    def __init__(self, game: Annotated, verdict: Verdict, style: Style) -> None:
        self.game, self.verdict, self.style = game, verdict, style
        self.edition, self.say = verdict.edition, style.words("column")
        self.moves = game.record.legible_moves()
        self.states = replayed(self.edition, verdict.start, self.moves)

    def _opens_row(self, move: int) -> bool:
        row_of = self.game.record.row_of
        return not move or row_of(move) != row_of(move - 1)

    def _label(self, move: int) -> str:
        return f"{self.game.record.row_of(move)}{'' if self._opens_row(move) else '…'}"

    def written(self, move: int, *, numbered: bool = True) -> str:
        """Such as `12. B4-A3!`, or `12… B4-A3!` for the second move of a row."""
        text = self.edition.notation.format_move(self.moves[move])
        text += self.game.marks.get(move + 1, "")
        if self._opens_row(move):
            return f"{self._label(move)}.\u00a0{text}"
        return f"{self._label(move)}\u00a0{text}" if numbered else text

    def prose(self, played: int) -> list[str]:
        remarks = self.game.remarks.get(played, ())
        return [remark for remark in remarks if not DIAGRAM.fullmatch(remark)]

    def _diagram(self, played: int, until: int, asked: re.Match[str], name: str) -> Figure:
        last = played + int(asked["arrows"]) if asked["arrows"] else until
        most = len(self.moves) if asked["arrows"] else played + USUAL_ARROWS
        shown = range(played, min(last, most))
        caption = (
            self.say("after", move=self.written(played - 1)) if played else self.say("at-start")
        )
        scene = Scene(
            self.states[played],
            [self.moves[move] for move in shown],
            caption=asked["caption"] or caption,
            labels=[self._label(move) for move in shown],
            by_side=True,
        )
        return Diagram(self.edition, scene, self.style).figure(name)

    def _blocks(self) -> Iterator[Block]:
        stops = sorted({0, *self.game.remarks, len(self.moves)})
        for played, until in zip(stops, [*stops[1:], len(self.moves)], strict=True):
            for place, remark in enumerate(self.game.remarks.get(played, ())):
                if asked := DIAGRAM.fullmatch(remark):
                    yield self._diagram(played, until, asked, f"move-{played}-{place}")
                else:
                    yield Paragraph([Run(remark)])
            for first in range(played, until, MOVES_IN_A_PARAGRAPH):
                moves = range(first, min(until, first + MOVES_IN_A_PARAGRAPH))
                yield Paragraph([run for move in moves for run in self._runs(move, move == first)])

    def _runs(self, move: int, numbered: bool) -> list[Run]:
        """The number is lighter than its move, which may itself begin with a digit."""
        number, space, text = self.written(move, numbered=numbered).rpartition("\u00a0")
        gap = "" if numbered else " "
        return [Run(gap + number + space), Run(text, "bold")]

    def article(self) -> Article:
        report = self.style.words("report")
        players = {side.key: player(self.verdict, side, report) for side in Side}
        ending = Paragraph([Run(outcome(self.verdict, report))], aside=True)
        title = self.game.record.header("event") or self.edition.full_title
        return Article(title, report("slip-players", **players), [*self._blocks(), ending], "")
