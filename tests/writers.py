"""Rows of boxes as the files that office programs save."""

import io

import docx
import openpyxl
import xlwt
from odf import opendocument, table, text


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Table {number}")
        for row in rows:
            sheet.append(row)
    return book


def as_xlsx(*sheets):
    return saved(workbook(*sheets))


def as_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("One")
    for number, row in enumerate(rows):
        for place, value in enumerate(row):
            sheet.write(number, place, value)
    return saved(book)


def as_ods(rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="One")
    for row in rows:
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(box := table.TableCell(valuetype="string"))
            box.addElement(text.P(text=str(value)))
    book.spreadsheet.addElement(sheet)
    return saved(book)


def as_docx(rows):
    document = docx.Document()
    grid = document.add_table(len(rows), max(map(len, rows)))
    for line, row in zip(grid.rows, rows, strict=True):
        for box, value in zip(line.cells, row, strict=False):
            box.text = str(value)
    return saved(document)
