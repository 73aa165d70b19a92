"""One line of moves → its row numbers, moves, side labels and stray text."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.errors import BoardpressError
from generator.game import Move, Side
from generator.messages import Message
from generator.notation import AnyNotation
from generator.records.parsing.labels import without_labels
from generator.records.parsing.tokens import tokenise
from generator.records.record import Entry

WORD = re.compile(r"\S+")
USUAL_ROWS = 200
MOST_REMEMBERED = 50_000
LINES_BEFORE_LEARNING = 100
"""Learning a word costs as much as reading it, so one short record is better off without."""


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


def _move(notation: AnyNotation, text: str) -> Any:
    with suppress(BoardpressError):
        return notation.parse_move(text)
    return None


class FamiliarMoves(dict[str, Entry]):
    """Words that are a whole move by themselves. One in written form needs no learning."""

    def __init__(self, edition: Edition) -> None:
        self.notation = edition.notation

    def __missing__(self, word: str) -> Entry:
        move = _move(self.notation, word)
        if move is None or self.notation.format_move(move) != word:
            raise KeyError(word)
        return self.setdefault(word, Entry(word, move, word))


class LineReader:
    """Reads lines in one edition's notation."""

    def __init__(self, edition: Edition) -> None:
        self.notation = edition.notation
        # Words that were a whole row number or move by themselves. Most lines have no others.
        self.familiar_numbers = {f"{number}.": number for number in range(1, USUAL_ROWS)}
        self.familiar_moves = FamiliarMoves(edition)
        self._lines_read = 0

    def items(self, text: str, names: dict[Side, str]) -> list[Item]:
        if familiar := self._familiar_items(text):
            return familiar
        tokens, labels = without_labels(tokenise(text), text, names)
        items: list[Item] = []
        for kind, written, start, end in self.notation.phrases(tokens):
            inside = [label for label in labels if start < label.start < end]
            labels = [label for label in labels if label not in inside]
            if kind == "stray":
                start = items.pop().start if items and items[-1].kind == "stray" else start
                items.append(Item("stray", text[start:end], start))
            elif kind == "row":
                items.append(Item("row", written, start, int(written)))
            elif any(label.before_a_number for label in inside):
                # Dice go by their order. Names in front of them might say otherwise.
                items.append(Item("move", text[start:end], start))
            else:
                items.append(Item("move", written, start, _move(self.notation, written)))
        items += [Item("side", label.side.key, label.start, label.side) for label in labels]
        return sorted(items, key=lambda item: item.start)

    def _familiar_items(self, text: str) -> list[Item]:
        """The items of a line that holds only familiar words, and of any other line none."""
        items: list[Item] = []
        for word in WORD.finditer(text):
            if not items and (number := self.familiar_numbers.get(word[0])) is not None:
                items.append(Item("row", word[0], word.start(), number))
                continue
            try:
                entry = self.familiar_moves[word[0]]
            except KeyError:
                return []
            items.append(Item("move", entry.text, word.start(), entry.move))
        return items

    def entry(self, item: Item) -> Entry:
        clean = "" if item.value is None else self.notation.format_move(item.value)
        return Entry(item.text, item.value, clean)

    def learn(self, text: str, items: list[Item]) -> None:
        """Remember the words of a line in which each word was one item."""
        self._lines_read += 1
        found, known = text.split(), len(self.familiar_moves) + len(self.familiar_numbers)
        if (
            self._lines_read < LINES_BEFORE_LEARNING
            or len(found) != len(items)
            or known > MOST_REMEMBERED
        ):
            return
        for word, item in zip(found, items, strict=True):
            if word in self.familiar_moves or word in self.familiar_numbers:
                continue
            if [(alone.kind, alone.value) for alone in self.items(word, {})] != [
                (item.kind, item.value)
            ]:
                continue
            if item.is_readable_move:
                self.familiar_moves[word] = self.entry(item)
            elif item.kind == "row":
                self.familiar_numbers[word] = item.value


def typed_moves(edition: Edition, texts: Iterable[str]) -> list[Move]:
    """Moves given outside a record, where anything unreadable is simply refused."""
    items = [item for text in texts for item in LineReader(edition).items(text, {})]
    for item in items:
        if item.value is None:
            raise BoardpressError(Message("unreadable-typed-move", text=item.text))
    return [item.value for item in items if item.kind == "move"]
