"""A pen for the characters: flat colours inside one bold line, which a copier cannot lose."""

from generator.drawing.shapes import Group, Ink, Path, Shape, oval, sketch
from generator.drawing.theme import Colours

REACH = 100
"""A character is drawn between -100 and 100, both ways."""
LINE = 3.0


class Pen:
    """Each stroke lies over the ones before it."""

    def __init__(self, colours: Colours) -> None:
        self.colours = colours
        self._shapes: list[Shape] = []

    def shape(self, data: str, fill: Ink, *, mirrored: bool = False) -> None:
        self._shapes.append(Path(sketch(data, mirrored=mirrored), fill, self.colours.black, LINE))

    def patch(self, data: str, fill: Ink) -> None:
        """A shape with no line round it."""
        self._shapes.append(Path(sketch(data), fill))

    def line(
        self, data: str, ink: Ink | None = None, width: float = LINE, *, mirrored: bool = False
    ) -> None:
        segments = sketch(data, mirrored=mirrored)
        self._shapes.append(Path(segments, None, ink or self.colours.black, width))

    def limb(self, data: str, fill: Ink, width: float, *, mirrored: bool = False) -> None:
        self.line(data, width=width + 2 * LINE, mirrored=mirrored)
        self.line(data, fill, width, mirrored=mirrored)

    def ball(
        self, x: float, y: float, across: float, down: float, fill: Ink, angle: float = 0
    ) -> None:
        outline = Path(oval(0, 0, across, down), fill, self.colours.black, LINE)
        self._shapes.append(Group([outline], x, y, angle=angle))

    def spot(self, x: float, y: float, across: float, down: float, fill: Ink) -> None:
        """An oval with no line round it."""
        self._shapes.append(Path(oval(x, y, across, down), fill))

    def eye(self, x: float, y: float) -> None:
        self.spot(x, y, 4, 5.2, self.colours.black)
        self.spot(x + 1.3, y - 1.8, 1.4, 1.4, self.colours.white)

    def add(self, picture: Group, x: float, y: float, radius: float, angle: float = 0) -> None:
        self._shapes.append(Group([picture], x, y, radius, angle))

    def picture(self) -> Group:
        """Within the square from -1 to 1."""
        return Group(self._shapes, scale=1 / REACH)
