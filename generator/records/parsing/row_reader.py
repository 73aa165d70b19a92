"""The one row reader, for every kind of file: lines of play → row numbers, sides and moves.

Whatever else such a line holds comes out as stray text, but for fillers, clock times and
variations in brackets.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from generator.records.parsing.parts import PLAY, Part
from generator.records.parsing.scanner import (
    DATE,
    FILLER,
    LONGEST_MOVE,
    MOVE,
    NAME_MASKS,
    NUMBER,
    ROW,
    SIDE,
    SIDE_AFTER,
    SPOILT,
    STAMP,
    STRAY,
    Scanner,
    Token,
    located,
    shape_of,
)
from generator.records.record import Names
from generator.text.characters import blank, fold

MOVES = (MOVE, SPOILT)
SETTLED_SHAPES = {row + moves for row in ("", ROW, NUMBER) for moves in ("m", "mm", "sm", "smsm")}
BRACKETS = re.compile(r"[(\[][^()\[\]]*+(?:[(\[][^()\[\]]*+[)\]][^()\[\]]*+)*+[)\]]")
A_WORD = re.compile(
    rf"[a-z]{{2}}[aeiou]|[aeiou][a-z]{{2}}|[a-z][aeiou][a-z]|[^\W\da-z]|\d ?[-:] ?\d|[{NAME_MASKS}]"
)
"""As against junk, such as `xx`, which may stand for a move."""
SIDE_AND_MOVE = re.compile("s[sr]{0,3}[m?]")
SIDES_AFTER_MOVES = re.compile(r"[^ms?]*+(?:[m?]sr*+)++")
FURTHER_PART = re.compile(r"\s*(-\w|[^\W\d]{3}).*\d")
MOST_JOINED = 8


def read_rows(
    parts: Iterable[Part], scanner: Scanner, names: Names, *, tabular: bool, in_prose: bool
) -> list[tuple[Part, list[Token]]]:
    """`in_prose` says that this game's moves stand among other words, as a rule."""
    rows: list[tuple[Part, list[Token]]] = []
    unsettled, above = [], list[Token]()
    for part in parts:
        tokens = scanner.english_tokens(part.text)
        if shape_of(tokens) not in SETTLED_SHAPES or _has_brackets(part.text):
            tokens = tokens_of(scanner, part.text, names)
            if above and not tabular and (end := _complete(scanner, above, part.text)):
                rows.append((part, [Token(FILLER, "", part.text[:end])]))
                tokens = tokens_of(scanner, blank(part.text[:end]) + part.text[end:], names)
            if not tokens:
                continue
            unsettled.append(len(rows))
        rows.append((part, above := tokens))
    numbered = not rows or bool(re.match("f*[rn]", shape_of(rows[0][1])))
    for at in unsettled:
        part, tokens = rows[at]
        if part.kind == PLAY or _is_play(tokens, in_prose=in_prose, numbered=numbered):
            rows[at] = part, _settled(scanner, tokens, tabular, numbered)
        else:
            rows[at] = part, [_as_prose(part.text, tokens)]
    return rows


def _has_brackets(text: str) -> bool:
    return "(" in text or "[" in text


def _as_prose(text: str, tokens: list[Token]) -> Token:
    """The whole line, but for a row's number in front."""
    start = len(tokens[0].gap + tokens[0].text) if tokens[0].kind == ROW else 0
    start = len(text) - len(text[start:].lstrip())
    return Token(STRAY, text[:start], text[start:].rstrip())


def tokens_of(scanner: Scanner, text: str, names: Names) -> list[Token]:
    """With the players' names as sides, and without variations."""
    # Names come before other languages' words: Blanca may be playing Black.
    text = _with_names_masked(scanner, fold(text), names)
    tokens = scanner.tokens(text)
    if not _has_brackets(text):
        return tokens
    # A fight may be in brackets too, as a part of its move.
    moves = (range(at, at + len(each.text)) for at, each in located(tokens) if each.kind == MOVE)
    within_moves = {at for move in moves for at in move}

    def without_variation(found: re.Match[str]) -> str:
        has_a_move = MOVE in shape_of(scanner.tokens(found[0]))
        return blank(found[0]) if has_a_move and found.start() not in within_moves else found[0]

    outside = scanner.tokens(BRACKETS.sub(without_variation, text))
    return outside if any(token.entry for token in outside) else tokens


