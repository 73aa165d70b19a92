"""CSV and TSV text → lines, with a tab between the boxes of a row."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.records.formats.boxes import row_lines, row_text
from generator.records.record import Line

DELIMITERS = "\t;,|"


def _delimiter(head: list[Line]) -> str:
    unquoted = re.sub('"[^"]*"', "", "\n".join(text for _, text in head)).split("\n")
    return max(DELIMITERS, key=lambda mark: sum(mark in text for text in unquoted))


def csv_lines(lines: Iterator[Line]) -> Iterator[Line]:
    head = list(islice(lines, 200))
    declared = re.fullmatch(r'"?sep=(.)"?\W*', head[0][1], re.I) if head else None
    if declared:
        head[0] = (1, "")
    mark = declared[1] if declared and declared[1] in DELIMITERS else _delimiter(head)
    texts = (f"{text}\n" for _, text in chain(head, lines))
    swallowed_row = re.compile(rf"\n(?:\d+\.?|\w+){re.escape(mark)}(?! )")
    number = 0
    try:
        for number, boxes in enumerate(
            csv.reader(texts, delimiter=mark, skipinitialspace=True), start=1
        ):
            # An unclosed quote swallows the rows below it, so each gets a line of its own again.
            if any("\n" in box and swallowed_row.search(box) for box in boxes):
                rows = mark.join(boxes).split("\n")
                yield from ((number, row_text(row.split(mark))) for row in rows)
            else:
                yield from row_lines(number, boxes)
    except csv.Error:
        raise BoardpressError(Message("broken-table", row=number + 1)) from None
