"""The ants, their Queens and their mounds, and what is found on the hill."""

from generator.art import motifs
from generator.art.cartoon import Pen
from generator.drawing.shapes import Box, Group, Ink, Path, Shape, oval, rectangle, sketch
from generator.drawing.theme import Colours


def porter(colours: Colours, body: Ink, marks: Ink) -> Group:
    """An ant that strains under its Queen, who is enjoying the ride. `marks` shows on `body`."""
    pen = Pen(colours)
    _passenger(pen, body, marks)
    pen.limb("M-12 58 L-34 78 L-48 94 L-58 94 M-4 60 L-14 78 L-24 94 L-14 94", body, 2.5)
    pen.limb("M2 58 L20 74 L10 94 L22 94 M8 56 L38 76 L40 94 L52 94", body, 2.5)
    pen.limb("M-8 50 L-28 38 L-30 17 M2 48 L8 32 L-2 15", body, 2.5)
    for x, y in ((-31, 14), (-3, 12)):
        pen.ball(x, y, 6, 3.6, body)
    pen.ball(-44, 60, 25, 16, body, -14)
    pen.line("M-58 58 C-54 53 -48 51 -43 51", marks, 2.4)
    pen.ball(-3, 55, 18, 10, body, -8)
    pen.line("M44 28 L56 12 L72 16 M54 32 L70 24 L82 34")
    pen.ball(40, 48, 27, 24, body, 10)
    for x, y in ((35, 43), (53, 45)):
        pen.ball(x, y, 8, 9, colours.white)
        pen.spot(x - 0.5, y - 3, 3.2, 3.6, colours.black)
    pen.line("M24 34 L35 29 M54 32 L61 38", marks, 2.4)
    pen.shape("M30 57 C38 55 48 57 56 59 C56 68 28 68 30 57 Z", colours.white)
    pen.line("M38 57 L37 64 M47 58 L46 65", width=1.6)
    pen.shape("M76 44 C86 46 92 50 90 55 C87 60 79 56 76 44 Z", colours.white)
    pen.shape("M71 62 C79 66 82 71 79 74 C75 77 71 72 71 62 Z", colours.white)
    pen.line("M-44 34 C-47 30 -47 27 -45 23 M54 76 C58 80 58 84 57 87", width=2)
    return pen.picture()


def _passenger(pen: Pen, body: Ink, marks: Ink) -> None:
    colours = pen.colours
    cape = colours.white if colours.accent == colours.black else colours.accent
    pen.limb("M22 -14 L38 0 L54 -4 M16 -10 L24 6 L36 10", body, 2)
    pen.shape("M-97 -10 C-88 -52 -44 -62 -14 -46 C8 -34 10 -2 -10 8 C-40 18 -78 12 -97 -10 Z", body)
    pen.line("M-84 -10 C-76 -2 -64 3 -52 4", marks, 2.4)
    pen.ball(16, -24, 17, 15, body, -30)
    pen.shape("M24 -42 C0 -62 -40 -66 -66 -46 C-58 -24 -34 -12 -8 -18 C4 -22 16 -30 24 -42 Z", cape)
    pen.limb("M-66 -45 C-58 -24 -34 -13 -8 -19 C4 -23 14 -30 22 -39", colours.white, 6)
    for x, y in ((-57, -32), (-41, -21), (-23, -17), (-5, -20), (10, -28)):
        pen.spot(x, y, 1.3, 2, colours.black)
    pen.limb("M26 -20 L54 -14 L76 -26", body, 2)
    pen.add(motifs.leaf(colours.dark, colours.black, colours.black), 85, -43, 19, 22)
    pen.line("M28 -62 L14 -80 L0 -78 M60 -62 L74 -82 L88 -80")
    pen.ball(44, -46, 26, 23, body)
    pen.line("M30 -49 C33 -43 40 -43 43 -49 M51 -49 C54 -43 61 -43 64 -49", marks, 2.6)
    pen.line("M30 -48 L26 -50 M40 -35 C45 -30 52 -31 56 -36", marks, 2.6)
    pen.shape(
        "M29 -64 L23 -90 L35 -80 L44 -96 L53 -80 L65 -90 L59 -64 C50 -68 38 -68 29 -64 Z",
        colours.gold,
    )
    pen.spot(44, -76, 3.2, 3.8, colours.accent)


