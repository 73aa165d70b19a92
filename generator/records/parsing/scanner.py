"""Cutting a line into tokens. Every character but punctuation is in exactly one.

The scanner knows no game: the edition's notation says what a move looks like. It tolerates row
numbers such as `12.`, `(12)`, `#12`, `Move 12`, `12th` and `xii.`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter
from typing import Final, NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.editions import STANDARD, Edition, load_edition
from generator.model.game import Move, Side
from generator.model.registry import GAMES
from generator.records.record import Entry
from generator.text.characters import fold
from generator.text.lexicons import Lexicon, lexicons, rewritten
from generator.text.vocabulary import RECORDS, any_of

# A token's kind is one letter, so that a line's shape is a word.
MOVE: Final = "m"
SPOILT: Final = "?"
ROW: Final = "r"
NUMBER: Final = "n"
"""A bare one, which may be a row's or a part of a move."""
SIDE: Final = "s"
SIDE_AFTER: Final = "a"
"""It is written after its move."""
FILLER: Final = "f"
"""A word such as `then`."""
STAMP: Final = "t"
"""A date or a time."""
STRAY: Final = "x"

WORDS = RECORDS["rows"]
NAME_MASKS = "\ue000\ue001"
"""What a player's name is overwritten with, by side, so that nothing in it is taken for a move."""
SIDES = {word: side for side in Side for word in (*WORDS[side.key], NAME_MASKS[side])}
ROW_LISTS = tuple(f"records:rows.{meaning}" for meaning in WORDS if meaning != "heading")
LONE_WORD = re.compile(r"\b[^\W\d]++\b")
A_CELL = re.compile(r"(?<![^\W\d])[qQ]?[^\W\d] ?\d")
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
  | (?: {ROW_WORD}[ .\#]*+ | \# | ^[mr] | \b[mr](?=\d++[.:)]) ) \d{{1,6}}+\b
  | (?<![^ (]) (?=[ivxl]++[.)]) (?:xl|l?x{{0,3}}) (?:ix|iv|v?i{{0,3}}) [.)]
"""
ERROR_VALUE = r"\#[a-z/0]++[!?]?"
OTHER = rf"\w++(?:'\w++)?|{NAME_MASKS[0]}++|{NAME_MASKS[1]}++|\S"


class Token(NamedTuple):
    kind: str
    gap: str
    """The punctuation in front of it."""
    text: str
    number: int = 0
    """A row's, or a side's."""
    entry: Entry | None = None


_Found = tuple[str, str, str, str, str, str, str]


def _pattern(typed_move: str) -> re.Pattern[str]:
    return re.compile(
        rf"""
        ( ^\ *\(?[a-h][.)]\ {PUNCTUATION}*+ | {PUNCTUATION}*+ )
        (?: (?![a-l]\d)
            (?: (\d{{1,6}}+[.)](?!\d) | (?!{DATE}|{SCORE}) (?:{ROW_NUMBER}))
              | (?=[\d½]) (?: ({DATE}|{TIME}) | ({SCORE}) ) )
          | ({typed_move}|{ERROR_VALUE})
          | (\d{{1,6}}+(?:\.0+)?\b)
          | ({OTHER}) )
        """,
        re.VERBOSE,
    )


class Scanner(dict[_Found, Token]):
    """Reads lines in one edition's notation, and remembers what each token meant."""

    def __init__(self, edition: Edition) -> None:
        self.notation = edition.notation
        self._find = _pattern(self.notation.typed.pattern).findall
        self._word_lists = (*ROW_LISTS, f"{edition.game_key}:moves")

    def english_tokens(self, text: str) -> list[Token]:
        text = fold(text)
        # A tail of punctuation would be searched again from each of its characters.
        end = len(text.rstrip(MARKS)) + 2
        return [*map(self.__getitem__, self._find(text, 0, end))]

    def tokens(self, text: str) -> list[Token]:
        """In English, unless another language finds more moves, or explains every word."""
        english = self.english_tokens(text)
        if not any(map(_is_unknown_word, english)) or len(text) > LONGEST_FOREIGN_LINE:
            return english
        others = (self._tokens_by(fold(text), each) for each in lexicons(*self._word_lists))
        return max([english, *filter(None, others)], key=_understood)

    def _tokens_by(self, text: str, lexicon: Lexicon) -> list[Token]:
        """Each keeps its text as it was written, so that places and quotations stay true."""
        english, origins = rewritten(text, lexicon)
        tokens, done = [], 0
        for at, token in located(self.english_tokens(english) if english != text else []):
            start, end = origins[at], origins[at + len(token.text)]
            tokens.append(_as_typed(token, text[done:start], text[start:end]))
            done = end
        return tokens

    def __missing__(self, found: _Found) -> Token:
        if len(self) > MOST_REMEMBERED:
            self.clear()
        return self.setdefault(found, self._token(*found))

    def _token(
        self, gap: str, row: str, stamp: str, score: str, move: str, number: str, other: str
    ) -> Token:
        if move:
            return self._english_move(gap, move)
        if row or number:
            return Token(ROW if row else NUMBER, gap, row or number, _value(row or number))
        if stamp:
            return Token(STAMP, gap, stamp)
        word = other[0] if other.startswith(tuple(NAME_MASKS)) else other.removesuffix("'s")
        if word in SIDES:
            return Token(SIDE, gap, other, SIDES[word])
        return Token(FILLER if word in WORDS["padding"] else STRAY, gap, score or other)

    def move(self, gap: str, typed: str) -> Token:
        """This text taken as one move, whether or not it can be read."""
        token = self._english_move(gap, typed)
        if len(typed) <= LONGEST_MOVE and _is_unknown_word(token):
            for lexicon in lexicons(*self._word_lists):
                other = self._english_move(gap, rewritten(typed, lexicon)[0].strip())
                if other.kind == MOVE:
                    return _as_typed(other, gap, typed)
        return token

    def _english_move(self, gap: str, typed: str) -> Token:
        text = self.notation.typed.tidied(typed) if len(typed) <= LONGEST_MOVE else ""
        try:
            move = self.notation.parse_move(text)
        except BoardpressError:
            return Token(
                SPOILT, gap, typed, 0, Entry(text or typed[:LONGEST_MOVE], None, "", typed)
            )
        return Token(MOVE, gap, typed, 0, Entry(text, move, self.notation.format_move(move), typed))


