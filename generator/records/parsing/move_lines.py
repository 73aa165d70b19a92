"""Lines of moves, the titles above them, and where one game's rows give way to the next's."""

from generator.records.parsing.between_games import Loose
from generator.records.parsing.line_breaks import continuation, with_next_lines
from generator.records.parsing.progress import Progress
from generator.records.parsing.scanner import ROW, SIDE, STRAY, Token, kinds
from generator.records.parsing.titles import is_prose, is_title, may_hold_a_move
from generator.records.parsing.untangling import scanned, untangled
from generator.records.record import Line, error

LINES_TO_TELL_BY = 12


def read_moves(reading: Progress, line: Line, text: str) -> None:
    if not text.strip():
        return
    if reading.scanner is None and not _begin_moves(reading, line, text):
        return
    scanner, record = reading.scanner, reading.draft.record
    assert scanner is not None
    pieces = scanned(scanner, text, record.names)
    if record.entries and is_prose(pieces):
        place = reading.draft.place(line, len(text) - len(text.lstrip()))
        reading.draft.loose += [Loose(text.strip(), place)] * (
            STRAY in kinds(pieces) or SIDE in kinds(pieces)
        )
        return
    if not record.tabular:
        text, pieces = with_next_lines(scanner, text, pieces, reading.lines, record.names)
    numbered = bool(record.rows or not record.entries)
    _add_pieces(
        reading, line, text, untangled(scanner, pieces, tabular=record.tabular, numbered=numbered)
    )


def continues_a_move(reading: Progress, line: Line, text: str) -> bool:
    record = reading.draft.record
    if reading.scanner is None or reading.draft.loose or record.tabular or not record.entries:
        return False
    if not (found := continuation(reading.scanner, record.entries[-1], text)):
        return False
    record.entries[-1], start = found
    read_moves(reading, line, " " * start + text[start:])
    return True


def _begin_moves(reading: Progress, line: Line, text: str) -> bool:
    """Settle the edition, unless this line is a title in every game that it could be."""
    record, detector = reading.draft.record, reading.detector
    editions, findings = detector.candidates(record)
    next_number = reading.lines.next_number(3)
    readings = {e.source: scanned(detector.scanner(e), text, record.names) for e in editions}
    titles = {source for source, pieces in readings.items() if is_title(pieces, text, next_number)}
    if len(titles) < len(editions):
        edition = detector.best_fit(
            editions, record, [text, *reading.lines.coming(LINES_TO_TELL_BY)]
        )
        if edition.source not in titles:
            record.edition, reading.scanner = edition, detector.scanner(edition)
            record.findings += findings
            return True
    place = reading.draft.place(line, len(text) - len(text.lstrip()))
    doubtful = any(may_hold_a_move(pieces, text) for pieces in readings.values())
    reading.draft.add_title(Loose(text.strip(), place, has_a_move=doubtful))
    return False


def _add_pieces(reading: Progress, line: Line, text: str, pieces: list[Token]) -> None:
    draft = reading.draft
    if not draft.record.entries:
        draft.columns = reading.columns
    elif pieces and (draft.loose or pieces[0].number == 1) and _is_over_at(reading, pieces):
        reading.next_game()
        read_moves(reading, line, text)
        return
    at = start = 0
    for place in range(2, len(pieces)):
        if pieces[place].number == 1 and pieces[place].kind == ROW:
            at = reading.draft.add(line, text, pieces[start:place], at)
            start = place
            _split_line(reading, line, pieces[place : place + 3], at)
    reading.draft.add(line, text, pieces[start:] if start else pieces, at)


def _split_line(reading: Progress, line: Line, pieces: list[Token], at: int) -> None:
    """Row numbers start again within a line."""
    if not _is_over_at(reading, pieces):
        return
    record, scanner = reading.draft.record, reading.scanner
    if record.tabular:
        place = reading.draft.place(line, at + len(pieces[0].gap))
        record.findings.append(error("unreadable", place, "games-side-by-side"))
    reading.next_game()
    reading.draft.record.edition, reading.scanner = record.edition, scanner


def _is_over_at(reading: Progress, pieces: list[Token]) -> bool:
    """Whether the moves that start with these pieces are another game's."""
    record, moves = reading.draft.record, sum(piece.entry is not None for piece in pieces)
    if not (moves and record.entries):
        return False
    starts_again = pieces[0].kind == ROW and pieces[0].number == 1
    if pieces[0].kind != ROW or not record.rows:
        return starts_again or reading.draft.is_headed()
    last = record.rows[-1].number
    misread_number = reading.lines.next_number(3) == last + 2 or not last
    same_row = moves == 1 and last == 1 and reading.draft.row_has_room()
    return starts_again and not misread_number and not same_row
