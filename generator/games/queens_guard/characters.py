"""The two queens, their guards and the throne."""

from generator.art import motifs
from generator.art.cartoon import Pen
from generator.drawing.shapes import Group, Ink
from generator.drawing.theme import Colours

GOWN = "M-20 6 C-44 24 -56 60 -60 90 C-30 100 30 100 60 90 C56 60 44 24 20 6 Z"
HEM = "M-58 78 C-30 88 30 88 58 78 L60 90 C30 100 -30 100 -60 90 Z"
BLUSH = 28
"""Per cent of the accent colour."""


def _face(pen: Pen) -> None:
    colours = pen.colours
    pen.ball(0, -22, 31, 30, colours.light)
    if colours.accent != colours.black:
        for x in (-20, 20):
            pen.spot(x, -11, 6, 4.5, colours.accent.tinted(BLUSH))
    for x in (-12, 12):
        pen.eye(x, -22)


def black_queen(colours: Colours, gown: Ink) -> Group:
    """She has a plan, and a sceptre."""
    pen, trim = Pen(colours), _trim(colours)
    pen.shape("M0 16 C-30 14 -54 -2 -62 -40 C-52 -34 -44 -34 -30 -40 L0 -20 Z", trim, mirrored=True)
    pen.shape(GOWN, gown)
    pen.shape("M-7 10 L-22 86 L22 86 L7 10 Z", trim)
    pen.shape(HEM, colours.gold)
    pen.shape("M-38 2 C-48 -34 -34 -60 0 -60 C34 -60 48 -34 38 2 C20 8 -20 8 -38 2 Z", gown)
    pen.shape("M-22 6 C-16 24 16 24 22 6 Z", colours.gold)
    _face(pen)
    pen.shape(
        "M-33 -24 C-38 -62 38 -62 33 -24 C26 -40 10 -44 0 -39 C-10 -44 -26 -40 -33 -24 Z", gown
    )
    pen.line(
        "M-19 -31 L-7 -29 M7 -31 C11 -35 16 -35 19 -32 M-16 -24 L-20 -27 M16 -24 L20 -27", width=2.4
    )
    pen.line("M-8 -6 C-2 -1 7 -2 12 -9 M0 -17 L2 -13 L-1 -12", width=2.4)
    pen.shape(
        "M-29 -50 L-38 -84 L-17 -68 L0 -90 L17 -68 L38 -84 L29 -50 C10 -55 -10 -55 -29 -50 Z",
        colours.gold,
    )
    for x, y in ((-38, -85), (0, -92), (38, -85)):
        pen.ball(x, y, 5, 5, colours.white)
    pen.shape("M0 -74 L6 -66 L0 -58 L-6 -66 Z", colours.accent)
    pen.limb("M-27 22 C-48 30 -58 42 -42 54", gown, 11)
    pen.line("M-30 34 C-38 38 -42 42 -38 46", colours.white, 2)
    pen.ball(-37, 56, 7.5, 7.5, colours.light)
    pen.limb("M27 22 C40 38 52 42 64 36", gown, 11)
    pen.limb("M66 70 L76 -16", colours.gold, 3.5)
    pen.ball(70, 34, 8, 8, colours.light)
    pen.add(motifs.star(colours.gold, colours.black), 78, -28, 19, 7)
    return pen.picture()


def white_queen(colours: Colours) -> Group:
    """She waves, as if she had won already."""
    pen, gown, hair = Pen(colours), colours.white, colours.earth
    pen.shape(GOWN, gown)
    pen.shape("M-7 10 L-22 86 L22 86 L7 10 Z", colours.dark)
    pen.shape(HEM, colours.gold)
    for y in (38, 53, 68):
        pen.spot(0, y, 3, 3, colours.black)
    for x in (-39, 39):
        pen.ball(x, -24, 16, 17, hair)
    pen.line("M44 -33 C52 -26 48 -16 41 -17", width=2, mirrored=True)
    pen.limb("M-27 24 C-46 30 -62 24 -70 8", gown, 11)
    pen.shape(
        "M-79 4 C-86 -6 -82 -18 -74 -18 C-69 -18 -67 -13 -66 -9 "
        "C-58 -12 -57 -2 -65 5 C-69 9 -75 9 -79 4 Z",
        colours.light,
    )
    pen.line("M-91 -12 C-91 -19 -88 -24 -83 -27", width=2.4)
    pen.limb("M27 22 C48 30 58 42 42 54", gown, 11)
    pen.ball(37, 56, 7.5, 7.5, colours.light)
    for x, y in ((-24, 9), (24, 9), (-13, 15), (13, 15), (0, 17)):
        pen.ball(x, y, 8, 8, gown)
    _face(pen)
    pen.shape(
        "M-32 -24 C-38 -64 38 -64 32 -24 C22 -30 12 -36 7 -45 C-2 -35 -18 -33 -32 -24 Z", hair
    )
    pen.line("M-16 -23 L-20 -25 M16 -23 L20 -25 M-2 -14 C-1 -12 1 -12 2 -14", width=2.4)
    pen.shape("M-10 -8 C-4 -6 4 -6 10 -8 C8 4 -8 4 -10 -8 Z", colours.accent)
    pen.shape(
        "M-27 -50 C-48 -70 -32 -90 -14 -75 C-13 -92 13 -92 14 -75 C32 -90 48 -70 27 -50 "
        "C10 -55 -10 -55 -27 -50 Z",
        colours.gold,
    )
    pen.ball(0, -92, 5, 5, gown)
    for x, y, radius in ((-21, -66, 3.5), (0, -69, 5), (21, -66, 3.5)):
        pen.ball(x, y, radius, radius, colours.dark)
    return pen.picture()


