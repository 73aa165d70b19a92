"""The visible sheets of a workbook in Excel's older, binary format."""

import io
from collections.abc import Iterator
from itertools import pairwise

import xlrd

from generator.records.formats.boxes import NO_VALUE, Worksheet
from generator.records.formats.xlsx import number_text


def _value(book: xlrd.Book, box: xlrd.sheet.Cell, runs: list[tuple[int, int]]) -> str:
    """`runs` has each place in a text where another font takes over from the box's own."""
    font = book.xf_list[box.xf_index].font_index
    if runs:
        spans = pairwise([(0, font), *runs, (len(box.value), font)])
        shown = ((a, b) for (a, own), (b, _) in spans if not book.font_list[own].struck_out)
        return "".join(box.value[start:end] for start, end in shown)
    if book.font_list[font].struck_out:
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
            values = (
                (at, _value(book, box, tab.rich_text_runlist_map.get((row, at), [])))
                for at, box in enumerate(tab.row(row))
            )
            hidden = row in tab.rowinfo_map and bool(tab.rowinfo_map[row].hidden)
            sheet.add_row(row + 1, {at: value for at, value in values if value}, hidden=hidden)
        for (row, box), note in tab.cell_note_map.items():
            sheet.add_note(note.text, row + 1, box)
        yield sheet
