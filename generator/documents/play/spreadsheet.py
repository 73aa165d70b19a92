"""The blank spreadsheet to type a game into. Its columns are what `check` reads."""

from collections.abc import Sequence

from generator.editions import STANDARD, Edition

TYPED_ROWS = 200


def blank_spreadsheet(edition: Edition, title: str = "") -> list[Sequence[str | int]]:
    """In English whatever the templates say, since `check` has to read it back."""
    notation = edition.notation
    players = ("First ", "Second ") if notation.moves_per_row == 2 else ("",)
    return [
        # As a comment, so that a title like "Draw Club" is never taken for a result or a move.
        *([[" ".join(["#", *title.split()])]] if title.strip() else []),
        ["Game", edition.registration.name],
        *([["Edition", edition.name]] if edition.name != STANDARD else []),
        *([key, ""] for key in ("Black", "White", "First", "Result")),
        [],
        ["Row", *(f"{player}{box}".capitalize() for player in players for box in notation.boxes)],
        *([number] for number in range(1, TYPED_ROWS + 1)),
    ]
