"""From what the network saw in a box to the words that it may hold."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from generator.records.ink import BLANK, SCRIBBLE, STROKE, Spellings
from generator.scanning.network import CHARACTERS, GAP, LETTERS, Content, Seen
from generator.scanning.pixels import Floats

STROKE_BOX = "to"
"""A stroke through this box is a move. Through another, it says that the box is empty."""
OFF_THE_BOARD, FAR_OFF = 2.5, 4.0
"""The cost of a word that is no cell or die, such as E73, and the further cost of one that does
not even look like a cell or die, such as 825 or P3."""
CRAMPED = 5.5
"""The most that any word costs in a correction, which is too small to be read for certain."""
MOST_WORDS, MOST_COST = 40, 14.0


def characters_of(word: str) -> list[int]:
    return [CHARACTERS.index(character) for character in word.upper() if character != " "]


def _pattern(characters: Sequence[int]) -> tuple[bool, ...]:
    return tuple(CHARACTERS[character] in LETTERS for character in characters)


class BoxSpeller:
    """For one kind of box. Costs are minus the logarithms of probabilities."""

    def __init__(self, part: str, words: Sequence[str]) -> None:
        self.part, self.words = part, words
        self._spelt = [characters_of(word) for word in words]
        self._paths = np.full((len(words), 2 * max(map(len, self._spelt)) + 1), GAP)
        """Each word's characters, with a gap before, between and after them."""
        for path, characters in zip(self._paths, self._spelt, strict=True):
            path[1 : 2 * len(characters) : 2] = characters
        self._patterns = {_pattern(word[:end]) for word in self._spelt for end in (1, 2, 3)}
        self._near = {character + n for word in self._spelt for character in word for n in (0, 1)}

    def _chances(self, scores: Floats) -> Floats:
        """Of each word in each box, however it is spread over the steps: CTC's forward pass."""
        paths = self._paths
        may_skip_gap = paths[:, 2:] != paths[:, :-2]
        reached = np.zeros((*paths.shape, len(scores)))
        reached[:, 0] = 1
        for step in np.exp(scores, dtype=float).transpose(1, 2, 0):
            before = reached.copy()
            reached[:, 1:] += before[:, :-1]
            reached[:, 2:] += before[:, :-2] * may_skip_gap[:, :, None]
            reached *= step[paths]
        words, ends = np.arange(len(paths)), np.array([2 * len(word) for word in self._spelt])
        chances: Floats = (reached[words, ends] + reached[words, ends - 1]).T
        return chances

    def boxes(self, seen: Seen) -> list[Spellings]:
        each = zip(seen.scores, self._chances(seen.scores), np.exp(seen.contents), strict=True)
        return [self._box(*box) for box in each]

    def _box(self, scores: Floats, of_words: Floats, content: Floats) -> Spellings:
        legible = content[Content.WRITING] + content[Content.CORRECTED]
        at_least = content[Content.CORRECTED] * of_words.max() * np.exp(-CRAMPED)
        of_words = np.maximum(legible * of_words, at_least)
        most = len(self.words) if content.argmax() == Content.CORRECTED else MOST_WORDS
        chances = {self.words[n]: of_words[n] for n in np.argsort(-of_words, kind="stable")[:most]}
        for word, chance in self._as_written(scores).items():
            chances[word] = legible * chance
        empty = np.exp(scores[:, GAP].sum(dtype=float))
        chances[BLANK] = content[Content.WRITING] * empty + content[Content.DOODLE]
        chances[SCRIBBLE] = (
            content[Content.CROSSED_OUT]
            + content[Content.COVERED]
            + content[Content.CORRECTED] * empty
        )
        stroke = STROKE if self.part == STROKE_BOX else BLANK
        chances[stroke] = chances.get(stroke, 0) + content[Content.STROKE]
        costs = -np.log(np.array(list(chances.values())) + 1e-300)
        costs = (costs - costs.min()).round(2).tolist()
        return {word: cost for word, cost in zip(chances, costs, strict=True) if cost <= MOST_COST}

    def _as_written(self, scores: Floats) -> dict[str, float]:
        """The likeliest characters with their chance, if they are not one of the words."""
        characters = [each for each, _ in groupby(scores.argmax(1).tolist()) if each != GAP]
        if not characters or characters in self._spelt:
            return {}
        cost = OFF_THE_BOARD - scores.max(1).sum(dtype=float)
        pattern = _pattern(characters)
        if pattern not in self._patterns or (pattern[0] and characters[0] not in self._near):
            cost += FAR_OFF
        joint = " " if " " in self.words[0] else ""
        return {joint.join(CHARACTERS[each] for each in characters): float(np.exp(-cost))}
