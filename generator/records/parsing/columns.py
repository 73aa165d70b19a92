"""Column headings, and what they say about the rows below them.

A column's heading and its first box decide its role. A table with names or a result beside its
moves, and no column of row numbers, has a game to a row, as a form's export does.
"""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from generator.game import Side
from generator.games import GAMES
from generator.records.parsing.characters import fold
from generator.records.parsing.claims import mentions_a_result
from generator.records.parsing.headers import SIDE_KEYS, Found, box_edge, is_key, standard_key, tidy
from generator.vocabulary import RECORDS, vocabulary

WORDS = {role: frozenset(words) for role, words in RECORDS["columns"].items()}
PARTS = [list(vocabulary(game)["columns"].values()) for game in GAMES]
"""For each game, the headings of a move's parts, in the order of those parts."""
HEADINGS = frozenset(SIDE_KEYS).union(*WORDS.values(), *(part for game in PARTS for part in game))
NO_HEADING = re.compile(r'\b[a-z]\d|:\s*\S|"\s*\]')
NO_NAME = re.compile(r"^[\W\d]*$|^#|\?|\b[a-z]\d\d?(?!\w)")
ROW_NUMBER = re.compile(r"\s*(\d{1,6})(?:\.0*)?\s*")

Role = Literal["number", "side", "remark", "header", "move"]
Names = dict[Side, str]


def _words(text: str) -> list[str]:
    """`Player 1` and `Move 12` are headings as much as `Player` and `Move` are."""
    words = re.findall(r"\w+|[#?]", fold(text))
    numbered = (WORDS["side"] | WORDS["number"]) - {"#"}
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if not (word.isdecimal() and before in numbered)
    ]


def is_heading(text: str, names: Iterable[str]) -> bool:
    """Whether a line is column headings, which may use the players' names."""
    if len(text) > 2000 or NO_HEADING.search(fold(text)):
        return False
    allowed = HEADINGS.union(*map(_words, names))
    boxes = [box for box in text.split(box_edge(text)) if _words(box)]
    if len(boxes) < 2:
        return (
            bool(boxes)
            and not re.search(r"\d\s*$|^\W*\d", text)
            and allowed.issuperset(_words(text))
        )
    keys = [standard_key(box) for box in boxes]
    known = [
        is_key(box) or allowed.issuperset(_words(box)) or bool(WORDS["remark"] & {*_words(box)})
        for box in boxes
    ]
    # `Black | Player 1`, `First | White` and `Black | Ann | White | Bob` are headers.
    one_side = (keys[0] in SIDE_KEYS) != (keys[1] in SIDE_KEYS)
    if keys[0] in (*SIDE_KEYS, "first", "result", "game") and one_side and len(boxes) == 2:
        return False
    if boxes[0].strip()[0].isdigit() or (
        keys[0] in SIDE_KEYS and keys[1] not in SIDE_KEYS and re.search(r"\d", boxes[1])
    ):
        return False
    if any(mentions_a_result(box, {}) for box, sure in zip(boxes, known, strict=True) if not sure):
        return False
    return all(known) or (
        sum(known) > max(2, len(boxes) / 2) and (known[1] or keys[0] not in SIDE_KEYS)
    )


class Boxes(NamedTuple):
    """One row, sorted out. Each box's place is in front of it, counted in characters."""

    moves: str
    """The row with only its number, side and moves left, in the order of a move's parts."""
    headers: list[Found]
    remarks: list[tuple[int, str]]


