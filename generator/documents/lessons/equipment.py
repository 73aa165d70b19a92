"""What a class needs to play one game: boards, pieces, rules and score sheets."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from math import ceil

from generator.analysis.analyst import analyst_for
from generator.art import art_for
from generator.base.messages import Language, speaking
from generator.club.pairing import in_list_order
from generator.documents.club.wall import pairing_pages
from generator.documents.lessons.classroom import Classroom, Handout
from generator.documents.lessons.ladder import ladder_pages
from generator.documents.play.board import FarEnd, board_page, cell_size
from generator.documents.play.brief import brief_pages
from generator.documents.play.pieces import PieceSheet, piece_sheet
from generator.documents.play.scoresheet import ScoreSheet
from generator.documents.play.tiles import tiled_board
from generator.drawing.paper import A3, A4, LETTER, Paper
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.editions import Edition
from generator.model.game import OTHER
from generator.score_sheet.codes import Names
from generator.score_sheet.layout import HELP_PAGE

GameLook = Callable[[], tuple[Edition, Style]]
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
    def __init__(self, look: GameLook, paper: Paper, room: Classroom, *, small_board: bool = False):
        """A small board takes one sheet, whatever the paper."""
        self.look, self.room, self.sheet = look, room, sheet_paper(paper)
        self.board_paper = self.sheet if small_board else paper.upright
        self._tiled = self.board_paper == self.sheet and not small_board
        self.edition, self.style = look()
        self._say = self.style.words("pages")

    def _board(self, far: FarEnd | None = None) -> tuple[list[Page], float]:
        """With the width of its cells."""
        edition, style = self.look()
        if self._tiled:
            tiles = tiled_board(edition, style, A3, self.board_paper, far)
            return tiles.pages, tiles.cell
        cell = cell_size(edition, style, self.board_paper)
        return [board_page(edition, style, self.board_paper, far=far)], cell

    @cached_property
    def _own_board(self) -> tuple[list[Page], float]:
        return self._board()

    @property
    def cell(self) -> float:
        return self._own_board[1]

    def boards(self) -> list[Handout]:
        """Each end of a board is in the language of the child who sits there."""
        room, near_side, handouts = self.room, art_for(self.edition, self.style).near_side, []
        for seats, copies in Counter(tuple((table * 2)[:2]) for table in room.seats).items():
            near, far = seats[near_side], seats[OTHER[near_side]]
            with speaking(far):
                far_end = None if far is near else FarEnd(far, *self.look())
            with speaking(near):
                pages, _ = self._board(far_end) if room.naming(*seats) else self._own_board
            title = self._say("pack-board")
            handouts.append(Handout("board", title, pages, copies, languages=room.naming(*seats)))
        return handouts

    @cached_property
    def _pieces(self) -> PieceSheet:
        size = min(self.cell, LARGEST_PIECE_CELL)
        return piece_sheet(self.edition, self.style, self.sheet, size, self.room.tables)

    def pieces(self) -> Handout:
        copies = ceil(self.room.tables / self._pieces.sets)
        return Handout("pieces", self._say("pack-pieces"), [self._pieces.page], copies)

    def facts(self) -> dict[str, object]:
        """What a teacher's page says of the boards and pieces."""
        return {
            "sets": self._pieces.sets,
            "cell": f"{self.cell:.0f}",
            "paper": self.sheet.name,
            "board_paper": self.board_paper.name,
            "board_sheets": sum(not page.bookmarks for page in self._own_board[0]),
        }

    def ladder(self) -> list[Handout]:
        title = self.style.words("unit")("ladder")
        return self.room.for_tables("ladder", title, lambda: ladder_pages(*self.look(), self.sheet))

    def rules(self) -> list[Handout]:
        title = self._say("pack-rules")
        return self.room.for_tables("rules", title, lambda: brief_pages(*self.look(), self.sheet))

    def seating(self) -> list[Handout]:
        if not self.room.names:
            return []
        pages = pairing_pages(self.edition, self.style, self.sheet, in_list_order(self.room.names))
        return [Handout("seating", self._say("pack-seating"), pages)]

    def score_sheets(self) -> list[Handout]:
        """How to keep score, each child's pages, and the later pages that a table shares."""
        room, say = self.room, self._say
        handouts = []
        if self.style.large_print:
            handouts += room.for_tables(
                "sheet-help",
                say("pack-sheet-help"),
                lambda: ScoreSheet(*self.look(), self.sheet).pages()[-1:],
            )
        if room.names:
            own, spare = self._named_score_sheets()
        else:
            own, spare = _lesson_and_later(ScoreSheet(self.edition, self.style, self.sheet))
        handouts += [
            Handout("scoresheet", say("pack-scoresheet"), own, room.students, bool(room.names)),
            Handout("spare-sheet", say("pack-spare-sheet"), spare, room.tables, bool(room.names)),
        ]
        return [each for each in handouts if each.pages]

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