def _with_names_masked(scanner: Scanner, text: str, names: Names) -> str:
    owners: dict[str, set[int]] = {}
    for side, name in names.items():
        for spelling in {fold(name), *fold(name).split()[:1]}:
            if spelling in text and STRAY in shape_of(scanner.english_tokens(spelling)):
                owners.setdefault(spelling, set()).add(side)
    for spelling in sorted(owners, key=len, reverse=True):
        if len(owners[spelling]) == 1:
            mask = NAME_MASKS[owners[spelling].pop()]
            whole_word = rf"(?<!\w){re.escape(spelling)}(?:'s)?(?!\w)"
            text = re.sub(whole_word, lambda found: mask * len(found[0]), text)  # noqa: B023
    return text


def _complete(scanner: Scanner, above: list[Token], text: str) -> int:
    """Complete a move that a line break has cut in two, and give where it ends in this line."""
    last, text = above[-1], text[:LONGEST_MOVE]
    if last.kind not in (SPOILT, NUMBER) and not (last.kind == MOVE and FURTHER_PART.match(text)):
        return 0
    whole, *rest = scanner.tokens(f"{last.text} {text}")
    end = len(whole.text) - len(last.text) - 1
    spoils = shape_of(rest).count(SPOILT) > shape_of(scanner.tokens(text)).count(SPOILT)
    if whole.kind != MOVE or end <= 0 or spoils:
        return 0
    assert whole.entry
    on_its_line = last.entry.typed if last.entry else last.text
    above[-1] = whole._replace(gap=last.gap, entry=whole.entry._replace(typed=on_its_line))
    return end


def count_words(tokens: list[Token]) -> int:
    """Those that are no part of a row."""
    return sum(token.kind == STRAY and bool(A_WORD.search(token.text)) for token in tokens)


def opening(tokens: list[Token]) -> str:
    """The shape from the first token that could be a row's number or a move."""
    return shape_of(tokens).lstrip(SIDE + STAMP + FILLER)


def _is_play(tokens: list[Token], *, in_prose: bool, numbered: bool) -> bool:
    """In doubt it is, so that a spoilt move is an error."""
    shape = opening(tokens)
    if shape[:1] in (STRAY, ""):
        return in_prose and MOVE in shape
    if shape[0] == MOVE:
        # Among numbered rows, `B8-A4 was the winning move` is a sentence.
        return in_prose or not numbered or count_words(tokens) < 2
    tries = (token for token in tokens if token.entry and re.search(r"[a-z]\d|\?|#", token.text))
    has_words = count_words(tokens) or SIDE in shape
    return MOVE in shape or shape[:2] == ROW + NUMBER or any(tries) or not has_words


def _settled(scanner: Scanner, tokens: list[Token], tabular: bool, numbered: bool) -> list[Token]:
    tokens = list(_with_numbers_settled(scanner, _joined_up(scanner, tokens), numbered))
    starts = [0, *(at for at, token in enumerate(tokens) if at and token.kind == ROW), len(tokens)]
    rows = (_filled(scanner, tokens[start:end], tabular) for start, end in pairwise(starts))
    tokens = _with_sides_settled(_without_fillers(token for row in rows for token in row))
    joined: list[Token] = []
    for stray, run in groupby(tokens, key=lambda token: token.kind == STRAY):
        alike = list(run)
        joined += [Token(STRAY, alike[0].gap, _text(alike))] if stray else alike
    return joined


def _text(tokens: list[Token]) -> str:
    return "".join(token.gap + token.text for token in tokens).removeprefix(tokens[0].gap)


