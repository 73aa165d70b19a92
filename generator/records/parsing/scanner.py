"""Cutting a line into pieces. Every character but punctuation is in exactly one piece.

The scanner knows no game: the edition's notation says what a move looks like. It tolerates row
numbers such as `12.`, `(12)`, `#12`, `Move 12`, `12th` and `xii.`.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import itemgetter
from typing import Final, Literal, NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import Edition
from generator.model.game import Move, Side
from generator.records.parsing.characters import fold
from generator.records.parsing.other_languages import Lexicon, Rewritten, lexicons
from generator.records.record import Entry
from generator.text.vocabulary import RECORDS, any_of

MOVE: Final = "m"
SPOILT: Final = "?"
ROW: Final = "r"
NUMBER: Final = "n"
SIDE: Final = "s"
SIDE_BEFORE: Final = "b"
STAMP: Final = "t"
STRAY: Final = "x"
Kind = Literal["m", "?", "r", "n", "s", "b", "t", "x"]
"""One letter each, so that a line's kinds make a word. A spoilt move cannot be read, a number is
bare and within the line, a side is that of the next move or of the one before, and a stamp is a
date or a time."""

WORDS = RECORDS["rows"]
NAME_MASKS = "\ue000\ue001"
"""What a player's name is overwritten with, by side, so that nothing in it is taken for a move."""
SIDES = {word: side for side in Side for word in (*WORDS[side.key], NAME_MASKS[side])}
ROW_LISTS = tuple(f"records:rows.{meaning}" for meaning in WORDS if meaning != "heading")
LONE_WORD = re.compile(r"\b[^\W\d]++\b")
LONGEST_MOVE, LONGEST_FOREIGN_LINE = 300, 10_000
MOST_REMEMBERED = 100_000
ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50}

MARKS = "-=>~ \t\n,;|()[].:/\\\"'*!+&`"
PUNCTUATION = f"[{re.escape(MARKS)}]"
SCORE = r"(?:1\ ?[-:]\ ?0|0\ ?[-:]\ ?1|(?:1/2|½|0[.,]5)\ ?[-:]\ ?(?:1/2|½|0[.,]5))(?![\w-])"
DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b"
TIME = rf"\d{{1,3}}:\d\d(?::\d\d)?(?:\.\d+)?(?:\ ?[ap]m)?\b|\d++\ ?{any_of(WORDS['duration'])}\b"
ROW_WORD = any_of(WORDS["number"])
ROW_NUMBER = rf"""
    \d{{1,6}}+ (?: [abw]?[.)](?!0+\b) | (?:st|nd|rd|th)\b (?:\ {ROW_WORD}\b)? )
  | (?: {ROW_WORD}[ .:\#]*+ | \# | ^[mr] | \b[mr](?=\d++[.:)]) ) \d{{1,6}}+\b
  | (?<![^ (]) (?=[ivxl]++[.)]) (?:xl|l?x{{0,3}}) (?:ix|iv|v?i{{0,3}}) [.)]
"""
A_CELL = re.compile(r"(?<![^\W\d])[qQ]?[^\W\d] ?\d")
ERROR_VALUE = r"\#[a-z/0]++[!?]?"
OTHER = rf"\w++(?:'\w++)?|{NAME_MASKS[0]}++|{NAME_MASKS[1]}++|\S"


class Token(NamedTuple):
    kind: Kind
    gap: str
    """The punctuation in front of it."""
    text: str
    number: int = 0
    """A row's, or a side's."""
    entry: Entry | None = None


_kind = itemgetter(0)
_Found = tuple[str, str, str, str, str, str, str]


