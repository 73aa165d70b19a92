"""The third pass: where one game ends and the next begins.

Row numbers that start again at 1 begin a game, and so does a header after moves. A result belongs
to the moves above it, and so do names that no further moves follow.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from generator.records.parsing import parts
from generator.records.parsing.claims import read_claim, states_a_result
from generator.records.parsing.headers import REFEREE_KEYS, SIDE_KEYS
from generator.records.parsing.lines import END, names_in
from generator.records.parsing.parts import Part
from generator.records.parsing.row_reader import opening
from generator.records.parsing.scanner import NUMBER, ROW, SPOILT, WORDS, readings, shape_of
from generator.records.parsing.titles import players_in
from generator.records.record import Names
from generator.text.lexicons import in_english
from generator.text.vocabulary import RECORDS, any_of

OPENING_KEYS = REFEREE_KEYS - {"result"}
SINGLE_KEYS = OPENING_KEYS | {*RECORDS["keys"]["numbering"]}
"""A game has one value for each."""
MAY_BE_ROW_ONE = re.compile(r"\W*+(?:(?:[^\W\d]++\W++|[mr]|[^\W\d]{3,})?0*1(?!\d)|i[.)])", re.I)
GAME_NUMBER = re.compile(
    rf"\W*{any_of(WORDS['heading'])}\s*({any_of(WORDS['number'])}\.?|#)?\s*\d+\W*"
)
MOST_BETWEEN_GAMES = 50
"""Lines after these are not tried as results, which is slow."""


class Game(NamedTuple):
    parts: list[Part]
    unsure_result: Part | None = None
    """It stands between two games, and may be the next one's."""


def games(found: Iterable[Part]) -> Iterator[Game]:
    """A game is handed over as soon as the next one's moves begin."""
    game: list[Part] = []
    known: dict[str, str] = {}
    end = 0  # Of its moves so far.
    for part, below in pairwise(chain(found, [Part(parts.TEXT, END, "")])):
        if part.kind == parts.PLAY or _goes_with_play(part, game, end):
            may_be_over = end < len(game) or MAY_BE_ROW_ONE.match(part.text)
            if end and may_be_over and _is_over(game, end, known, [part, below]):
                over = _cut([*game, part], end, OPENING_KEYS)
                yield from _apart(over)
                game, known, end = game[len(over.parts) :], {}, 0
            if end < len(game):
                known |= _single_values(game[end:])
            end = len(game) + 1
        game.append(part)
    rest = _single_values(game[end:])
    if end and any(map(_opens, game[end:])) and not _only_names_follow(game, end, known, rest):
        over = _cut(game, end, OPENING_KEYS)
        yield from _apart(over)
        game = game[len(over.parts) :]
    if game:
        yield from _apart(Game(game))


def _goes_with_play(part: Part, game: list[Part], end: int) -> bool:
    follows_play = 0 < end == len(game)
    if part.kind == parts.WORDY:
        follows_its_like = any(each.kind == parts.WORDY for each in game[-1:])
        return follows_its_like or (follows_play and not part.seen.gap)
    may_be_a_title = part.seen.gap and part.text.strip().isalnum()
    return part.kind == parts.SCRAP and follows_play and not may_be_a_title


def _single_values(found: list[Part]) -> dict[str, str]:
    headers = (each for part in found if part.kind != parts.NOTE for each in part.headers)
    return {each.name: each.value for each in headers if each.value and each.name in SINGLE_KEYS}


def _differ(known: dict[str, str], said: dict[str, str]) -> bool:
    return any(known.get(key, value) != value for key, value in said.items())


def _opens(part: Part, keys: Collection[str] = OPENING_KEYS) -> bool:
    """Whether it has a header that belongs above a game's moves."""
    if part.kind in (parts.HEADERS, parts.HEADINGS):
        return any(each.value and each.name in keys for each in part.headers)
    return part.kind == parts.NEW_GAME


def _numbers_a_game(part: Part) -> bool:
    lists = ("records:rows.heading", "records:rows.number")
    is_short = part.kind == parts.TEXT and len(part.text) < 80
    return is_short and bool(GAME_NUMBER.fullmatch(in_english(part.text, *lists)))


def _row(part: Part) -> tuple[int | None, int]:
    """The number that a line starts with, and how many moves it has.

    A bare number that some game reads as a part of its one move, as a roll is, numbers no row.
    """
    tokens = min(readings(part.text), key=lambda each: (SPOILT in shape_of(each), len(each)))
    numbered = opening(tokens)[:1] in (ROW, NUMBER)
    numbers = (token.number for token in tokens if numbered and token.kind in (ROW, NUMBER))
    return next(numbers, None), sum(token.entry is not None for token in tokens)


