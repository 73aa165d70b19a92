"""The last pass: one game's parts → its record."""

import re

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.model.game import Side
from generator.records.parsing import parts
from generator.records.parsing.claims import named_side, states_a_result, with_manner
from generator.records.parsing.detection import EditionDetector
from generator.records.parsing.games import Game
from generator.records.parsing.headers import CLAIMING, MANNER, REFEREE_KEYS, Found, meaning_of
from generator.records.parsing.order import put_in_order
from generator.records.parsing.parts import Part
from generator.records.parsing.row_reader import count_words, opening, read_rows, tokens_of
from generator.records.parsing.scanner import FILLER, MOVE, NUMBER, ROW, STRAY, Scanner, Token
from generator.records.parsing.scanner import SIDE as SIDE_BEFORE
from generator.records.parsing.titles import first_side, game_and_edition, players_in
from generator.records.record import Header, Line, Place, Record, Row, shortened, warning
from generator.text.vocabulary import RECORDS

MAY_BE_PLAY = (parts.PLAY, parts.SCRAP, parts.WORDY, parts.TEXT)
MOST_TITLES, MOST_RESULTS, MOST_STRAYS = 8, 50, 200
"""Further lines of text are only text."""
MOST_WORDS_TO_A_MOVE = 4

Text = tuple[Line, int, str]
"""With its line and offset."""


def fill(record: Record, game: Game, detector: EditionDetector) -> None:
    """Fill in a new record. What goes into it, beside its moves, is noted in `record.used`."""
    found = game.parts
    first_play = next((at for at, p in enumerate(found) if p.kind == parts.PLAY), len(found))
    _add_headers(record, found, first_play)
    _read_titles(record, [part for part in found[:first_play] if part.kind == parts.TEXT])
    record.edition, faults = detector.edition_of(record, found)
    record.findings += faults
    scanner = detector.scanner(record.edition)

    kinds = [part.kind for part in found]
    in_prose = kinds.count(parts.WORDY) > kinds.count(parts.PLAY)
    start = _start_of_play(found, first_play, scanner, record, in_prose)
    play = (part for part in found[start:] if part.kind in MAY_BE_PLAY)
    rows = read_rows(play, scanner, record.names, tabular=record.tabular, in_prose=in_prose)
    strays = _add_rows(record, rows)

    _add_texts(record, found, start, strays)
    if game.unsure_result:
        place, text = _place(record, game.unsure_result), shortened(game.unsure_result.seen.text)
        record.findings.append(warning("doubtful-result", place, "result-between-games", text=text))
        record.result_in_doubt = True
    table = next((part.table for part in reversed(found[:start]) if part.table), None)
    first = record.header("first")
    put_in_order(record, table, named_side(first, record.names) if first else None)


def _text(part: Part) -> Text:
    return part.seen.line, len(part.text) - len(part.text.lstrip()), part.text.strip()


def _place(record: Record, part: Part) -> Place:
    return Place.of(*_text(part)[:2], record.tabular)


def _add_headers(record: Record, found: list[Part], first_play: int) -> None:
    for at, part in enumerate(found):
        if part.kind in MAY_BE_PLAY:
            continue
        line = part.seen.line
        if part.kind in (parts.HEADINGS, parts.VALUE):
            record.used.append((line, part.text))
        for header in (each for each in part.headers if each.value or meaning_of(each.key)):
            place = Place.of(line, header.start, record.tabular)
            if part.kind == parts.HEADERS and at > first_play and not meaning_of(header.key):
                text = shortened(f"{header.key}: {header.value}")
                record.findings.append(warning("stray-text", place, text=text))
            elif _add_header(record, header, place, may_add_up=part.kind == parts.HEADERS):
                record.used.append((line, f"{header.key} {header.value}"))


def _add_header(record: Record, found: Found, place: Place, *, may_add_up: bool = False) -> bool:
    """Gives whether the record now says what this header says."""
    name, value, known = found.name, found.value, record.header(found.name)
    if name == "result":
        if meaning_of(found.key) == CLAIMING and value:
            # `Loser: Ann` is one claim, and `Resigned: no` is none.
            value = "" if value.lower() in RECORDS["keys"]["nothing"] else f"{found.key}: {value}"
        if value and all(value != result.value for result in record.results[-MOST_RESULTS:]):
            record.results.append(Header(found.key, value, place))
    elif not known:
        record.headers[name] = Header(found.key, value, place)
    elif value not in ("", known):
        if name in REFEREE_KEYS or not may_add_up or len(known) > limits.MOVES_IN_A_GAME:
            return False
        record.headers[name] = record.headers[name]._replace(value=f"{known}; {value}")
    return True


