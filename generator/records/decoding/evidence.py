"""Evidence: a cost, as a negative log probability, for each move that might have been played."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import NamedTuple, TypeVar

from generator.model.game import Move
from generator.model.notation import AnyNotation
from generator.records.decoding.slips import COST, GUESSED_WORD, words_of

Key = TypeVar("Key")

SHORT_MOVE, LONG_MOVE = 2, 7
"""The words in an ordinary move, and the fewest in a rare one."""


class Costs(dict[Key, float]):
    """Works each cost out when it is first asked for."""

    def __init__(self, price: Callable[[Key], float]) -> None:
        self._price = price

    def __missing__(self, key: Key) -> float:
        cost = self[key] = self._price(key)
        return cost


class Evidence:
    """About one move. The likeliest costs nothing, and another may cost as little."""

    costs: Mapping[Move, float]
    written: Move | None = None
    """The move as it stands, which the players may have made even if it is illegal."""
    likeliest: Move | None = None
    """The best guess without a board."""
    rare: float = 0.0
    """About the least that one of the game's rare choices costs, unless it is suggested."""
    stray: float = COST["extra"]
    """The cost if this is no move of the game at all."""
    is_spare = False
    """It looks like no move, as when it is crossed out."""

    def suggestions(self) -> Sequence[Move]:
        """Moves to try that a game's ordinary choices may lack, cheapest first."""
        return ()


class Silence(Evidence):
    """Nothing is known of the move."""

    rare = GUESSED_WORD * (LONG_MOVE - SHORT_MOVE)
    stray = COST["left-out"]

    def __init__(self, notation: AnyNotation) -> None:
        def price(move: Move) -> float:
            return GUESSED_WORD * max(0, len(words_of(notation.format_move(move))) - SHORT_MOVE)

        self.costs = Costs(price)


class Indifference(Evidence):
    """What a sheet says of the moves after it has stopped."""

    def __init__(self) -> None:
        self.costs = Costs(lambda _move: 0.0)


class Together(Evidence):
    """Several independent pieces of evidence about the same move."""

    def __init__(self, parts: Sequence[Evidence]) -> None:
        self.costs = Costs(lambda move: sum([part.costs[move] for part in parts]))
        self.written = next((p.written for p in parts if p.written is not None), None)
        self.rare = sum(part.rare for part in parts)
        suggested = dict.fromkeys(move for part in parts for move in part.suggestions())
        self._suggestions = sorted(suggested, key=self.costs.__getitem__)

    def suggestions(self) -> Sequence[Move]:
        return self._suggestions


class Ruling(NamedTuple):
    """What a person has settled about one place on a sheet. None stands for no move at all."""

    only: tuple[Move | None, ...] = ()
    never: tuple[Move | None, ...] = ()

    def allows(self, move: Move | None) -> bool:
        return move in self.only if self.only else move not in self.never


class Settled(Evidence):
    """Other evidence, overruled."""

    def __init__(self, evidence: Evidence, ruling: Ruling) -> None:
        # However badly the settled move fits the sheet, that is no reason to give up.
        most = COST["next-cell"] if ruling.only else inf
        self.costs = Costs(lambda m: min(evidence.costs[m], most) if ruling.allows(m) else inf)
        settled = [move for move in ruling.only if move is not None]
        self.written = settled[0] if settled else evidence.written
        self.rare = inf if ruling.only else evidence.rare
        self._suggestions = settled or list(filter(ruling.allows, evidence.suggestions()))

    def suggestions(self) -> Sequence[Move]:
        return self._suggestions
