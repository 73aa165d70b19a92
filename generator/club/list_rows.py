"""A class list's file as numbered rows of boxes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError
from generator.base.files import File, decoded
from generator.base.messages import Message
from generator.club.names import words_of
from generator.records.formats.boxes import row_text
from generator.records.formats.delimited import csv_lines
from generator.records.formats.sheets import sheets
from generator.records.record import Finding, Line

MOST_ROWS = 2 * limits.STUDENTS
BULLET = re.compile(r"^(\d+[.):]?\s+|\d+[.)]|[-–•*]\s*)(?=[^\W\d])")
ADDRESS = re.compile(r"<[^<>@]*@[^<>]*>")
WEB_TABLE = re.compile(rb"\A[^\w<]*<.*?<table\b", re.IGNORECASE | re.DOTALL)
SURNAME_FIRST = re.compile(r'[^,;"\t\d]{2,}, [^,;"\t\d@]{2,}')


class ListRow(NamedTuple):
    number: int
    boxes: list[str]

    def box(self, column: int) -> str:
        """Without a bullet in front or a mail address in brackets."""
        text = self.boxes[column] if column < len(self.boxes) else ""
        return BULLET.sub("", " ".join(ADDRESS.sub("", text).split()))

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.boxes))


class ListTab(NamedTuple):
    name: str
    rows: list[ListRow]
    split: list[ListRow]
    """The rows if commas divide columns. In plain text only headings can show that they do."""
    findings: Sequence[Finding]


def too_long() -> BoardpressError:
    megabytes = limits.CLASS_LIST_BYTES // limits.MEGABYTE
    return BoardpressError(Message("list-too-long", most=limits.STUDENTS, megabytes=megabytes))


def list_tabs(file: File) -> Iterator[ListTab]:
    """Those that have anything on them."""
    if len(file.data) > limits.CLASS_LIST_BYTES:
        raise too_long()
    if WEB_TABLE.search(file.data):
        yield from _web_tables(file)
        return
    as_text = file._replace(name="list.txt")
    if file.name.lower().endswith(".csv") and _is_surname_first(as_text):
        file = as_text
    for tab in sheets(file):
        if lines := _filled(tab.lines):
            split = lines if tab.tabular else _split(lines)
            yield ListTab(tab.name, _rows(lines), _rows(split), tab.findings)


def _web_tables(file: File) -> Iterator[ListTab]:
    """Some school systems export a web page under a spreadsheet's name."""
    from bs4 import BeautifulSoup

    page = BeautifulSoup(decoded(file.data).text, "html.parser")
    boxes = (row.find_all(["th", "td"], recursive=False) for row in page.find_all("tr"))
    texts = (row_text(box.get_text(" ") for box in row) for row in boxes)
    if rows := _rows(_filled(enumerate(texts, start=1))):
        yield ListTab("", rows, rows, ())


def _split(lines: list[Line]) -> list[Line]:
    """Blank lines are gone, so each row takes its number from the line that it came from."""
    return [(lines[row - 1][0], text) for row, text in csv_lines(iter(lines))]


def _is_surname_first(file: File) -> bool:
    """A program puts no space after a comma that divides columns, but a name has one."""
    lines = [text for tab in sheets(file) for _, text in _filled(tab.lines)]
    return 2 * sum(bool(SURNAME_FIRST.fullmatch(text)) for text in lines) > len(lines)


def _filled(lines: Iterable[Line]) -> list[Line]:
    found = list(islice((line for line in lines if words_of(line[1][:1000])), MOST_ROWS + 1))
    if len(found) > MOST_ROWS:
        raise too_long()
    return found


def _rows(lines: Iterable[Line]) -> list[ListRow]:
    return [ListRow(number, text.split("\t")) for number, text in lines]
