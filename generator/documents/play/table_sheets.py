"""Score sheets with the table and the players' names printed on them."""

from collections.abc import Iterator

from generator.club.pairing import Pairing
from generator.documents.play.scoresheet import ScoreSheet
from generator.drawing.paper import Paper
from generator.drawing.style import Style
from generator.editions import Edition
from generator.score_sheet.codes import Names


def table_sheets(
    edition: Edition,
    style: Style,
    paper: Paper,
    paired: Pairing,
    pages: int | None = None,
    occasion: str = "",
) -> Iterator[ScoreSheet]:
    """One for each table."""
    for table, black, white in paired.tables:
        yield ScoreSheet(
            edition, style, paper, Names(black, white, table=str(table)), pages, occasion
        )


def class_sheets(
    edition: Edition, style: Style, paper: Paper, seated: Pairing, pages: int | None = None
) -> list[tuple[ScoreSheet, int]]:
    """Each sheet with its copies. An odd child's opponent is not known yet, so has a blank."""
    sheets = [(sheet, 2) for sheet in table_sheets(edition, style, paper, seated, pages)]
    if seated.bye:
        names = Names(black=seated.bye, table=str(len(seated.tables)))
        sheets.append((ScoreSheet(edition, style, paper, names, pages), 1))
    return sheets