class Columns:
    def __init__(
        self, heading: str, first_row: str, names: Names, has_a_move: Callable[[str], bool]
    ) -> None:
        self.edge = box_edge(heading)
        self.heads = heading.split(self.edge)
        firsts = [*first_row.split(self.edge), *[""] * len(self.heads)]
        self.roles: list[Role] = [
            _role(head, first, has_a_move) if len(self.heads) > 1 else "move"
            for head, first in zip(self.heads, firsts, strict=False)
        ]
        # Beside row numbers and nothing else, the sides' columns can only hold moves.
        if "number" in self.roles and all(
            standard_key(head) in SIDE_KEYS
            for head, role in zip(self.heads, self.roles, strict=True)
            if role in ("move", "header") and head.strip()
        ):
            self.roles = ["move" if role == "header" else role for role in self.roles]
        moving = [at for at, role in enumerate(self.roles) if role == "move"]
        stated = {at: _sides(self.heads[at], names) for at in moving}
        self.sides = list(dict.fromkeys(side for sides in stated.values() for side in sides))
        self.side_of_box = {at: sides[0] for at, sides in stated.items() if len(sides) == 1}
        self._sources = _in_order_of_parts({at: self.heads[at] for at in moving})
        self._last_move = max(moving, default=-1)
        self.run_backwards = (
            "number" in self.roles[self._last_move + 1 :]
            and "number" not in self.roles[: self._last_move]
        )
        """The row numbers are on the right, so the rows may be meant to be read from there."""
        keys = {
            standard_key(head)
            for head, role in zip(self.heads, self.roles, strict=True)
            if role == "header"
        }
        self.has_moves = any(self.heads[at].strip() for at in moving)
        self.game_to_a_row = (
            self.has_moves
            and (
                bool(keys & {*SIDE_KEYS, "result"})
                or any(WORDS["moves"] & {*_words(self.heads[at])} for at in moving)
            )
            and bool(keys)
            and "number" not in self.roles
            and not self.sides
        )

    @property
    def matter(self) -> bool:
        """Whether any row reads differently for them."""
        return len(self.heads) > 1 and (bool(self._sources) or set(self.roles) != {"move"})

    def sorted_out(self, text: str, is_a_side: Callable[[str], bool]) -> Boxes:
        boxes = text.split(self.edge)
        moves, headers, remarks, start = [], [], [], 0
        for at, box in enumerate(boxes):
            role = self.roles[at] if at < len(self.roles) else "move"
            # A move is no name, whatever stands above it in its column.
            if (
                role == "header"
                and standard_key(self.heads[at]) in SIDE_KEYS
                and NO_NAME.search(fold(box))
            ):
                role = "move"
            source = self._sources.get(at, at)
            kept = boxes[source] if source < len(boxes) else ""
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


def _role(head: str, first: str, has_a_move: Callable[[str], bool]) -> Role:
    words, key, filled = {*_words(head)}, standard_key(head), bool(first.strip())
    if words & WORDS["remark"]:
        return "remark"
    if words and words <= WORDS["number"] | {"."} and ROW_NUMBER.fullmatch(first):
        return "number"
    if has_a_move(first) and key not in ("position", "class", "room", "table"):
        return "move"
    if words and words <= WORDS["side"]:
        return "side"
    if key in SIDE_KEYS:
        return "header" if filled and not NO_NAME.search(fold(first)) else "move"
    return (
        "header"
        if is_key(head) or (filled and words - HEADINGS and not ROW_NUMBER.fullmatch(first))
        else "move"
    )


def _sides(head: str, names: Names) -> list[Side]:
    """Those that a heading names, in order, by their colours or else their players."""
    text = fold(head)
    places = {}
    for side in Side:
        spellings = filter(None, [side.key, fold(names.get(side, ""))])
        if found := re.search(rf"\b(?:{'|'.join(map(re.escape, spellings))})\b", text):
            places[found.start()] = side
    return [places[start] for start in sorted(places)]


def _in_order_of_parts(heads: dict[int, str]) -> dict[int, int]:
    """For each box that stands out of order, as To before From, the box to read in its place."""
    words = {at: _words(head) for at, head in heads.items()}
    parts = max(
        PARTS, key=lambda game: sum(w in part for part in game for ws in words.values() for w in ws)
    )
    moves: list[dict[int, int]] = [{}]
    for at in heads:
        ranks = [rank for word in words[at] for rank, part in enumerate(parts) if word in part]
        if not ranks or ranks[-1] in moves[-1].values():
            moves.append({})
        if ranks:
            moves[-1][at] = ranks[-1]
    pairs = (zip(move, sorted(move, key=move.__getitem__), strict=True) for move in moves)
    return {at: source for move in pairs for at, source in move if at != source}
