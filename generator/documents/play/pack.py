"""The classroom pack: a page for the teacher, then the right number of everything."""

from collections.abc import Sequence
from math import ceil
from pathlib import PurePath
from typing import NamedTuple

from generator.analysis.analyst import Puzzle, analyst_for
from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.club.pairing import in_list_order
from generator.documents.club.wall import pairing_pages
from generator.documents.play.board import board_page, cell_size
from generator.documents.play.brief import brief_pages
from generator.documents.play.pieces import piece_sheet
from generator.documents.play.puzzle_sheet import answer_pages, worksheet
from generator.documents.play.rulebook import edition_data
from generator.documents.play.scoresheet import ScoreSheet
from generator.documents.play.table_sheets import class_sheets
from generator.documents.play.tiles import tiled_board
from generator.documents.typesetting.flow import Flow
from generator.documents.typesetting.markdown import parse_article
from generator.documents.typesetting.templating import fill_template, template_source
from generator.drawing.paper import A3, A4, LETTER, Paper
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition
from generator.score_sheet.layout import HELP_PAGE

USUAL_CLASS = 28
FRONT_PAGE_SIZES = (11.6, 11.2, 10.8, 10.4, 10.0, 9.5)
FITS_A_BOARD = 0.9
"""Paper that holds this much of the A3 board needs no tiling."""
SHARED_LIKE = {
    "seating": "answers",
    "spare-sheet": "rules",
    "sheet-help": "rules",
    "puzzles": "scoresheet",
}
"""Users' templates look up who gets a part by its `name`, and know only release 1.0's shares."""


class Part(NamedTuple):
    name: str
    pages: list[Page]
    copies: int
    named: bool = False
    """Its copies differ, so `pages` holds them all."""

    def printed(self, masters: bool) -> list[Page]:
        return self.pages * (1 if masters or self.named else self.copies)


class Pack(NamedTuple):
    pages: list[Page]
    cell: float


def class_pack(
    edition: Edition,
    style: Style,
    paper: Paper,
    students: int,
    puzzles: Sequence[Puzzle],
    *,
    masters: bool = False,
    names: Sequence[str] = (),
) -> Pack:
    if not 1 <= students <= limits.STUDENTS:
        raise BoardpressError(Message("bad-class-size", most=limits.STUDENTS, students=students))
    paper = paper.upright
    whole = paper.scale_from(A3) >= FITS_A_BOARD
    sheet = paper if not whole else LETTER if paper.name == "Tabloid" else A4
    if whole:
        board, cell = [board_page(edition, style, paper)], cell_size(edition, style, paper)
    else:
        board, cell, _, _ = tiled_board(edition, style, A3, paper)
    # With an odd number, one table has a third child, who referees and then plays the winner.
    tables = max(1, students // 2)
    pieces = piece_sheet(edition, style, sheet, min(cell, 45), tables)
    blank = ScoreSheet(edition, style, sheet)
    own, spare = _score_sheets(blank)
    seating = []
    if names:
        seated = in_list_order(names)
        seating = pairing_pages(edition, style, sheet, seated)
        sheets = [
            (*_score_sheets(each), n) for each, n in class_sheets(edition, style, sheet, seated)
        ]
        own = [page for first, _, copies in sheets for page in first * copies]
        spare = [page for _, later, _ in sheets[:tables] for page in later]
    parts = [
        Part("seating", seating, 1),
        Part("board", board, tables),
        Part("pieces", [pieces.page], ceil(tables / pieces.sets)),
        Part("rules", brief_pages(edition, style, sheet), tables),
        Part("sheet-help", blank.pages()[-1:] if style.large_print else [], tables),
        Part("scoresheet", own, students, bool(names)),
        Part("spare-sheet", spare, tables, bool(names)),
        Part("puzzles", worksheet(edition, style, sheet, puzzles), students),
        Part("answers", answer_pages(edition, style, sheet, puzzles), 1),
    ]
    parts = [part for part in parts if part.pages]
    facts = {
        "edition_file": PurePath(edition.file.name).name if edition.file else "",
        "students": students,
        "tables": tables,
        "masters": masters,
        "sets": pieces.sets,
        "cell": f"{cell:.0f}",
        "paper": sheet.name,
        "board_paper": paper.name,
        "board_sheets": sum(not page.bookmarks for page in board),
    }
    front = _front_pages(edition, style, sheet, parts, facts, 1)
    if len(front) > 1:
        front = _front_pages(edition, style, sheet, parts, facts, len(front))
    say, pages = style.words("pages"), [page._replace(bookmarks=()) for page in front]
    pages[0] = pages[0]._replace(bookmarks=(say("pack-teacher"),))
    for part in parts:
        copies = [page._replace(bookmarks=()) for page in part.printed(masters)]
        pages += [copies[0]._replace(bookmarks=(say(f"pack-{part.name}"),)), *copies[1:]]
    return Pack(pages, cell)


def _score_sheets(sheet: ScoreSheet) -> tuple[list[Page], list[Page]]:
    """The pages that a lesson's game can fill, and the others, which a table shares."""
    moves = analyst_for(sheet.edition).lesson_rows * sheet.edition.notation.moves_per_row
    firsts = [layout.moves[0][0].ply for layout in sheet.layouts if layout.page != HELP_PAGE]
    pages, needed = sheet.pages()[: len(firsts)], sum(first <= moves for first in firsts)
    return pages[:needed], pages[needed:]


def _front_pages(
    edition: Edition,
    style: Style,
    paper: Paper,
    parts: list[Part],
    facts: dict[str, object],
    length: int,
) -> list[Page]:
    """Its table of contents has to know the front's own length."""
    listed, first = [], length + 1
    for part in parts:
        last = first + len(part.printed(bool(facts["masters"]))) - 1
        listed.append(
            {
                "name": SHARED_LIKE.get(part.name, part.name),
                "title": style.words("pages")(f"pack-{part.name}"),
                "pages": f"{first}–{last}" if last > first else str(first),
                "copies": 1 if part.named and facts["masters"] else part.copies,
            }
        )
        first = last + 1
    data = edition_data(edition, style) | facts | {"parts": listed}
    text = fill_template("teacher.md.j2", data, style.templates)
    article = parse_article(text, {}, template_source("teacher.md.j2", style.templates))
    return Flow(edition, style, paper, article, tall=False).pages(FRONT_PAGE_SIZES)
