"""An Excel workbook's visible sheets."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from generator.records.formats.boxes import NO_VALUE, Worksheet
from generator.records.formats.package import Package, is_on

BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
DAY_ZERO = datetime(1899, 12, 30)
YES = ("1", "true")


def number_text(value: float, *, is_a_date: bool) -> str:
    if not is_a_date:
        return f"{value:.0f}" if value.is_integer() else str(value)
    try:
        moment = DAY_ZERO + timedelta(seconds=round(value * 86_400))
    except (OverflowError, ValueError):
        return NO_VALUE
    return f"{moment:%H:%M:%S}" if 0 <= value < 1 else moment.date().isoformat()


def _text(rich: Element) -> str:
    runs = (run for run in rich.findall("r") if not is_on(run.find("rPr/strike")))
    return "".join(holder.findtext("t") or "" for holder in (rich, *runs))


class _Workbook:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.package = package
        self.strings = [_text(item) for item in package.tree(links.get("sharedStrings"))]
        styles = package.tree(links.get("styles"))
        fonts = styles.findall("fonts/font")
        struck = {str(at) for at, font in enumerate(fonts) if is_on(font.find("strike"))}
        dates = {str(number) for number in BUILT_IN_DATES} | {
            form.get("numFmtId")
            for form in styles.findall("numFmts/numFmt")
            if re.search(
                "[dmyhs]",
                re.sub(r'"[^"]*"|\[[^]]{3,}\]|\\.', "", form.get("formatCode", "").lower()),
            )
        }
        forms = {str(at): form for at, form in enumerate(styles.findall("cellXfs/xf"))}
        self.struck = {at for at, form in forms.items() if form.get("fontId") in struck}
        self.dates = {at for at, form in forms.items() if form.get("numFmtId") in dates}

    def _value(self, box: Element) -> str:
        kind, style, value = box.get("t", "n"), box.get("s", "0"), box.findtext("v")
        if style in self.struck:
            return ""
        if kind == "inlineStr":
            return "".join(map(_text, box.findall("is")))
        if not value:
            # A formula that gives an empty text is marked as one that gives text.
            return NO_VALUE if kind == "e" or (box.find("f") is not None and kind != "str") else ""
        if kind == "n":
            return number_text(float(value), is_a_date=style in self.dates)
        if kind == "s":
            return self.strings[int(value)]
        return {"e": NO_VALUE, "b": str(value == "1")}.get(kind, value)

    def sheet(self, name: str, part: str) -> Worksheet:
        sheet, number = Worksheet(name), 0
        for event, element in self.package.events(part):
            if event == "end" and element.tag == "col" and element.get("hidden") in YES:
                first, last = (int(element.get(end, 0)) for end in ("min", "max"))
                sheet.hidden_columns.append(range(first - 1, last))
            elif event == "end" and element.tag == "row":
                number, boxes, column = int(element.get("r", number + 1)), {}, -1
                for box in element.findall("c"):
                    column = _column(box.get("r", "")) if box.get("r") else column + 1
                    if value := self._value(box):
                        boxes[column] = value
                sheet.add_row(number, boxes, hidden=element.get("hidden") in YES)
                element.clear()
        return sheet


def _column(address: str) -> int:
    column = 0
    for letter in address.upper().rstrip("0123456789")[:3]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return max(0, column - 1)


def xlsx_sheets(package: Package, main: str) -> Iterator[Worksheet]:
    links = package.links(main)
    workbook = _Workbook(package, links)
    for tab in package.tree(main).findall("sheets/sheet"):
        if tab.get("state", "visible") == "visible":
            yield workbook.sheet(tab.get("name", ""), links[tab.attrib["id"]])
