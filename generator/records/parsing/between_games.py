"""Text between one game's moves and the next's, and which of them a result there belongs to."""

import re
from math import inf
from typing import NamedTuple

from generator.records.parsing.claims import read_claim, states_a_result
from generator.records.parsing.headers import SIDE_KEYS
from generator.records.parsing.other_languages import in_english
from generator.records.parsing.scanner import WORDS
from generator.records.record import Header, Place, Record, shortened, warning
from generator.text.vocabulary import any_of

GAME_NUMBER = re.compile(
    rf"\W*{any_of(WORDS['heading'])}\s*({any_of(WORDS['number'])}\.?|#)?\s*\d+\W*", re.I
)
MOST_RESULTS = 50
"""Reading a result is slow, so past this many in one game they are only text."""


def numbers_a_game(text: str) -> bool:
    lists = ("records:rows.heading", "records:rows.number")
    return len(text) < 80 and bool(GAME_NUMBER.fullmatch(in_english(text, *lists)))


class Loose(NamedTuple):
    """Text that is no move. What follows shows if it is stray, a title or the result."""

    text: str
    place: Place
    header: Header | None = None
    has_a_move: bool = False


class Breaks(NamedTuple):
    """The latest lines that may part two games."""

    blank: int = 0
    """A ruled line counts as blank too."""
    ruled: int = 0


def _last_line(record: Record) -> float:
    """That of its last move or, without moves, of its players' names."""
    names = (record.headers[key].place.line for key in SIDE_KEYS if record.header(key))
    return record.spots[-1][0][0] if record.spots else max(names, default=inf)


def results_of_the_next_game(
    record: Record, loose: list[Loose], breaks: Breaks
) -> dict[Place, Header]:
    """Those that stand apart from this game, and under a title or after this game's own result.

    With only a break to go by a result stays, with a warning unless it names a player.
    """
    ended = _last_line(record)
    below = [each for each in loose if each.place.line > ended][-MOST_RESULTS:]
    heading = next((each.place.line for each in below if numbers_a_game(each.text)), None)
    start = heading or breaks.blank
    if start <= ended:
        return {}
    results, title = [*record.results], inf
    for text, place, *_ in below:
        if states_a_result(text, record.names):
            results.append(Header("Result", text, place))
        elif place.line >= start:
            title = min(title, place.line)
    apart = [result for result in results if result.place.line > start]
    moved = {r.place: r for r in apart if len(apart) < len(results) or title < r.place.line}
    # A ruled line above a result parts more plainly than a blank one below it.
    ruled_off = not heading and all(ended < breaks.ruled < r.place.line for r in results)
    for _, text, place in (results if ruled_off else apart)[:1]:
        if place not in moved and read_claim(text, record.names) == read_claim(text, {}):
            quoted = shortened(text)
            record.findings.append(
                warning("doubtful-result", place, "result-between-games", text=quoted)
            )
    return moved