@cache
def _pattern(typed_move: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
        ( ^\ *\(?[a-h][.)]\ {PUNCTUATION}*+ | {PUNCTUATION}*+ )
        (?: (?!{DATE}|{SCORE}) ({ROW_NUMBER})
          | (?=[\d½]) (?: ({DATE}|{TIME}) | ({SCORE}) )
          | ({typed_move}|{ERROR_VALUE})
          | (\d{{1,6}}+(?:\.0+)?\b)
          | ({OTHER}) )
        """,
        re.VERBOSE,
    )


class Scanner(dict[_Found, Token]):
    """Reads lines in one edition's notation, and remembers what each piece meant."""

    def __init__(self, edition: Edition) -> None:
        self.edition, self.notation = edition, edition.notation
        self._find = _pattern(self.notation.typed_move).findall
        self._scan_remembered = lru_cache(maxsize=4096)(self._scan)
        self._word_lists = (*ROW_LISTS, f"{edition.game_key}:moves")

    def pieces(self, text: str) -> list[Token]:
        """In English, unless another language finds more moves, or explains every word."""
        english = self.english_pieces(text)
        if not any(map(_is_unknown_word, english)) or len(text) > LONGEST_FOREIGN_LINE:
            return english
        readings = (self._pieces_by(fold(text), each) for each in lexicons(*self._word_lists))
        return max([english, *filter(None, readings)], key=_understood)

    def _pieces_by(self, text: str, lexicon: Lexicon) -> list[Token]:
        """Each keeps its text as it was written, so that places and quotations stay true."""
        rewritten, pieces, at, done = Rewritten(text, lexicon), [], 0, 0
        for piece in self.english_pieces(rewritten.text) if rewritten.text != text else ():
            start = rewritten.origins[at + len(piece.gap)]
            at += len(piece.gap) + len(piece.text)
            end = rewritten.origins[at]
            if piece.text not in WORDS["padding"]:
                pieces.append(piece._replace(gap=text[done:start], text=text[start:end]))
                done = end
        return pieces

    def english_pieces(self, text: str) -> list[Token]:
        # A line is looked at by several stages, and headers come again with each game.
        scan = self._scan if len(text) > LONGEST_MOVE else self._scan_remembered
        return [*scan(text)]

    def _scan(self, text: str) -> list[Token]:
        text = fold(text)
        # A long tail of punctuation would be searched again from each of its characters.
        end = len(text.rstrip(MARKS)) + 2 if len(text) > LONGEST_MOVE else LONGEST_MOVE
        return [*map(self.__getitem__, self._find(text, 0, end))]

    def __missing__(self, found: _Found) -> Token:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        return self.setdefault(found, self._piece(*found))

    def _piece(
        self, gap: str, row: str, stamp: str, score: str, move: str, number: str, other: str
    ) -> Token:
        if move:
            return self._english_move(gap, move)
        if row or number:
            return Token(ROW if row else NUMBER, gap, row or number, _value(row or number))
        word = other[0] if other.startswith(tuple(NAME_MASKS)) else other.removesuffix("'s")
        if word in SIDES:
            return Token(SIDE, gap, other, SIDES[word])
        return Token(STAMP if stamp else STRAY, gap, stamp or score or other)

    def move(self, gap: str, typed: str) -> Token:
        """This text taken as one move, whether or not it can be read."""
        piece = self._english_move(gap, typed)
        if piece.kind == SPOILT and len(typed) <= LONGEST_MOVE and _is_unknown_word(piece):
            for lexicon in lexicons(*self._word_lists):
                other = self._english_move(gap, Rewritten(typed, lexicon).text.strip())
                if other.kind == MOVE:
                    return other._replace(text=typed)
        return piece

    def _english_move(self, gap: str, typed: str) -> Token:
        if len(typed) > LONGEST_MOVE:
            return Token(SPOILT, gap, typed, entry=Entry(typed[:LONGEST_MOVE], None, ""))
        move = self._parsed(typed)
        if move is not None and (text := self.notation.format_move(move)).lower() == typed:
            return Token(MOVE, gap, typed, entry=Entry(text, move, text))
        text = self.notation.tidied(typed)
        if (move := self._parsed(text)) is None:
            return Token(SPOILT, gap, typed, entry=Entry(text, None, ""))
        return Token(MOVE, gap, typed, entry=Entry(text, move, self.notation.format_move(move)))

    def _parsed(self, text: str) -> Move | None:
        try:
            return self.notation.parse_move(text)
        except BoardpressError:
            return None


def _is_unknown_word(piece: Token) -> bool:
    return piece.kind in (STRAY, SPOILT) and bool(LONE_WORD.search(piece.text))


def _understood(pieces: list[Token]) -> tuple[bool, int]:
    unknown = (p for p in pieces if _is_unknown_word(p) and p.text not in WORDS["padding"])
    return not any(unknown), kinds(pieces).count(MOVE)


def may_name_a_cell(text: str) -> bool:
    """A quick test, which spares most headers and prose the scanner."""
    return bool(A_CELL.search(text))


def _value(number: str) -> int:
    if digits := re.search(r"\d+", number):
        return int(digits[0])
    values = [ROMAN[letter] for letter in number[:-1]]
    return sum(-v if v < w else v for v, w in zip(values, [*values[1:], 0], strict=True))


def kinds(pieces: list[Token]) -> str:
    return "".join(map(_kind, pieces))


def typed_moves(edition: Edition, texts: Iterable[str]) -> list[Move]:
    """Moves given outside a record, where anything unreadable is simply refused."""
    scanner, moves = Scanner(edition), []
    for text in texts:
        whole = scanner.move("", fold(text).strip())
        for piece in [whole] if whole.kind == MOVE else scanner.pieces(text):
            if piece.entry and piece.entry.move is not None:
                moves.append(piece.entry.move)
            elif piece.kind not in (ROW, NUMBER, SIDE) and piece.text not in WORDS["padding"]:
                unread = piece.entry.text if piece.entry else piece.text
                raise BoardpressError(Message("unreadable-typed-move", text=unread))
    return moves
