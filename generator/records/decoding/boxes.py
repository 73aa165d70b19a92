"""A photographed move as evidence: what the ink may say, and what may have been meant by that."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import inf

from generator.model.game import Move
from generator.model.notation import AnyNotation
from generator.records.decoding.evidence import SHORT_MOVE, Costs, Evidence
from generator.records.decoding.slips import COST, GUESSED_WORD, Speller, is_keyword, rounded
from generator.records.ink import BLANK, SCRIBBLE, STROKE, Spellings, entry_of
from generator.records.record import Entry

CLEAR = 6.0
"""The rules may not overrule ink that is clearer than this. It is then the writer's slip."""
MOST_SLIPPED, MOST_SUGGESTED = 3, 40
"""A box's likeliest words that may be slips, and a long move's readings that are tried."""


class _Box:
    def __init__(self, box: Spellings, speller: Speller) -> None:
        least, self._speller = min(box.values()), speller
        self.ink: dict[str, float] = {}
        for word in sorted(box, key=box.__getitem__):
            if box[word] < inf:
                self.ink.setdefault(word.upper(), rounded(box[word] - least))
        self._likeliest = [word for word in self.ink if self.ink[word] < CLEAR][:MOST_SLIPPED]
        self.costs = Costs[str](lambda meant: self._reading(meant)[0])

    def _slip(self, written: str, meant: str) -> float:
        if written == meant:
            return 0.0
        if written == SCRIBBLE:
            return 0.0 if meant == BLANK else GUESSED_WORD
        if BLANK in (written, meant):
            return COST["incomplete"]
        return self._speller.cost(written, meant)

    def _reading(self, meant: str) -> tuple[float, str]:
        words = [meant, *self._likeliest] if meant in self.ink else self._likeliest
        return min((self.ink[word] + self._slip(word, meant), word) for word in words)

    def written(self, meant: str) -> str:
        """What the box says, if this was meant."""
        word = self._reading(meant)[1]
        # A box that should be empty may be crossed out, and a long tail can pass for a line.
        if word == SCRIBBLE and (meant == BLANK or self.ink.get(meant, inf) <= CLEAR):
            return meant
        return word if self.ink[word] <= CLEAR else self._likeliest[0]


@lru_cache(maxsize=20_000)
def in_boxes(notation: AnyNotation, move: Move) -> Sequence[str]:
    """A move that goes nowhere is a stroke through the second box."""
    words = notation.in_boxes(move)
    if any(map(is_keyword, words)):
        words = [BLANK if is_keyword(word) else word for word in words]
        words[1] = STROKE
    return [word.upper() for word in words]


class Inked(Evidence):
    def __init__(self, boxes: Sequence[Spellings], notation: AnyNotation, speller: Speller) -> None:
        self._notation = notation
        self._boxes = [_Box(box, speller) for box in boxes]
        likeliest = [next(iter(box.ink)) for box in self._boxes]
        self.written = self.likeliest = entry_of(notation, likeliest).move
        self.costs = Costs(self._price)
        self._is_long = any(likeliest[SHORT_MOVE:])
        # A long move's likely readings are suggested. Only if they fail are all the others priced.
        self.rare = GUESSED_WORD if SCRIBBLE in likeliest[SHORT_MOVE:] else COST["extra"]
        if set(likeliest) <= {BLANK, SCRIBBLE}:
            self.stray, self.rare = COST["left-out"], COST["incomplete"]

    def _cost(self, words: Sequence[str]) -> float:
        return sum([box.costs[word] for box, word in zip(self._boxes, words, strict=True)])

    def _as_written(self, move: Move) -> tuple[float, Sequence[str]]:
        words = in_boxes(self._notation, move)
        cost, (first, second, *_) = self._cost(words), self._boxes
        in_order = first.costs[words[0]] + second.costs[words[1]]
        turned = COST["reversed"] + first.costs[words[1]] + second.costs[words[0]]
        if turned < in_order:
            return cost - in_order + turned, [words[1], words[0], *words[2:]]
        return cost, words

    def _price(self, move: Move) -> float:
        return self._as_written(move)[0]

    def suggestions(self) -> Sequence[Move]:
        return self._suggestions

    @cached_property
    def _suggestions(self) -> list[Move]:
        readings: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
        for box in self._boxes:
            longer = ((c + more, (*w, word)) for c, w in readings for word, more in box.ink.items())
            readings = sorted(longer)[: MOST_SUGGESTED if self._is_long else 1]
        moves = dict.fromkeys(entry_of(self._notation, words).move for _, words in readings)
        return sorted((move for move in moves if move is not None), key=self.costs.__getitem__)

    def read(self, move: Move) -> tuple[Entry, float]:
        """What is written, if this move was played, and how hard the ink speaks against that."""
        meant = self._as_written(move)[1]
        words = [box.written(word) for box, word in zip(self._boxes, meant, strict=True)]
        strain = max(box.ink.get(word, 0) for box, word in zip(self._boxes, words, strict=True))
        return entry_of(self._notation, words), strain
