"""An Excel workbook's visible sheets."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from generator.records.formats.boxes import NO_VALUE, Worksheet
from generator.records.formats.package import Package, is_on

BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
DAY_ZERO = datetime(1899, 12, 30)
ESCAPE = re.compile("_x([0-9A-Ca-cEFef][0-9A-Fa-f]{3}|[Dd][0-7][0-9A-Fa-f]{2})_")
MARGIN_CODE = re.compile(r'&(?:"[^"]*"|\d+|K\w{6}|[A-Z])')
YES = ("1", "true")


def number_text(value: float, *, is_a_date: bool) -> str:
    if not is_a_date:
        return f"{value:.0f}" if value.is_integer() else str(value)
    try:
        moment = DAY_ZERO + timedelta(seconds=round(value * 86_400))
    except (OverflowError, ValueError):
        return NO_VALUE
    return f"{moment:%H:%M:%S}" if 0 <= value < 1 else moment.date().isoformat()


def _unescaped(text: str) -> str:
    """A character that XML cannot hold is written as `_x000D_` is."""
    return ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def _text(rich: Element, *, struck: bool = False) -> str:
    """`struck` is the box's own font. A run that has a font overrides it."""

    def is_struck(run: Element) -> bool:
        return struck if run.find("rPr") is None else is_on(run.find("rPr/strike"))

    runs = (run for run in (rich, *rich.findall("r")) if not is_struck(run))
    return _unescaped("".join(run.findtext("t") or "" for run in runs))


class _Workbook:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.package = package
        self.strings = list(package.tree(links.get("sharedStrings")))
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
        if kind == "inlineStr" or (kind == "s" and value):
            texts = [self.strings[int(value)]] if kind == "s" and value else box.findall("is")
            return "".join(_text(rich, struck=style in self.struck) for rich in texts)
        if style in self.struck:
            return ""
        if not value:
            # A formula that gives an empty text is marked as one that gives text.
            return NO_VALUE if kind == "e" or (box.find("f") is not None and kind != "str") else ""
        if kind == "n":
            return number_text(float(value), is_a_date=style in self.dates)
        return {"e": NO_VALUE, "b": str(value == "1")}.get(kind, _unescaped(value))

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
            elif event == "end" and element.tag.endswith(("Header", "Footer")):
                sheet.add_note(MARGIN_CODE.sub(" ", _unescaped(element.text or "")))
        self._add_notes(sheet, self.package.links(part))
        return sheet

    def _add_notes(self, sheet: Worksheet, links: dict[str, str]) -> None:
        for note in self.package.tree(links.get("comments")).iter("comment"):
            address = note.get("ref", "A1").partition(":")[0]
            row = int(re.sub(r"\D", "", address) or 1)
            sheet.add_note("".join(map(_text, note.findall("text"))), row, _column(address))
        for shape in self.package.tree(links.get("drawing")):
            row, box = (int(shape.findtext(f"from/{axis}") or 0) for axis in ("row", "col"))
            for paragraph in shape.iter("p"):
                sheet.add_note("".join(run.text or "" for run in paragraph.iter("t")), row + 1, box)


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