def _joined_up(scanner: Scanner, tokens: list[Token]) -> list[Token]:
    """A number belongs to a move if it follows a row's number, or is not the next row's."""
    joined: list[Token] = []
    at = row = 0
    while at < len(tokens):
        token, length = tokens[at], 1
        before, after = shape_of(joined[-2:]).rstrip(SIDE), shape_of(tokens[at + 1 : at + 3])
        if token.kind == ROW and before[-1:] in (ROW, NUMBER) and after[:1] in MOVES:
            whole = scanner.move(token.gap, _text(tokens[at : at + 2]))
            decimal = not tokens[at + 1].gap and tokens[at + 1].text[0].isdigit()
            if decimal or (after[0] == SPOILT and whole.kind == MOVE):
                token, length = whole, 2
        elif token.entry and after[:1] == NUMBER and not _numbers_a_row(tokens[at + 1], after, row):
            token, length = _longest_move(scanner, tokens[at : at + MOST_JOINED])
        if token.kind in (ROW, NUMBER):
            row = token.number
        joined.append(token)
        at += length
    return joined


def _numbers_a_row(number: Token, shape: str, last_row: int) -> bool:
    return number.number == last_row + 1 and shape[1:] not in ("", ROW)


def _longest_move(scanner: Scanner, tokens: list[Token]) -> tuple[Token, int]:
    for length in range(len(shape_of(tokens).partition(ROW)[0]), 1, -1):
        whole = scanner.move(tokens[0].gap, _text(tokens[:length]))
        if whole.kind == MOVE:
            return whole, length
    return tokens[0], 1


def _with_numbers_settled(scanner: Scanner, tokens: list[Token], numbered: bool) -> Iterator[Token]:
    """A bare number is a row's, unless it is among words or stands where a move is lacking."""
    shape, moves, before = shape_of(tokens), 0, ""
    last_of_play = len(shape.rstrip(STRAY + FILLER)) - 1
    for at, token in enumerate(tokens):
        if token.kind == NUMBER:
            lacks_a_move = moves < scanner.notation.moves_per_row if at else not numbered
            if before == STRAY:
                token = token._replace(kind=STRAY)
            elif at == last_of_play and lacks_a_move:
                token = scanner.move(token.gap, token.text)
            else:
                token = token._replace(kind=ROW)
        moves = 0 if token.kind == ROW else moves + (token.kind in MOVES)
        before = shape[at]
        yield token


def _filled(scanner: Scanner, row: list[Token], tabular: bool) -> list[Token]:
    """In a numbered row that lacks a move, junk is that move, and so is a time in a table's box."""
    lacking = scanner.notation.moves_per_row - sum(token.kind in MOVES for token in row)
    filled = row[:1]
    for before, token in pairwise(row):
        in_a_box = tabular and token.kind == STAMP and ("\t" in token.gap or before.kind == ROW)
        junk = row[0].kind == ROW and token.kind == STRAY and not count_words([before, token])
        if (lacking > 0 and (in_a_box or junk)) or (in_a_box and re.match(DATE, token.text)):
            token, lacking = scanner.move(token.gap, token.text), lacking - 1
        elif lacking < 0 and filled[-1].text == token.text == "?":
            # One move's two cells, in a row that has no room for two moves more.
            first = filled.pop()
            token, lacking = scanner.move(first.gap, _text([first, token])), lacking + 1
        filled.append(token)
    return filled


def _without_fillers(tokens: Iterable[Token]) -> list[Token]:
    """They and clock times go to the next token's gap, so that it keeps its column."""
    kept, gap = [], ""
    for token in tokens:
        if token.kind in (FILLER, STAMP):
            gap += token.gap + token.text
        else:
            kept.append(token._replace(gap=gap + token.gap) if gap else token)
            gap = ""
    return kept


def _with_sides_settled(tokens: list[Token]) -> list[Token]:
    """A side is that of the move after it or, if the line ends in one, of the move before."""
    shape = shape_of(tokens)
    if SIDES_AFTER_MOVES.fullmatch(shape):
        return [
            token._replace(kind=SIDE_AFTER) if token.kind == SIDE else token for token in tokens
        ]
    return [
        token._replace(kind=STRAY)
        if token.kind == SIDE and not SIDE_AND_MOVE.match(shape, at)
        else token
        for at, token in enumerate(tokens)
    ]
