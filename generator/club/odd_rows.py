"""Finding the rows of a class list that are unlike the rest: titles, totals, adults."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import groupby
from typing import Literal

from generator.club.list_columns import NameColumns
from generator.club.list_rows import ListRow
from generator.club.names import club_words, words_of

Likeness = Literal["child", "odd", "no-child"]
"""An odd row is taken and pointed out. One that is no child is left out, and pointed out too."""

USUAL_SHARE = 0.6
"""What more than this share of the rows have in common is expected of every row."""
FEWEST_ALIKE = 4
"""A lone value in a column stands out only against at least this many that agree."""
LIKE_A_TITLE = re.compile(r"^# |[:<=]|\b\d+[^\W\d]\b|\d{4}")


def _shape(text: str) -> str:
    if not text:
        return "empty"
    if "@" in text:
        return "address"
    return "number" if any(map(str.isdigit, text)) else "words"


def _name_shape(name: str) -> str:
    if _shape(name) != "words":
        return _shape(name)
    if "," in name:
        return "commas"
    return "words" if " " in name else "word"


def _usual(values: Iterable[Hashable]) -> Hashable | None:
    counts = Counter(values)
    value, times = counts.most_common(1)[0]
    return value if times > USUAL_SHARE * counts.total() else None


def _longest_run(rows: Sequence[ListRow]) -> list[ListRow]:
    """With no blank line in it. Where every row stands alone, all of them."""
    runs = groupby(enumerate(rows), lambda each: each[1].number - each[0])
    longest = max(([row for _, row in run] for _, run in runs), key=len)
    return longest if len(longest) > 1 else list(rows)


def _has_word(text: str, meaning: str) -> bool:
    return any((word,) in club_words("list", meaning) for word in words_of(text))


class UsualRow:
    """What a child's row looks like in one list."""

    def __init__(self, rows: Sequence[ListRow], columns: NameColumns, skip: int | None) -> None:
        """`skip` is a column in which children are expected to differ."""
        self._columns = columns
        plain = [row for row in rows if not self._like_a_title(row)]
        self._all_like_titles = not plain
        run = _longest_run(rows)
        body = [row for row in run if not self._like_a_title(row)] or run
        self._lines = range(run[0].number, run[-1].number + 1)
        self._count = len(rows)
        self._last = rows[-1]
        own = {skip, columns.nickname, *(column for part in columns.parts for column in part)}
        filled = {at for row in body for at, box in enumerate(row.boxes) if box} - own
        self._values = {at: Counter(row.box(at) for row in rows) for at in filled if at is not None}
        shapes = {at: _usual(_shape(row.box(at)) for row in body) for at in self._values}
        self._shapes = {at: shape for at, shape in shapes.items() if shape not in (None, "empty")}
        self._name_shapes = _usual(map(self._name_shape_of, body))

    def _name_shape_of(self, row: ListRow) -> tuple[str, ...]:
        pieces = self._columns.pieces(row)
        return tuple(map(_name_shape if len(pieces) == 1 else _shape, pieces[:2]))

    def _like_a_title(self, row: ListRow) -> bool:
        name = self._columns.name(row)
        return _has_word(name, "title") or bool(LIKE_A_TITLE.search(name))

    def _is_adult(self, row: ListRow) -> bool:
        """By a title such as Mrs, or by a role that most rows do not have."""
        roles = (
            row.box(at)
            for at, values in self._values.items()
            if 2 * values[row.box(at)] < self._count
        )
        name = words_of(self._columns.name(row))
        return not club_words("list", "no-pupil").isdisjoint(
            [name, name[:1], *map(words_of, roles)]
        )

    def _has_lone_value(self, row: ListRow) -> bool:
        """Such as one `Visitor` in a column that otherwise says `On roll`."""
        return self._count > FEWEST_ALIKE and any(
            len(values) == 2 and values[row.box(at)] == 1 and min(map(len, values)) > 1
            for at, values in self._values.items()
        )

    def is_headings(self, row: ListRow) -> bool:
        """Words stand above every column of numbers or addresses."""
        columns = [at for at, shape in self._shapes.items() if shape != "words"]
        return bool(columns) and all(_shape(row.box(at)) == "words" for at in columns)

    def likeness(self, row: ListRow) -> Likeness:
        name, name_shape = self._columns.name(row), self._name_shape_of(row)
        odd_name = self._name_shapes is not None and name_shape != self._name_shapes
        unlike = sum(_shape(row.box(at)) != shape for at, shape in self._shapes.items())
        apart = row.number not in self._lines
        borne_out = bool(self._shapes) and not (unlike or odd_name or apart)
        like_a_title = self._like_a_title(row) and not self._all_like_titles
        is_count = row is self._last and name == str(self._count - 1)
        is_sum = odd_name and {*name_shape} == {"words", "number"} and not self._shapes
        is_heading = words_of(name) in club_words("columns", "whole")
        if not name or is_count or is_sum or is_heading or self._is_adult(row):
            return "no-child"
        if (like_a_title and not borne_out) or (odd_name and unlike):
            return "no-child"
        mostly_unlike = 2 * unlike > len(self._shapes)
        stands_alone = apart and (row is self._last or mostly_unlike)
        if like_a_title or odd_name or mostly_unlike or stands_alone or self._has_lone_value(row):
            return "odd"
        return "child"
