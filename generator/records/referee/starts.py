"""The position that a record starts from, and who began."""

from generator.base.errors import BoardpressError
from generator.editions import Edition
from generator.model.game import Side, State
from generator.model.notation import TO_MOVE, side_to_move
from generator.records.parsing.claims import named_side
from generator.records.record import Finding, Record, error, shortened, warning


def possible_starts(record: Record, edition: Edition, findings: list[Finding]) -> list[State]:
    """The starting state, or one for each side if the record does not say who began."""
    game, sides = edition.game, list(Side)
    if record.header("first"):
        first, header = named_side(record.header("first"), record.names), record.headers["first"]
        sides = sides if first is None else [first]
        if first is None:
            findings.append(warning("doubtful-first", header.place, name=shortened(header.value)))
    if not (position := record.header("position")):
        return [game.start(side) for side in sides]
    place = record.headers["position"].place
    texts = (
        [position]
        if TO_MOVE.search(position)
        else [f"{position}; {side_to_move(s)}" for s in sides]
    )
    try:
        starts = [edition.notation.parse_position(text) for text in texts]
    except BoardpressError as failure:
        findings.append(error("bad-position", place, why=failure.message))
        return [game.start(sides[0])]
    if starts[0].turn not in sides:
        findings.append(error("bad-position", place, "first-and-position", first=sides[0]))
    return starts


def first_move_distance(record: Record, edition: Edition, start: State) -> float:
    """How far the pieces would have to jump for the first move to be this side's."""
    game, move = edition.game, record.entries[0].move if record.entries else None
    if move is None:
        return 0
    if (after := game.force(start, move)) is None:
        return float("inf")
    old, new = ({(p.kind, p.side, p.cell) for p in game.pieces(s)} for s in (start, after))
    return sum(game.grid.distance(a[2], b[2]) for a in old - new for b in new - old)
