"""The visible sheets of a workbook in Excel's older, binary format."""

import io
from collections.abc import Iterator

import xlrd

from generator.records.formats.boxes import NO_VALUE, Worksheet
from generator.records.formats.xlsx import number_text


def _value(book: xlrd.Book, box: xlrd.sheet.Cell) -> str:
    if book.font_list[book.xf_list[box.xf_index].font_index].struck_out:
        return ""
    if box.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return number_text(float(box.value), is_a_date=box.ctype == xlrd.XL_CELL_DATE)
    return NO_VALUE if box.ctype == xlrd.XL_CELL_ERROR else str(box.value)


def xls_sheets(data: bytes) -> Iterator[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for tab in book.sheets():
        if tab.visibility:
            continue
        sheet = Worksheet(tab.name)
        sheet.hidden_columns = [
            range(at, at + 1) for at, info in tab.colinfo_map.items() if info.hidden
        ]
        for row in range(tab.nrows):
            values = enumerate(_value(book, box) for box in tab.row(row))
            hidden = row in tab.rowinfo_map and bool(tab.rowinfo_map[row].hidden)
            sheet.add_row(row + 1, {at: value for at, value in values if value}, hidden=hidden)
        yield sheet
