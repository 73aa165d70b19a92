"""Proofreading a page from its list of shapes, without rendering it.

Points are complex numbers, so that a group's place, turn and scale are one product and one sum.
"""

import cmath
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from generator.drawing.shapes import POINT, Group, Ink, Path, Text
from generator.drawing.type import SMALLEST

MARKS = ("move", "dot", "ring", "joins")
"""A move is an arrow with its cross or number. The marks for joining sheets lie over a poster."""
NOT_PROOFREAD = ("thumbnail", "crossing-out")
PAPER = Ink((255, 255, 255), (0, 0, 0, 0))
CONTRAST, CONTRAST_OF_LARGE_TYPE, LARGE_TYPE = 4.0, 3.0, 14
TOLERANCE = 0.12
"""In millimetres."""
EVERYWHERE = (-1e6, -1e6, 1e6, 1e6)


class Frame(NamedTuple):
    turn: complex = 1
    shift: complex = 0
    clip: tuple = EVERYWHERE
    room: tuple = EVERYWHERE
    mark: tuple | None = None
    """The kind of annotation that a shape belongs to, and which one."""
    layer: str = "board"

    def bounds(self, left, top, right, bottom):
        corners = [
            complex(x, y) * self.turn + self.shift for x in (left, right) for y in (top, bottom)
        ]
        xs, ys = [z.real for z in corners], [z.imag for z in corners]
        return min(xs), min(ys), max(xs), max(ys)

    def box(self, box):
        return self.bounds(box.x, box.y, box.right, box.bottom)


class Placed(NamedTuple):
    shape: Path | Text
    frame: Frame
    bounds: tuple


def shared(a, b):
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def meet(a, b, by=TOLERANCE):
    left, top, right, bottom = shared(a, b)
    return right - left > by and bottom - top > by


def within(inner, outer, by=TOLERANCE):
    return all(abs(a - b) <= by for a, b in zip(inner, shared(inner, outer), strict=True))


@cache
def _ink(font, text, backwards):
    """Round the glyphs, in ems."""
    pen, boxes = 0, []
    for glyph in font.shaped(text, backwards):
        x, y, width, height = (n / font.units for n in font.shaper.get_glyph_extents(glyph.number))
        x, y = x + pen + glyph.x, y + glyph.y
        boxes += [(x, -y, x + width, -y - height)] * bool(width)
        pen += glyph.advance
    return [f(b[n] for b in boxes) for n, f in enumerate((min, min, max, max))] if boxes else None


def _lines(path):
    """Each of its outlines, with curves as short straight steps."""
    lines = []
    for kind, values in path.segments:
        points = [complex(*values[n : n + 2]) for n in range(0, len(values), 2)]
        if kind == "M":
            lines.append(points)
        elif kind == "C":
            a, (b, c, d) = lines[-1][-1], points
            lines[-1] += [
                a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t * t * (1 - t) + d * t**3
                for t in (0.2, 0.4, 0.6, 0.8, 1)
            ]
        else:
            lines[-1] += points or lines[-1][:1]
    return lines


