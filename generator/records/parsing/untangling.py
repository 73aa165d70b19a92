"""Settling the pieces of a line that is more than row numbers and moves.

Afterwards each piece is a row number, a move, the side of the next move, or stray text, which the
draft reports. Only padding words, clock times and variations in brackets are dropped.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from generator.model.game import Side
from generator.records.parsing.characters import fold
from generator.records.parsing.scanner import (
    DATE,
    MOVE,
    NAME_MASKS,
    NUMBER,
    ROW,
    SIDE,
    SIDE_BEFORE,
    SPOILT,
    STAMP,
    STRAY,
    WORDS,
    Scanner,
    Token,
    kinds,
)

MOVES = (MOVE, SPOILT)
BRACKETS = re.compile(r"[(\[][^()\[\]]*+(?:[(\[][^()\[\]]*+[)\]][^()\[\]]*+)*+[)\]]")
WORDY = re.compile(
    rf"[a-z]{{2}}[aeiou]|[aeiou][a-z]{{2}}|[a-z][aeiou][a-z]|\d ?[-:] ?\d|½|[{NAME_MASKS}]"
)
SIDE_AND_MOVE = re.compile("s[srt]{0,3}[m?]")
TIDY_SHAPES = {row + moves for row in ("", ROW, NUMBER) for moves in ("m", "mm", "sm", "smsm")}
"""Lines of these kinds of piece have nothing to untangle."""
MOST_JOINED = 8


def scanned(scanner: Scanner, text: str, names: dict[Side, str]) -> list[Token]:
    """The pieces of a line, with the players' names as sides, and without its variations."""
    pieces = scanner.english_pieces(text)
    shape = kinds(pieces)
    # Names come before other languages' words: Blanca may be playing Black.
    if STRAY in shape and names:
        text = _with_names_masked(scanner, fold(text), names)
    if STRAY in shape or SPOILT in shape:
        pieces = scanner.pieces(text)
    if "(" in text or "[" in text:
        return _without_variations(scanner, text, pieces)
    return pieces


def is_only_moves(pieces: list[Token]) -> bool:
    """Whether there is a move, and no word that is not understood."""
    strays = (piece for piece in pieces if piece.kind == STRAY)
    return MOVE in kinds(pieces) and all(piece.text in WORDS["padding"] for piece in strays)


def _with_names_masked(scanner: Scanner, text: str, names: dict[Side, str]) -> str:
    spellings: dict[str, set[Side]] = {}
    for side, name in names.items():
        for spelling in {fold(name), *fold(name).split()[:1]}:
            if spelling in text and STRAY in kinds(scanner.english_pieces(spelling)):
                spellings.setdefault(spelling, set()).add(side)
    for spelling in sorted(spellings, key=len, reverse=True):
        side, *shared = spellings[spelling]
        if not shared:
            whole_word = rf"(?<!\w){re.escape(spelling)}(?!\w)"
            text = re.sub(whole_word, NAME_MASKS[side] * len(spelling), text)
    return text


def _without_variations(scanner: Scanner, text: str, pieces: list[Token]) -> list[Token]:
    """In a row that lacks a move, one in brackets is stray text, since it may be that move."""

    within_moves, end = set[int](), 0
    for piece in pieces:
        end += len(piece.gap) + len(piece.text)
        within_moves.update(range(end - len(piece.text), end) if piece.kind == MOVE else ())

    def overwritten(filler: str) -> list[Token]:
        def replace(found: re.Match[str]) -> str:
            has_a_move = found.start() not in within_moves and MOVE in kinds(
                scanner.pieces(found[0])
            )
            return f" {filler * (len(found[0]) - 2)} " if has_a_move else found[0]

        return scanner.pieces(BRACKETS.sub(replace, text))

    outside = overwritten(" ")
    moves = sum(piece.kind in MOVES for piece in outside)
    if not moves:
        return pieces
    return overwritten("a") if moves % scanner.notation.moves_per_row else outside


def untangled(
    scanner: Scanner, pieces: list[Token], *, tabular: bool, numbered: bool
) -> list[Token]:
    """`numbered` says whether a number alone on its line can be a row's."""
    if kinds(pieces) in TIDY_SHAPES and pieces[0].kind != NUMBER:
        return pieces
    pieces = list(_with_numbers_settled(scanner, _joined_up(scanner, pieces), numbered))
    pieces = _with_sides_settled(_without_padding(pieces))
    starts = [0, *(at for at, piece in enumerate(pieces) if at and piece.kind == ROW), len(pieces)]
    rows = (_filled(scanner, pieces[start:end], tabular) for start, end in pairwise(starts))
    return _with_strays_joined([piece for row in rows for piece in row])


def _text(pieces: list[Token]) -> str:
    return "".join(piece.gap + piece.text for piece in pieces).removeprefix(pieces[0].gap)


