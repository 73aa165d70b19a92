"""Photographs and scans. The page has each file's pixels read once, and keeps what was found."""

import json
import pickle
from base64 import b64encode
from importlib import import_module
from typing import TYPE_CHECKING

from generator.base.files import File
from generator.jobs.options import Options
from generator.jobs.records import RecordReader
from generator.records.ink import InkRecord
from generator.records.referee.verdict import Verdict
from generator.scanning import formats
from generator.scanning.formats import Scanned

if TYPE_CHECKING:
    from generator.scanning.pixels import Grey

CODE_FINDER = "qr_codes"
"""The module that engine/codes.ts puts in zxing-cpp's place."""


def is_picture(start: bytes) -> bool:
    return formats.is_picture(start)


def warm_up() -> None:
    """Installs and imports what the first picture will need."""
    import_module(CODE_FINDER)
    import_module("generator.scanning.stack")


def scan(data: bytes) -> bytes:
    """Only for `scanned`, within the same visit: it is never stored, and never a user's file."""
    finder = import_module(CODE_FINDER)

    def detect(picture: "Grey") -> list[tuple[bytes, list[list[float]]]]:
        found = json.loads(finder.detect(picture.ravel(), *picture.shape[::-1]))
        return [(bytes(content), corners) for content, corners in found]

    return pickle.dumps(list(RecordReader(Options()).scanned(File("", data), detect).pages))


def scanned(name: str, pages: bytes) -> Scanned:
    return Scanned(name, pickle.loads(pages))


def cut_outs(verdict: Verdict) -> dict[str, object]:
    """The hand-written names, and the boxes of each move that is in question."""
    record = verdict.record
    if not isinstance(record, InkRecord):
        return {"name_pictures": {}, "pictures": {}}
    plies = {finding.ply for finding in verdict.findings}
    return {
        "name_pictures": {side.key: _address(png) for side, png in record.name_pictures.items()},
        "pictures": {n + 1: _address(png) for n, png in record.pictures.items() if n + 1 in plies},
    }


def _address(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"
