"""Tables and Word documents → lines, with a tab between the boxes of a row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import Any

from generator import limits
from generator.errors import BoardpressError
from generator.messages import Message
from generator.records.formats.text import visible
from generator.records.record import Line

DELIMITERS = "\t;,|"
NO_VALUE = re.compile(
    rb'<c r="([A-Z])(\d{1,7})"(?:[^>]*t="e"|[^>]*><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>)'
)
STRUCK_OUT = "parent::w:moveFrom | w:rPr/w:strike[not(@w:val='0' or @w:val='false')]"
MOST_BOXES = 5_000_000


def _row(boxes: Iterable[object]) -> str:
    def text(box: object) -> str:
        whole = isinstance(box, float) and box.is_integer()
        # An apostrophe in front is how spreadsheets are told that a box is text.
        return " ".join(visible(f"{box:.0f}" if whole else str(box)).split()).removeprefix("'")

    return "\t".join(map(text, boxes)).rstrip("\t")


def csv_lines(lines: Iterator[Line]) -> Iterator[Line]:
    head = list(islice(lines, 200))
    declared = re.fullmatch(r'"?sep=(.)"?\W*', head[0][1], re.I) if head else None
    if declared:
        head[0] = (1, "")
    unquoted = [re.sub('"[^"]*"', "", text) for _, text in head]
    commonest = max(DELIMITERS, key=lambda mark: sum(mark in text for text in unquoted))
    rows = csv.reader(
        (f"{text}\n" for _, text in chain(head, lines)),
        delimiter=declared[1] if declared and declared[1] in DELIMITERS else commonest,
        skipinitialspace=True,
    )
    number = 0
    try:
        for number, boxes in enumerate(rows, start=1):
            # An unclosed quote swallows the rows below it, so each gets a line of its own again.
            if any(box.count("\n") > 2 for box in boxes):
                yield from ((number, text) for text in "\t".join(boxes).split("\n"))
            else:
                yield number, _row(boxes)
    except csv.Error:
        raise BoardpressError(Message("broken-table", row=number + 1)) from None


def package_kind(data: bytes) -> str:
    """`document` or `workbook`, for a zip file that is small enough to unpack."""
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            members = package.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise BoardpressError(Message("damaged")) from None
    if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise BoardpressError(Message("unpacks-too-large", most=most))
    return "document" if any(m.filename.startswith("word/") for m in members) else "workbook"


def _boxes_without_a_value(data: bytes, sheet: int) -> Iterator[tuple[int, int]]:
    """calamine gives an .xlsx error, or a formula that was never worked out, as an empty box."""
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            xml = package.read(f"xl/worksheets/sheet{sheet}.xml")
    except (zipfile.BadZipFile, KeyError):
        return
    for found in NO_VALUE.finditer(xml):
        yield int(found[2]) - 1, ord(found[1]) - ord("A")


def workbook_sheets(data: bytes) -> Iterator[tuple[str, list[Line]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for place, name in enumerate(workbook.sheet_names, start=1):
            sheet = workbook.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (0, 0)
            if (last_row + 1) * (last_column + 1) > MOST_BOXES:
                raise BoardpressError(Message("sheet-too-large", name=name))
            rows = sheet.to_python(skip_empty_area=False)
            for row, column in _boxes_without_a_value(data, place):
                if row < len(rows) and column < len(rows[row]):
                    rows[row][column] = "#N/A"
            yield name, [(number, _row(row)) for number, row in enumerate(rows, start=1)]
    except (CalamineError, OSError, ValueError, OverflowError):
        raise BoardpressError(Message("damaged")) from None


def document_lines(data: bytes) -> list[Line]:
    """The page header, then paragraphs and table rows, without what is deleted or struck out."""
    import docx
    from docx.oxml.ns import qn

    marks = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:noBreakHyphen"): "-", qn("w:sym"): "-"}

    def paragraph(element: Any) -> str:
        runs = (run for run in element.iter(qn("w:r")) if not run.xpath(STRUCK_OUT))
        parts = (part for run in runs for part in run)
        return "".join(
            (p.text or "") if p.tag == qn("w:t") else marks.get(p.tag, "") for p in parts
        )

    def texts(element: Any) -> Iterator[str]:
        if element.tag == qn("w:p"):
            yield from visible(paragraph(element)).split("\n")
        elif element.tag == qn("w:tr") and element.find(f".//{qn('w:tbl')}") is None:
            boxes = [list(texts(box)) for box in element.iter(qn("w:tc"))]
            # A whole column of moves is often typed into one box.
            stacked = sum(len(box) > 1 for box in boxes) > 1
            rows = zip_longest(*boxes, fillvalue="") if stacked else [map(" ".join, boxes)]
            yield from map(_row, rows)
        else:
            for child in element:
                yield from texts(child)

    try:
        document = docx.Document(io.BytesIO(data))
        above = [
            p.text for section in document.sections[:1] for p in section.header.paragraphs if p.text
        ]
    # The library passes on whatever its zip and XML readers raise.
    except Exception:
        raise BoardpressError(Message("damaged")) from None
    return list(enumerate([*above, *texts(document.element.body)], start=1))
