"""Black and white pixels as a shape, so that every back end can draw them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from generator.drawing.shapes import Box, Group, Ink, Path, Segment, rectangle


def bitmap(rows: Sequence[Sequence[int]], box: Box, ink: Ink) -> Group:
    """The pixels that are not 0, as large as fits the box, from the middle of its left side."""
    scale = min(box.width / len(rows[0]), box.height / len(rows))
    outline = [segment for y, row in enumerate(rows) for segment in _runs(row, y)]
    return Group([Path(outline, ink)], box.x, box.centre[1] - scale * len(rows) / 2, scale)


def handwriting(picture: bytes, box: Box, ink: Ink) -> Group:
    """A grey PNG that was cut out of a score sheet."""
    import png

    _, _, rows, about = png.Reader(bytes=picture).read()
    light = 2 ** (about["bitdepth"] - 1)
    return bitmap([[level < light for level in row] for row in rows], box, ink)


def _runs(row: Sequence[int], y: int) -> Iterable[Segment]:
    for dark, columns in groupby(range(len(row)), row.__getitem__):
        if dark:
            run = list(columns)
            yield from rectangle(Box(run[0], y, len(run), 1))
