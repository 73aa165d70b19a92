"""What column headings say about the rows below them.

A column's heading and its first box decide its role. A table with names or a result beside its
moves, and no column of row numbers, has a game to a row, as a form's export does.
"""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal

from generator.model.game import Side
from generator.records.parsing.claims import mentions_a_result, named_side, read_claim
from generator.records.parsing.headers import (
    PLAIN,
    SIDE_KEYS,
    Found,
    box_edge,
    is_about_the_result,
    meaning_of,
    tidy,
)
from generator.records.parsing.headings import HEADINGS, MOVE_PARTS, WORDS, heading_words, means
from generator.records.parsing.scanner import MOVE, SPOILT, has_a_cell, readings, shape_of
from generator.records.record import Line, Names
from generator.text.characters import blank, fold
from generator.text.vocabulary import RECORDS

ROW_NUMBER = re.compile(r"\s*(\d{1,6})(?:\.0*)?\s*")
# Nothing but a number, an error value, a question mark or a cell's name.
NO_NAME = re.compile(r"^[\W\d]*$|^#|\?|\b[a-z]\d\d?(?!\w)|[a-z]\d+-")
A_VALUE = re.compile(r"\s*(?:[\d?]|[a-z]\d)")
MOST_CELLS_IN_A_ROW = 8

Role = Literal["number", "side", "remark", "header", "move"]


class Table:
    """It never changes once it is made."""

    def __init__(self, heading: str, first_row: str, names: Names) -> None:
        self.edge = box_edge(heading)
        self.heads = heading.split(self.edge)
        self.roles = _roles(self.heads, first_row.split(self.edge), names)
        of_moves = self._heads("move")
        self.sides = tuple(
            (at, side) for at, head in of_moves.items() for side in _sides(head, names)
        )
        """The sides that head the columns of moves, each with its box, from left to right."""
        self.has_moves = any(map(str.strip, of_moves.values()))
        self._sources, self._keywords = _arrangement(of_moves)
        self._other_columns = [(at, role) for at, role in enumerate(self.roles) if role != "move"]
        self.has_only_play = self.has_moves and {*self.roles} <= {"number", "side", "move"}
        self._last_move = max(of_moves, default=-1)
        self.runs_backwards = min(self._heads("number"), default=-1) > self._last_move
        self.has_a_game_to_a_row = self._has_a_game_to_a_row(first_row)

    def _heads(self, role: Role) -> dict[int, str]:
        return {at: head for at, head in enumerate(self.heads) if self.roles[at] == role}

    def _has_a_game_to_a_row(self, first_row: str) -> bool:
        keys = {Found(head, "", 0).name for head in self._heads("header").values()}
        if not self.has_moves:
            return keys.issuperset(SIDE_KEYS)
        if self.sides or "number" in self.roles:
            cells = re.findall(r"[a-z]\d", fold(first_row))
            return keys.issuperset(SIDE_KEYS) and len(cells) > MOST_CELLS_IN_A_ROW
        words = heading_words(" ".join(self._heads("move").values()))
        return bool(keys & {*SIDE_KEYS, "result"} or (keys and WORDS["moves"].intersection(words)))

    def play(self, boxes: list[str]) -> str:
        """A row with only its number, side and moves left, in the order of a move's parts."""
        kept = [f"{box}\t" for box in boxes]
        for at, role in self._other_columns:
            box = boxes[at] if at < len(boxes) else ""
            if not box:
                continue
            if role == "number" and (number := ROW_NUMBER.fullmatch(box)):
                # The bracket keeps it from being taken for a part of the move.
                counts_rows = at < self._last_move and not self.has_a_game_to_a_row
                kept[at] = (f"{number[1]})" if counts_rows else "").ljust(len(box) + 1)
            elif role in ("header", "remark") or (role == "side" and not _is_a_colour(box)):
                kept[at] = kept[at] if self._is_misplaced(at, box) else blank(kept[at])
        if self._sources or self._keywords:
            kept += ["\t"] * len(self.heads)
            for at, keyword in self._keywords.items():
                if fold(kept[at]).strip() in RECORDS["keys"]["nothing"]:
                    kept[at] = "\t"
                elif A_VALUE.match(fold(kept[at])):
                    kept[at] = f"{keyword} {kept[at]}"
            kept = [kept[self._sources.get(at, at)] for at in range(len(kept))]
        return "".join(kept).rstrip()

    def _is_misplaced(self, at: int, box: str) -> bool:
        """A move is no name, whatever stands above it in its column."""
        of_names = self.roles[at] == "side" or meaning_of(self.heads[at]) in SIDE_KEYS
        return of_names and has_a_cell(box) and _has_a_move(box)

    def beside_the_moves(self, boxes: list[str], role: Role) -> list[Found]:
        """A row's headers or its remarks, each with its heading as its key."""
        if role not in self.roles:
            return []
        return [
            Found(self.heads[at].strip(), tidy(box), start)
            for at, start, box in _located(boxes[: len(self.roles)])
            if self.roles[at] == role and tidy(box) and not self._is_misplaced(at, box)
        ]

    def under_sides(self, text: str, names: Names) -> list[Found]:
        """A row that has each side's name, or how it fared, in that side's column."""
        boxes = [] if has_a_cell(text) else text.split(self.edge)
        sides = {at: key for at, key in enumerate(map(meaning_of, self.heads)) if key in SIDE_KEYS}
        sides = {at: side.key for at, side in self.sides} or sides
        own = [
            Found(sides[at].capitalize(), box.strip(), start)
            for at, start, box in _located(boxes)
            if at in sides and box.strip()
        ]
        if len(sides) != len(Side) or any(named_side(each.value, {}) is not None for each in own):
            return []
        label = " ".join(box for at, box in enumerate(boxes) if at not in sides)
        if means(label, "side"):
            return own
        if not own or (label.strip(" .0123456789") and not is_about_the_result(label)):
            return []
        # `White wins` in Black's column says who by itself, and `-` says nothing.
        claims = [f"{side} {fared}" for side, fared, _ in own]
        clear = all(
            mentions_a_result(each.value)
            and read_claim(each.value, names).winner is None
            and read_claim(claim, {}).winner is not None
            for each, claim in zip(own, claims, strict=True)
        )
        key = label if meaning_of(label) else "Result"
        return [Found(key, ", ".join(claims), own[0].start)] if clear else []

    def side_at(self, line: Line, offset: int) -> Side | None:
        """The one side that heads the box at this place."""
        box = line[1].count(self.edge, 0, offset)
        sides = [side for at, side in self.sides if at == box]
        return sides[0] if len(sides) == 1 else None

    def has_no_column_at(self, at: int) -> bool:
        """A title over a panel, beyond an empty column, heads no column either."""
        if at >= len(self.heads) or not self.heads[at].strip():
            return True
        is_a_title = self.roles[at] in ("remark", "header") and not meaning_of(self.heads[at])
        return is_a_title and at > 0 and not self.heads[at - 1].strip()


