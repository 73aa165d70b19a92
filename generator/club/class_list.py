"""Reading a class list as schools export it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError, warn
from generator.base.files import File
from generator.base.messages import Message
from generator.club.names import club_words, words_of
from generator.records.formats.boxes import NO_VALUE
from generator.records.formats.delimited import csv_lines
from generator.records.formats.sheets import Tab, sheets
from generator.records.record import Line, shortened

LONGEST_NAME, MOST_TITLE_ROWS = 100, 30
BULLET = re.compile(r"^(\d+[.):]?\s+|\d+[.)]|[-–•*]\s*)(?=[^\W\d])")
LIKE_A_TITLE = re.compile(r"^# |:|\b\d+[^\W\d]\b|\d{4}")
CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z][a-z]{3})")
ADDRESS = re.compile(r"<[^<>@]*@[^<>]*>")
NOT_IN_A_NAME = re.compile(r"[\d@]")


class Row(NamedTuple):
    number: int
    boxes: list[str]

    def text(self, columns: Sequence[int] | None = None) -> str:
        boxes = self.boxes if columns is None else [b for n in columns for b in self.boxes[n:][:1]]
        return BULLET.sub("", " ".join(ADDRESS.sub("", " ".join(boxes)).split()))


def read_class_list(file: File) -> list[str]:
    """The names in the list's order. No two are alike."""
    try:
        return _told_apart(_names_in(file))
    except BoardpressError as error:
        raise BoardpressError(Message("in-file", file=file.name, problem=error.message)) from None


def _too_long() -> BoardpressError:
    megabytes = limits.CLASS_LIST_BYTES // limits.MEGABYTE
    return BoardpressError(Message("list-too-long", most=limits.STUDENTS, megabytes=megabytes))


def _names_in(file: File) -> list[str]:
    if len(file.data) > limits.CLASS_LIST_BYTES:
        raise _too_long()
    headings = _Headings()
    filled = [(sheet, rows) for sheet in sheets(file) if (rows := _rows_of(sheet, headings))]
    if not filled:
        raise BoardpressError(Message("list-without-names"))
    sheet, rows = max(filled, key=lambda each: headings.find(each[1]) is not None)
    if len(filled) > 1:
        warn(Message("list-other-sheets", file=file.name, sheet=shortened(sheet.name)))
    if any(finding.rule == "encoding" for finding in sheet.findings):
        warn(Message("list-encoding", file=file.name))
    if heading := headings.find(rows):
        columns = headings.columns(heading)
        # A long export repeats its headings on every page.
        below = [row for row in rows[rows.index(heading) :] if row.boxes != heading.boxes]
        below = _in_one_block(below, heading, columns)
        rows = _without_titles([row for row in below if row.text(columns)], file, columns)
    else:
        rows = _without_titles(rows, file, None)
        columns = _name_columns(rows)
    names = [name for row in rows if (name := _name(row, columns))]
    if len(names) < 2:
        raise BoardpressError(Message("list-without-names"))
    if len(names) > limits.STUDENTS:
        raise _too_long()
    return names


def _rows(lines: Sequence[Line]) -> list[Row]:
    return [Row(number, text.split("\t")) for number, text in lines]


def _rows_of(sheet: Tab, headings: "_Headings") -> list[Row]:
    most = 2 * limits.STUDENTS
    lines = list(islice((line for line in sheet.lines if words_of(line[1][:1000])), most + 1))
    if len(lines) > most:
        raise _too_long()
    if sheet.tabular:
        return _rows(lines)
    # In plain text a comma may be part of a name, unless there are headings to show columns.
    split = _rows(list(csv_lines(iter(lines))))
    heading = headings.find(split)
    return split if heading and len(heading.boxes) > 1 else _rows(lines)


