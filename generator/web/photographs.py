"""Photographs and scans. Each is read once, and the page keeps what was found in its place."""

import json
from importlib import import_module
from typing import TYPE_CHECKING

from generator.base.files import File
from generator.jobs.options import Options
from generator.jobs.records import RecordReader
from generator.scanning import formats
from generator.web.calls import call

if TYPE_CHECKING:
    from generator.scanning.pixels import Grey

CODE_FINDER = "qr_codes"
"""The module that engine/codes.ts puts in zxing-cpp's place."""


@call
def is_unread(start: bytes) -> bool:
    """Whether a file that starts so is a picture that `scan` has not yet replaced."""
    return formats.is_picture(start) and not formats.is_kept(start)


@call
def warm_up() -> None:
    """Installs and imports what the first picture will need."""
    import_module(CODE_FINDER)
    import_module("generator.scanning.stack")


@call
def scan(data: bytes) -> bytes:
    """A small file that is checked just as the picture would be."""
    from generator.scanning.kept import kept

    finder = import_module(CODE_FINDER)

    def detect(picture: "Grey") -> list[tuple[bytes, list[list[float]]]]:
        found = json.loads(finder.detect(picture.ravel(), *picture.shape[::-1]))
        return [(bytes(content), corners) for content, corners in found]

    return kept(RecordReader(Options()).scanned(File("", data), detect))
