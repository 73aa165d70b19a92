"""Small pictures, each within a circle of radius 1 around the origin."""

from generator.drawing.shapes import (
    Box,
    Group,
    Ink,
    Path,
    Shape,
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


def crown(ink: Ink, *, pointed: bool = True, edge: Ink | None = None) -> Group:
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
    under = [Path([*top, *band], edge, edge, 0.14)] if edge else []
    return Group([*under, Path([*top, *band], ink)])


def star(ink: Ink) -> Group:
    points = (polar(0.42 if n % 2 else 0.95, n * 36) for n in range(10))
    return Group([Path(through(points, closed=True), ink, ink, 0.1)], y=0.04)


def shield(ink: Ink) -> Group:
    half = "M0 -.88 C.22 -.7 .46 -.64 .7 -.64 C.74 .1 .56 .62 0 .92 Z"
    return Group([Path(sketch(half, mirrored=True), None, ink, 0.14), Path(sketch(half), ink)])


def ant(ink: Ink) -> Group:
    legs = sketch(
        "M.06 -.18 L.36 -.34 L.52 -.62 M.08 -.06 L.46 -.04 L.76 .12 M.06 .04 L.4 .3 L.54 .74 "
        "M.07 -.62 L.16 -.82 L.34 -.92",
        mirrored=True,
    )
    body = [*oval(0, -0.5, 0.18, 0.19), *oval(0, -0.08, 0.125, 0.25), *oval(0, 0.52, 0.25, 0.37)]
    return Group([Path(legs, None, ink, 0.075), Path(body, ink)])


def queen_ant(ink: Ink, ground: Ink) -> Group:
    wings = sketch("M.08 -.02 C.5 -.16 .9 .22 .78 .5 C.6 .66 .2 .36 .08 -.02 Z", mirrored=True)
    legs = sketch("M.06 -.06 L.36 -.22 L.56 -.42", mirrored=True)
    body = [*oval(0, -0.33, 0.18, 0.17), *oval(0, 0.02, 0.14, 0.22), *oval(0, 0.56, 0.26, 0.38)]
    stripes = sketch("M-.17 .5 C-.06 .56 .06 .56 .17 .5 M-.14 .69 C-.05 .74 .05 .74 .14 .69")
    return Group(
        [
            Path(legs, None, ink, 0.07),
            Path(wings, ground, ink, 0.06),
            Path(body, ink),
            Path(stripes, None, ground, 0.055),
            placed(crown(ink), 0, -0.73, 0.3),
        ]
    )


def sword(blade: Ink, hilt: Ink, edge: Ink) -> Group:
    shapes: list[Shape] = [
        Path(sketch("M0 -1 L.15 -.76 L.13 .36 L-.13 .36 L-.15 -.76 Z"), blade, edge, 0.06),
        Path(sketch("M0 -.7 L0 .3"), None, edge, 0.035),
        Path(rectangle(Box(-0.07, 0.45, 0.14, 0.36)), edge),
        Path(rectangle(Box(-0.42, 0.34, 0.84, 0.15), 0.07), hilt, edge, 0.06),
        Path(oval(0, 0.86, 0.12), hilt, edge, 0.06),
    ]
    return Group(shapes, angle=40)


def mantis(body: Ink, edge: Ink) -> Group:
    legs = "M.02 .22 L-.22 .46 L-.3 .86 M.14 .3 L.18 .58 L0 .86 M.34 .38 L.62 .56 L.68 .86"
    feelers = "M-.26 -.68 L-.42 -.88 M-.14 -.68 L-.04 -.94"
    arms = "M-.14 -.26 L-.42 .02 L-.62 -.3 L-.76 -.04 M-.1 -.12 L-.36 .2 L-.6 .04"
    parts = [
        "M0 .14 C.3 .02 .8 .14 .94 .46 C.6 .56 .16 .5 0 .14 Z",
        "M-.26 -.42 L-.12 -.46 L.12 .2 L-.02 .28 Z",
        "M-.46 -.68 L.04 -.7 L-.26 -.32 Z",
    ]
    eyes = [*oval(-0.42, -0.65, 0.085), *oval(0, -0.67, 0.085)]
    return Group(
        [
            Path(sketch(f"{legs} {feelers}"), None, edge, 0.05),
            Path(sketch(arms), None, edge, 0.15),
            Path(sketch(arms), None, body, 0.06),
            *(Path(sketch(part), body, edge, 0.05) for part in parts),
            Path(eyes, edge),
        ]
    )


def hive(wall: Ink, edge: Ink) -> Group:
    dome = "M-.92 .62 C-.96 -.2 -.5 -.82 0 -.82 C.5 -.82 .96 -.2 .92 .62 Z"
    courses = (
        "M-.52 -.56 C-.2 -.46 .2 -.46 .52 -.56 M-.78 -.2 C-.3 -.06 .3 -.06 .78 -.2 "
        "M-.9 .2 C-.4 .34 .4 .34 .9 .2"
    )
    door = "M-.24 .62 L-.24 .3 C-.24 -.02 .24 -.02 .24 .3 L.24 .62 Z"
    return Group(
        [
            Path(sketch(dome), wall, edge, 0.06),
            Path(sketch(courses), None, edge, 0.045),
            Path(sketch(door), edge),
        ]
    )


def leaf(ink: Ink, vein: Ink) -> Group:
    blade = sketch("M0 -1 C.62 -.46 .56 .4 0 .74 C-.56 .4 -.62 -.46 0 -1 Z")
    veins = sketch("M0 -.6 L0 1 M0 -.1 L.22 -.34 M0 .3 L.26 .04", mirrored=True)
    return Group([Path(blade, ink), Path(veins, None, vein, 0.05)])


def die_face(face: int, ink: Ink, ground: Ink) -> Group:
    """Its square reaches 1 from the middle."""
    pips = [segment for x, y in PIPS[face] for segment in oval(0.48 * x, 0.48 * y, 0.18)]
    return Group([Path(rectangle(Box(-1, -1, 2, 2), 0.36), ground, ink, 0.11), Path(pips, ink)])
