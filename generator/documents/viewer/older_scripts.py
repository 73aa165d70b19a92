"""The data that the scripts of releases 1.0 and 1.1 read, for users who keep a copy of one."""

from collections.abc import Sequence

from generator.base.files import Folder
from generator.documents.viewer.frames import Album, Frame
from generator.documents.viewer.screen import UNITS
from generator.editions import Edition
from generator.model.game import State
from generator.records.referee.verdict import Verdict, course


def may_have_one(templates: Folder, folder: str) -> bool:
    """In `report` or `web`. A script may also have been pasted into a template."""
    return any(name.startswith(f"{folder}/") and not name.endswith(".css") for name in templates)


def board_of(edition: Edition, album: Album) -> dict[str, object]:
    """Measured in cell widths."""
    board = album.screen(edition).board
    return {
        "picture": board["picture"],
        "box": [side / UNITS for side in (board["x"], board["y"], board["width"], board["height"])],
        "centres": edition.game.grid.centres,
    }


def add_pieces(
    frames: Sequence[Frame], verdict: Verdict, album: Album, pictures: list[str]
) -> None:
    """Gives each frame its pieces and trails, and adds any new piece to the pictures."""
    game, screen, played = verdict.edition.game, album.screen(verdict.edition), course(verdict)

    def pieces(state: State) -> list[list[int]]:
        found = []
        for piece in game.pieces(state):
            picture = screen.piece_picture(piece)
            if picture not in pictures:
                pictures.append(picture)
            found.append([pictures.index(picture), piece.cell, int(piece.captured)])
        return found

    frames[0].update(pieces=pieces(played[0].before if played else verdict.start), trails=[])
    for frame, (_, move, before, after) in zip(frames[1:], played, strict=True):
        trails = [] if move is None else game.trails(before, move)
        frame.update(pieces=pieces(after), trails=[trail.cells for trail in trails])
