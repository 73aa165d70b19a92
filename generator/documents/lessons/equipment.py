"""What a class needs to play one game: boards, pieces, rules and score sheets."""

from collections.abc import Callable
from functools import cached_property
from math import ceil

from generator.analysis.analyst import analyst_for
from generator.base.messages import Language, speaking
from generator.club.pairing import in_list_order
from generator.documents.club.wall import pairing_pages
from generator.documents.lessons.classroom import Classroom, Part
from generator.documents.lessons.ladder import ladder_pages
from generator.documents.play.board import board_page, cell_size
from generator.documents.play.brief import brief_pages
from generator.documents.play.pieces import piece_sheet
from generator.documents.play.scoresheet import ScoreSheet
from generator.documents.play.tiles import tiled_board
from generator.drawing.paper import A3, A4, LETTER, Paper
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition
from generator.score_sheet.codes import Names
from generator.score_sheet.layout import HELP_PAGE

Look = Callable[[], tuple[Edition, Style]]
"""Gives both in the language that is being spoken."""

FITS_A_BOARD = 0.9
"""Paper that holds this much of the A3 board needs no tiling."""
LARGEST_PIECE_CELL = 45.0


def sheet_paper(largest: Paper) -> Paper:
    """For all but the boards."""
    if largest.upright.scale_from(A3) < FITS_A_BOARD:
        return largest.upright
    return LETTER if largest.name == "Tabloid" else A4


class Equipment:
    def __init__(self, look: Look, paper: Paper, room: Classroom, *, small_board: bool = False):
        """A small board takes one sheet, whatever the paper."""
        self.look, self.room, self.sheet = look, room, sheet_paper(paper)
        self.board_paper = self.sheet if small_board else paper.upright
        self._tiled = self.board_paper == self.sheet and not small_board
        self.edition, self.style = look()
        self._say = self.style.words("pages")

    def _board(self) -> tuple[list[Page], float]:
        edition, style = self.look()
        if self._tiled:
            tiles = tiled_board(edition, style, A3, self.board_paper)
            return tiles[0], tiles[1]
        cell = cell_size(edition, style, self.board_paper)
        return [board_page(edition, style, self.board_paper)], cell

    @cached_property
    def _own_board(self) -> tuple[list[Page], float]:
        return self._board()

    @property
    def cell(self) -> float:
        return self._own_board[1]

    def board_and_pieces(self) -> tuple[list[Part], dict[str, object]]:
        """With the facts that a teacher's page gives about them."""
        room, (own, cell) = self.room, self._own_board

        def board() -> list[Page]:
            return own if self.look()[1] is self.style else self._board()[0]

        size = min(cell, LARGEST_PIECE_CELL)
        pieces = piece_sheet(self.edition, self.style, self.sheet, size, room.tables)
        parts = [
            *room.one_for_each_table("board", self._say("pack-board"), board),
            Part(
                "pieces", self._say("pack-pieces"), [pieces.page], ceil(room.tables / pieces.sets)
            ),
        ]
        return parts, {
            "sets": pieces.sets,
            "cell": f"{cell:.0f}",
            "board_paper": self.board_paper.name,
            "board_sheets": sum(not page.bookmarks for page in own),
        }

    def ladder(self) -> list[Part]:
        title = self.style.words("unit")("ladder")
        return self.room.for_tables("ladder", title, lambda: ladder_pages(*self.look(), self.sheet))

    def rules(self) -> list[Part]:
        title = self._say("pack-rules")
        return self.room.for_tables("rules", title, lambda: brief_pages(*self.look(), self.sheet))

    def seating(self) -> list[Part]:
        if not self.room.names:
            return []
        pages = pairing_pages(self.edition, self.style, self.sheet, in_list_order(self.room.names))
        return [Part("seating", self._say("pack-seating"), pages)]

    def score_sheets(self) -> list[Part]:
        """How to keep score, each child's pages, and the later pages that a table shares."""
        room, say = self.room, self._say
        parts = []
        if self.style.large_print:
            parts += room.for_tables(
                "sheet-help",
                say("pack-sheet-help"),
                lambda: ScoreSheet(*self.look(), self.sheet).pages()[-1:],
            )
        if room.names:
            own, spare = self._named_score_sheets()
        else:
            own, spare = _lesson_and_later(ScoreSheet(self.edition, self.style, self.sheet))
        parts += [
            Part("scoresheet", say("pack-scoresheet"), own, room.students, bool(room.names)),
            Part("spare-sheet", say("pack-spare-sheet"), spare, room.tables, bool(room.names)),
        ]
        return [part for part in parts if part.pages]

    def _named_score_sheets(self) -> tuple[list[Page], list[Page]]:
        seated = in_list_order(self.room.names)
        pairs = [Names(black, white, table=str(table)) for table, black, white in seated.tables]
        seats = [names for names in pairs for _ in range(2)]
        if seated.bye:
            seats.append(Names(black=seated.bye, table=str(len(pairs))))
        made: dict[tuple[Names, Language], tuple[list[Page], list[Page]]] = {}
        sheets = []
        for names, language in zip(seats, self.room.languages, strict=True):
            if (names, language) not in made:
                with speaking(language):
                    sheet = ScoreSheet(*self.look(), self.sheet, names)
                    made[names, language] = _lesson_and_later(sheet)
            sheets.append(made[names, language])
        return (
            [page for own, _ in sheets for page in own],
            [page for _, later in sheets[::2][: self.room.tables] for page in later],
        )


def _lesson_and_later(sheet: ScoreSheet) -> tuple[list[Page], list[Page]]:
    """The pages that a lesson's game can fill, and the others."""
    moves = analyst_for(sheet.edition).lesson_rows * sheet.edition.notation.moves_per_row
    firsts = [layout.moves[0][0].ply for layout in sheet.layouts if layout.page != HELP_PAGE]
    pages, needed = sheet.pages()[: len(firsts)], sum(first <= moves for first in firsts)
    return pages[:needed], pages[needed:]
