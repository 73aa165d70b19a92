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
from simulated.writers import Hand, Pen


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
        words = notation.in_boxes(notation.parse_move(move))
        if {"pass", "stay"} & set(words):
            words = [words[0].replace("pass", BLANK), STROKE, *words[2:]]
        return [word.replace(" ", "") for word in words]

    def filled(
        self,
        moves: Sequence[str],
        hand: Hand,
        chance: Generator,
        *,
        page: int = 0,
        ticks: Collection[tuple[str, str]] = (),
        names: Sequence[str] = (),
        capitals: bool = True,
        grey: int = 80,
    ) -> Image.Image:
        """A move may also be BLANK or a SCRIBBLE. Names may only use letters that `hand` knows."""
        layout, on_paper = self.sheet.layouts[page], self.sheet.on_paper
        pen = Pen(self.pages[page], chance, chance.uniform(0.7, 0.95))
        for move, parts in zip(moves, layout.moves, strict=False):
            for word, part in zip(self._in_boxes(move), parts, strict=True):
                text = word.upper() if capitals else word.lower()
                pen.write(text, on_paper(part.box), part.slots, hand)
        for tick in layout.ticks:
            if (tick.question, tick.answer) in ticks:
                pen.tick(on_paper(tick.box))
        for name, field in zip(names, layout.fields.values(), strict=False):
            place = field.left(16)[1].left(4.5 * len(name))[0]
            pen.write(name, on_paper(place), len(name), hand)
        return pen.page(grey)
