"""What a printed report shows of a photographed sheet: names, and boxes that are unclear."""

from collections.abc import Callable, Iterator, Sequence

from generator.documents.typesetting.layout import Layout, heading
from generator.drawing.bitmaps import handwriting
from generator.drawing.shapes import Box, Page, Shape, line
from generator.drawing.style import Style
from generator.drawing.type import Run
from generator.model.game import Side
from generator.records.ink import InkRecord
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words

NAME_HEIGHT, DOUBT_HEIGHT = 9.0, 15.0


def name_pictures(verdict: Verdict) -> dict[Side, bytes]:
    return verdict.record.name_pictures if isinstance(verdict.record, InkRecord) else {}


def written_names(verdict: Verdict, style: Style, box: Box, size: float) -> list[Shape]:
    shapes: list[Shape] = []
    for (side, png), place in zip(name_pictures(verdict).items(), box.columns(2, 3), strict=False):
        text = style.words("report")(side.key)
        label, name = place.left(style.type.width(text, size, "bold"), 1.5)
        shapes.append(style.type.label(text, label, size, "bold"))
        shapes.append(handwriting(png, name, style.colours.text))
    return shapes


def doubt_pages(
    layout: Layout, verdicts: Sequence[Verdict], name_of: Callable[[Verdict], str], say: Words
) -> Iterator[Page]:
    """Each unclear move as it stands on the paper, beside its likely readings."""
    style = layout.style
    doubts = [
        (verdict.record.pictures[doubt.spot.ply - 1], name_of(verdict), str(doubt.description))
        for verdict in verdicts
        if isinstance(verdict.record, InkRecord)
        for doubt in verdict.doubts
        if doubt.spot.ply
    ]
    size = 14 if style.large_print else 10
    title = heading(style, say("doubts-title"), layout.full_body.width, size * 1.5)
    top, room = layout.full_body.top(title.height, 2)
    rows = room.rows(int(room.height // (DOUBT_HEIGHT * size / 10)), 0)
    for start in range(0, len(doubts), len(rows)):
        shapes: list[Shape] = [title.at(top.x, top.y)]
        for (png, name, text), row in zip(doubts[start : start + len(rows)], rows, strict=False):
            picture, words = row.inset(0, 2).left(row.width * 0.4, 4)
            shapes += [
                handwriting(png, picture, style.colours.text),
                style.type.fitted([Run(f"{name}\n", "bold"), Run(text)], words, size, down=0.5),
                line((row.x, row.bottom), (row.right, row.bottom), style.colours.rule, 0.15),
            ]
        bookmarks = [] if start else [say("doubts-title")]
        yield layout.page(shapes, masthead=False, bookmarks=bookmarks)
