"""The second pass: what each line is. This is the only place that decides it.

It goes by the line, its neighbours, the column headings above it and the players named last.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from generator.model.game import Side
from generator.model.notation import TO_MOVE
from generator.records.parsing import parts
from generator.records.parsing.claims import mentions_a_result
from generator.records.parsing.headers import (
    A_SIDE,
    REFEREE_KEYS,
    SIDE_KEYS,
    Found,
    find_headers,
    meaning_of,
    spaced_header,
)
from generator.records.parsing.headings import is_heading, is_understood, without_names
from generator.records.parsing.parts import Kind, Part, Seen
from generator.records.parsing.row_reader import count_words, opening
from generator.records.parsing.scanner import (
    MOVE,
    NUMBER,
    ROW,
    SPOILT,
    STRAY,
    Token,
    has_a_cell,
    readings,
)
from generator.records.parsing.tables import Table
from generator.records.parsing.titles import players
from generator.records.record import Names
from generator.text.characters import blank, fold

END = Seen((0, ""), "", "")
PLAINLY_PLAY = re.compile(
    r"""[\s>|]*+ (?: \d++[.)] \s*+ (?:(?:black|white):?\s++)? (?:\d\s++)?
                     (?: [a-z]\d | t\s*+[-–→] | (?:stay|pass)\b )
                   | (?:\d++[.):]?\s++){0,2} (?:(?:black|white):?\s++)? [a-q]\d++
                     \s*+ (?:[-–→>]|to\b|[a-e]\d)
                     (?!.*[^\W\d]{3})
                   | (?:\d++\s++){1,2} [a-z]\d++ \s*+$ )""",
    re.VERBOSE | re.IGNORECASE,
)
"""Most rows are known by this, without asking each game's scanner."""
MAY_BE_PLAY = re.compile(r"\W*+(\d|\w++\W*+$)|.*[?#]")
NUMBERED_KEY = re.compile(r"\w+\W{1,2}\d+")
SPOILT_MOVE = re.compile(r"\w+\d ?[-–>]|\d+ [a-z]\d", re.I)
NO_SUCH_CELLS = re.compile(r"[r-z]\d+ [a-z]\d+", re.I)
"""No board has a ring or a column with so late a letter."""
REST_OF_POSITION = re.compile(r"[\s>]*(black|white)\b(\W*q?([a-z]\d|t\b)(?!.*-)|\s+to\s)", re.I)
SHORT_VALUE = re.compile(r"\s*[^\W\d_][^:\t]{0,30}")
RUN_OF_BOXES = re.compile(r"[^\t]*[^\t ][^\t]*(?:\t[^\t]*[^\t ][^\t]*)*")
PLAY_KINDS = (parts.PLAY, parts.WORDY, parts.SCRAP, parts.TEXT)
"""From the likeliest to be play."""


def classified(lines: Iterable[Seen]) -> Iterator[Part]:
    """Every line gives one part at least."""
    return _with_wrapped_values(_parts(lines))


def _parts(lines: Iterable[Seen]) -> Iterator[Part]:
    table: Table | None = None
    names: Names = {}
    above = Part(parts.TEXT, END, "")
    for seen, below in pairwise(chain(lines, [END])):
        text = seen.text.removesuffix("{")
        if "\t\t" in text:
            text, panels = _without_panels(seen, table)
            yield from panels
        if PLAINLY_PLAY.match(text) and (not table or table.has_only_play):
            play = table.play(text.split(table.edge)) if table and table.edge in text else text
            yield (above := parts.new(Part, (parts.PLAY, seen, play, (), None)))
            continue
        found, table = _line(seen, text, above, below, table, names)
        for above in found:
            names = names | names_in(above.headers) if above.headers else names
            yield above


def names_in(headers: Iterable[Found]) -> Names:
    return {Side[h.name.upper()]: h.value for h in headers if h.name in SIDE_KEYS and h.value}


