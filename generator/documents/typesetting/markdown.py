"""Markdown → an Article. docs/customising.md lists the Markdown that templates may use."""

import re
from collections.abc import Iterator, Mapping

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Message
from generator.drawing.article import (
    LAYOUT_MARK,
    Article,
    Block,
    Bullets,
    Figure,
    Heading,
    NumberedRule,
    Paragraph,
    TableBlock,
)
from generator.drawing.type import Face, Run

LISTS = ("bullet_list", "ordered_list")
FACES: dict[str, Face] = {"strong": "bold", "em": "italic", "code_inline": "bold"}


def _runs(node: Node, face: Face = "regular") -> Iterator[Run]:
    face = FACES.get(node.type, face)
    if node.type in ("text", "code_inline", "fence", "code_block"):
        yield Run(node.content.rstrip("\n"), face)
    elif node.type in ("softbreak", "hardbreak"):
        yield Run(" " if node.type == "softbreak" else "\n")
    elif node.type != "image":
        for place, child in enumerate(node.children):
            if place and child.type in ("paragraph", "bullet_list", "ordered_list", "list_item"):
                yield Run("\n")
            yield from _runs(child, face)


def _text(node: Node) -> str:
    return "".join(run.text for run in _runs(node)).strip()


def _bullets(node: Node) -> Bullets:
    items, nested = [], []
    for item in node.children:
        parts = (child for child in item.children if child.type not in LISTS)
        items.append([run for part in parts for run in (Run("\n"), *_runs(part))][1:])
        nested.append([_bullets(child) for child in item.children if child.type in LISTS])
    return Bullets(items, node.type == "ordered_list", int(node.attrs.get("start", 1)), nested)


class _Parser:
    def __init__(self, figures: Mapping[str, Figure], source: str) -> None:
        self.figures, self.source = figures, source
        self.title = ""
        self.blocks: list[Block] = []

    def add(self, node: Node) -> None:
        if node.type == "heading":
            self._heading(node)
        elif node.type in LISTS:
            self.blocks.append(_bullets(node))
        elif node.type == "table":
            rows = (row for part in node.children for row in part.children)
            self.blocks.append(TableBlock([[_text(box) for box in row.children] for row in rows]))
        else:
            self._paragraph(node)
            return
        self.blocks += self._figures(node)

    def _figures(self, node: Node) -> list[Figure]:
        return [self._figure(child) for child in node.walk() if child.type == "image"]

    def _heading(self, node: Node) -> None:
        numbered = re.fullmatch(r"(\d{1,3})\.\s+(.*)", _text(node))
        if node.tag == "h1" and not self.title:
            self.title = _text(node)
        elif node.tag in ("h3", "h4") and numbered:
            self.blocks.append(NumberedRule(int(numbered[1]), numbered[2], ()))
        else:
            text, *layout = LAYOUT_MARK.split(_text(node))
            self.blocks.append(Heading(text, node.tag > "h2", "".join(layout)))

    def _paragraph(self, node: Node) -> None:
        """A rule takes the first paragraph and the figures that follow its heading."""
        last = self.blocks[-1] if self.blocks else None
        figures = self._figures(node)
        runs = list(_runs(node)) if _text(node) else []
        if isinstance(last, NumberedRule) and not (runs and (last.runs or last.figures)):
            self.blocks[-1] = last._replace(
                runs=last.runs or runs, figures=[*last.figures, *figures]
            )
        else:
            if runs:
                self.blocks.append(Paragraph(runs, node.type == "blockquote"))
            self.blocks += figures

    def _figure(self, image: Node) -> Figure:
        name = str(image.attrs["src"]).removeprefix("figure:")
        if name not in self.figures:
            raise BoardpressError(
                Message("in-file", file=self.source, problem=unknown("figure", name, self.figures))
            )
        alt = "".join(run.text for child in image.children for run in _runs(child))
        figure = self.figures[name]
        return figure._replace(
            caption=str(image.attrs.get("title", figure.caption)), alt=alt or figure.alt
        )


def parse_article(markdown: str, figures: Mapping[str, Figure], source: str) -> Article:
    parser = _Parser(figures, source)
    for node in Node(
        MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    ).children:
        parser.add(node)
    blocks, standfirst = parser.blocks, ""
    if (
        blocks
        and isinstance(blocks[0], Paragraph)
        and all(r.face == "italic" for r in blocks[0].runs if r.text)
    ):
        standfirst, blocks = "".join(run.text for run in blocks[0].runs), blocks[1:]
    if not parser.title or not blocks:
        raise BoardpressError(Message("no-title", file=source))
    return Article(parser.title, standfirst, blocks, markdown)
