"""From the marks that each slot may hold to the words that its box may hold."""

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from generator.records.ink import BLANK, SCRIBBLE, STROKE, Spellings
from generator.scanning.network import DIGITS, LETTERS, MARKS
from generator.scanning.pixels import Floats

STROKE_BOX = "to"
"""A stroke through this box is a move. Through another, it says that the box is empty."""
OUT_OF_PLACE = 2.5
"""The cost of leaving a slot empty in front of a character."""
OFF_THE_BOARD, FAR_OFF = 2.5, 4.0
"""The cost of a word that is no cell or die, such as E73 or F3, and the further cost of a letter
that does not even follow one of the board's."""
PLAIN = 0.3
"""A cell or die that costs less than this leaves no room for a word that is neither."""
MOST_WORDS = 40
EMPTY = MARKS.index(BLANK)
KINDS = [[MARKS.index(mark) for mark in kind] for kind in (DIGITS, LETTERS)]


class BoxSpeller:
    """For one kind of box. Costs are minus the logarithms of probabilities."""

    def __init__(self, part: str, words: Sequence[str], slots: int) -> None:
        self.part, self.slots, self.words = part, slots, words
        spellings = [
            (number, self._spread(self.marks_of(word), places), places[-1] >= len(places))
            for number, word in enumerate(words)
            for places in combinations(range(slots), len(self.marks_of(word)))
        ]
        self._word, self._marks, self._out_of_place = map(np.array, zip(*spellings, strict=True))
        self._patterns = sorted({self._pattern(word) for word in words})
        near = {mark + step for word in words for mark in self.marks_of(word) for step in (0, 1)}
        self._far_off = np.zeros(len(MARKS))
        self._far_off[[mark for mark in KINDS[1] if mark not in near]] = FAR_OFF

    @staticmethod
    def marks_of(word: str) -> list[int]:
        return [MARKS.index(character) for character in word.upper() if character in MARKS]

    def _spread(self, marks: Sequence[int], places: Sequence[int]) -> list[int]:
        filled = dict(zip(places, marks, strict=True))
        return [filled.get(slot, EMPTY) for slot in range(self.slots)]

    @staticmethod
    def _pattern(word: str) -> tuple[tuple[bool, ...], str]:
        """Which characters are letters, and what stands between them."""
        return tuple(c.isalpha() for c in word.replace(" ", "")), " " * (" " in word)

    def _spelling_costs(self, costs: Floats) -> Floats:
        each: Floats = costs[np.arange(self.slots), self._marks].sum(1)
        each += OUT_OF_PLACE * self._out_of_place
        return each

    def placed(self, word: str, costs: Floats) -> list[int]:
        """The mark in each slot if the box holds this word. Only for cells and dice."""
        if word not in self.words:
            return []
        own = np.where(self._word == self.words.index(word), self._spelling_costs(costs), np.inf)
        return [int(mark) for mark in self._marks[own.argmin()]]

    def box(self, costs: Floats) -> Spellings:
        """`costs` has a row for each slot, and a column for each mark."""
        known = np.full(len(self.words), np.inf)
        np.minimum.at(known, self._word, self._spelling_costs(costs))
        best = np.argsort(known, kind="stable")[:MOST_WORDS]
        words = dict(zip([self.words[n] for n in best], known[best].tolist(), strict=True))
        if known.min() > PLAIN:
            spelt = {word.upper() for word in words}
            words |= {word: cost for word, cost in self._as_written(costs) if word not in spelt}
        blank, stroke = float(costs[:, EMPTY].sum()), _across(costs, STROKE, costs[:, EMPTY] + 1)
        if self.part == STROKE_BOX:
            words |= {BLANK: blank, STROKE: stroke}
        else:
            words[BLANK] = min(blank, stroke)
        words[SCRIBBLE] = _across(costs, SCRIBBLE, costs.min(1) + 1)
        least = min(words.values())
        return {word: round(cost - least, 2) for word, cost in words.items()}

    def _as_written(self, costs: Floats) -> list[tuple[str, float]]:
        """The likeliest characters in the pattern of each word, or of its beginning."""
        costs = costs + self._far_off
        best = [[kind[slot[kind].argmin()] for kind in KINDS] for slot in costs]
        words = []
        for (letters, joint), length in product(self._patterns, range(1, self.slots + 1)):
            marks = [best[slot][letter] for slot, letter in enumerate(letters[:length])]
            cost = costs[np.arange(self.slots), self._spread(marks, range(len(marks)))].sum()
            words.append((joint.join(MARKS[mark] for mark in marks), float(cost) + OFF_THE_BOARD))
        return words


def _across(costs: Floats, mark: str, elsewhere: Floats) -> float:
    """The cost of a mark that is in one slot at least. `elsewhere` is that of each slot without."""
    own = costs[:, MARKS.index(mark)]
    either = np.minimum(own, elsewhere)
    return float(either.sum() + (own - either).min())