def _read_titles(record: Record, titles: list[Part]) -> None:
    """They may name the game, its edition, the players or who began."""
    titles = titles[:MOST_TITLES]
    for side, name in ({} if record.names else players_in(part.text for part in titles)).items():
        title = next(part for part in titles if name in part.text)
        _add_header(record, Found(side.key.capitalize(), name, 0), _place(record, title))
        with_its_side = re.findall(rf"{re.escape(name)}\W+\w+", title.text)
        record.used += [(title.seen.line, text) for text in with_its_side[-1:]]
    for title in titles:
        record.implied |= game_and_edition(title.text.strip())
        first, place = first_side(title.text, record.names), _place(record, title)
        if first is not None and _add_header(record, Found("First", first.name.title(), 0), place):
            record.used.append((title.seen.line, title.text))


def _start_of_play(
    found: list[Part], first_play: int, scanner: Scanner, record: Record, in_prose: bool
) -> int:
    """The first line that is plainly play, or a doubtful one above it. Nothing is above row 1."""
    doubtful = [at for at in range(first_play) if found[at].kind in (parts.SCRAP, parts.WORDY)]
    if not doubtful:
        return first_play
    if first_play < len(found):
        first = scanner.tokens(found[first_play].text)[0]
        if first.kind in (ROW, NUMBER) and first.number == 1:
            return first_play
    only_scraps = all(part.kind not in (parts.PLAY, parts.WORDY) for part in found)
    for at in doubtful:
        text = found[at].text.strip()
        tokens = tokens_of(scanner, text, record.names)
        shape, words = opening(tokens), count_words(tokens)
        if found[at].kind == parts.SCRAP:
            # One word alone, such as `6B` or `2026`, is more likely a title.
            begins = text == "1" or not text.isalnum() or (only_scraps and len(doubtful) > 3)
        else:
            most = MOST_WORDS_TO_A_MOVE if in_prose and len(doubtful) > 1 else 1
            opens = shape[:1] != STRAY
            begins = opens or (in_prose and words <= most * shape.count(MOVE))
        if begins and (any(token.entry for token in tokens) or re.match(r"1([.)]|$)", text)):
            return at
    return first_play


def _add_rows(record: Record, rows: list[tuple[Part, list[Token]]]) -> list[Text]:
    """Gives the stray text among them."""
    entries, spots, used, numbered = record.entries, record.spots, record.used, record.rows
    strays = []
    for part, tokens in rows:
        line, end = part.seen.line, 0
        for token in tokens:
            start = end + len(token.gap)
            end = start + len(token.text)
            if token.entry:
                entries.append(token.entry)
                spots.append((line, start))
            elif token.kind in (ROW, NUMBER):
                used.append((line, token.text))
                numbered.append(parts.new(Row, (token.number, len(entries), line, start)))
            elif token.kind == STRAY:
                strays.append((line, start, part.text[start:end]))
            elif token.kind == FILLER:
                used.append((line, token.text))
            else:
                used.append((line, part.text[start:end]))
                labelled = len(entries) if token.kind == SIDE_BEFORE else len(entries) - 1
                if record.labels.setdefault(labelled, Side(token.number)) != token.number:
                    place = Place.of(line, start, record.tabular)
                    record.findings.append(warning("wrong-side", place, "both-sides"))
    if len(entries) > limits.MOVES_IN_A_GAME:
        raise BoardpressError(Message("too-many-moves", most=limits.MOVES_IN_A_GAME))
    return strays


def _add_texts(record: Record, found: list[Part], start: int, strays: list[Text]) -> None:
    """Text above or below all the moves may be the result. Among them, it draws a warning."""
    last_move = max(((line[0], offset) for line, offset in record.spots[-1:]), default=(0, 0))
    titles = [_text(part) for part in found[:start] if part.kind in MAY_BE_PLAY]
    record.title = [" ".join(t[2].split()) for t in titles if not _add_result(record, t)]
    for part in found:
        if part.kind == parts.NOTE and not part.headers and part.seen.line[0] >= last_move[0]:
            _add_result(record, _text(part))
    warned = set[str]()
    for line, offset, text in strays:
        # The lines of one box share their number.
        is_below = line[0] >= last_move[0] and ((line[0], offset) > last_move or not offset)
        if (is_below and _add_result(record, (line, offset, text))) or text in warned:
            continue
        if len(warned) < MOST_STRAYS:
            warned.add(text)
            place = Place.of(line, offset, record.tabular)
            record.findings.append(warning("stray-text", place, text=shortened(text)))
    record.results.sort(key=lambda result: result.place[:2])
    if record.results and record.header(MANNER):
        last, manner = record.results[-1], record.headers.pop(MANNER)
        record.results[-1] = last._replace(value=with_manner(last.value, manner.value))


def _add_result(record: Record, found: Text) -> bool:
    line, offset, text = found
    if len(record.results) >= MOST_RESULTS or not states_a_result(text, record.names):
        return False
    record.results.append(Header("Result", text, Place.of(line, offset, record.tabular)))
    record.used.append((line, text))
    return True
