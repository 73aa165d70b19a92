"""Which columns of a class list hold the names: by their headings, their look, or a choice."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.club.list_rows import ListRow
from generator.club.names import club_words, forename_first, words_of
from generator.records.record import shortened

MOST_TITLE_ROWS = 30
CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z][a-z]{3})")
NOT_IN_A_NAME = re.compile(r"[\d@]")
KINDS = ("whole", "first", "last", "second-last", "nickname", "language")


class NameColumns(NamedTuple):
    parts: list[list[int]]
    """For each part of a name, its columns, best first. A row uses the first that it fills."""
    nickname: int | None = None

    @property
    def used(self) -> list[int]:
        nickname = [] if self.nickname is None else [self.nickname]
        return [*nickname, *(part[0] for part in self.parts)]

    def pieces(self, row: ListRow) -> list[str]:
        return [next(filter(None, map(row.box, part)), "").strip(" ,;") for part in self.parts]

    def name(self, row: ListRow) -> str:
        pieces = self.pieces(row)
        if len(pieces) == 1:
            pieces = forename_first(pieces[0]).split(" ", 1)
        nickname = "" if self.nickname is None else row.box(self.nickname)
        if nickname:
            surname = {*words_of(" ".join(pieces[1:]))}
            is_whole = bool(surname & {*words_of(nickname)})
            pieces = [forename_first(nickname)] if is_whole else [nickname, *pieces[1:]]
        return " ".join(filter(None, pieces))


def letter_of(column: int) -> str:
    """As a spreadsheet names it."""
    before, last = divmod(column, len(ascii_uppercase))
    return (letter_of(before - 1) if before else "") + ascii_uppercase[last]


@cache
def _known_headings() -> dict[tuple[str, ...], str]:
    return {words: kind for kind in KINDS for words in club_words("columns", kind)}


def _kind(words: tuple[str, ...]) -> str | None:
    known, padding = _known_headings(), club_words("list", "padding")
    bare = tuple(word for word in words if (word,) not in padding)
    if kind := known.get(words) or known.get(bare):
        return kind
    # One heading may name both parts, as `First name / Last name` does.
    halves = [{known.get(bare[:cut]), known.get(bare[cut:])} for cut in range(1, len(bare))]
    return "whole" if {"first", "last"} in halves else None


def _headed(heading: ListRow) -> dict[str, list[int]]:
    """Columns by kind, with a preferred name in front of a legal one."""
    words = [words_of(CAMEL_CASE.sub(" ", box[:100])) for box in heading.boxes]
    kinds = {column: kind for column, each in enumerate(words) if (kind := _kind(each))}

    def says(column: int, meaning: str) -> bool:
        return any((word,) in club_words("list", meaning) for word in words[column])

    childs = {kind for column, kind in kinds.items() if says(column, "child")}
    # `Child's name` is a whole name, but a plain `Child` beside two names may hold a number.
    has_childs_name = any(
        kind == "whole" and says(column, "child") and len(words[column]) > 1
        for column, kind in kinds.items()
    )
    if has_childs_name and {"first", "last"} <= {*kinds.values()}:
        childs |= {"first", "last"}
    found = defaultdict(list)
    for column in sorted(kinds, key=lambda column: not says(column, "preferred")):
        # Beside `Child's name`, a plain `Name` is that of whoever filled in the form.
        kind = kinds[column]
        has_rival = kind in childs or (kind == "whole" and "first" in childs)
        if not has_rival or says(column, "child") or says(column, "preferred"):
            found[kind].append(column)
    return found


def by_headings(heading: ListRow) -> NameColumns:
    found = _headed(heading)
    nickname = next(iter(found["nickname"]), None)
    # Beside a surname `Name` is the first name, and beside a first name it is the surname.
    first, last = found["first"] or found["whole"], found["last"] or found["whole"]
    parts = [first] if first == last else [first, last, found["second-last"]]
    parts = [_in_first_block(heading, part) for part in parts if part]
    if nickname is not None and not first:
        return NameColumns([[nickname], *parts])
    return NameColumns(parts, nickname)


def _in_first_block(heading: ListRow, columns: list[int]) -> list[int]:
    """A heading that comes again begins another block of children."""
    return [column for column in columns if heading.boxes.index(heading.boxes[column]) == column]


def language_column(heading: ListRow) -> int | None:
    return next(iter(_headed(heading)["language"]), None)


def heading_in(rows: Sequence[ListRow], chosen: Sequence[str] = ()) -> ListRow | None:
    """A title such as `Pupils` may stand above the true headings, so the fullest row wins."""
    named = {words_of(text) for text in chosen if len(text) > 2}

    def weight(row: ListRow) -> tuple[int, int]:
        has_chosen = sum(words_of(box) in named for box in row.boxes)
        return has_chosen, len(by_headings(row).parts)

    found = [row for row in rows[:MOST_TITLE_ROWS] if any(weight(row)) and not _is_role(row, rows)]
    return max(found, key=lambda row: (*weight(row), len(row.boxes)), default=None)


def _is_role(row: ListRow, rows: Sequence[ListRow]) -> bool:
    """`Student` is no heading where it stands beside one child after another."""
    return any(
        sum(other.box(column) == row.box(column) and other.boxes != row.boxes for other in rows) > 1
        for column in by_headings(row).used
    )


def by_choice(chosen: Sequence[str], heading: ListRow | None, width: int) -> NameColumns:
    """Each is a column's heading, letter or number."""
    headings = heading.boxes if heading else []
    known = {words_of(box): column for column, box in reversed([*enumerate(headings)]) if box}
    known |= {words_of(letter_of(column)): column for column in range(width)}
    known |= {(str(column + 1),): column for column in range(width)}
    for text in chosen:
        if words_of(text) not in known:
            columns = [shortened(box) for box in headings if box] or [*map(letter_of, range(width))]
            raise BoardpressError(
                Message("list-no-such-column", name=shortened(text), columns=columns)
            )
    return NameColumns([[column] for column in dict.fromkeys(known[words_of(t)] for t in chosen)])


def by_look(rows: Sequence[ListRow]) -> NameColumns:
    """Those that are not numbers, addresses or a few codes over and over. None if it is unclear."""
    filled, likely = [], []
    for column in sorted({at for row in rows for at, box in enumerate(row.boxes) if box}):
        texts = [text for row in rows if (text := row.box(column))]
        if any(letter.isalpha() for text in texts for letter in text):
            filled.append(column)
            plain = sum(len(text) > 1 and not NOT_IN_A_NAME.search(text) for text in texts)
            if 2 * plain > len(texts) and len({*texts}) > max(1, len(texts) / 3):
                likely.append(column)
    # Two columns of whole names may be two children to a row, or a child and a parent.
    whole = [c for c in likely if 2 * sum(" " in row.box(c) for row in rows) > len(rows)]
    if len(likely) > 2 or len(whole) > 1:
        return NameColumns([])
    return NameColumns([[column] for column in likely or filled[:1]])
