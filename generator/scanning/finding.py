"""Finding a score sheet's codes in a picture."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.base.errors import BoardpressError
from generator.base.messages import Message
from generator.drawing.shapes import Box
from generator.scanning.pixels import Floats, Grey, shrunk, softened
from generator.scanning.straightening import corners_of
from generator.score_sheet.codes import Code, read_code

Detector = Callable[[Grey], Iterable[tuple[bytes, Sequence[Sequence[float]]]]]
"""Gives each QR code's content, and its four corners in turn."""


class Found(NamedTuple):
    code: Code
    corners: Floats

    @property
    def side(self) -> float:
        """In pixels."""
        return float(np.linalg.norm(self.corners - np.roll(self.corners, 1, 0), axis=1).mean())


def detect_with_zxing(picture: Grey) -> list[tuple[bytes, list[tuple[int, int]]]]:
    import zxingcpp

    codes = []
    for code in zxingcpp.read_barcodes(
        picture, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    ):
        at = code.position
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        codes.append((code.bytes, [(corner.x, corner.y) for corner in corners]))
    return codes


def _sharpened(picture: Floats) -> Floats:
    return picture + 2.5 * (picture - softened(softened(picture)))


def _attempts(picture: Grey) -> Iterator[tuple[Grey | Floats, float]]:
    """The picture, then versions that suit blurred, grainy or small codes, with their scales."""
    yield picture, 1
    yield _sharpened(shrunk(picture, 2)), 0.5
    whole = picture.astype(np.float32)
    if max(picture.shape) < 2000:
        yield _sharpened(softened(whole.repeat(2, 0).repeat(2, 1))), 2
    else:
        yield _sharpened(softened(whole)), 1


def find_codes(picture: Grey, detect: Detector) -> list[Found]:
    found: dict[int, Found] = {}
    for version, scale in _attempts(picture):
        for data, corners in detect(np.ascontiguousarray(version.clip(0, 255), np.uint8)):
            if code := read_code(data):
                new = Found(code, np.array(corners, float) / scale)
                first = found.setdefault(code.corner, new)
                elsewhere = np.abs(first.corners - new.corners).max() > new.side
                if elsewhere or any(other.code.page != code.page for other in found.values()):
                    raise BoardpressError(Message("several-sheets"))
        if len(found) == 4:
            break
    return list(found.values())


def in_page_order(found: Sequence[Found], on_page: Sequence[Box]) -> Floats:
    """The corners of three codes or more, each code's clockwise from its top left as printed.

    They are told apart by where the other codes lie, so the picture may be mirrored.
    """
    centres = np.array([[*each.corners.mean(0), 1] for each in found])
    to_page = np.linalg.lstsq(centres, np.array([box.centre for box in on_page]), rcond=None)[0]
    corners = []
    for each, box in zip(found, on_page, strict=True):
        outwards = (each.corners - each.corners.mean(0)) @ to_page[:2]
        wanted = np.array(corners_of(box)) - box.centre
        corners.append(each.corners[(wanted @ outwards.T).argmax(1)])
    return np.vstack(corners)
