"""One line of moves → its row numbers, moves, side labels and stray text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.errors import BoardpressError
from generator.game import Side
from generator.notation import Token
from generator.records.record import Entry
from generator.records.tokens import fold, tokenise

FILLERS = {"move", "moves", "moved", "plays", "played", "turn", "then", "and", "v", "vs"}
WORDY = re.compile(r"[a-z]{2}[aeiou]|[aeiou][a-z]{2}|[a-z][aeiou][a-z]|\d ?[-:] ?\d", re.I)
MOST_REMEMBERED = 50_000


class Item(NamedTuple):
    kind: str
    """`row`, `move`, `stray` or `side`."""
    text: str
    start: int
    value: Any = None
    """The number, the side, or the move if it can be read."""

    @property
    def is_readable_move(self) -> bool:
        return self.kind == "move" and self.value is not None


class LineReader:
    """Reads lines in one edition's notation."""

    def __init__(self, edition: Edition) -> None:
        self.notation = edition.notation
        # Words that were a whole row number or move by themselves. Most lines have no others.
        self.familiar_numbers: dict[str, int] = {}
        self.familiar_moves: dict[str, Entry] = {}

    def items(self, text: str, names: dict[Side, str]) -> list[Item]:
        if familiar := self._familiar_items(text):
            return familiar
        tokens, items = _without_labels(tokenise(text), text, names)
        stray_end = None
        for phrase in self.notation.phrases(tokens):
            if phrase.kind == "stray":
                start = items.pop().start if stray_end is not None else phrase.start
                items.append(Item("stray", text[start : phrase.end], start))
            elif phrase.kind == "row":
                items.append(Item("row", phrase.text, phrase.start, int(phrase.text)))
            else:
                items.append(Item("move", phrase.text, phrase.start, self._move(phrase.text)))
            stray_end = phrase.end if phrase.kind == "stray" else None
        return sorted(items, key=lambda item: item.start)

    def _familiar_items(self, text: str) -> list[Item]:
        items = []
        for word in re.finditer(r"\S+", text):
            if entry := self.familiar_moves.get(word[0]):
                items.append(Item("move", entry.text, word.start(), entry.move))
            elif not items and (number := self.familiar_numbers.get(word[0])) is not None:
                items.append(Item("row", word[0], word.start(), number))
            else:
                return []
        return items

    def _move(self, text: str) -> Any:
        with suppress(BoardpressError):
            return self.notation.parse_move(text)
        return None

    def entry(self, item: Item) -> Entry:
        clean = "" if item.value is None else self.notation.format_move(item.value)
        return Entry(item.text, item.value, clean)

    def learn(self, text: str, items: list[Item]) -> None:
        """Remember the words of a line in which each word was one item."""
        found = text.split()
        if (
            len(found) != len(items)
            or len(self.familiar_moves) + len(self.familiar_numbers) > MOST_REMEMBERED
        ):
            return
        for word, item in zip(found, items, strict=True):
            new = word not in self.familiar_moves and word not in self.familiar_numbers
            if not new or [(i.kind, i.value) for i in self.items(word, {})] != [
                (item.kind, item.value)
            ]:
                continue
            if item.is_readable_move:
                self.familiar_moves[word] = self.entry(item)
            elif item.kind == "row":
                self.familiar_numbers[word] = item.value


def is_prose(items: list[Item]) -> bool:
    """Words with no move among them, although a number or a name like A4 may be."""
    wordy = bool(items) and items[0].kind == "stray"
    return wordy and not any(item.is_readable_move for item in items)


def is_title(items: list[Item]) -> bool:
    """Whether a line above the first move is only text. A spoilt first row is not."""
    moves = [item for item in items if item.kind == "move"]
    readable = sum(item.is_readable_move for item in moves)
    prose = sum(
        len(item.text.split()) for item in items if item.kind == "stray" and WORDY.search(item.text)
    )
    if items and (items[0].kind, items[0].value) == ("row", 1):
        return bool(prose) and not moves
    if not prose and any(re.fullmatch(r"[?\s]+|.*[A-Za-z]\d.*", move.text) for move in moves):
        return not readable and len(items) == 1 and items[0].text.isalnum()
    return not readable or prose > readable


def with_junk_as_moves(items: list[Item], moves_per_row: int) -> list[Item]:
    """Junk in a numbered row that lacks a move is that move. Real words are only a remark."""
    starts = [place for place, item in enumerate(items) if item.kind == "row"]
    items = items.copy()
    for start, end in pairwise([*starts, len(items)]):
        junk = [
            p
            for p in range(start, end)
            if items[p].kind == "stray" and not WORDY.search(items[p].text)
        ]
        lacking = moves_per_row - sum(item.kind == "move" for item in items[start:end])
        for place in junk[: max(0, lacking)]:
            items[place] = items[place]._replace(kind="move")
    return items


def typed_moves(edition: Edition, texts: Iterable[str]) -> list[Any]:
    """Moves given outside a record, where anything unreadable is simply refused."""
    items = [item for text in texts for item in LineReader(edition).items(text, {})]
    for item in items:
        if item.value is None:
            raise BoardpressError(
                f"Cannot read {item.text!r} as a move on this board. Write moves as in a record."
            )
    return [item.value for item in items if item.kind == "move"]


def _without_labels(
    tokens: list[Token], text: str, names: dict[Side, str]
) -> tuple[list[Token], list[Item]]:
    """Take out each side's or player's name that stands in front of a move."""
    if all(token.kind != "word" for token in tokens):
        return tokens, []
    labels: dict[tuple[str, ...], Side] = {
        (word,): side for side in Side for word in (side.key, side.key[0])
    }
    for side, name in names.items():
        spelt = tuple(token.text for token in tokenise(name))
        if spelt and not re.fullmatch(r"[a-z]?\d*|pass|stay", spelt[0]):
            labels |= {spelt[:1]: side, spelt: side}
    kept: list[Token] = []
    items: list[Item] = []
    texts = tuple(token.text for token in tokens)
    place = 0
    while place < len(tokens):
        label = max((k for k in labels if texts[place : place + len(k)] == k), key=len, default=())
        after = place + len(label)
        while label and after < len(tokens) and texts[after] in FILLERS:
            after += 1
        start = tokens[place].start
        if label and text[start - 1 : start] == "(" and (items or kept) and len(label[0]) > 1:
            place = after
        elif label and after < len(tokens) and _begins_move(tokens[after], len(label[0]), text):
            items.append(Item("side", label[0], tokens[place].start, labels[label]))
            tokens[after] = tokens[after]._replace(tie="gap")
            place = after
        else:
            kept += [] if texts[place] in FILLERS else [tokens[place]]
            place += 1
    return kept, items


def _begins_move(token: Token, label_length: int, text: str) -> bool:
    if label_length == 1 and fold(text[token.start - 1]) == "-":
        return False
    starts = r"q|t|qt|x|queen|guard|centre|center|throne|pass\w*|roll\w*|from"
    return token.kind != "word" or bool(re.fullmatch(starts, token.text))
