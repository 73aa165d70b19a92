"""Gathering a set of puzzles from simulated games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, cycle, islice
from random import Random

from generator.analysis.analyst import Analyst, Puzzle, analyst_for
from generator.base.errors import BoardpressError, unknown, warn
from generator.base.messages import Message, built_in
from generator.base.settings import built_in_table
from generator.base.workers import Progress, Workers, one_by_one, unwatched
from generator.editions import Edition
from generator.model.game import OTHER
from generator.text.wording import Words

GAMES_PER_JOB = 2
MOST_JOBS, MORE_JOBS_PER_PUZZLE = 60, 12
"""The search is bounded by games played, not by the clock, so that a seed means one thing."""
CHOICE = 1.5
"""Go on until there are this many times as many candidates as places, to pick the best."""
PATIENCE = 30
"""Give up looking for a new trick after this many jobs without one."""
READY_MADE = 4
TRIES = 8
"""At posing a stored position, since some kinds draw lots and may draw a blank."""


def win_in(moves: int) -> str:
    return f"win-in-{moves}"


def kinds_offered(analyst: Analyst) -> list[str]:
    return [*analyst.easy_kinds, *map(win_in, range(1, analyst.longest_win + 1))]


def _mixture(analyst: Analyst, count: int) -> Counter[str]:
    wins = [win_in(moves) for moves in (2, 1, 3) if moves <= analyst.longest_win]
    easy = list(analyst.easy_kinds)
    first_six = [kind for pair in zip(wins, cycle(easy)) for kind in pair] or easy
    return Counter(islice(cycle(first_six), count))


def _search(
    edition: Edition, kinds: list[str], seed: int, job: int, games: int = GAMES_PER_JOB
) -> list[Puzzle]:
    """The best puzzle of each kind in each game: a game's positions are too much alike."""
    analyst, chance = analyst_for(edition), Random(f"{seed}/{job}")
    found: list[Puzzle] = []
    # A win in 2 is often the tail of a win in 3 and would give it away, so they take turns.
    wins = [kind for kind in kinds if kind not in analyst.easy_kinds]
    kinds = [kind for kind in kinds if kind not in wins or kind == wins[job % len(wins)]]
    for _ in range(games):
        in_game: dict[str, Puzzle] = {}
        for kind, state in analyst.candidates(kinds, chance):
            if kind in in_game and kind in analyst.easy_kinds:
                continue
            puzzle = analyst.pose(kind, state, chance)
            if puzzle and (kind not in in_game or puzzle.interest > in_game[kind].interest):
                in_game[kind] = puzzle
        found += in_game.values()
    return found


def _graded(puzzles: Iterable[Puzzle], analyst: Analyst) -> list[Puzzle]:
    order = kinds_offered(analyst)
    return sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, order.index(puzzle.kind)))


def _tricks(puzzles: Iterable[Puzzle]) -> int:
    return len({(puzzle.kind, puzzle.trick) for puzzle in puzzles})


def _chosen(found: Iterable[Puzzle], wanted: Counter[str]) -> list[Puzzle]:
    """New tricks before all else, then the kinds that are wanted, then the most interesting."""
    tricks, kinds = Counter[object](), Counter[str]()
    ranked = []
    for puzzle in sorted(found, key=lambda puzzle: -puzzle.interest):
        repeats = tricks[puzzle.kind, puzzle.trick]
        ranked.append(((repeats, kinds[puzzle.kind] >= wanted[puzzle.kind]), puzzle))
        tricks[puzzle.kind, puzzle.trick] += 1
        kinds[puzzle.kind] += not repeats
    ranked.sort(key=lambda pair: pair[0])
    return [puzzle for _, puzzle in ranked[: wanted.total()]]


def find_puzzles(
    edition: Edition,
    count: int,
    seed: int,
    kind: str | None = None,
    progress: Progress = unwatched,
    workers: Workers = one_by_one,
) -> list[Puzzle]:
    analyst = analyst_for(edition)
    if kind and kind not in kinds_offered(analyst):
        raise BoardpressError(
            unknown("puzzle", kind, kinds_offered(analyst), game=edition.full_title)
        )
    wanted = Counter({kind: count}) if kind else _mixture(analyst, count)
    jobs = range(MOST_JOBS + MORE_JOBS_PER_PUZZLE * count)
    pools: dict[str, list[Puzzle]] = {kind: [] for kind in wanted}
    # A single winning move has very few tricks, and they turn up at once.
    patience = 0 if kind == win_in(1) else PATIENCE
    seen, tricks, last_new = set(), 0, 0
    with closing(workers(partial(_search, edition, list(wanted), seed), jobs)) as results:
        for job, found in enumerate(results):
            for puzzle in found:
                if (likeness := analyst.likeness(puzzle.question.state)) not in seen:
                    seen.add(likeness)
                    pools[puzzle.kind].append(puzzle)
            have = sum(min(len(pools[kind]), places) for kind, places in wanted.items())
            progress(have)
            enough_to_choose_from = all(len(pools[k]) >= CHOICE * n for k, n in wanted.items())
            if (now := _tricks(chain(*pools.values()))) > tricks:
                tricks, last_new = now, job
            varied = tricks >= count or job - last_new >= patience
            if varied and (enough_to_choose_from or (have == count and job >= len(jobs) // 6)):
                break
            if job >= MOST_JOBS and not all(pools.values()):
                break
    chosen = _chosen(chain(*pools.values()), wanted)
    if len(chosen) < count:
        raise BoardpressError(
            Message(
                "too-few-puzzles", found=len(chosen), count=count, games=(job + 1) * GAMES_PER_JOB
            )
        )
    if tricks < count:
        warn(Message("tricks-repeat", tricks=tricks, count=count))
    return _graded(chosen, analyst)


def ready_puzzles(edition: Edition) -> list[Puzzle]:
    """A page's worth at once: stored positions, proved again under these rules, then easy ones."""
    analyst, chance = analyst_for(edition), Random(1)
    puzzles: list[Puzzle] = []
    for path in sorted((built_in("rules") / edition.game_key / "puzzles").glob("*.toml")):
        table = built_in_table(path)
        if all(edition.facts[switch] == value for switch, value in table["when"].items()):
            for stored in table["puzzles"]:
                state = edition.notation.parse_position(stored["position"])
                if stored["kind"] in kinds_offered(analyst):
                    tries = (analyst.pose(stored["kind"], state, chance) for _ in range(TRIES))
                    puzzles += islice(filter(None, tries), 1)
    wanted = Counter(puzzle.kind for puzzle in puzzles)
    wanted.update(islice(cycle(analyst.easy_kinds), READY_MADE - len(puzzles)))
    for job in range(MOST_JOBS):
        every_kind = job >= PATIENCE or wanted.keys() <= {puzzle.kind for puzzle in puzzles}
        if every_kind and _tricks(puzzles) >= READY_MADE:
            break
        for puzzle in _search(edition, list(analyst.easy_kinds), 1, job, games=1):
            if all(puzzle.question.state != each.question.state for each in puzzles):
                puzzles.append(puzzle)
    if not puzzles:
        raise BoardpressError(Message("no-puzzles", file=edition.source))
    return _graded(_chosen(puzzles, wanted), analyst)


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
