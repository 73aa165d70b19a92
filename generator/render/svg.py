"""Pages as SVG that layout programs open: millimetres, named layers, and no CSS."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import Any
from xml.sax.saxutils import escape

import drawsvg

from generator.base.messages import spoken
from generator.drawing.fonts import Font
from generator.drawing.shapes import LAYERS, POINT, Group, Layer, Page, Path, Shape, Text

INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
OWN = "\x00"
"""Opens each id that is referred to, until the picture's digest is known. No text can hold it."""


def _number(value: float, places: int = 3) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def _attribute(text: str) -> str:
    """drawsvg writes attributes as they are."""
    return escape(NOT_XML.sub("", text), {'"': "&quot;"})


@cache
def _glyph_data(font: Font, glyph: int) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen

    pen = SVGPathPen(None, ntos=lambda value: _number(value, 1))
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return str(pen.getCommands())


class _Writer:
    def __init__(self, live_text: bool) -> None:
        self.live_text = live_text
        self.reused: dict[object, Any] = {}
        self.names: Counter[str] = Counter(LAYERS)

    def named(self, name: str) -> dict[str, str]:
        if not name:
            return {}
        self.names[name] += 1
        return {"id": name if self.names[name] == 1 else f"{name}-{self.names[name]}"}

    def elements(self, shapes: Sequence[Shape], wanted: Layer, layer: Layer) -> list[Any]:
        """The shapes of one layer. Text on the board's layer counts as a label."""
        found = []
        for shape in shapes:
            if isinstance(shape, Group):
                found += self.group(shape, wanted, shape.layer or layer)
            elif isinstance(shape, Path):
                found += [self.path(shape)] if layer == wanted and shape.segments else []
            elif wanted == ("labels" if layer == "board" else layer):
                found.append(self.live(shape) if self.live_text else self.outlined(shape))
        return found

    def group(self, group: Group, wanted: Layer, layer: Layer) -> list[Any]:
        if group.repeated:
            key = (id(group.shapes), wanted, layer)
            if key not in self.reused:
                inner = self.elements(group.shapes, wanted, layer)
                self.reused[key] = (
                    drawsvg.Group(inner, **self.named(f"{OWN}art")) if inner else None
                )
            children = [drawsvg.Use(self.reused[key], 0, 0)] if self.reused[key] else []
        else:
            children = self.elements(group.shapes, wanted, layer)
        if children and group.clip:
            clip = drawsvg.ClipPath()
            radius = _number(group.rounding) if group.rounding else None
            clip.append(drawsvg.Rectangle(*map(_number, group.clip), rx=radius))
            children = [drawsvg.Group(children, clip_path=clip)]
        steps = [
            f"translate({_number(group.x)} {_number(group.y)})" if group.x or group.y else "",
            f"rotate({_number(group.angle)})" if group.angle else "",
            f"scale({_number(group.scale, 5)})" if group.scale != 1 else "",
        ]
        transform = " ".join(filter(None, steps))
        if not children or not (transform or group.name):
            return children
        return [drawsvg.Group(children, transform=transform or None, **self.named(group.name))]

    def path(self, path: Path) -> Any:
        data = "".join(kind + " ".join(map(_number, values)) for kind, values in path.segments)
        stroke = {
            "stroke": path.stroke and path.stroke.hex,
            "stroke_width": _number(path.width, 4),
            "stroke_dasharray": " ".join(map(_number, path.dash)) or None,
        }
        fill = path.fill.hex if path.fill else "none"
        return drawsvg.Path(
            data, fill=fill, **(stroke if path.stroke else {}), **self.named(path.name)
        )

    def live(self, text: Text) -> Any:
        family = text.font.family.replace("'", "")
        # The text's place is its left end, whichever way it reads.
        backwards = {"direction": "rtl", "text_anchor": "end"} if text.backwards else {}
        return drawsvg.Text(
            NOT_XML.sub("", text.text),
            _number(text.size * POINT),
            float(_number(text.x)),
            float(_number(text.y)),
            fill=text.fill.hex,
            font_family=_attribute(f"'{family}', sans-serif"),
            font_weight=text.font.weight,
            font_style="italic" if text.font.slant else None,
            **backwards,
            **{"xml:space": "preserve"},
        )

    def outlined(self, text: Text) -> Any:
        units = text.font.units
        scale = _number(text.size * POINT / units, 7)
        run = drawsvg.Group(
            fill=text.fill.hex,
            transform=f"translate({_number(text.x)} {_number(text.y)}) scale({scale} -{scale})",
            aria_label=_attribute(text.text),
        )
        x = 0.0
        for glyph in text.glyphs:
            if data := _glyph_data(text.font, glyph.number):
                if data not in self.reused:
                    self.reused[data] = drawsvg.Path(data, **self.named(f"{OWN}glyph"))
                place = round((x + glyph.x) * units), round(glyph.y * units)
                run.append(drawsvg.Use(self.reused[data], *place))
            x += glyph.advance
        return run


def to_svg(page: Page, title: str = "", *, live_text: bool = False) -> bytes:
    width, height = (float(_number(side)) for side in (page.width, page.height))
    drawing = drawsvg.Drawing(
        width,
        height,
        id_prefix=f"{OWN}clip",
        stroke_linecap="round",
        stroke_linejoin="round",
        **{"xmlns:inkscape": INKSCAPE, "xml:lang": spoken().code},
    )
    drawing.set_render_size(f"{_number(width)}mm", f"{_number(height)}mm")
    for tag, text in (("title", title), ("desc", page.alt)):
        if text:
            drawing.append(drawsvg.Raw(f"<{tag}>{_attribute(text)}</{tag}>"))
    writer = _Writer(live_text)
    for layer in LAYERS:
        marks = {"inkscape:groupmode": "layer", "inkscape:label": layer}
        drawing.append(
            drawsvg.Group(writer.elements(page.shapes, layer, "board"), id=layer, **marks)
        )
    # Pictures that stand inline in one web page share their ids.
    svg = str(drawing.as_svg())
    return svg.replace(OWN, f"p{sha256(svg.encode()).hexdigest()[:8]}-").encode()
