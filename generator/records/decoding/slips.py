"""The cost model: how unlikely each slip of the pen is.

A cost is minus the natural logarithm of a chance, give or take a constant, so costs add up. The
figures are judgements, tried on simulated slips. Nothing here knows a game: a written move is a
string of cells, dice and keywords.
"""

import re
from collections.abc import Iterator
from itertools import islice, product
from math import exp, log
from typing import Any, NamedTuple

from generator.editions import Edition
from generator.errors import BoardpressError
from generator.geometry import Cell

COST = {
    "illegible": 0.5,
    "row-skipped": 0.5,
    "misnumbered": 3.5,
    "repeated": 3.5,
    "swapped": 4.0,
    "reversed": 4.0,
    "look-alike": 4.5,
    "next-cell": 5.8,
    "left-out": 6.5,
    "misspelt": 8.0,
    "played-on": 9.0,
    "other": 10.5,
    "extra": 11.0,
    "row-left-out": 11.5,
    "rewritten": 12.0,
}
"""`row-skipped` is for a move that the row numbers miss, `row-left-out` for two that they don't."""
NO_PROGRESS = 0.6
"""For a move that takes its side no nearer the goal. It only separates close candidates."""
GUESSED_PUSH = 3.0
"""For each further piece that a guessed move shifts, which takes a run of particular dice."""
OUT_OF_STEP = 0.4
"""For a skipped row that would straddle two rows of the game as played."""
AGAINST_RESULT = 3.0
TIE = 0.3

LOOK_ALIKES = {
    frozenset(pair)
    for pair in """17 27 38 35 56 68 06 09 08 49 BD BE CE AD EF CG BH O0 D0 Q0 B8 B3 B6 I1 L1 S5 Z2
    G6 G9 T7 T1 A4 OD OC""".split()  # noqa: SIM905
}
WORD = re.compile(r"([^\s>-]+)")
DIE_FACES = tuple("123456")
MOST_COMBINATIONS = 3000


class Reading(NamedTuple):
    """What a written move might have been."""

    cost: float
    slip: str
    move: Any
    changed: frozenset[Cell]
    """The cells that it adds to the written move, or takes from it."""


def _spelling_slip(written: str, meant: str) -> str | None:
    if "?" in written:
        fits = re.fullmatch(".{0,3}".join(map(re.escape, written[:8].split("?"))), meant)
        return "illegible" if fits else None
    if len(written) == len(meant):
        differing = [(a, b) for a, b in zip(written, meant, strict=True) if a != b]
        if len(differing) == 1:
            return "look-alike" if frozenset(differing[0]) in LOOK_ALIKES else "misspelt"
        garbled = not written[1:].isdigit() or written[0].isdigit()
        if garbled and all(frozenset(pair) in LOOK_ALIKES for pair in differing):
            return "misspelt"
        return "misspelt" if len(differing) == 2 and differing[0] == differing[1][::-1] else None
    short, long = sorted((written, meant), key=len)
    one_more = len(long) == len(short) + 1
    return (
        "misspelt"
        if one_more and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))
        else None
    )


class Speller:
    """Lists the readings of written moves, cheapest first."""

    def __init__(self, edition: Edition) -> None:
        self.grid, self.notation = edition.game.grid, edition.notation
        self._readings: dict[str, list[Reading]] = {}
        self._words: dict[str, list[tuple[float, str, str]]] = {}

    def cells(self, text: str) -> frozenset[Cell]:
        found = map(self.grid.find, WORD.findall(text))
        return frozenset(cell for cell in found if cell is not None)

    def readings(self, text: str) -> list[Reading]:
        if text not in self._readings:
            written, found = self.cells(text), []
            for cost, slip, meant in self._respellings(text) if len(text) < 200 else ():
                try:
                    move = self.notation.parse_move(meant)
                except BoardpressError:
                    continue
                found.append(Reading(cost, slip, move, (written ^ self.cells(meant)) or written))
            self._readings[text] = sorted(found, key=lambda reading: reading.cost)
        return self._readings[text]

    def _respellings(self, text: str) -> Iterator[tuple[float, str, str]]:
        parts = WORD.split(text)
        places = [p for p in range(1, len(parts), 2) if not _is_keyword(parts[p])]
        broken = [
            p for p in places if self.grid.find(parts[p]) is None and parts[p] not in DIE_FACES
        ]
        # Every word that is nothing as it stands has to change; otherwise any one word may.
        for changing in [broken] if broken else [[place] for place in places]:
            choices = [self._other_words(parts[place]) for place in changing]
            if len(changing) > 1:
                choices = [[c for c in options if c[1] != "other"] for options in choices]
            for chosen in islice(product(*choices), MOST_COMBINATIONS):
                meant = parts.copy()
                for place, (_, _, word) in zip(changing, chosen, strict=True):
                    meant[place] = word
                yield sum(choice[0] for choice in chosen), max(chosen)[1], "".join(meant)
        for place in range(5, len(parts), 2):
            if _is_keyword(parts[place]):
                yield COST["misspelt"], "rewritten", "".join(parts[: place - 1])
        for path in re.finditer(r"\w+(?:[->]\w+)+", text):
            backwards = "".join(re.split("([->])", path[0])[::-1])
            yield (
                COST["reversed"],
                "reversed",
                text[: path.start()] + backwards + text[path.end() :],
            )

    def _other_words(self, written: str) -> list[tuple[float, str, str]]:
        if written not in self._words:
            cell = self.grid.find(written)
            near = () if cell is None else self.grid.neighbours[cell]
            words = (
                *(() if written in DIE_FACES else self.grid.names),
                *(DIE_FACES if cell is None else ()),
            )
            options = []
            for word in words:
                slips = [_spelling_slip(written.upper(), word.upper()) or "other"]
                slips += ["next-cell"] if self.grid.find(word) in near else []
                cost = -log(sum(exp(-COST[slip]) for slip in slips))
                options.append((cost, min(slips, key=COST.__getitem__), word))
            self._words[written] = sorted(o for o in options if o[2].upper() != written.upper())
        return self._words[written]

    def shortfall(self, written: str, move: Any) -> float:
        """The cost of the words in a fragment that this whole move does not have, in order."""
        meant, missing = WORD.findall(self.notation.format_move(move).upper()), 0
        for word in WORD.findall(written.upper()):
            if word in meant:
                meant = meant[meant.index(word) + 1 :]
            else:
                missing += bool(re.search(r"\d", word))
        return COST["next-cell"] * missing


def _is_keyword(word: str) -> bool:
    return word.isalpha() and word.islower() and len(word) > 2
