"""An article as a Word file, in which every paragraph has a named style and nothing else."""

import io
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from generator.base.messages import spoken
from generator.drawing.article import (
    Article,
    Block,
    Bullets,
    Figure,
    Heading,
    NumberedRule,
    Paragraph,
    Runs,
    TableBlock,
)
from generator.drawing.paper import Paper
from generator.drawing.theme import Theme
from generator.drawing.type import Run
from generator.render.png import to_png
from generator.render.svg import NOT_XML

PICTURE_DPI = 300
CHARACTER_STYLES = {"bold": "Strong", "italic": "Emphasis"}
LIST_STYLES = {
    False: ("List Bullet", "List Bullet 2", "List Bullet 3"),
    True: ("List Number", "List Number 2", "List Number 3"),
}
# Size, bold, italic, space before, and whether it stays with the next paragraph.
STYLES = {
    "Kicker": (11, True, False, 0, True),
    "Title": (28, True, False, 0, True),
    "Standfirst": (13, False, True, 0, False),
    "Heading 1": (16, True, False, 16, True),
    "Heading 2": (13, True, False, 12, True),
    "Body Text": (11, False, False, 0, False),
    "Moves": (11, False, False, 0, False),
    "Aside": (11, False, True, 0, False),
    "Rule Heading": (12, True, False, 10, True),
    "Rule Text": (11, False, False, 0, True),
    "Figure": (11, False, False, 0, True),
    "Caption": (9.5, False, True, 0, False),
    **{name: (11, False, False, 0, False) for names in LIST_STYLES.values() for name in names},
    "Table Heading": (10, True, False, 0, True),
    "Table Text": (10, False, False, 0, False),
}


class _Writer:
    def __init__(self, theme: Theme, paper: Paper, column: float | None) -> None:
        self.column = column
        self.document: Any = docx.Document()
        section = self.document.sections[0]
        section.page_width, section.page_height = (
            Mm(min(paper.width, 550)),
            Mm(min(paper.height, 550)),
        )
        family = theme.fonts.regular.family
        styles = self.document.styles
        for language in styles.element.xpath("w:docDefaults//w:lang"):
            language.set(qn("w:val"), spoken().code)
        for name, (size, bold, italic, before, keep) in STYLES.items():
            style = (
                styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            )
            # Word's own heading styles name a theme font, which would win over ours.
            style.element.get_or_add_rPr().clear()
            ink = theme.colours.accent if size > 14 else theme.colours.text
            font, spacing = style.font, style.paragraph_format
            font.name, font.size, font.bold, font.italic = family, Pt(size), bold, italic
            font.color.rgb = RGBColor(*ink.rgb)
            spacing.space_before, spacing.space_after, spacing.keep_with_next = (
                Pt(before),
                Pt(5),
                keep,
            )

    def text(self, runs: Runs, style: str, into: Any = None) -> None:
        paragraph = into or self.document.add_paragraph()
        paragraph.style = style
        for run in runs:
            paragraph.add_run(NOT_XML.sub("", run.text), CHARACTER_STYLES.get(run.face))

    def bullets(self, bullets: Bullets, depth: int = 0) -> None:
        style = LIST_STYLES[bullets.numbered][min(depth, 2)]
        count = self._new_count(style, bullets.start) if bullets.numbered else None
        for item, inner in bullets.entries:
            paragraph = self.document.add_paragraph()
            self.text(item, style, paragraph)
            if count is not None:
                numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
                numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = 0, count
            for nested in inner:
                self.bullets(nested, depth + 1)

    def _new_count(self, style: str, start: int) -> int:
        """Word would otherwise count on from the last list in the same style."""
        counts = self.document.part.numbering_part.element
        usual = counts.num_having_numId(self.document.styles[style].element.pPr.numPr.numId.val)
        count = counts.add_num(usual.abstractNumId.val)
        count.add_lvlOverride(0).add_startOverride(start)
        return int(count.numId)

    def block(self, block: Block) -> None:
        match block:
            case Heading(text, minor):
                self.text([Run(text)], "Heading 2" if minor else "Heading 1")
            case Paragraph(runs, aside, of_moves):
                self.text(runs, "Aside" if aside else "Moves" if of_moves else "Body Text")
            case Bullets():
                self.bullets(block)
            case TableBlock(rows):
                grid = self.document.add_table(len(rows), len(rows[0]), "Table Grid")
                for number, row in enumerate(rows):
                    for box, text in zip(grid.rows[number].cells, row, strict=True):
                        self.text(
                            [Run(text)],
                            "Table Text" if number else "Table Heading",
                            box.paragraphs[0],
                        )
            case NumberedRule(number, title, runs, figures):
                self.text([Run(f"{number}. {title}")], "Rule Heading")
                self.text(runs, "Rule Text")
                for figure in figures:
                    self.block(figure)
            case Figure():
                width = self.column or block.natural_width
                png = io.BytesIO(to_png(block.draw(width), PICTURE_DPI))
                picture = (
                    self.document.add_paragraph(style="Figure")
                    .add_run()
                    .add_picture(png, Mm(width))
                )
                picture._inline.docPr.set("descr", NOT_XML.sub("", block.alt))
                if block.caption:
                    self.text([Run(block.caption)], "Caption")


def to_docx(
    article: Article, theme: Theme, paper: Paper, kicker: str = "", column: float | None = None
) -> bytes:
    writer = _Writer(theme, paper, column)
    properties = writer.document.core_properties
    properties.title = NOT_XML.sub("", article.title)[:255]
    properties.author = properties.comments = ""
    # It outlasts the seal, so that an edited file is not taken for an earlier release's.
    properties.identifier = "boardpress"
    if kicker:
        writer.text([Run(kicker)], "Kicker")
    writer.text([Run(article.title)], "Title")
    writer.text([Run(article.standfirst)], "Standfirst")
    for block in article.blocks:
        writer.block(block)
    buffer = io.BytesIO()
    writer.document.save(buffer)
    return buffer.getvalue()
