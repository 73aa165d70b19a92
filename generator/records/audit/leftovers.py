"""A look through all that a person can see in a file.

It rubs out what a record holds: its moves, and the text that it was made from. Whatever is left,
and every header's value, is searched for the shape of a move, a result, a side or an edition.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter

from generator.records.audit.shapes import Text, casts_doubt, finding_on
from generator.records.parsing.headers import REFEREE_KEYS, SETTLED
from generator.records.parsing.parts import Seen
from generator.records.parsing.scanner import A_CELL, MARKS, ROW_LISTS, WORDS, Scanner
from generator.records.record import Aside, Finding, Line, Place, Record
from generator.text.characters import fold
from generator.text.lexicons import in_english

WITHOUT_PUNCTUATION = str.maketrans("", "", MARKS)
WORD = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")
RUBBED_OUT = "\0"
STRETCH = re.compile(r"[^\s\0|,;:.=)\]-][^\0]*")
FILLERS = {*WORDS["padding"], *WORDS["number"], *WORDS["duration"], "am", "pm"}
MOST_WARNINGS, MOST_SET_ASIDE, MOST_IN_NO_GAME = 50, 1000, 300
MOST_UNREAD = 2
"""More lines of play than this that were not replayed show a layout that was not understood."""
MOST_CELLS = 6
"""So do more names of cells than this, in a game of which no move was read."""


def audit(record: Record, lines: Sequence[Seen], notes: Sequence[Aside], scanner: Scanner) -> None:
    """Add the findings, and the text that was set aside. `notes` stand outside the lines."""
    texts = [*_headers(record), *_leftovers(record, lines), *(Text(*note) for note in notes)]
    texts.sort(key=lambda text: text.place[:2])
    asides = (text for text in texts if text.name not in REFEREE_KEYS)
    record.set_aside = [Aside(text.whole, text.place) for text in asides][:MOST_SET_ASIDE]

    if not record.is_a_game:
        # It is reported anyway, so a long document need not be searched to its end.
        texts = texts[:MOST_IN_NO_GAME]
    found = [(text, finding) for text in texts if (finding := finding_on(text, record, scanner))]
    results = (text for text, finding in found if finding.rule == "doubtful-result")
    record.result_in_doubt |= any(casts_doubt(text, record) for text in results)
    errors = [finding for _, finding in found if finding.severity == "error"]
    warnings = [finding for _, finding in found if finding.severity == "warning"]
    unread = [finding for finding in errors if finding.message.key == "not-replayed"]
    record.has_unread_play = bool(unread)
    record.unknown_layout = record.unknown_layout or _unknown_layout(record, unread)
    # The parser's word on stray text gives way to one that says what the text looks like.
    flagged = {finding.place.line for _, finding in found}
    kept = (
        f for f in record.findings if f.message.key != "stray-text" or f.place.line not in flagged
    )
    record.findings = [*kept, *errors[:MOST_WARNINGS], *warnings[:MOST_WARNINGS]]


def _unknown_layout(record: Record, unread: list[Finding]) -> Place | None:
    if len(unread) > MOST_UNREAD:
        return unread[0].place
    if record.entries or not record.is_a_game:
        return None
    cells = [aside.place for aside in record.set_aside for _ in A_CELL.finditer(aside.text)]
    return cells[0] if len(cells) > MOST_CELLS else None


def _headers(record: Record) -> Iterator[Text]:
    named = [*record.headers.items(), *(("result", result) for result in record.results)]
    for name, (key, value, place) in named:
        if value and name not in ("position", SETTLED):
            yield Text(value, place, key, name)


def _leftovers(record: Record, lines: Sequence[Seen]) -> Iterator[Text]:
    rows = _lines_of_play(record)
    lines = _without_whole_rows(record, lines, rows)
    wanted = {seen.line[0] for seen in lines}
    moves: dict[Line, list[tuple[int, str]]] = defaultdict(list)
    if not wanted.isdisjoint(rows):
        for (line, offset), entry in zip(record.spots, record.entries, strict=True):
            moves[line].append((offset, entry.typed))
    used: dict[Line, list[str]] = defaultdict(list)
    for line, text in record.used:
        if line[0] in wanted:
            used[line].append(text)
    numbers: dict[Line, set[int]] = defaultdict(set)
    for row in (row for row in record.rows if row.line[0] in wanted):
        numbers[row.line].add(row.offset)
    for line, text, _ in lines:
        if not moves[line] and _length(text) == _length(" ".join(used[line])):
            continue
        for stretch in STRETCH.finditer(_rubbed_out(text, moves[line], used[line], numbers[line])):
            if _says_something(stretch[0], beside_the_game=bool(moves[line] or used[line])):
                place = Place.of(line, stretch.start(), record.tabular)
                yield Text(stretch[0].rstrip(" \t|,;"), place, moves_beside=len(moves[line]))


def _length(text: str) -> int:
    """In letters, digits and any marks that are no punctuation."""
    return len(fold(text).translate(WITHOUT_PUNCTUATION))


def _lines_of_play(record: Record) -> range:
    """The numbers of the lines from the topmost move to the lowest."""
    numbers = [line[0] for line, _ in record.spots]
    return range(min(numbers), max(numbers) + 1) if numbers else range(0)


def _without_whole_rows(record: Record, lines: Sequence[Seen], rows: range) -> Sequence[Seen]:
    """If the record holds as much writing as its rows do, there is nothing to look for in them."""
    written = "".join([seen.text for seen in lines if seen.line[0] in rows])
    held = "".join([text for line, text in record.used if line[0] in rows])
    held += "".join(map(attrgetter("typed"), record.entries))
    if _length(written) == _length(held):
        return [seen for seen in lines if seen.line[0] not in rows]
    return lines


def _rubbed_out(text: str, moves: list[tuple[int, str]], used: list[str], numbers: set[int]) -> str:
    """A move goes from its place. Other text, and a move in scattered boxes, go word by word.

    `numbers` are the places of rows' numbers. They go first, so that no like digit goes instead.
    """
    plain, left, scattered = fold(text), list(text), [*used]
    for offset, typed in moves:
        if plain.startswith(typed, offset):
            left[offset : offset + len(typed)] = RUBBED_OUT * len(typed)
        else:
            scattered.append(typed)
    owed = Counter(WORD.findall(fold(" ".join(scattered))))
    for word in sorted(WORD.finditer(plain), key=lambda word: word.start() not in numbers):
        if owed[word[0]] and left[word.start()] != RUBBED_OUT:
            owed[word[0]] -= 1
            left[word.start() : word.end()] = RUBBED_OUT * len(word[0])
    return "".join(left)


def _says_something(text: str, *, beside_the_game: bool) -> bool:
    """Not so fillers, a row's clock times, or the number and question mark of a form's key."""
    if beside_the_game:
        text = text.strip("¿?")
    if not text.translate(WITHOUT_PUNCTUATION).strip("•_–—“”"):
        return False
    if not beside_the_game and re.search(r"\d", text):
        return True
    if re.search(r"[^\w\s.,:;|/()\[\]-]|\b[01] ?[-:] ?[01]\b", fold(text).replace("*", "")):
        return True
    words = re.findall(r"[^\W\d]+", fold(text))
    if FILLERS.issuperset(words):
        return False
    return not FILLERS.issuperset(re.findall(r"[^\W\d]+", in_english(text[:1000], *ROW_LISTS)))