def _is_over(game: list[Part], end: int, known: dict[str, str], coming: list[Part]) -> bool:
    """Whether the line of play that comes next is another game's."""
    between = game[end:]
    said = _single_values(between)
    if any(part.kind == parts.NEW_GAME for part in between):
        return True
    if _differ(known, said):
        return True
    only_beside = all(part.kind in (parts.NOTE, parts.COLUMNS) for part in between)
    if only_beside and not MAY_BE_ROW_ONE.match(coming[0].text):
        return False
    (number, moves), (next_number, _) = map(_row, coming)
    above = [part for part in game[max(0, end - 4) : end] if part.kind in (parts.PLAY, parts.SCRAP)]
    last, last_moves = next((row for row in map(_row, above[::-1]) if row[0]), (None, 0))
    if any(map(_opens, between)):
        # A second page repeats the headers, and its rows go on.
        repeats = all(key in known for key in said.keys() & OPENING_KEYS)
        return not (repeats and last is not None and number == last + 1)
    if number is None or last is None:
        headed = (part.kind == parts.HEADERS or _numbers_a_game(part) for part in between)
        return number == 1 or any(headed)
    misread_number = next_number == last + 2
    same_row = last == moves == 1 and last_moves < 2
    return number == 1 and moves > 0 and not misread_number and not same_row


def _only_names_follow(
    game: list[Part], end: int, known: dict[str, str], rest: dict[str, str]
) -> bool:
    """As against the headers of a further game, which has no moves."""
    if rest.keys().isdisjoint(SIDE_KEYS) or any(part.kind == parts.NEW_GAME for part in game[end:]):
        return False
    repeated = rest.keys() & known.keys()
    if any(key not in SIDE_KEYS or rest[key] != known[key] for key in repeated):
        return False
    opener = next(at for at in range(end, len(game)) if _opens(game[at]))
    return not (_has_result(game[:opener]) and _has_result(game[opener:]))


def _has_result(found: list[Part]) -> bool:
    return any(each.name == "result" and each.value for part in found for each in part.headers)


def _result_in(part: Part, names: Names) -> str:
    if part.kind == parts.TEXT:
        return part.text if states_a_result(part.text, names) else ""
    return next((each.value for each in part.headers if each.name == "result"), "")


def _cut(found: list[Part], end: int, keys: Collection[str]) -> Game:
    """The first of two games. It reaches to `end` at least, and the last part is the second's."""
    start = next(
        at
        for at in range(end, len(found))
        if _opens(found[at], keys) or _numbers_a_game(found[at]) or found[at].seen is found[-1].seen
    )
    gaps = [at for at in range(end, start + 1) if found[at].seen.gap]
    results, unsure = _own_results(found, range(end, start), gaps)
    cut = results[-1] + 1 if results else end
    # Neither a line nor a wrapped value is cut in two.
    while cut < start and (
        found[cut].kind == parts.VALUE or found[cut].seen is found[cut - 1].seen
    ):
        cut += 1
    return Game(found[: next((gap for gap in gaps if gap >= cut), cut)], unsure)


def _own_results(
    found: list[Part], between: range, gaps: list[int]
) -> tuple[list[int], Part | None]:
    """Of the results between two games, those of the first, and one that may be either's."""
    above = found[: between.start] if between else []
    names = names_in(each for part in above for each in part.headers)
    names = names or players_in(part.text for part in above if part.kind == parts.TEXT)
    results = [at for at in between[:MOST_BETWEEN_GAMES] if _result_in(found[at], names)]
    if not results or _numbers_a_game(found[between.stop]):
        return results, None
    last_gap = gaps[-1] if gaps else between.start
    apart = [at for at in results if at >= last_gap]
    own = results[: len(results) - len(apart)]
    is_under_a_title = gaps and apart and apart[0] > last_gap
    if own or is_under_a_title or (apart and _has_result(above)):
        results = own
    # A ruled line above a result parts it from its moves more plainly than a blank one below.
    parting = [gap for gap in gaps if found[gap].seen.gap == "ruled"] or gaps
    if not results or not parting or results[0] < parting[-1]:
        return results, None
    claim = _result_in(found[results[0]], names)
    names_a_player = read_claim(claim, names) != read_claim(claim, {})
    return results, None if names_a_player else found[results[0]]


def _apart(game: Game) -> Iterator[Game]:
    """Games without moves may stand above it. Each ends where a header has a second value."""
    found, first, end = game.parts, 0, 0
    known: dict[str, str] = {}
    for at, part in enumerate(found):
        if part.kind == parts.PLAY:
            break
        said = _single_values([part]) if part.headers else {}
        if at > first and (_differ(known, said) or part.kind == parts.NEW_GAME):
            over = _cut(found[first : at + 1], max(end - first, 1), known)
            yield over
            first += len(over.parts)
            known, end = _single_values(found[first:at]), at
        new = said.keys() - known.keys()
        if not new.isdisjoint(SIDE_KEYS) or (new and known.keys().isdisjoint(SIDE_KEYS)):
            end = at + 1
        known |= said
    yield Game(found[first:], game.unsure_result)
