"""Small pictures, each within a circle of radius 1 around the origin."""

from generator.drawing.shapes import (
    Box,
    Group,
    Ink,
    Path,
    Shape,
    mirror_image,
    oval,
    polar,
    rectangle,
    sketch,
    through,
)

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def placed(picture: Group, x: float, y: float, radius: float, angle: float = 0) -> Group:
    return Group([picture], x, y, radius, angle)


def keylined(picture: Group, ink: Ink, width: float = 0.04) -> Group:
    """With a border of this ink all round, so that it shows on a dark ground."""

    def swollen(shape: Shape, scale: float) -> Shape:
        if isinstance(shape, Group):
            inner = [swollen(each, scale * shape.scale) for each in shape.shapes]
            return shape._replace(shapes=inner, name="")
        if isinstance(shape, Path):
            return Path(shape.segments, shape.fill and ink, ink, shape.width + 2 * width / scale)
        return Group([])

    return Group([swollen(picture, 1), picture])


def mirrored(picture: Group) -> Group:
    """Facing the other way. It must hold no text."""

    def turned(shape: Shape) -> Shape:
        if isinstance(shape, Path):
            return shape._replace(segments=mirror_image(shape.segments))
        return mirrored(shape) if isinstance(shape, Group) else shape

    return picture._replace(
        shapes=[*map(turned, picture.shapes)], x=-picture.x, angle=-picture.angle
    )


def crown(ink: Ink, edge: Ink, *, pointed: bool = True) -> Group:
    if pointed:
        top = sketch("M-.66 .36 L-.84 -.42 L-.38 -.04 L0 -.66 L.38 -.04 L.84 -.42 L.66 .36 Z")
        top += (*oval(-0.84, -0.46, 0.12), *oval(0, -0.72, 0.13), *oval(0.84, -0.46, 0.12))
    else:
        top = sketch(
            "M-.62 .36 C-1.08 -.2 -.72 -.66 -.3 -.36 C-.26 -.68 .26 -.68 .3 -.36 "
            "C.72 -.66 1.08 -.2 .62 .36 Z"
        )
        top += tuple(oval(0, -0.76, 0.14))
    band = rectangle(Box(-0.68, 0.46, 1.36, 0.2), 0.08)
    return Group([Path([*top, *band], edge, edge, 0.22), Path([*top, *band], ink)])


def star(ink: Ink, edge: Ink | None = None) -> Group:
    points = (polar(0.42 if n % 2 else 0.95, n * 36) for n in range(10))
    return Group([Path(through(points, closed=True), ink, edge or ink, 0.14)], y=0.04)


def shield(ink: Ink) -> Group:
    half = "M0 -.88 C.22 -.7 .46 -.64 .7 -.64 C.74 .1 .56 .62 0 .92 Z"
    return Group([Path(sketch(half, mirrored=True), None, ink, 0.14), Path(sketch(half), ink)])


def leaf(ink: Ink, vein: Ink, edge: Ink | None = None) -> Group:
    blade = sketch("M0 -1 C.62 -.46 .56 .4 0 .74 C-.56 .4 -.62 -.46 0 -1 Z")
    veins = sketch("M0 -.6 L0 1 M0 -.1 L.22 -.34 M0 .3 L.26 .04", mirrored=True)
    return Group([Path(blade, ink, edge, 0.14), Path(veins, None, vein, 0.08)])


def die_face(face: int, ink: Ink, ground: Ink, edge: Ink | None = None) -> Group:
    """Its square reaches 1 from the middle."""
    pips = [segment for x, y in PIPS[face] for segment in oval(0.48 * x, 0.48 * y, 0.18)]
    return Group(
        [Path(rectangle(Box(-1, -1, 2, 2), 0.36), ground, edge or ink, 0.11), Path(pips, ink)]
    )
