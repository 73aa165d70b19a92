"""What column headings say about the rows below them.

A column's heading and its first box decide its role. A table with names or a result beside its
moves, and no column of row numbers, has a game to a row, as a form's export does.
"""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from generator.model.game import Side
from generator.records.parsing.characters import fold
from generator.records.parsing.headers import (
    PLAIN_KEYS,
    SIDE_KEYS,
    Found,
    box_edge,
    is_key,
    standard_key,
    tidy,
)
from generator.records.parsing.headings import HEADINGS, PARTS, WORDS, heading_words
from generator.text.vocabulary import RECORDS

ROW_NUMBER = re.compile(r"\s*(\d{1,6})(?:\.0*)?\s*")
# Nothing but a number, an error value, a question mark or a cell's name.
NO_NAME = re.compile(r"^[\W\d]*$|^#|\?|\b[a-z]\d\d?(?!\w)|[a-z]\d+-")
A_VALUE = re.compile(r"\s*(?:[\d?]|[a-z]\d)")

Role = Literal["number", "side", "remark", "header", "move"]
Names = dict[Side, str]
HasAMove = Callable[[str], bool]


class Boxes(NamedTuple):
    """One row, sorted out. Each box's place is in front of it, counted in characters."""

    moves: str
    """The row with only its number, side and moves left, in the order of a move's parts."""
    headers: list[Found]
    remarks: list[tuple[int, str]]


class Columns:
    def __init__(self, heading: str, first_row: str, names: Names, has_a_move: HasAMove) -> None:
        self.edge = box_edge(heading)
        self.heads = heading.split(self.edge)
        self.roles = _roles(self.heads, first_row.split(self.edge), names, has_a_move)
        self._of_moves = self._heads("move")
        stated = {at: _sides(head, names) for at, head in self._of_moves.items()}
        self.sides = list(dict.fromkeys(side for sides in stated.values() for side in sides))
        self.side_of_box = {at: sides[0] for at, sides in stated.items() if len(sides) == 1}
        parts, places = _parts(self._of_moves)
        self._sources = _in_order(self._of_moves, places)
        last_usual = parts.index("to")
        self._keywords = {
            at: parts[place]
            for at, place in places.items()
            if place > last_usual and places.get(at - 1, -1) >= last_usual
        }
        """Of the parts that only some moves have, which a box gives without their name."""
        rearranged = bool(self._sources or self._keywords)
        self._last_move = max(self._of_moves, default=-1)
        self.matter = rearranged or set(self.roles) != {"move"}
        """Whether any row reads differently for them."""
        self.only_number_rows = (
            not rearranged and self.roles[0] == "number" and {*self.roles[1:]} == {"move"}
        )
        """Whether all that they say is that each row starts with its number."""
        self.has_moves = any(map(str.strip, self._of_moves.values()))

    def _heads(self, role: Role) -> dict[int, str]:
        return {at: head for at, head in enumerate(self.heads) if self.roles[at] == role}

    @property
    def run_backwards(self) -> bool:
        """Whether the row numbers are on the right, so that rows may be meant from there."""
        return min(self._heads("number"), default=-1) > self._last_move

    @cached_property
    def game_to_a_row(self) -> bool:
        keys = set(map(standard_key, self._heads("header").values()))
        if not (keys and self.has_moves) or self.sides or "number" in self.roles:
            return False
        words = heading_words(" ".join(self._of_moves.values()))
        return not (keys.isdisjoint({*SIDE_KEYS, "result"}) and WORDS["moves"].isdisjoint(words))

    def _role_of(self, at: int, box: str) -> Role:
        """A move is no name, whatever stands above it in its column."""
        if at >= len(self.roles):
            return "move"
        of_names = self.roles[at] == "header" and standard_key(self.heads[at]) in SIDE_KEYS
        return "move" if of_names and NO_NAME.search(fold(box)) else self.roles[at]

    def _with_keyword(self, at: int, box: str) -> str:
        if at not in self._keywords:
            return box
        if fold(box).strip() in RECORDS["keys"]["nothing"]:
            return ""
        return f"{self._keywords[at]} {box}" if A_VALUE.match(fold(box)) else box

    def sorted_out(self, text: str, is_a_side: Callable[[str], bool]) -> Boxes:
        boxes = text.split(self.edge)
        boxes += [""] * (len(self.heads) - len(boxes) if self._sources else 0)
        moves, headers, remarks, start = [], [], [], 0
        for at, box in enumerate(boxes):
            role = self._role_of(at, box)
            source = self._sources.get(at, at)
            kept = self._with_keyword(source, boxes[source])
            if role == "number" and (number := ROW_NUMBER.fullmatch(box)):
                # The dot keeps it from being taken for a part of the move.
                kept = f"{number[1]}." if at < self._last_move else ""
            elif role == "header":
                headers += [Found(self.heads[at].strip(), tidy(box), start)] * bool(tidy(box))
            elif role == "remark":
                remarks += [(start, box)] * bool(box.strip())
            dropped = role in ("header", "remark") or (role == "side" and not is_a_side(box))
            moves.append(" " * len(box) if dropped else kept)
            start += len(box) + 1
        return Boxes("\t".join(moves), headers, remarks)


