"""A diagram in words, for readers who cannot see it."""

from collections.abc import Sequence

from generator.editions import Edition
from generator.editions.scenes import Scene
from generator.model.game import Piece, Side
from generator.text.wording import Words


def alt_text(edition: Edition, scene: Scene, shown: Sequence[Piece], say: Words) -> str:
    """It tells the position before the moves, and then the moves. `shown` are the pieces drawn."""
    game, names, written = edition.game, edition.game.grid.names, edition.notation.format_move
    in_view = {*scene.cells, *(piece.cell for piece in shown)} if scene.cells else game.grid.cells
    pieces = [p for p in game.pieces(scene.state) if p.cell in in_view and p not in scene.hidden]
    sentences = [say("alt-part" if scene.cells else "alt-whole", game=edition.title)]

    def cells(found: list[int]) -> list[str]:
        return [names[cell] for cell in found]

    for side in (*Side, None):
        own = [piece for piece in pieces if piece.side is side]
        groups = []
        for kind in edition.registration.pieces:
            if alike := [piece for piece in own if piece.kind == kind.name]:
                count, where = sum(p.number for p in alike), cells([p.cell for p in alike])
                groups.append(say(f"alt-{kind.name}", count=count, cells=where))
        if groups:
            owner = say("alt-board") if side is None else say(side.key)
            sentences.append(say("alt-has", owner=owner, pieces=", ".join(groups)))
    captured = sorted(piece.cell for piece in shown if piece.captured)
    details = {
        "alt-moves": ", ".join(map(written, scene.moves)),
        "alt-choices": ", ".join(map(written, scene.choices)),
        "alt-forbidden": list(map(written, scene.forbidden)),
        "alt-dots": cells(list(scene.dots)),
        "alt-marked": cells(list(scene.marked)),
        "alt-captured": cells(captured) if scene.shows_captures else [],
    }
    return " ".join(sentences + [say(key, list=text) for key, text in details.items() if text])
