"""An article as one self-contained web page, or as Markdown with its pictures beside it."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from urllib.parse import quote

from generator.documents.typesetting.templating import fill_template
from generator.drawing.article import LAYOUT_MARK, Article, Bullets, Figure, Runs
from generator.drawing.shapes import Page
from generator.drawing.style import Style
from generator.drawing.type import Run

ToSvg = Callable[[Page], bytes]


def data_address(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def _with_inner_lists(runs: Runs, inner: Sequence[Bullets]) -> list[Run]:
    entries = (entry for bullets in inner for entry in bullets.entries)
    return [*runs, *(run for entry in entries for run in (Run("\n"), *_with_inner_lists(*entry)))]


def article_html(article: Article, style: Style, to_svg: ToSvg) -> bytes:
    def plain(value: object) -> object:
        """Templates get dictionaries and lists, never objects that could do something."""
        if isinstance(value, Figure):
            picture = data_address(to_svg(value.draw(value.natural_width)))
            return {
                "kind": "Figure",
                "picture": picture,
                "alt": value.alt,
                "caption": value.caption,
                "wide": value.wide,
            }
        if isinstance(value, Bullets):
            # `items` has the words of inner lists too, for templates that know of no nesting.
            items = [_with_inner_lists(*entry) for entry in value.entries]
            lists = {"items": plain(items), "entries": plain(value.entries)}
            return {"kind": "Bullets", "numbered": value.numbered, "start": value.start} | lists
        if isinstance(value, tuple) and hasattr(value, "_asdict"):
            return {"kind": type(value).__name__.removesuffix("Block")} | {
                k: plain(v) for k, v in value._asdict().items()
            }
        return [plain(item) for item in value] if isinstance(value, list | tuple) else value

    data = {
        "title": article.title,
        "standfirst": article.standfirst,
        "school": style.title,
        "blocks": plain(article.blocks),
        "colours": {role: ink.hex for role, ink in style.colours._asdict().items()},
    }
    return fill_template("article.html.j2", data, style.templates, None).encode(errors="replace")


def article_markdown(article: Article, folder: str) -> bytes:
    """Its pictures are expected at FOLDER/NAME.svg. Most viewers hide a picture's title, so each
    caption is also written out below."""

    def linked(found: re.Match[str]) -> str:
        caption = f"\n\n*{found[2]}*" if found[2] else ""
        return f"]({quote(folder)}/{found[1]}.svg){caption}"

    markdown = LAYOUT_MARK.sub("", article.markdown)
    text = re.sub(r'\]\(figure:([\w-]+)(?: "((?:\\.|[^"\\])*)")?\)', linked, markdown)
    return (re.sub(r"\n{3,}", "\n\n", text).strip() + "\n").encode(errors="replace")
