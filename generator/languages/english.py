"""Every English text that a language translates, gathered from rules/ and templates/."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.messages import built_in
from generator.settings import Table, built_in_table

GLOSSARY, TEXTS, RECORDS = "glossary.po", "texts.po", "records.po"
EDITION_TEXTS = {"title", "subtitle", "label", "note", "credit", "text", "brief", "caption", "alt"}
EDITION_TABLES = {"sections", "reasons"}
"""All that these hold is text."""
NOT_TRANSLATED = ("index.md.j2", "site/words:language", "site/words:product")
MARKUP = re.compile(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|\(figure:", re.DOTALL)


class Original(NamedTuple):
    context: str
    text: str
    note: str = ""


def paragraphs(template: str) -> list[str]:
    """With the breaks between them, so that they join up again."""
    return re.split(r"(\n\n+|\n\Z)", template)


def is_edition_text(table: str, key: str, value: object) -> bool:
    return isinstance(value, str) and (key in EDITION_TEXTS or table in EDITION_TABLES)


def _edition_texts(table: Table, path: tuple[str, ...] = ("",)) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if is_edition_text(path[-1], key, value):
            yield value, ".".join((*path[1:], key))
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                yield from _edition_texts(inner, (*path, key))


def _texts() -> Iterator[Original]:
    templates = built_in("templates")
    editions = built_in("rules").glob("*/*.toml")
    for path in sorted(editions, key=lambda path: (path.parent, path.stem != "standard", path)):
        if path.parent.name != "vocabulary":
            for text, place in _edition_texts(built_in_table(path)):
                yield Original(f"rules/{path.parent.name}", text, place)
    for path in sorted(templates.rglob("*.md.j2")):
        for paragraph in paragraphs(path.read_text("utf-8")):
            if re.search("[A-Za-z]", MARKUP.sub("", paragraph)):
                yield Original(path.relative_to(templates).as_posix(), paragraph)
    for pattern in ("words/*.toml", "messages/*.toml", "site/words.toml"):
        for path in sorted(templates.glob(pattern)):
            folder = path.parent.name
            group = folder if folder == "messages" else f"{folder}/{path.stem}"
            for key, text in built_in_table(path).items():
                yield Original(f"{group}:{key}", text)


def _record_words() -> Iterator[Original]:
    for path in sorted((built_in("rules") / "vocabulary").glob("*.toml")):
        for section, meanings in built_in_table(path).items():
            for meaning, words in meanings.items():
                yield Original(f"vocabulary/{path.stem}:{section}.{meaning}", ", ".join(words))


def _glossary() -> Iterator[Original]:
    for term, note in built_in_table(built_in("templates") / "languages/glossary.toml").items():
        yield Original("glossary", term, note)


FILES = {GLOSSARY: _glossary, TEXTS: _texts, RECORDS: _record_words}


@cache
def originals(file: str) -> dict[tuple[str, str], Original]:
    """What one of a language's files must translate, by context and English text."""
    found = FILES[file]()
    return {each[:2]: each for each in found if each.text and each.context not in NOT_TRANSLATED}