def _joined_up(scanner: Scanner, pieces: list[Token]) -> list[Token]:
    """A number belongs to a move if it follows a row's number, or is not the next row's."""
    joined: list[Token] = []
    at = row = 0
    while at < len(pieces):
        piece, length = pieces[at], 1
        after = kinds(pieces[at + 1 : at + 3])
        if (
            piece.kind == ROW
            and kinds(joined[-2:]).rstrip(SIDE)[-1:] in (ROW, NUMBER)
            and after[:1] in MOVES
        ):
            whole = scanner.move(piece.gap, _text(pieces[at : at + 2]))
            decimal = not pieces[at + 1].gap and pieces[at + 1].text[0].isdigit()
            if decimal or (after[0] == SPOILT and whole.kind == MOVE):
                piece, length = whole, 2
        elif (
            piece.kind in MOVES
            and after[:1] == NUMBER
            and (pieces[at + 1].number != row + 1 or after[1:] in ("", ROW))
        ):
            piece, length = _longest_move(scanner, pieces[at : at + MOST_JOINED])
        if piece.kind in (ROW, NUMBER):
            row = piece.number
        joined.append(piece)
        at += length
    return joined


def _longest_move(scanner: Scanner, pieces: list[Token]) -> tuple[Token, int]:
    for length in range(len(kinds(pieces).partition(ROW)[0]), 1, -1):
        whole = scanner.move(pieces[0].gap, _text(pieces[:length]))
        if whole.kind == MOVE:
            return whole, length
    return pieces[0], 1


def _with_numbers_settled(scanner: Scanner, pieces: list[Token], numbered: bool) -> Iterator[Token]:
    """A bare number is a row's, unless it is among words or stands where a move is lacking."""
    shape, moves, in_a_row = kinds(pieces), 0, False
    for at, piece in enumerate(pieces):
        if piece.kind == NUMBER:
            lacking = (moves or in_a_row) and moves < scanner.notation.moves_per_row
            if at and shape[at - 1] == STRAY and pieces[at - 1].text not in WORDS["padding"]:
                piece = piece._replace(kind=STRAY)
            elif (at == len(pieces) - 1 or (at and {*shape[at + 1 :]} == {STRAY})) and (
                lacking if at else not numbered
            ):
                piece = scanner.move(piece.gap, piece.text)
            else:
                piece = piece._replace(kind=ROW)
        moves = 0 if piece.kind == ROW else moves + (piece.kind in MOVES)
        in_a_row |= piece.kind == ROW
        yield piece


def _dropped(pieces: list[Token], places: set[int]) -> list[Token]:
    """Their room goes to the next piece's gap, so that it keeps its column."""
    kept, room = [], []
    for at, piece in enumerate(pieces):
        room.append(piece.gap)
        if at in places:
            room.append(" " * len(piece.text))
        else:
            kept.append(piece._replace(gap="".join(room)) if len(room) > 1 else piece)
            room = []
    return kept


def _without_padding(pieces: list[Token]) -> list[Token]:
    """Words such as `then`, where a move or a side follows them."""
    padding: set[int] = set()
    for at in reversed(range(len(pieces) - 1)):
        leads_on = at + 1 in padding or pieces[at + 1].kind != STRAY
        if leads_on and pieces[at].text in WORDS["padding"]:
            padding.add(at)
    return _dropped(pieces, padding)


def _with_sides_settled(pieces: list[Token]) -> list[Token]:
    """A side is that of the move after it or, if the line ends in one, of the move before."""
    shape = kinds(pieces)
    trailing = re.fullmatch(r"[^ms?]*+(?:[m?]t?s[rt]*+)++", shape)
    settled = []
    for at, piece in enumerate(pieces):
        if piece.kind == SIDE and trailing:
            piece = piece._replace(kind=SIDE_BEFORE)
        elif piece.kind == SIDE and not SIDE_AND_MOVE.match(shape, at):
            piece = piece._replace(kind=STRAY)
        settled.append(piece)
    return settled


def _filled(scanner: Scanner, row: list[Token], tabular: bool) -> list[Token]:
    """In a numbered row that lacks a move, junk is that move, and so is a time in a table's box."""
    lacking = scanner.notation.moves_per_row - sum(piece.kind in MOVES for piece in row)
    numbered, filled = kinds(row[:1]) == ROW, list[Token]()
    for at, piece in enumerate(row):
        in_a_box = tabular and at and piece.kind == STAMP and "\t" in piece.gap
        junk = numbered and piece.kind == STRAY and not WORDY.search(piece.text)
        among_words = at and row[at - 1].kind == STRAY and WORDY.search(row[at - 1].text)
        if (lacking > 0 and (in_a_box or (junk and not among_words))) or (
            in_a_box and re.match(DATE, piece.text)
        ):
            piece, lacking = scanner.move(piece.gap, piece.text), lacking - 1
        elif lacking < 0 and filled and filled[-1].text == piece.text == "?":
            # One move's two cells, in a row that has no room for two moves more.
            first = filled.pop()
            piece, lacking = first._replace(text=_text([first, piece])), lacking + 1
        filled.append(piece)
    return filled


def _with_strays_joined(pieces: list[Token]) -> list[Token]:
    pieces = _dropped(pieces, {at for at, piece in enumerate(pieces) if piece.kind == STAMP})
    joined: list[Token] = []
    for stray, run in groupby(pieces, key=lambda piece: piece.kind == STRAY):
        alike = list(run)
        joined += [Token(STRAY, alike[0].gap, _text(alike))] if stray else alike
    return joined
