"""Where the English texts are in rules/ and templates/: gathering them, and replacing them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generator.base.messages import built_in, translated
from generator.base.settings import Settings, built_in_table
from generator.text.languages.folders import GLOSSARY, RECORDS, TEXTS
from generator.text.wording import SITE_CONTEXT, site_texts

EDITION_TEXTS = {
    "title",
    "subtitle",
    "label",
    "note",
    "credit",
    "text",
    "brief",
    "caption",
    "alt",
    "question",
}
EDITION_TABLES = {"sections", "reasons"}
"""All that these hold is text."""
NOT_TRANSLATED = ("index.md.j2", "site/words:language", "site/words:product")
MARKUP = re.compile(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}|\(figure:", re.DOTALL)


class Original(NamedTuple):
    context: str
    text: str
    note: str = ""


def _paragraphs(template: str) -> list[str]:
    """With the breaks between them, so that they join up again."""
    return re.split(r"(\n\n+|\n\Z)", template)


def _is_edition_text(table: str, key: str, value: object) -> bool:
    return isinstance(value, str) and (key in EDITION_TEXTS or table in EDITION_TABLES)


def translated_template(name: str, template: str) -> str:
    return "".join(translated(name, paragraph) for paragraph in _paragraphs(template))


def translated_edition(game: str, table: Settings, name: str = "") -> Settings:
    def changed(key: str, value: object) -> object:
        if isinstance(value, dict):
            return translated_edition(game, value, key)
        if isinstance(value, list):
            return [changed(key, each) for each in value]
        is_text = _is_edition_text(name, key, value)
        return translated(f"rules/{game}", str(value)) if is_text else value

    return {key: changed(key, value) for key, value in table.items()}


def _edition_texts(table: Settings, path: tuple[str, ...] = ("",)) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if _is_edition_text(path[-1], key, value):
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
        for paragraph in _paragraphs(path.read_text("utf-8")):
            if re.search("[A-Za-z]", MARKUP.sub("", paragraph)):
                yield Original(path.relative_to(templates).as_posix(), paragraph)
    for pattern in ("words/*.toml", "messages/*.toml"):
        for path in sorted(templates.glob(pattern)):
            folder = path.parent.name
            group = folder if folder == "messages" else f"{folder}/{path.stem}"
            for key, text in built_in_table(path).items():
                yield Original(f"{group}:{key}", text)
    for key, text in site_texts().items():
        yield Original(f"{SITE_CONTEXT}:{key}", text)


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
