"""Gathering a set of puzzles from simulated games, no two from one game."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import combinations, cycle, islice
from random import Random
from typing import NamedTuple

from generator.analysis.analyst import Analyst, Puzzle, analyst_for
from generator.base.errors import BoardpressError, unknown, warn
from generator.base.messages import Alternatives, Message, built_in
from generator.base.settings import built_in_table
from generator.base.workers import Progress, Workers, one_by_one, unwatched
from generator.editions import Edition
from generator.model.game import OTHER, State
from generator.text.wording import Words

PUZZLE_LEVELS = range(1, 4)
GAMES_PER_HUNT, MOST_ROUNDS = 6, 25
"""The search is bounded by games played, not by the clock, so that a seed means one thing."""
PATIENCE = 2
"""After this many rounds, and this many games in each, a puzzle may repeat another's trick."""
FLEXIBLE_AFTER = 6
"""After this many rounds, an empty place on a mixed sheet goes to the next kind."""
ENOUGH_TRICKS = 0.75
"""A sheet with fewer different tricks than this share of its puzzles draws a warning."""
READY_MADE = 4
TRIES = 8
"""At posing a stored position, since some kinds draw lots and may draw a blank."""


class _Hunt(NamedTuple):
    """The search for one puzzle."""

    seed: str
    kind: str
    level: int | None
    stale: frozenset[Hashable]
    """The tricks that the sheet has already."""


def win_in(moves: int) -> str:
    return f"win-in-{moves}"


def _trick(puzzle: Puzzle) -> Hashable:
    return puzzle.kind, puzzle.trick


def likeness(edition: Edition, state: State) -> Hashable:
    """Equal for two positions whose pieces stand alike, however the board is turned."""
    game = edition.game
    named = [((piece.kind, piece.side is state.turn), piece.cell) for piece in game.pieces(state)]
    pairs = combinations(sorted(named), 2)
    return tuple(sorted((a, b, game.grid.distance(one, two)) for (a, one), (b, two) in pairs))


def _hunted(edition: Edition, hunt: _Hunt) -> Puzzle | None:
    """The best puzzle of the first game that has a new trick, or else any that turned up."""
    analyst, chance, repeat = analyst_for(edition), Random(hunt.seed), None
    for number in range(GAMES_PER_HUNT):
        if repeat and number >= PATIENCE:
            break
        fresh: list[Puzzle] = []
        for state in analyst.candidates(hunt.kind, chance):
            puzzle = analyst.pose(hunt.kind, state, chance)
            if puzzle is None or hunt.level not in (None, puzzle.difficulty):
                continue
            if _trick(puzzle) in hunt.stale:
                repeat = puzzle
                continue
            fresh.append(puzzle)
            if len(fresh) == 2:
                break
        if fresh:
            return max(fresh, key=lambda puzzle: puzzle.interest)
    return repeat


def _kinds_wanted(edition: Edition, kind: str | None, level: int | None) -> list[str]:
    kinds = analyst_for(edition).kinds
    if level is not None and level not in PUZZLE_LEVELS:
        raise BoardpressError(Message("bad-level", level=level, most=PUZZLE_LEVELS[-1]))
    if kind is None:
        usual = PUZZLE_LEVELS if level is None else [level]
        return [kind for kind, levels in kinds.items() if set(levels) & set(usual)]
    if kind not in kinds:
        raise BoardpressError(unknown("puzzle", kind, sorted(kinds), game=edition.full_title))
    levels = kinds[kind] or PUZZLE_LEVELS[-1:]
    if level is not None and level not in levels:
        raise BoardpressError(
            Message("no-such-puzzle-level", kind=kind, levels=Alternatives(levels))
        )
    return [kind]


def _graded(puzzles: Iterable[Puzzle], edition: Edition) -> list[Puzzle]:
    """By level, and within one from the fewest pieces."""
    pieces = edition.game.pieces
    return sorted(puzzles, key=lambda each: (each.difficulty, len(pieces(each.question.state))))


