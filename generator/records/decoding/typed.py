"""A typed move as evidence."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice, product

from generator.base.errors import BoardpressError
from generator.editions import Edition
from generator.model.game import Move
from generator.records.decoding.evidence import LONG_MOVE, SHORT_MOVE, Costs, Evidence
from generator.records.decoding.slips import COST, GUESSED_WORD, WORD, Speller, is_keyword, words_of
from generator.records.record import Entry

LONGEST_TEXT, MOST_COMBINATIONS = 200, 500
STEP = re.compile(r"(\w+)-(?=(\w+))")
LOST_WORD = 4.0
"""For each written cell or die that a move of another shape does not have."""


def backwards(text: str) -> list[str]:
    """The text with each of its paths in turn read from the other end."""
    return [
        text[: path.start()] + "".join(re.split("([->])", path[0])[::-1]) + text[path.end() :]
        for path in re.finditer(r"\w+(?:[->]\w+)+", text)
    ]


@lru_cache(maxsize=1 << 16)
def _words_of(write: Callable[[Move], str], move: Move) -> list[str]:
    return words_of(write(move))


class Typed(Evidence):
    def __init__(self, entry: Entry, edition: Edition, speller: Speller) -> None:
        self._game, self._notation, self._speller = edition.game, edition.notation, speller
        self._text = entry.text[:LONGEST_TEXT]
        self._parts = WORD.split(self._text)
        self._words = words_of(self._text)
        self._variable = [
            at for at in range(1, len(self._parts), 2) if not is_keyword(self._parts[at])
        ]
        self._broken = {
            at: speller.others(self._parts[at].upper())
            for at in self._variable
            if entry.move is None and not speller.is_word(self._parts[at].upper())
        }
        self._least = sum(others[0][0] for others in self._broken.values())
        self.written = self.likeliest = entry.move
        if self._broken and "?" not in self._text:
            self.likeliest = self._parsed(self._with({a: o[0][1] for a, o in self._broken.items()}))
        self.costs = Costs(self._price)
        long = len(self._words) >= LONG_MOVE
        unwritten = GUESSED_WORD * max(0, LONG_MOVE - max(SHORT_MOVE, len(self._words)))
        self.rare = unwritten + (0 if entry.move is None else COST["incomplete"])
        if len(self._broken) == len(self._words):
            self.stray = COST["left-out"]
        elif long:
            self.stray += GUESSED_WORD * (len(self._words) - SHORT_MOVE)

    def suggestions(self) -> Sequence[Move]:
        return self._suggestions

    @cached_property
    def _suggestions(self) -> list[Move]:
        moves = dict.fromkeys([self.written, *self._respellings])
        return sorted((move for move in moves if move is not None), key=self.costs.__getitem__)

    def _parsed(self, text: str) -> Move | None:
        with suppress(BoardpressError):
            return self._notation.parse_move(text)
        return None

    def _with(self, words: dict[int, str]) -> str:
        return "".join(words.get(at, part) for at, part in enumerate(self._parts))

    @cached_property
    def _respellings(self) -> dict[Move, float]:
        found: dict[Move, float] = {}
        for cost, text in self._respelt():
            if self._is_joined_up(text) and (move := self._parsed(text)) is not None:
                found[move] = min(cost, found.get(move, cost))
        return found

    def _is_joined_up(self, text: str) -> bool:
        """The paths of a long move go step by step, on any board."""
        if len(self._words) <= SHORT_MOVE:
            return True
        grid = self._game.grid
        steps = (map(grid.find, pair) for pair in STEP.findall(text))
        return all(here is not None and there in grid.neighbours[here] for here, there in steps)

    def _respelt(self) -> Iterator[tuple[float, str]]:
        yield from ((COST["reversed"], text) for text in backwards(self._text))
        # A short move's neighbours are all among the game's ordinary choices.
        if len(self._words) <= SHORT_MOVE:
            return
        if self._broken:
            each = max(1, int(MOST_COMBINATIONS ** (1 / len(self._broken))))
            combinations = product(*(others[:each] for others in self._broken.values()))
            for chosen in islice(combinations, MOST_COMBINATIONS):
                words = {at: word for at, (_, word) in zip(self._broken, chosen, strict=True)}
                yield sum(cost for cost, _ in chosen) - self._least, self._with(words)
            return
        for at in self._variable:
            others = self._speller.others(self._parts[at].upper())
            yield from ((cost, self._with({at: w})) for cost, w in others if cost < COST["other"])
        for at in range(2 * SHORT_MOVE + 1, len(self._parts), 2):
            if is_keyword(self._parts[at]):
                yield COST["misspelt"], "".join(self._parts[: at - 1])

    def _spelt(self, move: Move) -> tuple[list[str], list[str]]:
        """A move's words, and those of its plain form."""
        write = self._notation.format_move
        return _words_of(write, move), _words_of(write, self._game.plain(move))

    def _price(self, move: Move) -> float:
        if move == self.written:
            return 0.0
        meant, plain = self._spelt(move)
        cost = self._respellings.get(move)
        if cost is None:
            cost = self._against(self._words, meant)
        if self.written is not None:
            # A path and its last square are one move, but a path that is dropped was a slip.
            whole, bare = self._spelt(self.written)
            if bare != whole:
                cost = min(cost, COST["incomplete"] + self._against(bare, plain))
            elif plain != meant:
                cost = min(cost, self._against(bare, plain))
        return min(cost, COST["rewritten"] + GUESSED_WORD * max(0, len(meant) - SHORT_MOVE))

    def _against(self, written: list[str], meant: list[str]) -> float:
        if len(written) == len(meant):
            return max(0.0, sum(map(self._speller.cost, written, meant)) - self._least)
        lost, rest = 0, meant
        for word in written:
            if word in rest:
                rest = rest[rest.index(word) + 1 :]
            else:
                lost += self._speller.is_word(word)
        guessed = GUESSED_WORD * max(0, len(meant) - max(SHORT_MOVE, len(written)))
        if self.written is None:
            return COST["next-cell"] * lost + guessed
        return COST["incomplete"] + LOST_WORD * lost + guessed
