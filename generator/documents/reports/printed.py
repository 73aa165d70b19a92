"""The printed report: a summary and answers for the teacher, then a slip for each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count as counting

from generator.documents.reports.cut_outs import doubt_pages
from generator.documents.reports.feedback import (
    LONGEST_TEXT,
    MOST_CHANGES,
    Feedback,
    feedback,
    gets_a_slip,
    is_brief,
)
from generator.documents.reports.slip import drawn_slip, players_line
from generator.documents.reports.summary import (
    afterword,
    errors,
    label,
    outcome,
    short_name,
    tally_of,
)
from generator.documents.typesetting.layout import Layout, heading, table
from generator.drawing.paper import Paper
from generator.drawing.shapes import Page, Shape
from generator.drawing.style import Style
from generator.drawing.type import stacked
from generator.editions import Edition
from generator.model.game import Side
from generator.records.record import shortened
from generator.records.referee.overview import what_was_read
from generator.records.referee.verdict import Verdict
from generator.text.wording import Words


def _what_happened(verdict: Verdict, say: Words) -> str:
    what = str(next((f.message for f in errors(verdict)), outcome(verdict, say)))
    for repair in verdict.repairs[:1]:
        slips = len({change.description for change in repair.changes})
        what = str(repair.description) if is_brief(repair) else say("changes", count=slips)
    said = [
        *map(str, what_was_read(verdict)),
        what if len(what) < LONGEST_TEXT else f"{what[: LONGEST_TEXT - 10]}…",
    ]
    said += afterword(verdict, say)
    if rows := list(dict.fromkeys(doubt.spot.row for doubt in verdict.doubts))[:MOST_CHANGES]:
        said.append(say("doubts", rows=rows))
    return " ".join(said)


def _table_pages(
    layout: Layout, intro: Page, rows: Sequence[Sequence[str]], bookmark: str, *, masthead: bool
) -> Iterator[Page]:
    """The first row holds the headings, which every page repeats."""
    style, size, (heads, *left) = layout.style, layout.style.legible(9), rows
    body = layout.body if masthead else layout.full_body
    shapes: list[Shape] = [intro.at(body.x, body.y)]
    room, bookmarks = body.top(intro.height, 4)[1], [bookmark]
    while left:
        count = min(len(left), 50)
        part = table(style, [heads, *left[:count]], room.width, size)
        while part.height > room.height and count > 1:
            count = max(1, min(count - 1, int(count * room.height / part.height) + 1))
            part = table(style, [heads, *left[:count]], room.width, size)
        yield layout.page(
            [*shapes, part.at(room.x, room.y)], masthead=masthead, bookmarks=bookmarks
        )
        left, room, shapes, bookmarks, masthead = left[count:], layout.full_body, [], [], False


def _summary(layout: Layout, verdicts: Sequence[Verdict], say: Words) -> Iterator[Page]:
    """A slip bears its game's number, since it shows no file name."""
    style, columns = layout.style, ("number", "file", "black", "white", "verdict", "what")
    rows = [[say(f"column-{column}") for column in columns]]
    slips = counting(1)
    for verdict in verdicts:
        number = str(next(slips)) if gets_a_slip(verdict) else "–"
        names = [shortened(verdict.record.names.get(side, "–")) for side in Side]
        rows.append(
            [
                number,
                short_name(verdict),
                *names,
                label(verdict, say),
                _what_happened(verdict, say),
            ]
        )
    if style.large_print:
        # The players' columns would squeeze the last one, which names them too.
        rows = [[*row[:2], *row[4:]] for row in rows]
    tally = " ".join(tally_of(verdicts).sentences(say))
    intro = style.type.paragraph(tally, layout.body.width, style.legible(9) * 1.25)
    return _table_pages(layout, intro, rows, say("summary-title"), masthead=True)


def _answers(layout: Layout, slips: Sequence[Feedback], say: Words) -> Iterator[Page]:
    rows = [[say(f"column-{column}") for column in ("number", "players", "answer")]]
    for number, slip in enumerate(slips, start=1):
        if slip.answer:
            rows.append([str(number), players_line(slip.verdict, say), slip.answer])
    title = say("answers-title")
    intro = heading(layout.style, title, layout.full_body.width, layout.style.legible(15))
    return _table_pages(layout, intro, rows, title, masthead=False)


def _heading_edition(verdicts: Sequence[Verdict]) -> Edition:
    """The commonest edition, under a title that covers all of them."""
    editions = {verdict.edition.source: verdict.edition for verdict in verdicts}
    usual = editions[Counter(v.edition.source for v in verdicts).most_common(1)[0][0]]
    titles = list(dict.fromkeys(edition.title for edition in editions.values()))
    return usual._replace(
        title=" · ".join(titles), label=usual.label if len(editions) == 1 else "", credit=""
    )


def report_pages(
    verdicts: Sequence[Verdict],
    style_for: Callable[[Edition], Style],
    paper: Paper,
    slips: Sequence[Feedback] | None = None,
) -> list[Page]:
    """`slips` are those of these verdicts, if they have been worked out already."""
    edition = _heading_edition(verdicts)
    style = style_for(edition)
    say = style.words("report")
    if slips is None:
        slips = [feedback(verdict, say) for verdict in verdicts if gets_a_slip(verdict)]
    layout = Layout(edition, style, paper, say("title"))
    pages = [
        *_summary(layout, verdicts, say),
        *doubt_pages(layout, verdicts, short_name, say),
        *_answers(layout, slips, say),
    ]
    room, bookmarks = layout.full_body, [say("slips-title")]
    sheets: list[list[Page]] = []
    for number, slip in enumerate(slips, start=1):
        drawn = drawn_slip(style_for(slip.verdict.edition), slip, number, room)
        if not sheets or stacked([*sheets[-1], drawn]).height > room.height:
            sheets.append([])
        sheets[-1].append(drawn)
    for sheet in sheets:
        shapes = [stacked(sheet).at(room.x, room.y)]
        pages.append(layout.page(shapes, masthead=False, bookmarks=bookmarks))
        bookmarks = []
    return pages
