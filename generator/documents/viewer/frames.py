"""A checked game as frames for viewer.js: the start, and the board after each move."""

from collections.abc import Callable, Hashable

from generator.documents.typesetting.article_web import ToSvg, data_address
from generator.documents.viewer.screen import Screen, Sprite
from generator.drawing.style import Style
from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Move, Piece, State, Trail
from generator.model.geometry import Cell
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import Words

Frame = dict[str, object]


class Album:
    """Each picture and each sprite is in the page once, however many frames show it."""

    def __init__(self, style_for: Callable[[Edition], Style], to_svg: ToSvg) -> None:
        self._style_for, self._to_svg = style_for, to_svg
        self._screens: dict[str, Screen] = {}
        self._parts: dict[Hashable, list[int]] = {}
        self._pictures: dict[str, int] = {}
        self._sprites: dict[tuple[int, ...], int] = {}

    def screen(self, edition: Edition) -> Screen:
        if edition.stem not in self._screens:
            style = self._style_for(edition)
            screen = Screen(edition, style, lambda page: data_address(self._to_svg(page)))
            self._screens[edition.stem] = screen
        return self._screens[edition.stem]

    def sprites(
        self, edition: Edition, before: State, move: Move | None, after: State
    ) -> list[int]:
        """The board comes first. A move that the players made regardless gets no arrow."""
        game, scene, trails = edition.game, Scene(after), []
        if move is not None and game.play(before, move) == after:
            scene, trails = Scene(before, [move]), game.trails(before, move)
        pieces = game.pieces(after)
        captives = [piece.cell for piece in pieces if piece.captured]
        busy = {cell for trail in trails for cell in trail.cells}
        busy.update(captives, *(game.grid.neighbours[cell] for cell in captives))
        numbers = [self._number(self.screen(edition).board)]
        for cell in sorted({piece.cell for piece in pieces} - busy):
            numbers += self._part(edition, Scene(after), (), pieces, {cell})
        return numbers + self._part(edition, scene, tuple(trails), pieces, busy)

    def _part(
        self,
        edition: Edition,
        scene: Scene,
        trails: tuple[Trail, ...],
        pieces: list[Piece],
        cells: set[Cell],
    ) -> list[int]:
        """The scene with only the pieces on these cells. Parts recur, and are slow to draw."""
        key = (edition.stem, trails, *(piece for piece in pieces if piece.cell in cells))
        if key not in self._parts:
            hidden = [piece for piece in pieces if piece.cell not in cells]
            under, standing, over = self.screen(edition).layers(scene._replace(hidden=hidden))
            shown = [*under, *(sprite for _, sprite in standing), *over]
            self._parts[key] = [self._number(sprite) for sprite in shown]
        return self._parts[key]

    def _number(self, sprite: Sprite) -> int:
        picture = self._pictures.setdefault(sprite["picture"], len(self._pictures))
        placed = (picture, sprite["x"], sprite["y"], sprite["width"], sprite["height"])
        return self._sprites.setdefault(placed, len(self._sprites))

    def as_json(self) -> dict[str, object]:
        return {"pictures": list(self._pictures), "sprites": list(self._sprites)}


def game_frames(verdict: Verdict, album: Album, say: Words) -> list[Frame]:
    edition, record, played = verdict.edition, verdict.record, course(verdict)
    start = played[0].before if played else verdict.start
    frames: list[Frame] = [
        {
            "text": say("start"),
            "position": edition.notation.format_position(start),
            "sprites": album.sprites(edition, start, None, start),
        }
    ]
    for place, move, before, after in played:
        text = "" if place is None else record.entries[place].text
        changed = place is None or move != record.entries[place].move
        if changed:
            meant = "" if move is None else edition.notation.format_move(move)
            text = say("changed-move", written=text or "…", meant=meant or "…")
        frames.append(
            {
                "text": text,
                "row": None if place is None else record.row_of(place),
                "ply": None if place is None else place + 1,
                "changed": changed,
                "position": edition.notation.format_position(after),
                "sprites": album.sprites(edition, before, move, after),
            }
        )
    return frames
