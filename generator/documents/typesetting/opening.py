"""The rows with which the rules open: the goal, and setting up."""

from collections.abc import Sequence

from generator.art import motifs
from generator.documents.typesetting.flow import COLUMN_GAP
from generator.documents.typesetting.panels import Panel, PanelSetter, Row, fixed_row
from generator.drawing.article import Figure
from generator.drawing.shapes import Box, Page, Shape
from generator.drawing.type import stacked


def _halves(setter: PanelSetter, height: float = 0) -> tuple[Box, Box]:
    """The left is as wide as a card, and the right is in line with a column of text."""
    whole = Box(0, 0, setter.width, height)
    return whole.columns(2, setter.gap)[0], whole.columns(2, COLUMN_GAP)[1]


def goal(setter: PanelSetter, panel: Panel) -> list[Row]:
    """A won game, and beside it the goal in large type with the legends below."""
    em, size, wide = setter.em, setter.size, setter.across > 1
    left, right = _halves(setter)
    right = right if panel.pictures else Box(0, 0, setter.width, 0)
    accent, bold = setter.style.colours.accent, [run._replace(face="bold") for run in panel.words]
    title = setter.type.paragraph(
        panel.title, right.width, 1.9 * size, "display", accent, leading=1
    )
    words = setter.type.paragraph(bold, right.width, (1.25 if wide else 1.1) * size, leading=1.15)
    legends = [legend.draw(right.width if wide else setter.width) for legend in panel.legends]
    parts = [stacked([title, words], 0.2 * em), *(legends if wide else [])]

    def draw(height: float) -> list[Shape]:
        spare = height - sum(part.height for part in parts)
        beside = stacked(parts, min(2 * em, spare / max(1, len(parts) - 1)))
        pictures = [figure.within(left._replace(height=height)) for figure in panel.pictures[:1]]
        return [beside.at(right.x, 0), *pictures]

    height = max(stacked(parts, 0.5 * em).height, 1.45 * setter.picture if panel.pictures else 0)
    row = Row(height, max(0, 1.65 * setter.picture - height), draw, panel.title)
    return [row] if wide else [row, fixed_row(stacked(legends, 0.6 * em))]


def _told(setter: PanelSetter, panel: Panel, width: float) -> Page:
    """A panel's title, words and rules."""
    blocks = [setter.title(panel, width)] if panel.title else []
    blocks += [setter.words(panel.words, width)] if panel.words else []
    return stacked([*blocks, *(setter.rule(rule, width) for rule in panel.rules)], 0.4 * setter.em)


def small_setup(setter: PanelSetter, panel: Panel) -> list[Row]:
    """The board, with its words and its legend. A narrow page has the legend below."""
    if not panel.pictures:
        return large_setup(setter, panel)
    em, (board, *details) = setter.em, panel.pictures
    height = (1.25 if details else 1.5) * setter.picture
    left, right = _halves(setter, height)
    beside, below = (panel.legends[:1], []) if setter.across > 1 else ([], panel.legends)
    if details:
        shapes = _between_its_corners(board, details, left, 0.4 * em)
    else:
        place, rest = left.left(min(left.width, height / board.aspect), 1.2 * em)
        shapes, right = [board.within(place)], rest._replace(width=setter.width - rest.x)
    columns = right.columns(2, 1.2 * em) if beside and not details else [right]
    parts = [_told(setter, panel, columns[0].width), *(f.draw(columns[0].width) for f in beside)]
    blocks = parts if len(columns) > 1 else [stacked(parts, 0.6 * em)]
    tallest = max(height, *(block.height for block in blocks))
    for block, column in zip(blocks, columns, strict=True):
        shapes.append(block.at(column.x, (tallest - block.height) / 2))
    rows = [Page(setter.width, tallest, shapes), *(each.draw(setter.width) for each in below)]
    return [fixed_row(row) for row in rows]


def _between_its_corners(
    board: Figure, details: Sequence[Figure], box: Box, gap: float
) -> list[Shape]:
    """Close-ups of its top right and bottom left corners stand next to those."""
    side = min(box.height, 0.53 * box.width)
    middle = box.inset((box.width - side) / 2, (box.height - side) / 2)
    small = min(middle.x - box.x - gap, 0.6 * side)
    corners = (
        Box(middle.right + gap, middle.y, small, small),
        Box(middle.x - gap - small, middle.bottom - small, small, small),
    )
    return [board.within(middle), *map(Figure.within, details, corners)]


def large_setup(setter: PanelSetter, panel: Panel) -> list[Row]:
    """The board as large as the page allows, with all else in a column beside or after it."""
    em = setter.em
    pictures = [*panel.pictures, *(figure for rule in panel.rules for figure in rule.figures)]
    beside = setter.across > 1 and bool(pictures)
    below = panel.legends if beside and len(panel.legends) > 1 else []
    left = right = whole = Box(0, 0, setter.width, 0)
    if beside:
        left, right = _halves(setter) if below else whole.left(0.58 * setter.width, COLUMN_GAP)
    parts = [_told(setter, panel, right.width)]
    parts += [_details(setter, pictures[1:], right.width)] if pictures[1:] else []
    parts += [legend.draw(right.width) for legend in panel.legends if not below]
    if not pictures:
        return [fixed_row(part) for part in parts]
    board, caption = pictures[0], setter.caption(pictures[0], left.width)
    column = stacked(parts if beside else [], em)

    def draw(height: float) -> list[Shape]:
        box = left._replace(height=min(height - caption.height, left.width * board.aspect))
        shapes: list[Shape] = [board.within(box), caption.at(0, box.bottom), column.at(right.x, 0)]
        spare = right._replace(height=box.height).top(column.height, em)[1]
        if beside and spare.height > setter.picture:
            *_, hero = setter.art.heroes().values()
            shapes.append(motifs.placed(hero, *spare.centre, 0.48 * min(spare.width, spare.height)))
        return shapes

    most = min(left.width * board.aspect, 3.6 * setter.picture) + caption.height
    least = max(column.height, min(most, 1.8 * setter.picture + caption.height))
    row = Row(least, max(0, most - least), draw)
    if not beside:
        return [fixed_row(parts[0])._replace(keeps_next=0.2), row, *map(fixed_row, parts[1:])]
    return [row, *setter.cards([Panel("", figures=[legend]) for legend in below])]


def _details(setter: PanelSetter, figures: Sequence[Figure], width: float) -> Page:
    """Square pictures, side by side."""
    row = Box(0, 0, width, 0).columns(max(2, len(figures)), setter.em)
    side = min(row[0].width, 1.3 * setter.picture)
    captions = [setter.caption(figure, row[0].width) for figure in figures]
    shapes: list[Shape] = []
    for figure, caption, box in zip(figures, captions, row, strict=False):
        shapes += [figure.within(Box(box.x, 0, side, side)), caption.at(box.x, side)]
    return Page(width, side + max(caption.height for caption in captions), shapes)
