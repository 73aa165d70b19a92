"""The annotated game, as a games column prints it: moves, remarks and diagrams."""

import re
from collections.abc import Iterator
from functools import cached_property

from generator.analysis.review import FEWEST_IN_A_GRAPH, LONGEST_REVIEWED, Review, review
from generator.art.diagram import Diagram
from generator.documents.reports.feedback import moment_text
from generator.documents.reports.graph import Graph
from generator.documents.reports.summary import outcome, player
from generator.drawing.article import Article, Block, Figure, Paragraph
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.editions.scenes import Scene, replayed
from generator.model.game import Side
from generator.model.geometry import Cell
from generator.records.annotations import Annotated
from generator.records.referee.verdict import Verdict

DIAGRAM = re.compile(r"diagram(?: (?P<arrows>\d{1,2}))?(?: ?: ?(?P<caption>.*))?", re.IGNORECASE)
GRAPH = re.compile(r"graph(?P<steps> steps)?(?: ?: ?(?P<caption>.*))?", re.IGNORECASE)
HIGHLIGHTS = 3
TIE = "\N{NO-BREAK SPACE}"
USUAL_ARROWS = 4
MOVES_IN_A_PARAGRAPH = 24
"""A column can only break between paragraphs."""


class Column:
    """Moves are counted from 0, so a count of moves played is also the next move."""

    def __init__(
        self,
        game: Annotated,
        verdict: Verdict,
        style: Style,
        *,
        auto: bool = False,
        graph: bool = True,
    ) -> None:
        """`auto` adds diagrams and remarks of the engine's to the columnist's own."""
        self.game, self.verdict, self.style = game, verdict, style
        self.edition, self.say = verdict.edition, style.words("column")
        self.moves = game.record.legible_moves()
        self.states = replayed(self.edition, verdict.start, self.moves)
        self.with_graph = graph and FEWEST_IN_A_GRAPH <= len(self.moves) <= LONGEST_REVIEWED
        self.highlights = self.review.highlights(HIGHLIGHTS) if auto else []

    @cached_property
    def review(self) -> Review:
        rows = [self.game.record.row_of(move) for move in range(len(self.moves))]
        return review(self.edition, self.verdict.start, self.moves, rows)

    def _opens_row(self, move: int) -> bool:
        row_of = self.game.record.row_of
        return not move or row_of(move) != row_of(move - 1)

    def _label(self, move: int) -> str:
        return f"{self.game.record.row_of(move)}{'' if self._opens_row(move) else '…'}"

    def _kinds(self, move: int) -> list[str]:
        """Whether it is a rescue or a capture, which its written form does not show."""
        game, before, after = self.edition.game, self.states[move], self.states[move + 1]
        was, now = (
            {p for p in game.pieces(s) if p.captured and p.side is after.turn}
            for s in (before, after)
        )
        lifts = any(trail.kind == "lift" for trail in game.trails(before, self.moves[move]))
        return [kind for kind, is_one in (("rescue", lifts), ("capture", now - was)) if is_one]

    def _text(self, move: int) -> str:
        marks = "".join(self.say(f"{kind}-mark") for kind in self._kinds(move))
        text = self.edition.notation.format_move(self.moves[move])
        return f"{text}{marks}{self.game.marks.get(move + 1, '')}".replace(" ", TIE)

    def _number(self, move: int) -> str:
        """Such as `12.`, `12…` for a row's second move, or `12. White` where rows have one."""
        number = f"{self._label(move)}{'.' if self._opens_row(move) else ''}{TIE}"
        side = self.style.words("report")(self.states[move].turn.key)
        return f"{number}{side}{TIE}" if self.edition.notation.moves_per_row == 1 else number

    def written(self, move: int) -> str:
        return self._number(move) + self._text(move)

    def prose(self, played: int) -> list[str]:
        remarks = self.game.remarks.get(played, ())
        own = [text for text in remarks if not (DIAGRAM.fullmatch(text) or GRAPH.fullmatch(text))]
        return [*own, self._sentence(played - 1)] if played - 1 in self.highlights else own

    def _sentence(self, move: int) -> str:
        return moment_text(self.verdict, self.review.moment(move), self.style.words("report"))

    def _highlight(self, move: int) -> Iterator[Block]:
        """The position that a move made, and what it did."""
        key = "turning-point" if move == self.review.turning_point else "after"
        caption = self.say(key, move=self.written(move))
        scene = Scene(self.states[move], [self.moves[move]], caption=caption)
        yield Diagram(self.edition, scene, self.style).figure(f"highlight-{move + 1}")
        yield Paragraph([Run(self._sentence(move))])

    def _graph(self, asked: re.Match[str], name: str) -> Figure:
        figure = Graph(self.review, self.style, "steps" if asked["steps"] else "chances").figure(
            name
        )
        return figure._replace(caption=asked["caption"] or figure.caption)

    def _arrows_apart(self, played: int, until: int) -> int:
        """How many of the next moves can be drawn before two of them meet on a cell."""
        used: set[Cell] = set()
        for count, move in enumerate(range(played, min(until, played + USUAL_ARROWS))):
            trails = self.edition.game.trails(self.states[move], self.moves[move])
            cells = {cell for trail in trails for cell in trail.cells}
            if cells & used:
                return count
            used |= cells
        return min(until - played, USUAL_ARROWS)

    def _diagram(self, played: int, until: int, asked: re.Match[str], name: str) -> Figure:
        count = int(asked["arrows"] or self._arrows_apart(played, until))
        shown = range(played, min(played + count, len(self.moves)))
        caption = (
            self.say("after", move=self.written(played - 1)) if played else self.say("at-start")
        )
        scene = Scene(
            self.states[played],
            [self.moves[move] for move in shown],
            caption=asked["caption"] or caption,
            labels=[self._label(move) for move in shown],
            by_side=True,
            ahead=True,
        )
        return Diagram(self.edition, scene, self.style).figure(name)

    def _blocks(self) -> Iterator[Block]:
        highlighted = [move + 1 for move in self.highlights]
        stops = sorted({0, *self.game.remarks, *highlighted, len(self.moves)})
        for played, until in zip(stops, [*stops[1:], len(self.moves)], strict=True):
            if played in highlighted:
                yield from self._highlight(played - 1)
            for place, remark in enumerate(self.game.remarks.get(played, ())):
                if asked := DIAGRAM.fullmatch(remark):
                    yield self._diagram(played, until, asked, f"move-{played}-{place}")
                elif asked := GRAPH.fullmatch(remark):
                    yield self._graph(asked, f"graph-{played}-{place}")
                else:
                    yield Paragraph([Run(remark)])
            for first in range(played, until, MOVES_IN_A_PARAGRAPH):
                moves = range(first, min(until, first + MOVES_IN_A_PARAGRAPH))
                runs = [run for move in moves for run in self._runs(move, move == first)]
                yield Paragraph(runs, of_moves=True)

    def _runs(self, move: int, first: bool) -> list[Run]:
        """The number is lighter than its move, which may itself begin with a digit."""
        gap = "" if first else "\N{EN SPACE} " if self._opens_row(move) else " "
        number = self._number(move) if first or self._opens_row(move) else ""
        return [Run(gap + number), Run(self._text(move), "bold")]

    def _ending(self) -> str:
        report, winner = self.style.words("report"), self.verdict.winner
        if winner is None or not self.edition.game.outcome(self.states[-1]):
            return outcome(self.verdict, report)
        row = self.game.record.row_of(len(self.moves) - 1)
        name = player(self.verdict, winner, report)
        return self.say("won-on", winner=name, row=row, moves=len(self.moves))

    def _key(self) -> list[Block]:
        kinds = sorted({kind for move in range(len(self.moves)) for kind in self._kinds(move)})
        text = " ".join(self.say(f"{kind}-key", mark=self.say(f"{kind}-mark")) for kind in kinds)
        return [Paragraph([Run(text, "italic")])] if kinds else []

    def article(self) -> Article:
        report = self.style.words("report")
        players = {side.key: player(self.verdict, side, report) for side in Side}
        blocks = [*self._blocks(), Paragraph([Run(self._ending())], aside=True), *self._key()]
        remarks = (remark for each in self.game.remarks.values() for remark in each)
        if self.with_graph and not any(map(GRAPH.fullmatch, remarks)):
            graph = Graph(self.review, self.style).figure("graph")
            blocks.insert(0 if self.highlights else len(blocks), graph)
        usual = self.say("auto-title") if self.highlights else self.edition.full_title
        title = self.game.record.header("event") or usual
        return Article(title, report("slip-players", **players), blocks, "")
