"""Rows as files that Excel opens correctly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# What Excel would take for a formula, or turn into a number or a date: =A1, 1-0, 007, May 5.
NOT_TEXT_TO_EXCEL = re.compile(
    r"\s*(?:[=+\-@＝＋－＠].*|[\d\s.,:/%½–-]*\d[\d\s.,:/%½–-]*(?:e\d+|[ap]m)?|true|false"
    r"|[\d\s./-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d[\d\s,./-]*"
    r"|\d+[\s./-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)",
    re.I | re.S,
)


def to_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With a byte-order mark, without which Excel misreads every accent."""

    def safe(box: str) -> str:
        text = CONTROLS.sub(" ", box)
        return f"'{text}" if NOT_TEXT_TO_EXCEL.fullmatch(text) else text

    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [safe(box) if isinstance(box, str) else box for box in row] for row in rows
    )
    return buffer.getvalue().encode("utf-8-sig", errors="replace")


def to_xlsx(rows: Sequence[Sequence[str | int]], title: str) -> bytes:
    """A form to type into. Every box is text, so that `5-3` cannot become a date."""
    import xlsxwriter

    buffer = io.BytesIO()
    width = max(map(len, rows))
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": title, "created": datetime(2000, 1, 1)})
        sheet = workbook.add_worksheet("Game 1")
        text = workbook.add_format({"num_format": "@"})
        bold = workbook.add_format(
            {"num_format": "@", "bold": True, "align": "left", "bg_color": "#E6F3F4"}
        )
        sheet.set_column(0, width - 1, 14, text)
        for number, row in enumerate(rows):
            for place, box in enumerate(row):
                heading = place == 0 or len(row) == width
                write = sheet.write_string if isinstance(box, str) else sheet.write_number
                write(number, place, box, bold if heading else text)
    return buffer.getvalue()
