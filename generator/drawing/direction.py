"""Right-to-left writing among left-to-right: the implicit rules of Unicode's bidi algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar
from unicodedata import bidirectional

CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "2", "NSM": "m"}
CLASSES |= {"CS": ",", "ES": ",", "ET": "%"}
Item = TypeVar("Item")


def levels(text: str) -> list[int]:
    """Each character's depth of embedding. Odd ones run from right to left."""
    kinds = "".join(CLASSES.get(bidirectional(character), " ") for character in text)
    if "R" not in kinds:
        return [0] * len(text)
    # A left-to-right sentence may well begin with a right-to-left name.
    backwards = kinds.count("R") > kinds.count("L") and "L" not in kinds[: kinds.index("R")]
    base = "R" if backwards else "L"
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), base + kinds + base)
    kinds = re.sub("%*[12]+(,[12]+)*%*", lambda found: "1" * len(found[0]), kinds)
    # Unlike Unicode, this keeps the digits of a name such as 5B with its letters.
    kinds = re.sub("L[^R]*|1+(?=L)", lambda found: found[0].replace("1", "L"), kinds)

    def neutral(found: re.Match[str]) -> str:
        sides = {kinds[found.start() - 1], kinds[found.end()]}
        return ("L" if sides == {"L"} else base if "L" in sides else "R") * len(found[0])

    depth = {"L": 2 * backwards, "R": 1, "1": 2}
    return [depth[kind] for kind in re.sub("[ ,%]+", neutral, kinds)[1:-1]]


def from_the_left(items: Sequence[tuple[int, Item]]) -> list[tuple[int, Item]]:
    """Stretches of text with their levels, from the order of reading into that on the page."""
    placed = list(items)
    for depth in range(max((level for level, _ in items), default=0), 0, -1):
        runs = groupby([(item[0] >= depth, item) for item in placed], itemgetter(0))
        placed = [item for deep, run in runs for _, item in list(run)[:: -1 if deep else 1]]
    return placed
