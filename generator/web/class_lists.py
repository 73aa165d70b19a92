"""Class lists, which the teacher sees and corrects before they are used."""

from collections.abc import Sequence
from typing import TypedDict

from generator.base.errors import gathering_warnings
from generator.base.files import File
from generator.club.class_list import Child, as_class, read_class
from generator.club.odd_rows import Likeness
from generator.web.calls import call


class ShownColumn(TypedDict):
    letter: str
    label: str


class ShownRow(TypedDict):
    line: int
    text: str
    child: Child
    likeness: Likeness


class ShownList(TypedDict):
    columns: list[ShownColumn]
    used: list[str]
    rows: list[ShownRow]
    warnings: list[str]


class Confirmed(TypedDict):
    children: list[Child]
    warnings: list[str]


@call
def read(name: str, data: bytes, columns: Sequence[str]) -> ShownList:
    listed = read_class(File(name, data), columns)
    return {
        "columns": [
            {"letter": each.letter, "label": each.heading or each.example}
            for each in listed.columns
        ],
        "used": [each.letter for each in listed.used],
        "rows": [
            {"line": row.line, "text": row.text, "child": row.child, "likeness": row.likeness}
            for row in (*listed.titles, *listed.candidates)
        ],
        "warnings": list(map(str, listed.remarks)),
    }


@call
def confirm(children: Sequence[Child]) -> Confirmed:
    with gathering_warnings() as warnings:
        return {"children": as_class(children), "warnings": list(map(str, warnings))}
