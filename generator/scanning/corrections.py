"""Changes of mind: what on a sheet may be no move of the game, and where its replacement is."""

from collections.abc import Sequence
from statistics import median, quantiles

from generator.records.ink import BLANK, SCRIBBLE, STROKE, Spellings
from generator.scanning.sheet_page import NO_WORDS, ScannedMove

CROSSED_OUT, HALF_CROSSED_OUT, STRAY_MARK, RUBBED_OUT = 0.5, 3.5, 2.0, 6.0
"""The cost that a move's boxes hold no move, when that is how they look. An ordinary move costs
about 2.5 to play, so the rules keep what is dearer than that if it fits the game."""
LIKE_A_MOVE = 7.0
"""At this cost or more, a move is never left out without an error."""
UNLISTED = 14.0
FAINT = 0.55
"""Writing with less than this share of the usual darkness may have been rubbed out."""
RECENT = 3
"""A player's moves that show how dark their writing is."""


def with_replacements(moves: Sequence[ScannedMove], kinds: Sequence[object]) -> list[ScannedMove]:
    """A move with a box crossed out takes the words that the next one or two have too few of.

    `kinds` is equal for boxes that hold the same words. What was moved is left as crossed out.
    """
    moves = list(moves)
    for at, move in enumerate(moves):
        if move.has_words and move.words.count(SCRIBBLE) == 1:
            for later in range(at + 1, min(at + 3, len(moves))):
                if boxes := _joined(move, moves[later], kinds):
                    moves[at] = move._replace(boxes=boxes)
                    moves[later] = moves[later]._replace(boxes=[{SCRIBBLE: 0.0}] * len(boxes))
                    break
    return moves


def _joined(
    move: ScannedMove, later: ScannedMove, kinds: Sequence[object]
) -> list[Spellings] | None:
    """If the later move is a lone word that fits the crossed-out box."""
    used = [box for box, word in enumerate(later.words) if word != BLANK]
    crossed = move.words.index(SCRIBBLE)
    if not later.has_words or len(used) != 1 or kinds[used[0]] != kinds[crossed]:
        return None
    boxes, word = list(move.boxes), later.boxes[used[0]]
    if crossed == used[0] == 0 and kinds[0] == kinds[1]:
        # The first word went into the second box, which pushed the second on.
        return [boxes[1], word, *boxes[2:]]
    boxes[crossed] = word
    return boxes


def _wordless(move: ScannedMove) -> float:
    """The cost that no box has a word that counts."""
    return sum(min(box.get(mark, UNLISTED) for mark in NO_WORDS) for box in move.boxes)


def usual_darkness(moves: Sequence[ScannedMove]) -> float:
    """Of the player who writes more faintly."""
    players = [[move.darkness for move in moves[turn::2] if move.has_words] for turn in (0, 1)]
    return min((quantiles(own, n=3)[1] for own in players if len(own) > 1), default=0)


def spare_moves(moves: Sequence[ScannedMove], per_row: int) -> dict[int, float]:
    """Those that may be no move of the game, each with the cost of that."""
    faint, spare = FAINT * usual_darkness(moves), {}
    whole = [at for at, move in enumerate(moves) if move.is_whole]
    for at, move in enumerate(moves):
        if move.is_blank:
            continue
        words, costs = move.words, [CROSSED_OUT + _wordless(move)]
        if STROKE in words and SCRIBBLE not in words and not move.has_words:
            # A pass, unless it is only a line drawn under the game.
            costs = [STRAY_MARK if at > max(whole, default=0) else LIKE_A_MOVE]
        if SCRIBBLE in words:
            costs.append(HALF_CROSSED_OUT)
        if move.darkness < faint:
            costs.append(RUBBED_OUT)
        if at not in whole and at > max(whole, default=0) + per_row:
            costs.append(STRAY_MARK)
        if min(costs) < LIKE_A_MOVE:
            spare[at] = min(costs)
    # Children keep to their own column, and leave the other's box empty to do so.
    beside = {at + step for at in spare for step in (-1, 1) if 0 <= at + step < len(moves)}
    return spare | {at: CROSSED_OUT for at in beside if moves[at].is_blank}


def fading_from(moves: Sequence[ScannedMove]) -> int:
    """The move from which on all are much fainter than their player's were before."""
    darkness = [move.darkness for move in moves]

    def fades(start: int) -> bool:
        before = darkness[max(0, start - 2 * RECENT) : start][::-1]
        usual = [median(before[1::2]), median(before[::2])]
        # If the two players write unalike, a fall may only show in the darker one's moves.
        shares = [each / max(usual[n % 2], 0.01) for n, each in enumerate(darkness[start:])]
        return shares[0] < FAINT and max(darkness[start:]) < FAINT * max(usual)

    return next(filter(fades, range(2, len(moves))), len(moves))
