"""Setting a lesson's activities at one type size, as questions or with their answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.art.marks import badge
from generator.documents.lessons.blocks import (
    Activity,
    AnswerBox,
    Illustration,
    LessonPassage,
    Minutes,
    TableRow,
    WritingLines,
)
from generator.documents.lessons.boxes import MARK, entry, framed, ruled
from generator.drawing.shapes import POINT, Box, Group, Ink, Page, Path, Shape, Text, line, oval
from generator.drawing.style import Style
from generator.drawing.type import CAP_HEIGHT, Run, stacked

NO_BREAK = "\N{NO-BREAK SPACE}"
GUTTER = 5.0
ORDINARY_SIZE = 11.5
"""Pictures have the width that they ask for at this type size, and grow or shrink with it."""
LEADING, LEADING_OF_BOXES, WRITING_LINE = 1.25, 1.95, 1.95


def side_by_side(pages: Sequence[Page], gap: float = GUTTER) -> Page:
    shapes, x = [], 0.0
    for page in pages:
        shapes.append(page.at(x, 0))
        x += page.width + gap
    return Page(x - gap, max(page.height for page in pages), shapes)


@dataclass(frozen=True)
class LessonSetter:
    style: Style
    size: float
    answered: bool = False
    more_lines: int | None = 0
    """To write on, beyond those that an activity asks for. None leaves no room at all."""

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def gap(self) -> float:
        return 0.4 * self.em

    def picture(self, picture: Illustration, width: float, height: float = 1000) -> Page:
        """As large as it asks to be, or as fits."""
        width = min(width, picture.width * self.size / ORDINARY_SIZE)
        page = picture.draw(self.style, width, self.answered)
        if page.height > height:
            return picture.draw(self.style, width * height / page.height, self.answered)
        return page

    def words(self, passage: LessonPassage, width: float) -> Page:
        """A box or a mark is set as noughts in an ink of its own, and then drawn in their place."""
        runs: list[Run] = []
        held: dict[Ink, AnswerBox | str] = {}
        for each in _pieces(passage):
            if isinstance(each, Run):
                runs.append(each if runs else each._replace(text=each.text.lstrip()))
            else:
                stand_in = Ink((0, 0, 0), (), tint=len(held))
                held[stand_in] = each
                runs.append(Run("0" * _noughts(each), "bold", stand_in))
        page = self.style.type.paragraph(runs, width, self.size, leading=_leading(passage))

        def swapped(shape: Shape) -> Shape:
            if isinstance(shape, Group):
                return shape._replace(shapes=[swapped(inner) for inner in shape.shapes])
            if not isinstance(shape, Text) or shape.fill not in held:
                return shape
            middle = shape.y - self.em * CAP_HEIGHT / 2
            box = Box(shape.x, middle, shape.width, 0).inset(0.15 * self.em, -0.86 * self.em)
            if isinstance(value := held[shape.fill], AnswerBox):
                return framed(self.style, value, box, self.size, self.answered, 1.2)
            return entry(self.style, value, box, self.size * 0.8)

        return page._replace(shapes=[swapped(shape) for shape in page.shapes])

    def heading(self, title: str, width: float, number: int = 0) -> Page:
        """With its number in front, or else with a rule below."""
        style, radius, ink = self.style, 0.68 * self.em, self.style.colours.accent
        indent = 2.7 * radius if number else 0
        words = style.type.paragraph(title, width - indent, self.size * 1.16, "display", ink)
        mark: Shape = line((0.2, words.height), (width - 0.2, words.height), ink, 0.3)
        if number:
            mark = badge(style, str(number), (radius, 0.755 * self.em), radius, ink)
        return Page(width, words.height, [words.at(indent, 0), mark])

    def led_by(self, lead: str, activity: Activity) -> Activity:
        """With a few coloured words in front of its first passage, in place of a heading."""
        run = Run(f"{lead}: ", "display", self.style.colours.accent)
        first = [each._replace(content=[run, *each.content]) for each in activity.passages[:1]]
        return Activity("", first + activity.passages[1:])

    def panel(self, content: Page, pad: float, fill: Ink) -> Page:
        """It is wider than its content by `pad` on each side."""
        box = Box(0, 0, content.width + 2 * pad, content.height + pad)
        ground = self.style.panel(box, fill, 1.8)
        return Page(box.width, box.height, [ground, content.at(pad, pad / 2)])

    def strips(self, activity: Activity, width: float) -> list[Page]:
        """Its heading and its passages, without the picture that stands beside them."""
        strips = [self.heading(activity.title, width, activity.number)] if activity.title else []
        for is_table, alike in groupby(activity.passages, lambda each: bool(each.holds(TableRow))):
            if is_table:
                strips.append(self._table(list(alike), width))
            else:
                strips += [strip for each in alike for strip in self._passage(each, width)]
        return strips

    def activity(self, activity: Activity, width: float) -> Page:
        side = activity.side_picture
        pictures = [self.picture(side, 0.6 * width)] if side else []
        left = width - sum(picture.width + GUTTER for picture in pictures)
        words = stacked(self.strips(activity, left), self.gap)
        return side_by_side([words._replace(width=left), *pictures])

    def _passage(self, passage: LessonPassage, width: float) -> Iterator[Page]:
        shown = self.answered or not passage.is_answer
        if shown and (passage.text or passage.holds(AnswerBox)):
            if passage.is_answer:
                words = self.words(passage, width - 1.4 * self.em)
                yield self.panel(words, 0.7 * self.em, self.style.colours.light)
            else:
                yield self._item(passage, width) if passage.listed else self.words(passage, width)
        pictures = [each for each in passage.holds(Illustration) if not each.beside]
        if shown and pictures:
            yield self._in_a_row(pictures, width)
        if not self.answered and self.more_lines is not None:
            for lines in passage.holds(WritingLines):
                yield self._writing_lines(lines.count + self.more_lines, lines.start, width)

    def _in_a_row(self, pictures: Sequence[Illustration], width: float) -> Page:
        share = width / len(pictures)
        room = share - GUTTER if len(pictures) > 1 else share
        drawn = [self.picture(each, room) for each in pictures]
        row = Box(0, 0, width, max(page.height for page in drawn))
        return Page(width, row.height, [*map(Page.centred, drawn, row.columns(len(drawn), 0))])

    def _item(self, passage: LessonPassage, width: float) -> Page:
        """After a bullet, or after its minutes in the plan."""
        style, em, indent = self.style, self.em, self.em
        middle = (_leading(passage) / 2 + 0.08) * em
        shapes: list[Shape] = [Path(oval(0.25 * em, middle, 0.16 * em), style.colours.accent)]
        for minutes in passage.holds(Minutes):
            pill, indent = Box(0, 0, 3.3 * em, 1.3 * em), 3.9 * em
            shapes = [
                style.panel(pill, style.colours.wash, pill.height / 2),
                entry(style, f"{minutes.start}–{minutes.end}", pill, self.size),
            ]
        words = self.words(passage, width - indent)
        return Page(width, words.height, [*shapes, words.at(indent, 0)])

    def _writing_lines(self, count: int, opening: str | None, width: float) -> Page:
        style, pitch = self.style, WRITING_LINE * max(self.em, 3.7)
        lead = style.words("unit")("because") if opening is None else str(opening)
        start = min(width, style.type.width(f"{lead} ", self.size, "italic"))
        shapes: list[Shape] = [
            style.type.line(lead, 0, pitch - 1.9, self.size, "italic", within=width)
        ]
        for number in range(1, count + 1):
            y = number * pitch - 1.2
            shapes.append(line((start, y), (width, y), style.colours.rule, style.lines.fine))
            start = 0
        return Page(width, count * pitch - 1, shapes)

    def _table(self, passages: Sequence[LessonPassage], width: float) -> Page:
        type_, size = self.style.type, self.style.legible(self.size * 0.92)
        rows = [each.holds(TableRow)[0].entries for each in passages]
        across = max(1, *map(len, rows))
        widest = max(type_.width(each.text, size) for each in passages) + 2.5
        words = (each for row in rows for each in row if isinstance(each, str) and each.isalpha())
        column = max([2.5 * self.em, *(type_.width(each, self.size, "bold") + 1 for each in words)])
        left = min(widest, max(width * 0.2, width - across * column))
        labels = [type_.paragraph(each.text, left - 2, size, leading=1.05) for each in passages]
        height = max(1.9 * self.em, *(label.height + 0.6 for label in labels))
        box = Box(left, 0, min(width - left, across * 5 * self.em), height * len(rows))
        shapes = ruled(self.style, rows, box, self.size, self.answered)
        for row, label in enumerate(labels):
            shapes.append(label.at(0, (row + 0.5) * height - label.height / 2))
        return Page(width, box.height + 1.6, [Group(shapes, 0, 0.8)])


def _leading(passage: LessonPassage) -> float:
    return LEADING_OF_BOXES if passage.holds(AnswerBox) else LEADING


def _pieces(passage: LessonPassage) -> Iterator[Run | AnswerBox | str]:
    """Its words, boxes and marks. A box or a mark keeps to the word before it."""
    for each, after in zip(passage.content, [*passage.content[1:], None], strict=False):
        if isinstance(each, AnswerBox):
            yield each
        elif isinstance(each, Run):
            text = re.sub(f" {MARK.pattern}", rf"{NO_BREAK}\1", each.text)
            if isinstance(after, AnswerBox):
                text = re.sub(r"(?<=\S) $", NO_BREAK, text)
            for part in filter(None, MARK.split(text)):
                yield part if MARK.fullmatch(part) else each._replace(text=part)


def _noughts(held: AnswerBox | str) -> int:
    """Boxes are alike for numbers of up to three digits, so as not to give the answer away."""
    if isinstance(held, str):
        return 2
    return 10 if held.wide or len(str(held.answer)) > 3 else 6
