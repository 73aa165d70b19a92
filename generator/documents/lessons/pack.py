"""The classroom pack: the ladder, a page for the teacher, and the right number of everything."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from generator.analysis.analyst import Puzzle
from generator.documents.lessons.blocks import TICK
from generator.documents.lessons.classroom import Classroom, Handout
from generator.documents.lessons.equipment import Equipment, GameLook
from generator.documents.lessons.ladder import ladder_pages
from generator.documents.lessons.questions import LessonBoard
from generator.documents.play.puzzle_sheet import answer_pages, worksheet
from generator.documents.play.rulebook import edition_data
from generator.documents.typesetting.flow import Flow
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.templating import fill_template, template_source
from generator.drawing.article import Figure
from generator.drawing.bitmaps import bitmap
from generator.drawing.paper import Paper
from generator.drawing.shapes import Box, Page
from generator.drawing.style import Style

FRONT_PAGE_SIZES = (11.6, 11.2, 10.8, 10.4, 10.0, 9.5, 9.0)
SHARED_LIKE = {
    "seating": "answers",
    "own-ladder": "answers",
    "ladder": "rules",
    "spare-sheet": "rules",
    "sheet-help": "rules",
    "puzzles": "scoresheet",
}
"""Users' templates look up who gets a part by its `name`, and know only release 1.0's shares."""
CODE_SHARE = 0.55
"""A QR code's side, as a share of the width that a figure is given."""


class Pack(NamedTuple):
    pages: list[Page]
    cell: float
    teachers_page: int


def class_pack(
    look: GameLook,
    paper: Paper,
    room: Classroom,
    puzzles: Sequence[Puzzle],
    *,
    week: int = 1,
    address: str | None = None,
) -> Pack:
    """`address` is that of the web page that makes it: empty if it has none, None in a terminal."""
    (edition, style), equipment = look(), Equipment(look, paper, room)
    say, sheet = style.words("pages"), equipment.sheet
    kept = [*equipment.boards(), equipment.pieces(), *equipment.rules()]
    written = [
        *equipment.score_sheets(),
        *room.for_children(
            "puzzles", say("pack-puzzles"), lambda: worksheet(*look(), sheet, puzzles)
        ),
        Handout("answers", say("pack-answers"), answer_pages(edition, style, sheet, puzzles)),
    ]
    if week > 1:
        # What the class already has comes last, where it is easy to leave unprinted.
        before, after = [], [*equipment.seating(), *written, *kept]
    else:
        before, after = equipment.ladder(), [*equipment.seating(), *kept, *written]
        if not room.masters:
            # One copy leads, so that the teacher's page is not buried under the class's.
            title = style.words("unit")("own-ladder")
            own = Handout("own-ladder", title, ladder_pages(edition, style, sheet))
            before, after = [own], before + after
    data = edition_data(edition, style) | equipment.facts()
    data |= {
        "board": LessonBoard(edition),
        "tick": TICK,
        "edition_file": PurePath(edition.file.name).name if edition.file else "",
        "tables": room.tables,
        "week": week,
        "address": address,
    }
    figures = {"address": _qr_code(style, address)} if address else {}

    def front(parts: list[dict[str, object]]) -> list[Page]:
        shared = [
            each | {"name": SHARED_LIKE.get(str(each["name"]), each["name"])} for each in parts
        ]
        text = fill_template(
            "teacher.md.j2", data | room.facts() | {"parts": shared}, style.templates
        )
        article = parse_article(text, figures, template_source("teacher.md.j2", style.templates))
        return Flow(edition, style, sheet, article, tall=False).pages(FRONT_PAGE_SIZES)

    teacher = Handout("teacher", say("pack-teacher"), room.front_pages(front, before, after))
    return Pack(room.bound([*before, teacher, *after]), equipment.cell, room.length(before) + 1)


def _qr_code(style: Style, address: str) -> Figure:
    import segno

    matrix = segno.make_qr(address).matrix

    def draw(width: float) -> Page:
        box = Box(0, 0, width * CODE_SHARE, width * CODE_SHARE)
        code = bitmap(matrix, box.inset(1.5), style.colours.black)
        return Page(box.width, box.height, [code], alt=address)

    return Figure("address", "", address, CODE_SHARE, False, draw)