def ant(body: Ink, edge: Ink) -> Group:
    """From above."""
    legs = sketch(
        "M.06 -.18 L.38 -.32 L.54 -.6 M.08 -.06 L.48 -.04 L.76 .12 M.06 .04 L.44 .28 L.58 .7 "
        "M.09 -.66 L.18 -.86 L.36 -.94",
        mirrored=True,
    )
    parts = oval(0, -0.08, 0.15, 0.24), oval(0, -0.5, 0.24, 0.22), oval(0, 0.52, 0.29, 0.39)
    return Group(
        [Path(legs, None, edge, 0.085), *(Path(part, body, edge, 0.085) for part in parts)]
    )


def queen_ant(body: Ink, edge: Ink, crown: Ink) -> Group:
    """From the side, under a crown that is large enough to show on the smallest counter."""
    legs = "M0 .3 L-.2 .58 L-.34 .8 M.08 .32 L.1 .6 L.02 .84 M.16 .3 L.38 .54 L.42 .76"
    feelers = "M.64 -.14 L.8 -.38 L.94 -.32 M.7 -.04 L.86 -.12 L.98 .02"
    gaster = sketch(
        "M-.96 .3 C-.9 -.14 -.42 -.24 -.2 0 C-.04 .2 -.14 .48 -.4 .52 C-.6 .56 -.84 .5 -.96 .3 Z"
    )
    points = sketch("M.1 -.2 L-.16 -.74 L.12 -.6 L.24 -.92 L.42 -.64 L.66 -.78 L.6 -.24 Z")
    parts = gaster, oval(0.06, 0.24, 0.2, 0.15), oval(0.44, 0.04, 0.3, 0.27)
    return Group(
        [
            Path(sketch(f"{legs} {feelers}"), None, edge, 0.08),
            *(Path(part, body, edge, 0.08) for part in parts),
            Path(oval(0.52, 0.03, 0.07, 0.085), edge),
            Path(points, crown, edge, 0.07),
        ]
    )


def mound(colours: Colours, flag: Ink) -> Group:
    """An anthill with grass at its foot, under its owner's flag. It fills its square."""
    pen, soil = Pen(colours), colours.earth.tinted(62)
    crumbs = colours.black if colours.earth.is_light else colours.earth
    slopes = "M-96 70 C-62 56 -50 -2 -26 -36 C-14 -54 14 -54 26 -36 C50 -2 62 56 96 70"
    outline = f"{slopes} C50 80 -50 80 -96 70 Z"
    pen.line("M0 -46 L0 -93")
    pen.shape("M0 -93 L46 -77 L0 -61 Z", flag)
    pen.patch(outline, soil)
    pen.patch(
        "M8 -49 C16 -47 22 -42 26 -36 C50 -2 62 56 96 70 C80 74 64 75 48 76 C42 36 34 -18 8 -49 Z",
        colours.earth.tinted(82),
    )
    pen.line(outline)
    pen.shape("M-14 2 C-16 -30 16 -30 14 2 Z", colours.black)
    pen.line("M-21 3 L21 3")
    for x, y in (
        (-30, 12),
        (-14, -34),
        (26, 20),
        (-8, 24),
        (-42, 40),
        (10, 42),
        (-18, 56),
        (30, 60),
    ):
        pen.spot(x, y, 3.2, 2.4, crumbs)
    grass = "M-92 74 L-97 44 L-86 56 L-82 30 L-74 56 L-62 44 L-66 77 Z"
    pen.shape(grass, colours.dark, mirrored=True)
    return pen.picture()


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
