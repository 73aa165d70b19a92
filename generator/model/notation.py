"""How a game's moves and positions are written down, and how typed ones are found."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.model.game import Move, MoveT, Side, State, StateT


class TypedMoves(NamedTuple):
    """How to find a move in a line that someone typed, once it is in lower case and plain."""

    pattern: str
    """Verbose and without groups. It also takes a spoilt try at a move."""
    tidied: Callable[[str], str]
    """Gives the written form, perhaps with holes in it. Other text comes back as it is."""


class Notation(Hashable, Protocol[StateT, MoveT]):
    """Parsing raises BoardpressError. It returns illegal moves too, or no rule could be named."""

    moves_per_row: int

    @property
    def boxes(self) -> Sequence[str]:
        """The boxes that a score sheet has for one move."""

    def in_boxes(self, move: MoveT) -> list[str]: ...

    @property
    def typed(self) -> TypedMoves: ...

    def from_boxes(self, words: Sequence[str]) -> str:
        """The written form of what stands in one move's boxes. A `-` is a stroke through one."""

    def box_words(self) -> Mapping[str, Sequence[str]]:
        """All the cells or dice that each box may hold, spelt as `in_boxes` spells them."""

    def parse_move(self, text: str) -> MoveT: ...

    def format_move(self, move: MoveT) -> str: ...

    def parse_position(self, text: str) -> StateT: ...

    def format_position(self, state: StateT) -> str: ...


AnyNotation = Notation[State, Move]

SIDE_NAMES = ("Black", "White")
"""As records and positions have them, whatever the reader's language."""

TO_MOVE = re.compile(r"\b(black|white)(?:'s|’s)?\s+(?:to\s+)?(?:move|play|go|turn)s?\b", re.I)


def side_to_move(side: Side) -> str:
    """The last part of a written position."""
    return f"{SIDE_NAMES[side]} to move"


def split_position(text: str, example: str) -> tuple[dict[Side, list[str]], Side]:
    """Each side's words in a position, whatever their order and punctuation, and who is to move."""
    turns = TO_MOVE.findall(text)
    lists = re.sub(r"\b(q|queen)\s+", "q", TO_MOVE.sub(" ", text).lower())
    before, *rest = re.split(r"\b(black|white)\b", lists)
    if len(turns) != 1 or sorted(rest[::2]) != ["black", "white"] or re.search(r"\w", before):
        raise BoardpressError(Message("unreadable-position", text=text[:120], example=example))
    words = {
        Side[side.upper()]: [
            re.sub(r"(?<=[a-z])0+(?=[1-9])", "", word) for word in re.findall(r"[\w?+]+", part)
        ]
        for side, part in zip(rest[::2], rest[1::2], strict=True)
    }
    return words, Side[turns[0].upper()]
