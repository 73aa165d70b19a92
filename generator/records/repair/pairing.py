"""Noticing which records are two sheets of one game."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from generator.model.game import Side
from generator.records.record import Record
from generator.records.referee.starts import possible_starts
from generator.text.lexicons import bare_words

OPENING, LEAST_MOVES = 40, 10
"""Only so many moves are compared. Fewer than the least may be alike by chance."""
LEAST_SHARED_PAIRS, MOST_TRIED = 3, 3
LEAST_ALIKE = 0.5
LONGEST, ENDING, LEAST_ALIKE_AT_END = 400, 12, 4


def opening(record: Record, moves: int = OPENING) -> list[object]:
    """An unreadable move equals nothing, not even another unreadable one."""
    assert record.edition
    plain = record.edition.game.plain
    return [object() if e.move is None else plain(e.move) for e in record.entries[:moves]]


def shared_moves(one: Sequence[object], other: Sequence[object]) -> int:
    blocks = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks)


def sides_named_differently(one: Record, other: Record) -> list[Side]:
    """A name may be left out, or cut short as in `Ann` or `A. Lee`. It may not be another."""
    ones, others = one.names, other.names
    return [side for side in ones if side in others and not _is_one_name(ones[side], others[side])]


def _is_one_name(one: str, other: str) -> bool:
    fewer, more = sorted((bare_words(one), bare_words(other)), key=len)

    def is_alike(word: str, fuller: str) -> bool:
        short, long = sorted((word, fuller), key=len)
        return short == long or (short.isalpha() and short == long[0])

    return all(any(is_alike(word, fuller) for fuller in more) for word in fewer)


def pairs(records: Sequence[Record]) -> list[tuple[int, int]]:
    """Each record is in one pair at most. The games of one file or worksheet are never paired."""
    if len({(record.file, record.sheet) for record in records}) < 2:
        return []
    found: list[tuple[int, int]] = []
    taken: set[int] = set()
    for _, one, other in sorted(_alike(records)):
        if taken.isdisjoint((one, other)):
            taken |= {one, other}
            found.append((one, other))
    return found


def _alike(records: Sequence[Record]) -> Iterator[tuple[int, int, int]]:
    """Two moves running are rarely shared by chance, so they find the few worth comparing."""
    openings: dict[int, list[object]] = {}
    having: dict[tuple[object, object], list[int]] = defaultdict(list)
    for number, record in enumerate(records):
        if len(record.entries) < LEAST_MOVES:
            continue
        moves = openings[number] = opening(record)
        shared = Counter[int]()
        for two in dict.fromkeys(pairwise(moves)):
            shared.update(having[two])
            having[two].append(number)
        likely = (n for n, count in shared.most_common() if count >= LEAST_SHARED_PAIRS)
        for earlier in [n for n in likely if _may_pair(records[n], record)][:MOST_TRIED]:
            least = min(len(moves), len(openings[earlier]))
            share = shared_moves(openings[earlier], moves) / least
            if share >= LEAST_ALIKE and _end_alike(records[earlier], record):
                whole = (opening(sheet, LONGEST) for sheet in (records[earlier], record))
                yield -shared_moves(*whole), earlier, number


def _end_alike(one: Record, other: Record) -> bool:
    """Two games may open alike. Two sheets still agree where the shorter one stops."""
    short, long = sorted((opening(one, LONGEST), opening(other, LONGEST)), key=len)
    ending, there = short[-ENDING:], long[max(0, len(short) - 2 * ENDING) : len(short) + ENDING]
    blocks = SequenceMatcher(None, ending, there, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 1) >= LEAST_ALIKE_AT_END


def _may_pair(one: Record, other: Record) -> bool:
    assert one.edition
    assert other.edition
    if (one.file, one.sheet) == (other.file, other.sheet):
        return False
    if one.edition.source != other.edition.source or sides_named_differently(one, other):
        return False
    starts = possible_starts(one, one.edition, [])
    return any(start in starts for start in possible_starts(other, other.edition, []))
