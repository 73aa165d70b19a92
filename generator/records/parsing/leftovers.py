"""Making sure that no move or result hides in text that was kept only as text."""

import re
from collections.abc import Iterator

from generator.editions import edition_names
from generator.model.notation import TO_MOVE
from generator.model.registry import GAMES, find_game
from generator.records.parsing.characters import fold
from generator.records.parsing.claims import mentions_a_result, named_side, names_both_sides
from generator.records.parsing.headers import REFEREE_KEYS, SIDE_KEYS, is_english_key, is_plain_key
from generator.records.parsing.scanner import MOVE, Scanner, kinds, may_name_a_cell
from generator.records.parsing.titles import HALF_A_MOVE
from generator.records.record import Finding, Header, Record, shortened, warning

AFTER_A_NAME = re.compile(r"(?:\s[a-z]|[(\[,:]|\s[-–—]|\s\d\s?[-–:]).*")


def header_findings(record: Record, scanner: Scanner) -> Iterator[Finding]:
    if _ends_in_points(record):
        header = record.headers[SIDE_KEYS[0]]
        yield warning("doubtful-result", header.place, "result-in-header", text=_quoted(header))
    for key, header in record.headers.items():
        if key == "position":
            continue
        is_known = key in REFEREE_KEYS or is_plain_key(key) or is_plain_key(key.partition(" ")[0])
        moves = may_name_a_cell(header.value) and kinds(scanner.pieces(header.value)).count(MOVE)
        # One pair of cells may be a room's name.
        half = (key in SIDE_KEYS or not is_known) and HALF_A_MOVE.search(fold(header.value))
        if moves > is_plain_key(key) or half:
            yield warning("stray-text", header.place, "move-in-header", text=_quoted(header))
        elif _hides_a_result(key, header, record):
            yield warning("doubtful-result", header.place, "result-in-header", text=_quoted(header))
        elif not is_known and _concerns_the_referee(header.value, record):
            yield warning(
                "unknown-key", header.place, key=shortened(header.key), text=_quoted(header)
            )


def _ends_in_points(record: Record) -> bool:
    """As the names `Ann 0` and `Bob 1` do, and `Player 0` and `Player 1` do not."""
    (black, _, one), (white, _, other) = (record.header(key).rpartition(" ") for key in SIDE_KEYS)
    return {one, other} == {"0", "1"} and black != white


def _quoted(header: Header) -> str:
    return shortened(f"{header.key}: {header.value}")


def _hides_a_result(key: str, header: Header, record: Record) -> bool:
    english = is_english_key(header.key)
    if key in SIDE_KEYS:
        # `Ann (winner)` and `Bob won` do, but Nancy Drew does not.
        rest = AFTER_A_NAME.search(header.value)
        return rest is not None and mentions_a_result(rest[0], {}, in_english=english)
    if key == "edition" or (key == "game" and find_game(header.value)):
        return False
    said = header.value if key in REFEREE_KEYS else f"{header.key} {header.value}"
    return mentions_a_result(said, record.names, in_english=english)


def _concerns_the_referee(value: str, record: Record) -> bool:
    """Whether it is a game, an edition, a position, a side or a score."""
    editions = (name for game in GAMES for name in edition_names(game))
    short = len(value.split()) < 3
    return bool(
        find_game(value)
        or value.lower() in editions
        or TO_MOVE.search(value)
        or (short and named_side(value, record.names) is not None)
        or (re.search(r"\b[01]\b", value) and names_both_sides(value, record.names))
    )
