"""The printed report: a summary for the teacher, then a slip to hand back for each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePath

from generator.art.diagram import Diagram
from generator.documents.reports.cut_outs import (
    NAME_HEIGHT,
    doubt_pages,
    name_pictures,
    written_names,
)
from generator.documents.reports.summary import afterword, errors, outcome, player, scores, tally_of
from generator.documents.typesetting.layout import Layout, blank_line, table
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page, Shape, line
from generator.drawing.style import Style
from generator.drawing.type import Run, stacked
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.game import Side
from generator.records.record import Finding, shortened
from generator.records.referee.explanation import Change, Repair
from generator.records.referee.verdict import Verdict
from generator.wording import Words

SLIP_HEIGHT = 84.0
MOST_ON_A_SLIP, MOST_CHANGES = 3, 12
LONGEST_TEXT = 260


def _short_name(verdict: Verdict) -> str:
    record = verdict.record
    return shortened(" ".join(filter(None, [PurePath(record.file).name, record.sheet])))


def _is_brief(repair: Repair) -> bool:
    return len(str(repair.description)) < LONGEST_TEXT


def _what_happened(verdict: Verdict, say: Words) -> str:
    what = str(next((f.message for f in errors(verdict)), outcome(verdict, say)))
    for repair in verdict.repairs[:1]:
        slips = len({change.description for change in repair.changes})
        what = str(repair.description) if _is_brief(repair) else say("changes", count=slips)
    said = [what if len(what) < LONGEST_TEXT else f"{what[: LONGEST_TEXT - 10]}…"]
    said += afterword(verdict, say)
    if rows := list(dict.fromkeys(doubt.spot.row for doubt in verdict.doubts))[:MOST_CHANGES]:
        said.append(say("doubts", rows=rows))
    return " ".join(said)


def _change_key(change: Change) -> str:
    if not change.meant:
        return "slip-dropped"
    return "slip-change" if change.spot.written else "slip-added"


def _best_guess(verdict: Verdict, say: Words) -> list[Run]:
    """In sentences while they are few, and otherwise row by row."""
    repair = verdict.repairs[0]
    if _is_brief(repair):
        return [Run(str(repair.description))]
    in_doubt, runs = {doubt.spot for doubt in verdict.doubts}, []
    for row, changes in groupby(repair.changes[:MOST_CHANGES], lambda change: change.spot.row):
        runs.append(Run(say("slip-row", row=row).replace(" ", "\N{NO-BREAK SPACE}") + " ", "bold"))
        for change in changes:
            key = _change_key(change) + "-in-doubt" * (change.spot in in_doubt)
            runs.append(
                Run(say(key, written=shortened(change.spot.written), meant=change.meant) + " ")
            )
    more = len(repair.changes) - MOST_CHANGES
    return runs + [Run(say("slip-more", count=more))] * (more > 0)


def _summary(layout: Layout, verdicts: Sequence[Verdict], say: Words) -> Iterator[Page]:
    style, size = layout.style, 13 if layout.style.large_print else 9
    heads = [say(f"column-{column}") for column in ("file", "black", "white", "verdict", "what")]
    rows = []
    for verdict in verdicts:
        names = [shortened(verdict.record.names.get(side, "–")) for side in Side]
        rows.append(
            [
                _short_name(verdict),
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


def _for_a_child(verdict: Verdict, finding: Finding, say: Words) -> list[Run]:
    if not (finding.why and finding.ply and finding.state):
        return [Run(str(finding.message))]
    record, rule = verdict.record, verdict.edition.rule(finding.rule)
    mover = player(verdict, finding.state.turn, say)
    move = shortened(record.entries[finding.ply - 1].text)
    return [
        Run(say("slip-row", row=record.row_of(finding.ply - 1)) + " ", "bold"),
        Run(
            say(
                "slip-move",
                player=mover,
                move=move,
                why=finding.why,
                number=rule.number,
                title=rule.title,
            )
        ),
    ]


def _scene(verdict: Verdict) -> Scene:
    game = verdict.edition.game
    fault = next((f for f in errors(verdict) if f.state is not None), None)
    if fault is None or fault.state is None or fault.move is None:
        return Scene(verdict.state)
    cells = {cell for trail in game.trails(fault.state, fault.move) for cell in trail.cells}
    window = game.grid.window({*cells, *fault.cells}, 3) if cells else ()
    return Scene(
        fault.state,
        forbidden=[fault.move],
        marked=fault.cells,
        cells=window,
    )


def _slip(style: Style, verdict: Verdict, box: Box, say: Words) -> list[Shape]:
    type_, size = style.type, 15 if style.large_print else 12
    shapes: list[Shape] = []
    if verdict.record.entries:
        picture, box = box.left(min(box.width * 0.38, box.height), 6)
        shapes.append(Diagram(verdict.edition, _scene(verdict), style).within(picture))
    head, rest = box.top(8)
    if name_pictures(verdict):
        written, rest = rest.top(NAME_HEIGHT)
        shapes += written_names(verdict, style, written, size * 0.92)
    names, body = rest.top(6, 2)
    faults = errors(verdict) or verdict.findings
    paragraphs = [[Run(outcome(verdict, say))]] if verdict.sound else []
    paragraphs += [
        _for_a_child(verdict, finding, say)
        for finding in faults[: 1 if verdict.repairs else MOST_ON_A_SLIP]
    ]
    if verdict.repairs:
        paragraphs.append([Run(say("slip-repair") + " ", "bold"), *_best_guess(verdict, say)])
    elif len(faults) > MOST_ON_A_SLIP:
        paragraphs.append([Run(say("slip-more", count=len(faults) - MOST_ON_A_SLIP))])
    paragraphs += [[Run(score)] for score in scores(verdict)]
    mood = "repaired" if verdict.repairs else verdict.verdict
    paragraphs.append([Run(say(f"slip-next-{mood}"), "italic")])
    reply, body = body.foot(7, 1)
    shapes += blank_line(style, say("slip-reply"), reply, size * 0.9, style.colours.quiet)
    body_size = type_.fitting_size(
        [[run for p in paragraphs for run in (*p, Run("\n"))]],
        body.top(body.height - 1.5 * len(paragraphs))[0],
        size,
    )
    text = stacked([type_.paragraph(runs, body.width, body_size) for runs in paragraphs], 2)
    players = say(
        "slip-players",
        black=player(verdict, Side.BLACK, say),
        white=player(verdict, Side.WHITE, say),
    )
    return [
        *shapes,
        type_.label(say(f"slip-{mood}"), head, 17, "display", style.colours.accent, "left"),
        type_.fitted(
            [Run(f"{players}  ", "bold")] * (not name_pictures(verdict))
            + [Run(_short_name(verdict), ink=style.colours.quiet)],
            names,
            size * 0.92,
            leading=1.1,
            down=0.5,
        ),
        text.at(body.x, body.y),
    ]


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
    pages = [*_summary(layout, verdicts, say), *doubt_pages(layout, verdicts, _short_name, say)]
    room = layout.full_body
    boxes = room.rows(
        max(1, int(room.height // (SLIP_HEIGHT * (1.4 if style.large_print else 1) * 0.95))), 0
    )
    for start in range(0, len(verdicts), len(boxes)):
        shapes: list[Shape] = []
        for verdict, box in zip(verdicts[start : start + len(boxes)], boxes, strict=False):
            shapes += _slip(style_for(verdict.edition), verdict, box.inset(0, 5), say)
            shapes.append(
                line(
                    (box.x, box.bottom),
                    (box.right, box.bottom),
                    style.colours.quiet,
                    style.lines.fine,
                    (2, 1.5),
                )
            )
        pages.append(
            layout.page(shapes, masthead=False, bookmarks=[say("slips-title")] * (not start))
        )
    return pages