def _as_typed(token: Token, gap: str, typed: str) -> Token:
    entry = token.entry and token.entry._replace(typed=typed)
    return token._replace(gap=gap, text=typed, entry=entry)


def _is_unknown_word(token: Token) -> bool:
    return token.kind in (STRAY, SPOILT) and bool(LONE_WORD.search(token.text))


def _understood(tokens: list[Token]) -> tuple[bool, int]:
    return not any(map(_is_unknown_word, tokens)), shape_of(tokens).count(MOVE)


def _value(number: str) -> int:
    if digits := re.search(r"\d+", number):
        return int(digits[0])
    values = [ROMAN[letter] for letter in number[:-1]]
    return sum(-v if v < w else v for v, w in zip(values, [*values[1:], 0], strict=True))


_kind = itemgetter(0)


def shape_of(tokens: list[Token]) -> str:
    return "".join(map(_kind, tokens))


def located(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    """Each with its offset in the line."""
    end = 0
    for token in tokens:
        end += len(token.gap) + len(token.text)
        yield end - len(token.text), token


def has_a_cell(text: str) -> bool:
    """A quick test, which spares most headers and prose the scanner."""
    return bool(A_CELL.search(text))


@cache
def _usual_scanner(game: str) -> Scanner:
    return Scanner(load_edition(game, STANDARD))


def readings(text: str) -> Iterator[list[Token]]:
    """A text's first tokens in each game's notation, for when the game is not yet known."""
    return (_usual_scanner(game).tokens(text[: 3 * LONGEST_MOVE]) for game in GAMES)


def typed_moves(edition: Edition, texts: Iterable[str]) -> list[Move]:
    """Moves given outside a record, where anything unreadable is simply refused."""
    scanner, moves = Scanner(edition), []
    for text in texts:
        whole = scanner.move("", fold(text).strip())
        for token in [whole] if whole.kind == MOVE else scanner.tokens(text):
            if token.entry and token.entry.move is not None:
                moves.append(token.entry.move)
            elif token.kind not in (ROW, NUMBER, SIDE, FILLER):
                unread = token.entry.text if token.entry else token.text
                raise BoardpressError(Message("unreadable-typed-move", text=unread))
    return moves