def _line(
    seen: Seen, text: str, above: Part, below: Seen, table: Table | None, names: Names
) -> tuple[list[Part], Table | None]:
    """A line's parts, and the table that holds for the next line."""
    if not text.strip():
        return [Part(parts.NOTE, seen, "")], table
    is_first_row = table and not table.has_moves and above.kind == parts.HEADINGS
    if not PLAINLY_PLAY.match(text) and not is_first_row:
        if heading := _heading(seen, text, below, names):
            return heading
        if table and (found := table.under_sides(text, names)):
            return [Part(parts.HEADERS, seen, text, tuple(found))], table
        headers = _headers(text, above, below)
        of_its_own = table and "header" in table.roles and table.edge in text
        if headers and (meaning_of(headers[0].key) or not of_its_own):
            opens = above.kind == parts.PLAY and headers[0].name in REFEREE_KEYS - {"result"}
            return [Part(parts.HEADERS, seen, text, headers)], None if opens else table
    if table and _belongs(seen, text, above, table):
        return list(_table_row(seen, text, above, table)), table
    return [Part(_kind(text), seen, text)], table if table and table.has_moves else None


def _heading(seen: Seen, text: str, below: Seen, names: Names) -> tuple[list[Part], Table] | None:
    heading, own_names = without_names(text)
    if below is END or not is_heading(heading, names.values()):
        return None
    table = Table(heading, below.text, names)
    # `Winner | Black | First | White` has only the words of headings, but no row below it.
    heads_headings = is_heading(below.text) and not re.search(r"\d", below.text)
    if "header" in table.roles and (heads_headings or not _belongs(below, below.text, None, table)):
        return None
    understood = (head for head in table.heads if is_understood(head, names.values()))
    words = " ".join(re.findall(r"[\w#?№°]+", " ".join(understood)))
    return [Part(parts.HEADINGS, seen, words, own_names, table)], table


def _belongs(seen: Seen, text: str, above: Part | None, table: Table) -> bool:
    """Whether a line is one of the table's rows."""
    if table.has_moves:
        return table.edge in text or table.has_a_game_to_a_row
    goes_on = above is None or above.kind == parts.HEADINGS or not seen.gap
    has_words = any(map(str.isalpha, text)) and _kind(text) != parts.PLAY
    return goes_on and has_words and (table.edge in text or above is None)


def _table_row(seen: Seen, text: str, above: Part, table: Table) -> Iterator[Part]:
    boxes = text.split(table.edge)
    headers = tuple(table.beside_the_moves(boxes, "header"))
    if table.has_a_game_to_a_row and above.kind != parts.HEADINGS:
        yield Part(parts.NEW_GAME, seen, "", headers)
    elif headers:
        beside_moves = table.has_moves and not table.has_a_game_to_a_row
        yield Part(parts.COLUMNS if beside_moves else parts.HEADERS, seen, "", headers)
    for _, remark, start in table.beside_the_moves(boxes, "remark"):
        yield Part(parts.NOTE, seen, blank(text[:start]) + remark)
    play = table.play(boxes)
    yield Part(_kind(play) if play.strip() else parts.NOTE, seen, play)


def _without_panels(seen: Seen, table: Table | None) -> tuple[str, list[Part]]:
    """Boxes that an empty column parts from the moves, under no heading, are read by themselves."""
    rest, panels = seen.text, []
    runs = list(RUN_OF_BOXES.finditer(rest[:2000]))
    for run in runs:
        own, box = blank(rest[: run.start()]) + run[0], rest.count("\t", 0, run.start())
        if (table and not table.has_no_column_at(box)) or is_heading(run[0]):
            continue
        headers = _headers(own, None, END)
        if headers or (table and _kind(run[0]) == parts.TEXT and len(runs) > 1):
            panels.append(Part(parts.NOTE, seen, own, headers))
            rest = rest[: run.start()] + blank(run[0]) + rest[run.end() :]
    is_a_row = rest.lstrip()[:1].isdigit() or _kind(rest) == parts.PLAY
    if panels and (is_a_row or is_heading(without_names(rest)[0])):
        return rest.rstrip(), panels
    return seen.text.removesuffix("{"), []


