"""A Word document's lines, as a person sees them.

Page headers and footers come first, text boxes are read once, and lists have their numbers. What
is deleted, struck out or hidden is left out, and so is the prompt of a form's empty field.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from xml.etree.ElementTree import Element

from generator.records.formats.boxes import row_text
from generator.records.formats.package import Package, is_on
from generator.records.formats.text import visible
from generator.records.record import Aside, Line, Place

MARKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "-"}
NOTES = ("comments", "footnotes", "endnotes")
DEEPEST_STYLE = 10
UNSEEN = ("strike", "dstrike", "vanish")
# A fallback is a second copy of a text box, for older programs.
SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"}


def _value(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else found.get("val")


def _chosen(field: Element) -> str:
    """What an old form's tick box or drop-down list shows."""
    if (box := field.find("checkBox")) is not None:
        ticked = box.find("checked")
        return "☒" if is_on(box.find("default") if ticked is None else ticked) else "☐"
    choices = [choice.get("val", "") for choice in field.findall("ddList/listEntry")]
    chosen = int(_value(field, "ddList/result") or _value(field, "ddList/default") or 0)
    return "".join(choices[chosen : chosen + 1])


class _Document:
    def __init__(self, package: Package, links: dict[str, str]) -> None:
        self.styles = {
            s.get("styleId"): s for s in package.tree(links.get("styles")).findall("style")
        }
        numbering = package.tree(links.get("numbering"))
        kinds = {kind.get("abstractNumId"): kind for kind in numbering.findall("abstractNum")}
        self.first_numbers = {
            each.get("numId"): int(
                _value(each, "lvlOverride/startOverride") or _value(kind, "lvl/start") or 1
            )
            for each in numbering.findall("num")
            if (kind := kinds.get(_value(each, "abstractNumId"))) is not None
            and _value(kind, "lvl/numFmt") == "decimal"
        }
        self.counts: Counter[str | None] = Counter()

    def _setting(self, element: Element, style: str | None, path: str) -> Element | None:
        """The element's own, or else that of its style or the styles behind that."""
        for _ in range(DEEPEST_STYLE):
            found = element.find(path)
            if found is not None or not style or style not in self.styles:
                return found
            element = self.styles[style]
            style = _value(element, "basedOn")
        return None

    def _is_unseen(self, element: Element, paragraph_style: str | None) -> bool:
        if element.tag == "r":
            styles = (_value(element, "rPr/rStyle"), paragraph_style)
            return any(
                is_on(self._setting(element, style, f"rPr/{name}"))
                for name in UNSEEN
                for style in styles
            )
        prompt = element.tag == "sdt" and is_on(element.find("sdtPr/showingPlcHdr"))
        return prompt or element.tag in SKIPPED or element.find("trPr/del") is not None

    def _inline(self, element: Element, style: str | None, boxes: list[Element]) -> Iterator[str]:
        for child in element:
            if child.tag == "txbxContent":
                boxes.append(child)
            elif child.tag == "t":
                yield child.text or ""
            elif child.tag == "ffData":
                yield _chosen(child)
            elif not self._is_unseen(child, style):
                yield MARKS.get(child.tag, "")
                yield from self._inline(child, style, boxes)

    def _paragraph(self, paragraph: Element) -> Iterator[str]:
        style, boxes = _value(paragraph, "pPr/pStyle"), list[Element]()
        text = visible("".join(self._inline(paragraph, style, boxes)))
        listed = self._setting(paragraph, style, "pPr/numPr/numId")
        key = None if listed is None else listed.get("val")
        if key and key in self.first_numbers and _value(paragraph, "pPr/numPr/ilvl") in (None, "0"):
            number = self.first_numbers[key] + self.counts[key]
            self.counts[key] += 1
            text = text if re.match(r"\s*\d+[.)]", text) else f"{number}. {text}"
        yield from text.split("\n")
        for box in boxes:
            yield from self.texts(box)

    def texts(self, element: Element) -> Iterator[str]:
        if self._is_unseen(element, None):
            return
        if element.tag == "p":
            yield from self._paragraph(element)
        elif element.tag == "tr" and element.find(".//tbl") is None:
            boxes = [list(self.texts(box)) for box in element.iter("tc")]
            # A whole column of moves is often typed into one box.
            stacked = sum(len(box) > 1 for box in boxes) > 1 or len(boxes) == 1
            rows = zip_longest(*boxes, fillvalue="") if stacked else [map(" ".join, boxes)]
            yield from map(row_text, rows)
        else:
            for child in element:
                yield from self.texts(child)


def word_lines(package: Package, main: str) -> list[Line]:
    links, body = package.links(main), package.tree(main)
    document = _Document(package, links)
    used = {
        "default": True,
        "even": is_on(package.tree(links.get("settings")).find("evenAndOddHeaders")),
    }
    margins = [
        package.tree(links.get(link.get("id", "")))
        for section in body.iter("sectPr")
        for link in section
        if link.tag in ("headerReference", "footerReference")
        and used.get(link.get("type", "default"), is_on(section.find("titlePg")))
    ]
    # A page's number alone would be taken for a row's.
    around = (text for margin in margins for text in document.texts(margin))
    above = dict.fromkeys(text for text in around if re.search(r"[^\W\d]|\d ?[-:] ?\d", text))
    return list(enumerate([*above, *document.texts(body)], start=1))


def word_notes(package: Package, main: str) -> tuple[Aside, ...]:
    """Comments, footnotes and endnotes."""
    links = package.links(main)
    parts = [package.tree(links[kind]) for kind in NOTES if kind in links]
    document = _Document(package, links) if parts else None
    texts = (text.strip() for part in parts if document for text in document.texts(part))
    return tuple(Aside(text, Place()) for text in texts if text)
