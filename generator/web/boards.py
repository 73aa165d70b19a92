"""Boards for the screen. The page only puts these pictures where it is told to.

All measures are in cell widths, around the middle of the board.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import TypedDict
from urllib.parse import quote

from generator.art import art_for, marks, motifs
from generator.art.annotations import Annotations
from generator.art.base import Art
from generator.art.board import full_board
from generator.art.cells import corners
from generator.art.diagram import SHARED, Diagram
from generator.base.messages import cached_by_language
from generator.drawing.shapes import Box, Group, Page, Shape
from generator.drawing.style import Style
from generator.drawing.theme import THEMES, load_theme
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene, replayed
from generator.model.game import Move, Piece, Side, State
from generator.model.geometry import Cell, Point
from generator.render.svg import to_svg
from generator.web.calls import call
from generator.web.texts import say

Json = dict[str, object]

CELL = 16.0
"""The width in millimetres at which cells are drawn. Small cells get relatively larger names."""
RADIUS, LIFT = 0.37, 0.09
"""Of a piece, which stands above its cell's middle to leave the name in view."""


class EditionName(TypedDict):
    game: str
    edition: str


class ShownCell(TypedDict):
    name: str
    centre: tuple[float, float]
    spot: tuple[float, float]
    """Where a piece or a dot stands on it."""
    outline: str


class Frame(TypedDict):
    x: float
    y: float
    width: float
    height: float


class BoardPicture(TypedDict):
    picture: str
    box: Frame
    cells: list[ShownCell]


class ShownPiece(TypedDict):
    picture: str
    name: str
    cell: int
    origin: int
    """The cell that it stood on before the last move."""
    x: float
    y: float
    radius: float


class ShownPosition(EditionName):
    text: str
    pieces: list[ShownPiece]
    under: str
    """A picture of the marks below the pieces, or nothing."""
    over: str


class Score(TypedDict):
    side: str
    emblem: str
    steps: int


@cached_by_language
def screen_style(game: str) -> Style:
    return Style(load_theme(THEMES[0], game), large_print=True, on_screen=True)


def address(page: Page) -> str:
    return f"data:image/svg+xml,{quote(to_svg(page), safe=' =:/,')}"


def _art(edition: Edition) -> Art:
    return art_for(edition, screen_style(edition.game_key))


def _box(art: Art) -> Box:
    return art.extent(art.grid.cells, art.frame + 0.04)


def _over_the_board(art: Art, shapes: Sequence[Shape]) -> str:
    x, y, width, height = (side * CELL for side in _box(art))
    return address(Page(width, height, [Group(shapes, -x, -y)]))


@call
def board(game: str, edition: str) -> BoardPicture:
    """The empty board, and where its cells are."""
    art = _art(load_edition(game, edition))
    box = _box(art)
    return {
        "picture": _over_the_board(art, full_board(art, CELL, marks=False)),
        "box": Frame(x=box.x, y=box.y, width=box.width, height=box.height),
        "cells": [
            {
                "name": art.grid.names[cell],
                "centre": art.grid.centres[cell],
                "spot": _spot(art, cell),
                "outline": " ".join(f"{x:.3f},{y:.3f}" for x, y in corners(art.grid, cell, 1)),
            }
            for cell in art.grid.cells
        ],
    }


def _spot(art: Art, cell: Cell) -> Point:
    x, y = art.centre(cell, 1)
    return x, y - LIFT


@cache
def _piece_picture(game: str, piece: Piece) -> str:
    shape = _art(load_edition(game)).piece(piece)
    return address(Page(21, 21, [motifs.placed(shape, 10.5, 10.5, 10)]))


def piece_picture(edition: Edition, piece: Piece) -> str:
    return _piece_picture(edition.game_key, piece._replace(cell=0, captured=False))


def piece_name(piece: Piece) -> str:
    side = "" if piece.side is None else f"-{piece.side.key}"
    return say(f"piece-{piece.kind}{side}", count=piece.number)


class _Overlay(Diagram):
    """A diagram's marks alone, to lie over the board."""

    def _at(self, cell: Cell) -> Point:
        x, y = _spot(self.art, cell)
        return x * CELL, y * CELL

    def annotations(self, pieces: Sequence[Piece]) -> str:
        occupied = {piece.cell for piece in pieces}
        notes = Annotations(self.style, self.game.grid, self._at, CELL, occupied, {})
        self._annotate(notes, list(self._arrows()))
        return _over_the_board(self.art, notes.shapes) if notes.shapes else ""

    def bursts(self, pieces: Sequence[Piece]) -> str:
        caught = [piece.cell for piece in pieces if piece.captured and self.scene.shows_captures]
        shapes = [marks.burst(self.style, self._at(c), RADIUS * CELL * 0.86) for c in caught]
        return _over_the_board(self.art, shapes) if shapes else ""


def position(edition: Edition, scene: Scene, board: State | None = None) -> ShownPosition:
    """The pieces after the scene's moves, or else as on `board`, with the scene's marks."""
    overlay, game = _Overlay(edition, scene, screen_style(edition.game_key)), edition.game
    state = board or overlay.states[-1]
    pieces = game.pieces(state)
    trails = game.trails(overlay.states[-2], scene.moves[-1]) if scene.moves else []
    origins = {trail.cells[-1]: trail.cells[0] for trail in trails}
    standing = set(game.pieces(overlay.states[-2])) if scene.moves else set(pieces)

    def order(piece: Piece) -> tuple[Cell, int]:
        return piece.cell, edition.registration.kind(piece.kind).depth

    shown: list[ShownPiece] = []
    for cell, group in groupby(sorted(pieces, key=order), key=lambda piece: piece.cell):
        sharing, (x, y) = list(group), _spot(overlay.art, cell)
        spots = SHARED if len(sharing) > 1 else ((0, 0, 1),)
        for piece, (dx, dy, share) in reversed(list(zip(sharing, spots, strict=False))):
            name = piece_name(piece)
            hint = piece.captured and scene.shows_captures
            shown.append(
                {
                    "picture": piece_picture(edition, piece),
                    "name": say("piece-captured", piece=name) if hint else name,
                    "cell": cell,
                    "origin": cell if piece in standing else origins.get(cell, cell),
                    "x": x + dx * RADIUS * 2.6,
                    "y": y + dy * RADIUS * 2.6,
                    "radius": RADIUS * share * 1.05,
                }
            )
    return {
        "game": edition.game_key,
        "edition": edition.name,
        "text": edition.notation.format_position(state),
        "pieces": shown,
        "under": overlay.bursts(pieces),
        "over": overlay.annotations(pieces),
    }


def after_moves(edition: Edition, start: State, moves: Sequence[Move]) -> Scene:
    """The scene whose one move is the last of these."""
    return Scene(replayed(edition, start, moves[:-1])[-1], moves[-1:])


def scores(edition: Edition, state: State) -> list[Score]:
    """Each side's steps to go, with its emblem."""
    emblem = edition.registration.pieces[0].name
    return [
        {
            "side": side.key,
            "emblem": piece_picture(edition, Piece(emblem, side, 0)),
            "steps": edition.game.steps_to_go(state, side),
        }
        for side in Side
    ]