def _located(boxes: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each box with its number and its offset."""
    starts = accumulate((len(box) + 1 for box in boxes), initial=0)
    return zip(range(len(boxes)), starts, boxes, strict=False)


def _is_a_colour(box: str) -> bool:
    return len(box.split()) == 1 and named_side(box, {}) is not None


def _has_a_move(box: str) -> bool:
    if not has_a_cell(box) and "?" not in box:
        return False
    return any(MOVE in shape or {*shape} == {SPOILT} for shape in map(shape_of, readings(box)))


def _roles(heads: list[str], firsts: list[str], names: Names) -> list[Role]:
    if len(heads) == 1:
        return ["move"]
    roles = list(map(_role, heads, [*firsts, *[""] * len(heads)]))
    for at in _further_columns(heads, roles, names):
        roles[at] = "remark"
    rest = (head for head, role in zip(heads, roles, strict=True) if role in ("move", "header"))
    # Beside row numbers and nothing else, the sides' columns can only hold moves.
    if "number" in roles and all(meaning_of(h) in SIDE_KEYS or not h.strip() for h in rest):
        return ["move" if role == "header" else role for role in roles]
    return roles


def _role(head: str, first: str) -> Role:
    words, meaning = set(heading_words(head)), meaning_of(head)
    if words & WORDS["remark"]:
        return "remark"
    if meaning in SIDE_KEYS:
        return "move" if NO_NAME.search(fold(first)) or _has_a_move(first) else "header"
    is_a_label = meaning == "position" or (meaning == PLAIN and not means(head, "side"))
    if _has_a_move(first) and not is_a_label:
        return "move"
    if means(head, "number") or means(head, "side"):
        return "number" if means(head, "number") else "side"
    unknown = first.strip() and words - HEADINGS and not ROW_NUMBER.fullmatch(first)
    return "header" if meaning or unknown else "move"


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
    text = f" {' '.join(heading_words(head))} "
    places = {}
    for side in Side:
        name = " ".join(re.findall(r"\w+", fold(names.get(side, ""))))
        if name and (found := re.search(rf"\b{re.escape(name)}\b", fold(head))):
            places[side] = found.start()
        elif f" {side.key} " in text:
            places[side] = text.index(f" {side.key} ")
    return sorted(places, key=places.__getitem__)


def _arrangement(heads: dict[int, str]) -> tuple[dict[int, int], dict[int, str]]:
    """For each box that stands out of order, as To before From, the box to read in its place.

    Also the keywords of the parts that only some moves have, which their boxes do not repeat.
    """

    def places_in(game: dict[str, list[str]]) -> dict[int, int]:
        # `Queen pushed to` is the Queen's box, and `Fight dice` the fight's: the later part wins.
        return {
            at: place
            for at, head in heads.items()
            for place, words in enumerate(game.values())
            if not {*words}.isdisjoint(heading_words(head))
        }

    game = max(MOVE_PARTS, key=lambda game: len(places_in(game)))
    parts, places = list(game), places_in(game)
    moves: list[dict[int, int]] = [{}]
    for at in heads:
        if at not in places or places[at] in moves[-1].values():
            moves.append({})
        if at in places:
            moves[-1][at] = places[at]
    pairs = (zip(move, sorted(move, key=move.__getitem__), strict=True) for move in moves)
    sources = {at: source for move in pairs for at, source in move if at != source}
    usual = parts.index("to")
    keywords = {
        at: parts[place]
        for at, place in places.items()
        if place > usual and places.get(at - 1, -1) >= usual
    }
    return sources, keywords