def _roles(heads: list[str], firsts: list[str], names: Names, has_a_move: HasAMove) -> list[Role]:
    if len(heads) == 1:
        return ["move"]
    firsts = [*firsts, *[""] * len(heads)]
    roles = [_role(head, first, has_a_move) for head, first in zip(heads, firsts, strict=False)]
    for at in _further_columns(heads, roles, names):
        roles[at] = "remark"
    rest = (head for head, role in zip(heads, roles, strict=True) if role in ("move", "header"))
    # Beside row numbers and nothing else, the sides' columns can only hold moves.
    if "number" in roles and all(standard_key(head) in (*SIDE_KEYS, "") for head in rest):
        return ["move" if role == "header" else role for role in roles]
    return roles


def _role(head: str, first: str, has_a_move: HasAMove) -> Role:
    words, key = set(heading_words(head)), standard_key(head)
    if words & WORDS["remark"]:
        return "remark"
    if (
        words
        and words <= WORDS["number"]
        and (ROW_NUMBER.fullmatch(first) or not has_a_move(first))
    ):
        return "number"
    if words and words <= WORDS["side"] and not has_a_move(first):
        return "side"
    if key in SIDE_KEYS:
        return "move" if has_a_move(first) or NO_NAME.search(fold(first)) else "header"
    if has_a_move(first) and key != "position" and key not in PLAIN_KEYS - WORDS["side"]:
        return "move"
    unknown = first.strip() and words - HEADINGS and not ROW_NUMBER.fullmatch(first)
    return "header" if is_key(head) or unknown else "move"


def _further_columns(heads: list[str], roles: list[Role], names: Names) -> list[int]:
    """Unknown ones, such as `Feedback`, that follow a column or more for each side's moves."""
    of_moves = [at for at, role in enumerate(roles) if role == "move"]
    sides = {at: found for at in of_moves if (found := _sides(heads[at], names))}
    unknown = [
        at
        for at in of_moves
        if at not in sides
        and any(w.isalpha() and w not in HEADINGS for w in heading_words(heads[at]))
    ]
    if not unknown or len({side for found in sides.values() for side in found}) < len(Side):
        return []
    known = [at for at, role in enumerate(roles) if role == "number" or at in sides]
    # Between the sides' columns, or after more row numbers, they hold moves or parts of them.
    return unknown if unknown[0] > max(known) == max(sides) else []


def _sides(head: str, names: Names) -> list[Side]:
    """Those that a heading names, in order, by their colours or else their players."""
    text = fold(head)
    places = {}
    for side in Side:
        spellings = filter(None, [side.key, fold(names.get(side, ""))])
        if found := re.search(rf"\b(?:{'|'.join(map(re.escape, spellings))})\b", text):
            places[found.start()] = side
        elif side.key in (words := heading_words(head)):
            places[len(" ".join(words[: words.index(side.key)]))] = side
    return [places[start] for start in sorted(places)]


def _parts(heads: dict[int, str]) -> tuple[list[str], dict[int, int]]:
    """A move's parts in the game that the headings fit best, and each box's place among them."""
    words = {at: heading_words(head) for at, head in heads.items()}

    def places(parts: dict[str, list[str]]) -> dict[int, list[int]]:
        return {
            at: [place for word in own for place, part in enumerate(parts.values()) if word in part]
            for at, own in words.items()
        }

    parts = max(PARTS, key=lambda parts: sum(map(len, places(parts).values())))
    # `Queen pushed to` is the Queen's box, and `Fight dice` the fight's.
    return [*parts], {at: max(found) for at, found in places(parts).items() if found}


def _in_order(boxes: Iterable[int], places: dict[int, int]) -> dict[int, int]:
    """For each box that stands out of order, as To before From, the box to read in its place."""
    moves: list[dict[int, int]] = [{}]
    for at in boxes:
        if at not in places or places[at] in moves[-1].values():
            moves.append({})
        if at in places:
            moves[-1][at] = places[at]
    pairs = (zip(move, sorted(move, key=move.__getitem__), strict=True) for move in moves)
    return {at: source for move in pairs for at, source in move if at != source}
