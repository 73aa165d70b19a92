"""A game, written on a printed score sheet."""

from collections.abc import Collection, Sequence

from numpy.random import Generator
from PIL import Image

from generator.documents.play.scoresheet import NO_NAMES, ScoreSheet
from generator.drawing.paper import parse_paper
from generator.jobs.job import Job
from generator.jobs.options import Options
from generator.records.ink import BLANK, SCRIBBLE, STROKE
from generator.score_sheet.codes import Names
from simulated.cameras import printed
from simulated.mishaps import Mishap, write_move
from simulated.writers import Hand, Manner, Pen


class BlankSheet:
    def __init__(self, options: Options, paper: str = "A4", names: Names = NO_NAMES) -> None:
        job = Job(options)
        self.sheet = ScoreSheet(job.edition, job.style, parse_paper(paper), names)
        pdf = job.pdf(self.sheet.pages(), "scoresheet")
        self.pages = [printed(pdf, page) for page in range(len(self.sheet.layouts))]

    def _in_boxes(self, move: str) -> list[str]:
        notation = self.sheet.edition.notation
        if move in (BLANK, SCRIBBLE):
            return [move] * len(notation.boxes)
        if "|" in move:
            return move.split("|")
        words = notation.in_boxes(notation.parse_move(move))
        if {"pass", "stay"} & set(words):
            words = [words[0].replace("pass", BLANK), STROKE, *words[2:]]
        return [word.replace(" ", "") for word in words]

    def filled(
        self,
        moves: Sequence[str | Mishap],
        hand: Hand,
        chance: Generator,
        *,
        page: int = 0,
        ticks: Collection[tuple[str, str]] = (),
        names: Sequence[str] = (),
        capitals: bool = True,
        grey: int = 80,
        manner: Manner | None = None,
    ) -> Image.Image:
        """A move may also be BLANK or a SCRIBBLE, or its boxes with `|` between them."""
        layout, on_paper = self.sheet.layouts[page], self.sheet.on_paper
        pen = Pen(self.pages[page], chance, manner or Manner(chance.uniform(0.7, 0.95)))
        margins = [margin for block in layout.blocks for margin in layout.margins(block)]
        for number, (move, parts) in enumerate(zip(moves, layout.moves, strict=False)):
            what, text = move if isinstance(move, Mishap) else ("", move)
            words = [word.upper() if capitals else word.lower() for word in self._in_boxes(text)]
            boxes = [(on_paper(part.box), part.slots) for part in parts]
            margin = on_paper(margins[number // layout.moves_per_row])
            write_move(pen, hand, words, boxes, what, margin)
        for tick in layout.ticks:
            if (tick.question, tick.answer) in ticks:
                pen.tick(on_paper(tick.box))
        for name, field in zip(names, layout.fields.values(), strict=False):
            place = field.left(16)[1].left(4.5 * len(name))[0]
            pen.write(name, on_paper(place), len(name), hand)
        return pen.page(grey)