def guard(colours: Colours, tunic: Ink, badge: Group) -> Group:
    """At attention, behind a shield that bears the badge of his counter."""
    pen = Pen(colours)
    pen.limb("M13 66 L13 86", colours.dark, 10, mirrored=True)
    pen.shape("M4 96 L4 83 L22 83 C32 85 36 90 36 96 Z", colours.earth, mirrored=True)
    pen.limb("M-58 95 L-58 -58", colours.earth, 3.5)
    pen.shape("M-58 -96 C-46 -78 -47 -66 -58 -56 C-69 -66 -70 -78 -58 -96 Z", colours.wash)
    pen.shape("M-22 4 C-34 22 -38 48 -36 70 C-14 76 14 76 36 70 C38 48 34 22 22 4 Z", tunic)
    pen.shape("M-36 46 C-14 52 14 52 36 46 L37 56 C14 62 -14 62 -37 56 Z", colours.gold)
    pen.limb("M-25 20 C-34 32 -44 34 -54 28", tunic, 11)
    pen.ball(-58, 26, 8, 8, colours.light)
    pen.shape(
        "M-2 -68 C-12 -100 34 -106 46 -70 C36 -78 32 -76 30 -68 C22 -78 12 -76 6 -66 Z",
        _trim(colours),
    )
    _face(pen)
    pen.shape("M0 -12 C-8 -18 -14 -6 -26 -12 C-22 2 -6 2 0 -6 Z", colours.earth, mirrored=True)
    pen.ball(0, -14, 5, 4.2, colours.light)
    pen.shape("M-32 -38 C-32 -80 32 -80 32 -38 Z", colours.wash)
    pen.line("M-20 -50 C-18 -57 -13 -61 -8 -63", width=2.4)
    pen.shape("M-43 -31 C-30 -48 30 -48 43 -31 C20 -37 -20 -37 -43 -31 Z", colours.gold)
    pen.shape(
        "M44 8 C54 16 64 18 75 18 C77 52 68 72 44 84 C20 72 11 52 13 18 C24 18 34 16 44 8 Z",
        colours.gold,
    )
    pen.shape(
        "M44 17 C52 23 60 25 68 25 C68 50 62 66 44 76 C26 66 20 50 20 25 C28 25 36 23 44 17 Z",
        tunic,
    )
    pen.add(badge, 44, 45, 17)
    return pen.picture()


def _trim(colours: Colours) -> Ink:
    """The accent colour, unless it would be lost against black."""
    return colours.white if colours.accent == colours.black else colours.accent


def throne(colours: Colours, cloth: Ink) -> Group:
    """Within a circle of radius 1, so that a queen's counter hides it."""
    pen, wood = Pen(colours), colours.light
    pen.shape("M32 44 L52 44 L50 66 L58 78 L34 78 Z", wood, mirrored=True)
    pen.shape("M-42 26 L-44 -54 C-26 -54 -16 -80 0 -82 C16 -80 26 -54 44 -54 L42 26 Z", wood)
    pen.shape("M-28 22 L-29 -40 C-18 -44 -10 -60 0 -63 C10 -60 18 -44 29 -40 L28 22 Z", cloth)
    for x, y in ((-44, -62), (0, -88), (44, -62)):
        pen.ball(x, y, 8, 8, wood)
    for x, y in ((0, -38), (-13, -22), (13, -22), (0, -6)):
        pen.spot(x, y, 3.2, 3.2, wood)
    pen.shape("M42 -4 L62 -4 L58 40 L42 40 Z", wood, mirrored=True)
    pen.shape("M-44 36 C-48 12 -30 14 0 14 C30 14 48 12 44 36 Z", cloth)
    pen.line("M-30 15 L30 15", wood, 2.4)
    pen.shape("M-60 36 L60 36 L60 52 L16 52 L0 60 L-16 52 L-60 52 Z", wood)
    for x in (-55, 55):
        pen.ball(x, -7, 12, 10, wood)
    return pen.picture()
