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
        self.struck: set[str | None] = set()
        self.hidden: set[str | None] = set()

    def add(self, style: Element) -> None:
        through = (each.get("text-line-through-style", "none") for each in style)
        if any(line != "none" for line in through) or style.get("parent-style-name") in self.struck:
            self.struck.add(style.get("name", ""))
        if any(each.get("display") == "false" for each in style.findall("table-properties")):
            self.hidden.add(style.get("name", ""))

    def text(self, element: Element) -> str:
        if element.get("style-name") in self.struck:
            return ""
        inner = (SPACES.get(child.tag, self.text(child)) + (child.tail or "") for child in element)
        return (element.text or "") + "".join(inner)

    def value(self, box: Element) -> str:
        kind, shown = box.get("value-type"), "\n".join(map(self.text, box.findall("p")))
        if box.get("style-name") in self.struck:
            return ""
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

    def boxes(self, row: Element) -> dict[int, str]:
        boxes: dict[int, str] = {}
        column = 0
        for box in row:
            end = column + int(box.get("number-columns-repeated", 1))
            if box.tag == "table-cell" and (value := self.value(box)):
                boxes |= dict.fromkeys(range(column, min(end, WIDEST)), value)
            column = end
        return boxes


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
                boxes = styles.boxes(element) if shown else {}
                sheet.expect(len(boxes) * (row - first))
                for number in range(first, row) if boxes else ():
                    sheet.add_row(number + 1, boxes, hidden=element.get("visibility") in HIDDEN)
                element.clear()
            case "end", "table" if shown:
                yield sheet
