"""The marks of a diagram alone, until the screen draws with an Overlay."""

from generator.drawing.shapes import Shape


class Annotations:
    def __init__(self, *parts: object) -> None:
        self.shapes: list[Shape] = []
