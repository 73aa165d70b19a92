"""Boards for the page, which only puts these pictures where it is told to.

All measures are in the units of documents/viewer/screen.py, around the middle of the board.
"""

from collections.abc import Sequence
from typing import TypedDict
from urllib.parse import quote

from generator.base.messages import cached_by_language
from generator.documents.viewer.screen import UNITS, Screen, Sprite
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.drawing.theme import THEMES, load_theme
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import Move, Piece, Side, State
from generator.render.svg import to_svg
from generator.web.calls import call
from generator.web.texts import say


class EditionName(TypedDict):
    game: str
    edition: str


class ShownCell(TypedDict):
    name: str
    centre: tuple[int, int]
    spot: tuple[int, int]
    """Where a piece or a dot stands on it."""
    outline: str


class BoardPicture(TypedDict):
    ground: Sprite
    cell_width: int
    cells: list[ShownCell]


class ShownPiece(Sprite):
    name: str
    cell: int
    origin: int
    """The cell that it stood on before the last move."""


class ShownPosition(EditionName):
    text: str
    under: list[Sprite]
    pieces: list[ShownPiece]
    over: list[Sprite]


class ShownScore(TypedDict):
    side: str
    emblem: str
    steps: int


@cached_by_language
def screen_style(game: str) -> Style:
    return Style(load_theme(THEMES[0], game), large_print=True, on_screen=True)


def address(page: Page) -> str:
    return f"data:image/svg+xml,{quote(to_svg(page), safe=' =:/,')}"


@cached_by_language
def _screen(game: str, edition: str) -> Screen:
    return Screen(load_edition(game, edition), screen_style(game), address)


@call
def board(game: str, edition: str) -> BoardPicture:
    """The empty board, and where its cells are."""
    screen = _screen(game, edition)
    cells = [
        ShownCell(
            name=name,
            centre=screen.centre(cell),
            spot=screen.spot(cell),
            outline=" ".join(f"{x},{y}" for x, y in screen.outline(cell)),
        )
        for cell, name in enumerate(screen.art.grid.names)
    ]
    return BoardPicture(ground=screen.board, cell_width=UNITS, cells=cells)


def piece_picture(edition: Edition, piece: Piece) -> str:
    return _screen(edition.game_key, edition.name).piece_picture(piece)


def piece_name(piece: Piece) -> str:
    side = "" if piece.side is None else f"-{piece.side.key}"
    return say(f"piece-{piece.kind}{side}", count=piece.number)


def position(edition: Edition, scene: Scene) -> ShownPosition:
    game, states = edition.game, replayed(edition, scene.state, scene.moves)
    under, pieces, over = _screen(edition.game_key, edition.name).layers(scene)
    has_moved = scene.moves and not scene.ahead
    trails = game.trails(states[-2], scene.moves[-1]) if has_moved else []
    origins = {trail.cells[-1]: trail.cells[0] for trail in trails}
    unmoved = game.pieces(states[-2]) if has_moved else []

    def shown(piece: Piece, sprite: Sprite) -> ShownPiece:
        name = piece_name(piece)
        if piece.captured and scene.shows_captures:
            name = say("piece-captured", piece=name)
        origin = piece.cell if piece in unmoved else origins.get(piece.cell, piece.cell)
        return {**sprite, "name": name, "cell": piece.cell, "origin": origin}

    return ShownPosition(
        game=edition.game_key,
        edition=edition.name,
        text=edition.notation.format_position(scene.state if scene.ahead else states[-1]),
        under=under,
        pieces=[shown(piece, sprite) for piece, sprite in pieces],
        over=over,
    )


def after_moves(edition: Edition, start: State, moves: Sequence[Move]) -> Scene:
    """The scene whose one move is the last of these."""
    return Scene(replayed(edition, start, moves[:-1])[-1], moves[-1:])


def scores(edition: Edition, state: State) -> list[ShownScore]:
    """Each side's steps to go, with its emblem."""
    emblem = edition.registration.pieces[0].name
    return [
        ShownScore(
            side=side.key,
            emblem=piece_picture(edition, Piece(emblem, side, 0)),
            steps=edition.game.steps_to_go(state, side),
        )
        for side in Side
    ]