class _Headings:
    def __init__(self) -> None:
        self._padding = club_words("list", "padding")
        self._kinds = {
            words: kind
            for kind in ("whole", "first", "last")
            for words in club_words("columns", kind)
        }

    def columns(self, row: Row) -> list[int]:
        """The first name's and the last name's, or the one that has the whole name."""
        found: dict[str, int] = {}
        for column, box in enumerate(row.boxes):
            words = words_of(CAMEL_CASE.sub(" ", box))
            bare = tuple(word for word in words if (word,) not in self._padding)
            if kind := self._kinds.get(words) or self._kinds.get(bare):
                found.setdefault(kind, column)
        # Beside a surname `Name` is the first name, and beside a first name it is the surname.
        whole = found.get("whole")
        both = (found.get("first", whole), found.get("last", whole))
        return [column for column in dict.fromkeys(both) if column is not None]

    def find(self, rows: Sequence[Row]) -> Row | None:
        """A title such as `Pupils` may stand above the true headings, so the fullest row wins."""
        found = [row for row in rows[:MOST_TITLE_ROWS][::-1] if self.columns(row)]
        fullest = max(found, key=lambda row: (len(self.columns(row)), len(row.boxes)), default=None)
        return fullest and next(row for row in rows if row.boxes == fullest.boxes)


def _in_one_block(rows: list[Row], heading: Row, columns: list[int]) -> list[Row]:
    """A list may stand in blocks side by side, each under the same headings."""
    names = heading.text(columns)
    shifts = [
        n for n in range(len(heading.boxes)) if Row(0, heading.boxes[n:]).text(columns) == names
    ]
    return [row._replace(boxes=row.boxes[shift:]) for shift in shifts for row in rows]


def _without_titles(rows: list[Row], file: File, columns: list[int] | None) -> list[Row]:
    """Titles and totals stand out from the list, so what every row has makes no title."""
    title_words = club_words("list", "title")

    def like_a_title(row: Row) -> bool:
        text = row.text(columns)
        return any((word,) in title_words for word in words_of(text)) or bool(
            LIKE_A_TITLE.search(text) and sum(map(bool, row.boxes)) <= 2
        )

    titles = [row for row in rows if like_a_title(row)]
    if len(titles) == len(rows):
        return rows
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    if columns is None and gaps == [1] and len(rows) > 2 and rows[0] not in titles:
        titles.insert(0, rows[0])
    for row in titles:
        text = shortened(row.text())
        warn(Message("list-line-left-out", file=file.name, line=row.number, text=text))
    numbers = {row.number for row in titles}
    return [row for row in rows if row.number not in numbers]


def _name_columns(rows: Sequence[Row]) -> list[int]:
    """With no headings, those that are not numbers, addresses or a few codes over and over."""
    worded, likely = [], []
    for column in sorted({at for row in rows for at, box in enumerate(row.boxes) if box}):
        texts = [text for row in rows if (text := row.text([column]))]
        if any(letter.isalpha() for text in texts for letter in text):
            worded.append(column)
            plain = sum(len(text) > 1 and not NOT_IN_A_NAME.search(text) for text in texts)
            if 2 * plain > len(texts) and 3 * len({*texts}) > len(texts):
                likely.append(column)
    # Two columns of whole names may be two children to a row, or a child and a parent.
    whole = [c for c in likely if 2 * sum(" " in row.text([c]) for row in rows) > len(rows)]
    if len(likely) > 2 or len(whole) > 1:
        raise BoardpressError(Message("list-columns-unclear"))
    return likely or worded[:1]


def _name(row: Row, columns: Sequence[int]) -> str:
    name = row.text(columns).strip(" ,;")
    if len(name) > LONGEST_NAME:
        raise BoardpressError(Message("list-name-too-long", line=row.number, text=shortened(name)))
    if NO_VALUE in name:
        raise BoardpressError(Message("list-name-unreadable", line=row.number))
    return name if any(map(str.isalpha, name)) else ""


def _told_apart(names: Sequence[str]) -> list[str]:
    """Children who share a name get a number after it."""
    counts, told = Counter(map(words_of, names)), list(names)

    def numbered(name: str) -> Iterator[str]:
        return (free for n in count(1) if words_of(free := f"{name} ({n})") not in counts)

    for shared in (words for words, times in counts.items() if times > 1):
        places = [at for at, name in enumerate(names) if words_of(name) == shared]
        for at, name in zip(places, numbered(names[places[0]]), strict=False):
            told[at] = name
        given = [told[at] for at in places]
        warn(Message("list-namesakes", count=len(places), name=names[places[0]], names=given))
    return told
