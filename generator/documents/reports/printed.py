"""The printed report: a summary for the teacher, then a slip to hand back for each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from generator.art.diagram import Diagram
from generator.documents.reports.cut_outs import (
    NAME_HEIGHT,
    doubt_pages,
    name_pictures,
    written_names,
)
from generator.documents.reports.feedback import LONGEST_TEXT, MOST_CHANGES, feedback, is_brief
from generator.documents.reports.summary import (
    afterword,
    errors,
    outcome,
    player,
    short_name,
    tally_of,
)
from generator.documents.typesetting.layout import Layout, blank_line, table
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape, line
from generator.drawing.style import Style
from generator.drawing.type import Run, stacked
from generator.editions import Edition
from generator.model.game import Side
from generator.records.record import shortened
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words

PICTURE, LARGE_PICTURE = 78.0, 165.0
"""The height of a slip's diagram: beside its words or, in large print, below them."""
PAD, REPLY = 4.0, 9.0


def _what_happened(verdict: Verdict, say: Words) -> str:
    what = str(next((f.message for f in errors(verdict)), outcome(verdict, say)))
    for repair in verdict.repairs[:1]:
        slips = len({change.description for change in repair.changes})
        what = str(repair.description) if is_brief(repair) else say("changes", count=slips)
    said = [what if len(what) < LONGEST_TEXT else f"{what[: LONGEST_TEXT - 10]}…"]
    said += afterword(verdict, say)
    if rows := list(dict.fromkeys(doubt.spot.row for doubt in verdict.doubts))[:MOST_CHANGES]:
        said.append(say("doubts", rows=rows))
    return " ".join(said)


def _summary(layout: Layout, verdicts: Sequence[Verdict], say: Words) -> Iterator[Page]:
    style, size = layout.style, layout.style.legible(9)
    heads = [say(f"column-{column}") for column in ("file", "black", "white", "verdict", "what")]
    rows = []
    for verdict in verdicts:
        names = [shortened(verdict.record.names.get(side, "–")) for side in Side]
        rows.append(
            [
                short_name(verdict),
                *names,
                say(f"verdict-{verdict.verdict}"),
                _what_happened(verdict, say),
            ]
        )
    intro = style.type.paragraph(
        " ".join(tally_of(verdicts).sentences(say)), layout.body.width, size * 1.25
    )
    shapes: list[Shape] = [intro.at(layout.body.x, layout.body.y)]
    room, first = layout.body.top(intro.height, 4)[1], True
    while rows:
        count = min(len(rows), 50)
        while (
            part := table(style, [heads, *rows[:count]], room.width, size)
        ).height > room.height and count > 1:
            count = max(1, min(count - 1, int(count * room.height / part.height) + 1))
        yield layout.page(
            [*shapes, part.at(room.x, room.y)],
            masthead=first,
            bookmarks=[say("summary-title")] * first,
        )
        rows, room, shapes, first = rows[count:], layout.full_body, [], False


def _slip(style: Style, verdict: Verdict, room: Box, say: Words) -> Page:
    """As tall as its words need, up to a whole page."""
    type_, size = style.type, 15 if style.large_print else 11.5
    title, paragraphs, scene = feedback(verdict, say)
    diagram = Diagram(verdict.edition, scene, style, to_read=True)
    box = Box(0, PAD, room.width, room.height - 2 * PAD)
    beside = bool(verdict.record.entries) and not style.large_print
    shapes: list[Shape] = []
    picture = box.top(0)[0]
    if beside:
        height = min(PICTURE, room.height / 3 - 2 * PAD - 0.1)
        picture, box = box.left(min(box.width * 0.4, height / diagram.aspect), 6)
        picture = picture._replace(height=picture.width * diagram.aspect)
    head, box = box.top(8)
    shapes.append(type_.label(title, head, size * 1.5, "display", style.colours.accent, "left"))
    small = style.legible(size * 0.92)
    names = [Run(short_name(verdict), ink=style.colours.quiet)]
    if name_pictures(verdict):
        written, box = box.top(NAME_HEIGHT)
        shapes += written_names(verdict, style, written, small)
    else:
        players = {side.key: player(verdict, side, say) for side in Side}
        names.insert(0, Run(say("slip-players", **players) + "  ", "bold"))
    byline = type_.paragraph(names, box.width, small, leading=1.15)
    shapes.append(byline.at(box.x, box.y))
    box = box.top(byline.height, 2)[1]
    size = type_.fitting_size(
        [[run for p in paragraphs for run in (*p, Run("\n"))]],
        box.top(box.height - REPLY - 1.5 * len(paragraphs))[0],
        size,
        leading=1.22,
    )
    text = stacked(
        [type_.paragraph(runs, box.width, size, leading=1.22) for runs in paragraphs], 1.5
    )
    spare = box.height - text.height - REPLY - PAD
    if verdict.record.entries and not beside and spare > PICTURE / 2:
        picture = Box(box.x, box.y + text.height + PAD, box.width, min(LARGE_PICTURE, spare))
    shapes += [diagram.within(picture)] if picture.height else []
    bottom = max(picture.bottom + REPLY * (not beside), box.y + text.height + REPLY)
    reply = Box(box.x, bottom - REPLY, box.width, REPLY)
    shapes += [
        text.at(box.x, box.y),
        *blank_line(style, say("slip-reply"), reply, small, style.colours.quiet),
        line(
            (0, bottom + PAD),
            (room.width, bottom + PAD),
            style.colours.quiet,
            style.lines.fine,
            (2, 1.5),
        ),
    ]
    return Page(room.width, bottom + PAD, shapes)


def _heading_edition(verdicts: Sequence[Verdict]) -> Edition:
    """The commonest edition, under a title that covers all of them."""
    editions = {verdict.edition.source: verdict.edition for verdict in verdicts}
    usual = editions[Counter(v.edition.source for v in verdicts).most_common(1)[0][0]]
    titles = list(dict.fromkeys(edition.title for edition in editions.values()))
    return usual._replace(
        title=" · ".join(titles), label=usual.label * (len(editions) == 1), credit=""
    )


def report_pages(
    verdicts: Sequence[Verdict], style_for: Callable[[Edition], Style], paper: Paper
) -> list[Page]:
    edition = _heading_edition(verdicts)
    style = style_for(edition)
    say = style.words("report")
    layout = Layout(edition, style, paper, say("title"))
    pages = [*_summary(layout, verdicts, say), *doubt_pages(layout, verdicts, short_name, say)]
    room = layout.full_body
    sheets: list[list[Page]] = [[]]
    for verdict in verdicts:
        slip = _slip(style_for(verdict.edition), verdict, room, say)
        if sheets[-1] and stacked([*sheets[-1], slip]).height > room.height:
            sheets.append([])
        sheets[-1].append(slip)
    return pages + [
        layout.page(
            [stacked(slips).at(room.x, room.y)],
            masthead=False,
            bookmarks=[say("slips-title")] * (not number),
        )
        for number, slips in enumerate(sheets)
    ]
