"""The cost model: how unlikely each slip of the pen is.

A cost is minus the natural logarithm of a chance, so costs add up. The figures are judgements,
tried on simulated slips. Nothing here knows a game: a move is written in cells, dice and keywords.
"""

import re
from math import exp, log

from generator.model.geometry import Grid

COST = {
    "row-skipped": 0.25,
    "misnumbered": 4.0,
    "swapped": 5.0,
    "repeated": 5.25,
    "left-out": 5.25,
    "reversed": 5.25,
    "look-alike": 5.75,
    "next-cell": 6.75,
    "incomplete": 8.0,
    "played-on": 9.0,
    "misspelt": 9.5,
    "other": 12.0,
    "extra": 13.0,
    "rewritten": 16.0,
}
"""`row-skipped` is for a move that the row numbers miss, and `left-out` for one that they don't."""
ALSO_LEFT_OUT = 3.0
"""For a move left out straight after another."""
OUT_OF_PLACE = 1.5
"""For a skipped row that is not quite where the numbers jump, or not a row of the game."""
GUESSED_WORD = 1.5
"""For each word of a long move that nothing on the sheet speaks for."""
AGAINST_RESULT = 3.0

LOOK_ALIKES = {
    frozenset(pair)
    for pair in """17 27 38 35 56 68 06 09 08 49 BD BE CE AD EF CG BH O0 D0 Q0 B8 B3 B6 I1 L1 S5 Z2
    G6 G9 T7 T1 A4 OD OC""".split()  # noqa: SIM905
}
WORD = re.compile(r"([^\s>-]+)")
DIE_FACES = tuple("123456")


def rounded(cost: float) -> float:
    """In 64ths, so that no machine's last digit of a logarithm can decide a tie."""
    return round(cost * 64) / 64


def words_of(text: str) -> list[str]:
    return WORD.findall(text.upper())


def is_keyword(word: str) -> bool:
    return word.isalpha() and word.islower() and len(word) > 2


def _spelling_slip(written: str, meant: str) -> str:
    if len(written) == len(meant):
        differing = [(a, b) for a, b in zip(written, meant, strict=True) if a != b]
        if len(differing) == 1:
            return "look-alike" if frozenset(differing[0]) in LOOK_ALIKES else "misspelt"
        garbled = not written[1:].isdigit() or written[0].isdigit()
        if garbled and all(frozenset(pair) in LOOK_ALIKES for pair in differing):
            return "misspelt"
        transposed = len(differing) == 2 and differing[0] == differing[1][::-1]
        return "misspelt" if transposed else "other"
    short, long = sorted((written, meant), key=len)
    shortened = (long[:at] + long[at + 1 :] for at in range(len(long)))
    return "misspelt" if len(long) == len(short) + 1 and short in shortened else "other"


def looks_like(written: str, meant: str) -> bool:
    """Whether the words differ only in one character that is easily taken for the other."""
    return _spelling_slip(written, meant) == "look-alike"


class Speller:
    """Prices one word as a slip for another. Words are in capitals."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._names = [name.upper() for name in grid.names]
        self._costs: dict[tuple[str, str], float] = {}

    def is_word(self, written: str) -> bool:
        return written in DIE_FACES or self.grid.find(written) is not None

    def cost(self, written: str, meant: str) -> float:
        if written == meant:
            return 0.0
        if (written, meant) not in self._costs:
            self._costs[written, meant] = self._cost(written, meant)
        return self._costs[written, meant]

    def _cost(self, written: str, meant: str) -> float:
        if "?" in written:
            pattern = ".{0,4}".join(map(re.escape, written[:8].split("?")))
            return 0.0 if re.fullmatch(pattern, meant) else COST["other"]
        cost, cell = COST[_spelling_slip(written, meant)], self.grid.find(written)
        if cell is not None and self.grid.find(meant) in self.grid.neighbours[cell]:
            return rounded(-log(exp(-cost) + exp(-COST["next-cell"])))
        return cost

    def others(self, written: str) -> list[tuple[float, str]]:
        """The words that may have been meant instead, cheapest first."""
        names = [] if written in DIE_FACES else self._names
        faces = DIE_FACES if self.grid.find(written) is None else ()
        return sorted((self.cost(written, w), w) for w in (*names, *faces) if w != written)