class Proof:
    def __init__(self, page):
        self.page, self.placed, self._extents, self._edges = page, [], {}, {}
        self._walk(page.shapes, Frame())
        self._bounds = np.array([item.bounds for item in self.placed]).reshape(-1, 4).T
        self.texts = [n for n, item in enumerate(self.placed) if isinstance(item.shape, Text)]

    def _walk(self, shapes, outer):
        for shape in shapes:
            frame, name = outer, getattr(shape, "name", "")
            if name in NOT_PROOFREAD:
                continue
            if name in MARKS:
                frame = outer._replace(mark=(name, len(self.placed)))
            if isinstance(shape, Group):
                frame = frame._replace(
                    turn=frame.turn * cmath.rect(shape.scale, shape.angle * cmath.pi / 180),
                    shift=frame.turn * complex(shape.x, shape.y) + frame.shift,
                    layer=shape.layer or frame.layer,
                )
                if shape.clip:
                    frame = frame._replace(clip=shared(frame.clip, frame.box(shape.clip)))
                if shape.room:
                    frame = frame._replace(room=frame.box(shape.room))
                self._walk(shape.shapes, frame)
            elif (own := self._extent(shape)) and meet(box := frame.bounds(*own), frame.clip, 0):
                self.placed.append(Placed(shape, frame, shared(box, frame.clip)))

    def _extent(self, shape):
        if isinstance(shape, Text):
            ems, starts = _ink(shape.font, shape.text, shape.backwards), (shape.x, shape.y) * 2
            return ems and [a + n * shape.size * POINT for a, n in zip(starts, ems, strict=True)]
        if id(shape) not in self._extents:
            numbers = [number for _, values in shape.segments for number in values]
            xs, ys, pen = numbers[::2], numbers[1::2], shape.width / 2 * bool(shape.stroke)
            box = numbers and (min(xs) - pen, min(ys) - pen, max(xs) + pen, max(ys) + pen)
            self._extents[id(shape)] = box
        return self._extents[id(shape)]

    def near(self, box):
        left, top, right, bottom = self._bounds
        found = (left < box[2]) & (right > box[0]) & (top < box[3]) & (bottom > box[1])
        return np.flatnonzero(found).tolist()

    def inks(self, item, points):
        """At which of these points a path's fill lies, and at which its stroke."""
        path, frame = item.shape, item.frame
        if id(path) not in self._edges:
            steps = [step for line in _lines(path) for step in pairwise(line)]
            self._edges[id(path)] = np.array(steps, complex).reshape(-1, 2).T
        a, b = self._edges[id(path)]
        left, top, right, bottom = item.bounds
        x, y = points.real, points.imag
        shown = (left <= x) & (x <= right) & (top <= y) & (y <= bottom)
        at = ((points - frame.shift) / frame.turn)[:, None]
        filled = stroked = shown & False
        if path.fill:
            filled = abs(np.angle((b - at) * (a - at).conj()).sum(1)) > np.pi
        if path.stroke and len(a):
            along = (((at - a) * (b - a).conj()).real / (abs(b - a) ** 2 + 1e-12)).clip(0, 1)
            stroked = abs(a + along * (b - a) - at).min(1) < path.width / 2
        return filled & shown, stroked & shown

    def size(self, item):
        return item.shape.size * abs(item.frame.turn)

    def faults(self, smallest=SMALLEST):
        sheet = (0, 0, self.page.width, self.page.height)
        for number in self.texts:
            item = self.placed[number]
            text, frame = item.shape, item.frame
            if text.broken:
                yield f"{text.text!r} ends inside a word"
            if self.size(item) < smallest - 0.01:
                yield f"{text.text!r} is only {self.size(item):.1f} pt"
            # Accents and descenders may hang out of a box that is sized by its capitals.
            if not within(item.bounds, frame.room, 0.3 * self.size(item) * POINT):
                yield f"{text.text!r} leaves its box"
            if frame.clip == EVERYWHERE and not within(item.bounds, sheet):
                yield f"{text.text!r} leaves the page"
            yield from self._surroundings(number, item)
        yield from self._marks()

    def _surroundings(self, number, item):
        text, points = item.shape, _samples(item.bounds, 7, 3)
        grounds = np.full(len(points), _luminance(PAPER))
        for place in self.near(item.bounds):
            other = self.placed[place]
            if isinstance(other.shape, Text):
                if place > number and self._collide(item, other):
                    yield f"{text.text!r} overlaps {other.shape.text!r}"
                continue
            filled, stroked = self.inks(other, points)
            kind = other.frame.mark[0] if other.frame.mark else "shape"
            if kind == "joins" and not item.frame.mark:
                continue
            if place > number and (filled | stroked).any():
                yield f"{text.text!r} is covered by a {kind} among the {other.frame.layer}"
            elif filled.any():
                grounds[filled] = _luminance(other.shape.fill)
        own = _luminance(text.fill)
        ratios = (np.maximum(grounds, own) + 0.05) / (np.minimum(grounds, own) + 0.05)
        large = self.size(item) >= LARGE_TYPE
        if (ratio := np.quantile(ratios, 0.1)) < (CONTRAST_OF_LARGE_TYPE if large else CONTRAST):
            yield f"{text.text!r} has a contrast of {ratio:.1f} with its ground"

    def _collide(self, a, b):
        """Neighbours in a line are kerned, and descenders reach between the next line's letters."""
        return meet(a.bounds, b.bounds, 0.13 * POINT * max(self.size(a), self.size(b)))

    def _marks(self):
        """Two arrows may cross, or pass through a ring, but not share a stretch."""
        marks = {}
        for item in self.placed:
            if item.frame.mark and isinstance(item.shape, Path):
                marks.setdefault(item.frame.mark, []).append(item)

        def inked(items, points):
            return np.any([ink for item in items for ink in self.inks(item, points)], 0)

        for ((under, _), lower), ((over, _), upper) in combinations(marks.items(), 2):
            pairs = [shared(a.bounds, b.bounds) for a in lower for b in upper]
            boxes = [box for box in pairs if meet(box, box)]
            if not boxes or under == "ring":
                continue
            box = max(boxes, key=_area)
            points = _samples(box, 16, 16)
            hidden = (inked(lower, points) & inked(upper, points)).mean() * _area(box)
            pen = lower[0].shape.width * abs(lower[0].frame.turn)
            if hidden > (2.5 * pen**2 if under == over == "move" else 0.4):
                yield f"a {over} covers a {under} near {box[0]:.0f}, {box[1]:.0f} mm"


def _area(box):
    return (box[2] - box[0]) * (box[3] - box[1])


def _samples(box, across, down):
    left, top, right, bottom = box
    if bottom - top > right - left:
        across, down = down, across
    xs = left + (np.arange(across) + 0.5) * (right - left) / across
    ys = top + (np.arange(down) + 0.5) * (bottom - top) / down
    return (xs + 1j * ys[:, None]).ravel()


@cache
def _luminance(ink):
    """As the Web Content Accessibility Guidelines define it."""
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in np.array(ink.rgb) / 255
    ]
    return float(np.dot(linear, (0.2126, 0.7152, 0.0722)))
