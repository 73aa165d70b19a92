"""Shaped text in a PDF: fonts cut down to the glyphs in use, each with the text it stands for."""

import io
import struct
from collections.abc import Collection
from hashlib import sha256
from itertools import groupby
from types import SimpleNamespace
from typing import Any

import uharfbuzz
from reportlab.pdfbase import pdfdoc, pdfmetrics

from generator.drawing.fonts import Font, Glyph
from generator.drawing.shapes import POINT, Text

NO_FONT = "none"
"""Left to itself, reportlab lists Helvetica in every file without embedding it."""
pdfmetrics.registerFont(
    SimpleNamespace(
        fontName=NO_FONT, _dynamicFont=True, _multiByte=True, face=SimpleNamespace(name=NO_FONT)
    )
)
UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
ENTRIES_IN_A_BLOCK = 100
SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.codes: dict[tuple[int, str], int] = {}
        """A glyph has a code for each text that it stands for, so that all of them extract."""
        self._shown: dict[tuple[str, bool, float], str] = {}

    def operators(self, text: Text) -> str:
        key = text.text, text.backwards, text.size
        if key not in self._shown:
            self._shown[key] = " ".join(
                f"{rise * text.size:.3f} Ts [{''.join(map(self._placed, glyphs))}] TJ"
                for rise, glyphs in groupby(text.glyphs, lambda glyph: glyph.y)
            )
        place = f"{POINT:.6f} 0 0 {-POINT:.6f} {text.x:.3f} {text.y:.3f} Tm"
        return f"BT /{self.name} {text.size:.4f} Tf {place} {self._shown[key]} ET"

    def _placed(self, glyph: Glyph) -> str:
        code = self.codes.setdefault((glyph.number, glyph.text), len(self.codes) + 1)
        after = self.font.advance(glyph.number) + glyph.x - glyph.advance
        before, behind = (
            f" {1000 * ems:.1f} " if abs(ems) > 1e-5 else "" for ems in (-glyph.x, after)
        )
        return f"{before}<{code:04X}>{behind}"

    def add_to(self, document: Any) -> None:
        def stream(content: bytes, **entries: int) -> Any:
            filters = [pdfdoc.PDFZCompress]
            return document.Reference(pdfdoc.PDFStream(table(**entries), content, filters))

        def table(**entries: Any) -> Any:
            return pdfdoc.PDFDictionary(entries)

        font, numbers = self.font, [0, *(number for number, _ in self.codes)]
        program = _true_type(font, set(numbers))
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(program).digest()[:6])
        name, extents = f"/{tag}+{font.postscript_name}", font.shaper.get_font_extents("ltr")
        top, bottom = (round(1000 * y / font.units) for y in (extents.ascender, extents.descender))
        descriptor = table(
            Type="/FontDescriptor",
            FontName=name,
            Flags=SYMBOLIC,
            FontBBox=pdfdoc.PDFArray([-1000, 2 * bottom, 2000, 2 * top]),
            ItalicAngle=round(font.slant),
            Ascent=top,
            Descent=bottom,
            CapHeight=700,
            StemV=font.weight // 5,
            FontFile2=stream(program, Length1=len(program)),
        )
        widths = " ".join(f"{1000 * font.advance(number):.2f}" for number in numbers)
        glyphs = table(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(descriptor),
            W=f"[0 [{widths}]]",
            CIDToGIDMap=stream(struct.pack(f">{len(numbers)}H", *numbers)),
        )
        whole = table(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(glyphs)]),
            ToUnicode=stream(self._unicode_map()),
        )
        document.idToObject[pdfdoc.BasicFonts].dict[self.name] = document.Reference(whole)

    def _unicode_map(self) -> bytes:
        entries = [
            f"<{code:04X}> <{text.encode('utf-16-be').hex()}>"
            for (_, text), code in self.codes.items()
        ]
        starts = range(0, len(entries), ENTRIES_IN_A_BLOCK)
        blocks = (entries[start : start + ENTRIES_IN_A_BLOCK] for start in starts)
        lines = ("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in blocks)
        return UNICODE_MAP.format("\n".join(lines)).encode()


def _true_type(font: Font, numbers: Collection[int]) -> bytes:
    """These glyphs, under their own numbers. PDF/X-1a knows neither OpenType nor variations."""
    face = font.shaper.face
    if "glyf" not in face.table_tags or face.has_var_data:
        return _redrawn(font, numbers)
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(numbers)
    flags = uharfbuzz.SubsetFlags
    wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING | flags.NO_LAYOUT_CLOSURE
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")])
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def _redrawn(font: Font, numbers: Collection[int]) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs, metrics = {}, {}
    for number in range(max(numbers) + 1):
        name, pen = f"g{number}", TTGlyphPen(None)
        if number in numbers:
            font.shaper.draw_glyph_with_pen(number, Cu2QuPen(pen, font.units / 2000))
        glyphs[name] = pen.glyph()
        left = min((x for x, _ in glyphs[name].coordinates), default=0)
        metrics[name] = font.shaper.get_glyph_h_advance(number), left
    builder = FontBuilder(font.units)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()