def find_puzzles(
    edition: Edition,
    count: int,
    seed: int,
    kind: str | None = None,
    progress: Progress = unwatched,
    workers: Workers = one_by_one,
    level: int | None = None,
) -> list[Puzzle]:
    """Each round hunts, in games of its own, for every place on the sheet that is still empty."""
    kinds = _kinds_wanted(edition, kind, level)
    found: dict[Hashable, Puzzle] = {}
    empty, hunts_made = list(range(count)), 0
    for round_ in range(MOST_ROUNDS):
        stale, shift = frozenset(map(_trick, found.values())), round_ // FLEXIBLE_AFTER
        hunts = [
            _Hunt(f"{seed}/{round_}/{place}", kinds[(place + shift) % len(kinds)], level, stale)
            for place in empty
        ]
        hunts_made += len(hunts)
        with closing(workers(partial(_hunted, edition), hunts)) as results:
            for place, puzzle in zip(list(empty), results, strict=True):
                progress(len(found))
                if puzzle is None or likeness(edition, puzzle.question.state) in found:
                    continue
                if round_ >= PATIENCE or _trick(puzzle) not in map(_trick, found.values()):
                    found[likeness(edition, puzzle.question.state)] = puzzle
                    empty.remove(place)
        if not empty or (not found and hunts_made >= MOST_ROUNDS):
            break
    progress(len(found))
    if empty:
        games = hunts_made * GAMES_PER_HUNT
        raise BoardpressError(
            Message("too-few-puzzles", found=len(found), count=count, games=games)
        )
    if (tricks := len(set(map(_trick, found.values())))) < ENOUGH_TRICKS * count:
        warn(Message("tricks-repeat", tricks=tricks, count=count))
    return _graded(found.values(), edition)


def _stored(edition: Edition, analyst: Analyst) -> list[Puzzle]:
    """Each is proved again under this edition's rules."""
    puzzles: list[Puzzle] = []
    chance = Random(1)
    for path in sorted((built_in("rules") / edition.game_key / "puzzles").glob("*.toml")):
        table = built_in_table(path)
        if all(edition.facts[switch] == value for switch, value in table["when"].items()):
            for stored in table["puzzles"]:
                state = edition.notation.parse_position(stored["position"])
                if stored["kind"] in analyst.kinds:
                    tries = (analyst.pose(stored["kind"], state, chance) for _ in range(TRIES))
                    puzzles += islice(filter(None, tries), 1)
    return puzzles


def ready_puzzles(edition: Edition) -> list[Puzzle]:
    """A page's worth at once: stored positions, and then kinds that need no long proof."""
    analyst = analyst_for(edition)
    puzzles = _stored(edition, analyst)
    quick = [kind for kind in analyst.kinds if not kind.startswith("win-in-")]
    for number, kind in enumerate(islice(cycle(quick), MOST_ROUNDS)):
        if len(puzzles) >= READY_MADE:
            break
        stale = frozenset(map(_trick, puzzles))
        puzzle = _hunted(edition, _Hunt(f"ready/{number}", kind, None, stale))
        if puzzle and (_trick(puzzle) not in stale or number >= PATIENCE * len(quick)):
            puzzles.append(puzzle)
    if not puzzles:
        raise BoardpressError(Message("no-puzzles", file=edition.source))
    return _graded(puzzles[:READY_MADE], edition)


def _family(puzzle: Puzzle) -> str:
    """Its kind, without any number of moves."""
    return puzzle.kind.rstrip("0123456789-")


def example(puzzle: Puzzle, say: Words, **samples: object) -> str:
    """How an answer to this kind of puzzle is written."""
    return say(f"example-{_family(puzzle)}", **samples)


def question(edition: Edition, puzzle: Puzzle, say: Words) -> str:
    side = say(puzzle.question.state.turn.key)
    asks = "win-at-once" if puzzle.asked.get("moves") == 1 else _family(puzzle)
    return say(f"ask-{asks}", side=side, **puzzle.asked)


def hint(edition: Edition, puzzle: Puzzle, say: Words) -> str:
    text, facts = puzzle.hint
    return say(text, **facts)


def explanation(edition: Edition, puzzle: Puzzle, say: Words) -> str:
    mover = puzzle.question.state.turn
    sides = {"side": say(mover.key), "enemy": say(OTHER[mover].key)}
    return " ".join(say(text, **sides, **facts) for text, facts in puzzle.explanation)


def puzzles_json(
    edition: Edition, puzzles: Sequence[Puzzle], seed: int, say: Words
) -> dict[str, object]:
    listed = [
        {
            "kind": puzzle.kind,
            "difficulty": puzzle.difficulty,
            "position": edition.notation.format_position(puzzle.question.state),
            "question": question(edition, puzzle, say),
            "hint": hint(edition, puzzle, say),
            "solution": [edition.notation.format_move(move) for move in puzzle.solution],
            "answer": list(puzzle.key),
            "explanation": explanation(edition, puzzle, say),
        }
        for puzzle in puzzles
    ]
    return {
        "format": 1,
        "game": edition.game_key,
        "edition": edition.name,
        "seed": seed,
        "puzzles": listed,
    }
