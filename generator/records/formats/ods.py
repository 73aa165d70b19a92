"""An OpenDocument spreadsheet's visible sheets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.records.formats.boxes import NO_VALUE, Worksheet
from generator.records.formats.package import Package
from generator.records.formats.xlsx import number_text

SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
HIDDEN = ("collapse", "filter")
WIDEST = 16_384


class _Styles:
    def __init__(self) -> None:
        self.struck: dict[str | None, bool] = {}
        """For each style that says either way."""
        self.hidden: set[str | None] = set()

    def add(self, style: Element) -> None:
        name, parent = style.get("name", ""), style.get("parent-style-name")
        if parent in self.struck:
            self.struck[name] = self.struck[parent]
        for line in filter(None, (each.get("text-line-through-style") for each in style)):
            self.struck[name] = line != "none"
        if any(each.get("display") == "false" for each in style.findall("table-properties")):
            self.hidden.add(name)

    def text(self, element: Element, struck: bool = False) -> str:
        """`struck` holds for what is around it, and its own style may override that."""
        struck = self.struck.get(element.get("style-name"), struck)
        pieces = [] if struck else [element.text or ""]
        for child in element:
            pieces.append(SPACES.get(child.tag) or self.text(child, struck))
            pieces.append("" if struck else child.tail or "")
        return "".join(pieces)

    def notes(self, holder: Element) -> str:
        """The text of the notes and drawings that hang on a box, or float over a sheet."""
        floating = (child for child in holder if child.tag != "p")
        return "\n".join(self.text(each) for child in floating for each in child.iter("p"))

    def value(self, box: Element) -> str:
        kind, struck = box.get("value-type"), self.struck.get(box.get("style-name"), False)
        shown = "\n".join(self.text(paragraph, struck) for paragraph in box.findall("p"))
        if struck:
            return shown.strip()
        if kind == "error" or (box.get("formula") and kind is None and box.find("p") is None):
            return NO_VALUE
        if kind == "float":
            return number_text(float(box.get("value", "nan")), is_a_date=False)
        if kind == "time":
            return shown if ":" in shown else NO_VALUE
        return (
            box.get("date-value", "")[:10]
            if kind == "date"
            else shown or box.get("string-value", "")
        )

    def boxes(self, row: Element) -> tuple[dict[int, str], dict[int, str]]:
        """Their values, and their notes."""
        boxes: dict[int, str] = {}
        notes = {}
        column = 0
        for box in row:
            end = column + int(box.get("number-columns-repeated", 1))
            if box.tag == "table-cell" and (value := self.value(box)):
                boxes |= dict.fromkeys(range(column, min(end, WIDEST)), value)
            if note := self.notes(box):
                notes[min(column, WIDEST)] = note
            column = end
        return boxes, notes


def ods_sheets(package: Package) -> Iterator[Worksheet]:
    styles, sheet = _Styles(), Worksheet("")
    for style in package.tree("styles.xml").iter("style"):
        styles.add(style)
    row = column = 0
    shown = True
    for event, element in package.events("content.xml"):
        match event, element.tag:
            case "end", "style":
                styles.add(element)
            case "start", "table":
                sheet, row, column = Worksheet(element.get("name", "")), 0, 0
                shown = element.get("style-name") not in styles.hidden
            case "end", "table-column":
                first, column = column, column + int(element.get("number-columns-repeated", 1))
                if element.get("visibility") in HIDDEN:
                    sheet.hidden_columns.append(range(first, column))
            case "end", "table-row":
                first, row = row, row + int(element.get("number-rows-repeated", 1))
                boxes, notes = styles.boxes(element) if shown else ({}, {})
                for box, note in notes.items():
                    sheet.add_note(note, first + 1, box)
                sheet.expect(len(boxes) * (row - first))
                for number in range(first, row) if boxes else ():
                    sheet.add_row(number + 1, boxes, hidden=element.get("visibility") in HIDDEN)
                element.clear()
            case "end", "shapes":
                sheet.add_note(styles.notes(element))
            case "end", "table" if shown:
                yield sheet