def _headers(text: str, above: Part | None, below: Seen) -> tuple[Found, ...]:
    headers = find_headers(text) or _bare_name(text, above, below)
    if not any(each.value or meaning_of(each.key) for each in headers) or players(text):
        return ()
    if NUMBERED_KEY.fullmatch(headers[0].key) and any(t[0].kind == ROW for t in readings(text)):
        return ()
    may_label = [each.value for each in headers if meaning_of(each.key) in ("", *SIDE_KEYS)]
    moves = list(filter(_is_a_move, may_label))
    if not all(map(NO_SUCH_CELLS.fullmatch, moves)):
        return ()
    # `Black: ?` and `Black: R2 D2` are names, unless moves around them have their sides in front.
    if moves or any(value.startswith("?") for value in may_label):
        near = find_headers(below.text) + (find_headers(above.text) if above else ())
        if any(_is_a_move(each.value) for each in near):
            return ()
    return headers


def _is_a_move(value: str) -> bool:
    if not has_a_cell(value):
        return fold(value) == "pass" or bool(re.fullmatch(r"\d \w+", value) and _has_a_move(value))
    starts = {opening(tokens).lstrip(ROW + NUMBER)[:1] for tokens in readings(value)}
    return MOVE in starts or (SPOILT in starts and bool(SPOILT_MOVE.match(value)))


def _has_a_move(text: str) -> bool:
    return any(token.kind == MOVE for tokens in readings(text) for token in tokens)


def _bare_name(text: str, above: Part | None, below: Seen) -> tuple[Found, ...]:
    """`Black Ann Lee`, which is only a header beside one for the other side."""
    found = spaced_header(text)
    if found is None or found.name not in SIDE_KEYS or A_SIDE.search(fold(found.value)):
        return ()
    near = [*filter(None, [spaced_header(below.text)]), *(above.headers if above else ())]
    paired = {found.name, *(each.name for each in near)}.issuperset(SIDE_KEYS)
    return (found,) if paired and not (mentions_a_result(text) or _has_a_move(text)) else ()


def _kind(text: str) -> Kind:
    """Of a line that has neither headers nor headings."""
    if PLAINLY_PLAY.match(text):
        return parts.PLAY
    if not (has_a_cell(text) or MAY_BE_PLAY.match(text)):
        return parts.TEXT
    kinds = {_kind_in_one_game(tokens, has_a_cell(text)) for tokens in readings(text)}
    return next(kind for kind in PLAY_KINDS if kind in kinds)


def _kind_in_one_game(tokens: list[Token], names_a_cell: bool) -> Kind:
    shape, words = opening(tokens), count_words(tokens)
    tries = [token.text for token in tokens if token.entry]
    is_a_try = any(re.search(r"[a-z]\d|\?", text) for text in tries)
    if (shape[:1] == ROW and (is_a_try or MOVE in shape)) or shape[:2] == NUMBER + MOVE:
        return parts.PLAY
    if MOVE in shape and names_a_cell:
        return parts.WORDY if words or shape[0] == STRAY else parts.PLAY
    if words and shape[:1] == SPOILT and SPOILT_MOVE.match(tries[0]):
        return parts.WORDY
    return parts.SCRAP if shape[:1] in (ROW, NUMBER, MOVE, SPOILT) and not words else parts.TEXT


def _with_wrapped_values(found: Iterable[Part]) -> Iterator[Part]:
    """A header's value may stand on the next line, and a position may take several."""
    held: list[Part] = []
    for part in found:
        if held and _goes_on(held[0].headers[-1], part):
            *others, last = held[0].headers
            value = f"{last.value} {part.text.strip(' >')}".strip()
            held[0] = held[0]._replace(headers=(*others, last._replace(value=value)))
            held.append(Part(parts.VALUE, part.seen, part.text))
            continue
        if held:
            yield from held
            held = []
        if part.kind == parts.HEADERS:
            held.append(part)
        else:
            yield part
    yield from held


def _goes_on(header: Found, below: Part) -> bool:
    if header.name == "position":
        return not TO_MOVE.search(header.value) and bool(REST_OF_POSITION.match(below.text))
    if header.value or header.name not in REFEREE_KEYS or below.seen.gap:
        return False
    is_short = SHORT_VALUE.fullmatch(below.text) and len(below.text.split()) < 5
    is_a_side = header.name in ("result", "first") and meaning_of(below.text) in SIDE_KEYS
    is_a_value = below.kind == parts.TEXT and not meaning_of(below.text)
    return bool(is_short) and (is_a_value or is_a_side)
