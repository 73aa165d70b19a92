"""A feedback slip, laid out: the board, the words, the graph and a line for the answer."""

from generator.art.diagram import Diagram
from generator.documents.reports.cut_outs import NAME_HEIGHT, name_pictures, written_names
from generator.documents.reports.feedback import Feedback
from generator.documents.reports.graph import Graph
from generator.documents.reports.summary import player
from generator.documents.typesetting.layout import blank_line
from generator.drawing.shapes import Box, Page, Shape, line
from generator.drawing.style import Style
from generator.drawing.type import Run, stacked
from generator.model.game import Side
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words

PICTURE, LARGE_PICTURE = 78.0, 130.0
"""The height of a slip's diagram: beside its words or, in large print, below them."""
GRAPH, LARGE_GRAPH = 38.0, 66.0
PAD, REPLY, GAP, LEADING = 4.0, 8.0, 1.5, 1.2


def players_line(verdict: Verdict, say: Words) -> str:
    return say("slip-players", **{side.key: player(verdict, side, say) for side in Side})


def _head(style: Style, slip: Feedback, number: int, box: Box, size: float) -> Page:
    """The title, the slip's number and the players."""
    say, type_, small = style.words("report"), style.type, style.legible(size * 0.9)
    top, rest = Box(0, 0, box.width, box.height).top(size * 0.66)
    tag = say("slip-number", number=number)
    title, corner = top.left(top.width - type_.width(tag, small) - 3, 2.9)
    shapes: list[Shape] = [
        type_.label(slip.title, title, size * 1.5, "display", style.colours.accent, "left"),
        type_.label(tag, corner, small, ink=style.colours.quiet, align="right"),
    ]
    if name_pictures(slip.verdict):
        shapes += written_names(slip.verdict, style, rest.top(NAME_HEIGHT)[0], small)
        return Page(box.width, rest.y + NAME_HEIGHT, shapes)
    names = type_.paragraph(players_line(slip.verdict, say), box.width, small, "bold", leading=1.15)
    return Page(box.width, rest.y + names.height, [*shapes, names.at(0, rest.y)])


def _column(style: Style, slip: Feedback, number: int, box: Box, least: float) -> Page:
    """The words, set smaller if they would overflow, and a graph that fills the least height."""
    type_, size = style.type, 15 if style.large_print else 10.5
    parts, graph = [_head(style, slip, number, box, size)], 0.0
    if slip.review:
        graph = LARGE_GRAPH if style.large_print else GRAPH
    taken = parts[0].height + graph + REPLY + GAP * (len(slip.paragraphs) + 2)
    runs = [run for paragraph in slip.paragraphs for run in (*paragraph, Run("\n"))]
    size = type_.fitting_size([runs], box.top(box.height - taken)[0], size, leading=LEADING)
    parts += [type_.paragraph(runs, box.width, size, leading=LEADING) for runs in slip.paragraphs]
    if slip.review:
        graph = max(graph, least - stacked(parts, GAP).height - GAP)
        parts.append(Graph(slip.review, style).page(box.width, graph))
    return stacked(parts, GAP)


def drawn_slip(style: Style, slip: Feedback, number: int, room: Box) -> Page:
    """As tall as its words need, up to a whole page."""
    diagram = Diagram(slip.verdict.edition, slip.scene, style, to_read=True)
    box, has_moves = (
        Box(0, PAD, room.width, room.height - 2 * PAD),
        bool(slip.verdict.record.entries),
    )
    picture, beside = box.top(0)[0], has_moves and not style.large_print
    if beside:
        height = min(PICTURE, room.height / 3 - 2 * PAD - 0.1)
        picture, box = box.left(min(box.width * 0.4, height / diagram.aspect), 6)
        picture = picture._replace(height=picture.width * diagram.aspect)
    column = _column(style, slip, number, box, picture.height - REPLY)
    bottom = box.y + column.height + REPLY
    spare = box.bottom - bottom - PAD
    if has_moves and not beside and spare > PICTURE / 2:
        picture = Box(box.x, box.y + column.height + PAD, box.width, min(LARGE_PICTURE, spare))
        bottom = picture.bottom + REPLY
    bottom, quiet = max(bottom, picture.bottom), style.colours.quiet
    reply, words = Box(box.x, bottom - REPLY, box.width, REPLY), style.words("report")("slip-reply")
    shapes: list[Shape] = [
        column.at(box.x, box.y),
        *blank_line(style, words, reply, style.legible(9.5), quiet),
        line((0, bottom + PAD), (room.width, bottom + PAD), quiet, style.lines.fine, (2, 1.5)),
    ]
    if picture.height:
        shapes.append(diagram.within(picture))
    return Page(room.width, bottom + PAD, shapes)
