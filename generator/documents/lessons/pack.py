"""The classroom pack: a page for the teacher, then the right number of everything."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from generator.analysis.analyst import Puzzle
from generator.documents.lessons.classroom import Classroom, Part
from generator.documents.lessons.equipment import Equipment, Look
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


def class_pack(
    look: Look,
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
    boards, facts = equipment.board_and_pieces()
    kept = [*boards, *equipment.rules()]
    written = [
        *equipment.score_sheets(),
        *room.for_children(
            "puzzles", say("pack-puzzles"), lambda: worksheet(*look(), sheet, puzzles)
        ),
        Part("answers", say("pack-answers"), answer_pages(edition, style, sheet, puzzles)),
    ]
    if week > 1:
        # What the class already has comes last, where it is easy to leave unprinted.
        parts = [*equipment.seating(), *written, *kept]
    else:
        parts = [*equipment.ladder(), *equipment.seating(), *kept, *written]
    data = edition_data(edition, style) | facts
    data |= {
        "edition_file": PurePath(edition.file.name).name if edition.file else "",
        "students": room.students,
        "tables": room.tables,
        "masters": room.masters,
        "languages": room.other_languages(),
        "paper": sheet.name,
        "week": week,
        "address": address,
    }

    def front(length: int) -> list[Page]:
        """Its table of contents has to know its own length."""
        listed = room.contents(parts, length + 1)
        shared = [
            part | {"name": SHARED_LIKE.get(str(part["name"]), part["name"])} for part in listed
        ]
        text = fill_template("teacher.md.j2", data | {"parts": shared}, style.templates)
        figures = {"address": _qr_code(style, address)} if address else {}
        article = parse_article(text, figures, template_source("teacher.md.j2", style.templates))
        return Flow(edition, style, sheet, article, tall=False).pages(FRONT_PAGE_SIZES)

    pages = front(1)
    if len(pages) > 1:
        pages = front(len(pages))
    return Pack(room.bound([Part("teacher", say("pack-teacher"), pages), *parts]), equipment.cell)


def _qr_code(style: Style, address: str) -> Figure:
    import segno

    matrix = segno.make_qr(address).matrix

    def draw(width: float) -> Page:
        box = Box(0, 0, width * CODE_SHARE, width * CODE_SHARE)
        code = bitmap(matrix, box.inset(1.5), style.colours.black)
        return Page(box.width, box.height, [code], alt=address)

    return Figure("address", "", address, CODE_SHARE, False, draw)
