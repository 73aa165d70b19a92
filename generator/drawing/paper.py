"""Paper sizes and lengths."""

import re
from typing import NamedTuple

from generator.base import limits
from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Message
from generator.drawing.shapes import POINT, Box

MARGIN = 9.3
"""Office printers cannot reach the outer 9 mm, and a line on the margin has width too."""
SMALLEST = (120, 170)
FIGURE_WIDTHS = (20, 1000)
UNITS = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4, "pt": POINT}
SIZES = {
    "A0": (841, 1189),
    "A1": (594, 841),
    "A2": (420, 594),
    "A3": (297, 420),
    "A4": (210, 297),
    "A5": (148, 210),
    "Letter": (215.9, 279.4),
    "Legal": (215.9, 355.6),
    "Tabloid": (279.4, 431.8),
}
LENGTH = r'\s*([0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})\s*(mm|cm|in|pt|")?\s*'


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)

    @property
    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)

    @property
    def upright(self) -> "Paper":
        return self.turned if self.width > self.height else self

    def scale_from(self, other: "Paper") -> float:
        """How much a layout made for the other paper has to grow to fit this one."""
        mine, theirs = self.printable, other.printable
        return min(mine.width / theirs.width, mine.height / theirs.height)


A3, A4, LETTER = (Paper(name, *SIZES[name]) for name in ("A3", "A4", "Letter"))


def parse_length(text: str) -> float:
    """Millimetres, from `85mm`, `8.5 cm`, `3.3in`, `240pt` or a bare `85`."""
    found = re.fullmatch(LENGTH, text.lower())
    if not found:
        raise BoardpressError(Message("unreadable-length", text=text))
    return float(found[1].replace(",", ".")) * UNITS[found[2] or "mm"]


def parse_width(text: str) -> float:
    width, (least, most) = parse_length(text), FIGURE_WIDTHS
    if not least <= width <= most:
        raise BoardpressError(Message("bad-width", least=least, most=most, text=text))
    return width


def parse_paper(text: str) -> Paper:
    for name, size in SIZES.items():
        if text.strip().lower() == name.lower():
            return Paper(name, *size)
    found = re.fullmatch(f"{LENGTH}[x×]{LENGTH}", text.lower())
    if not found:
        raise BoardpressError(Message("or-a-size", problem=unknown("paper", text, SIZES)))
    width = parse_length(found[1] + (found[2] or found[4] or ""))
    height = parse_length(found[3] + (found[4] or found[2] or ""))
    if min(width, height) < SMALLEST[0] or max(width, height) < SMALLEST[1]:
        least = "{} × {} mm".format(*SMALLEST)
        raise BoardpressError(Message("paper-too-small", text=text, least=least))
    if max(width, height) > limits.PAPER_MM:
        raise BoardpressError(Message("paper-too-large", text=text, most=limits.PAPER_MM))
    return Paper(f"{width:.0f}x{height:.0f}mm", width, height)
