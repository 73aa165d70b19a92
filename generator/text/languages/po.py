"""Reading a language's PO files, and bringing them up to date with the English."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING

import polib

from generator.base.errors import BoardpressError
from generator.base.files import File
from generator.base.messages import Language, Message, compiled_rule
from generator.base.settings import FORMAT, mistake, read_text
from generator.text.languages.english import originals
from generator.text.languages.faults import fault
from generator.text.languages.folders import TEXTS, Loaded

if TYPE_CHECKING:
    from babel import Locale

NAME, VERSION, CATEGORIES = "X-Language-Name", "X-Boardpress-Format", "X-Plural-Categories"
HEADERS = {key.lower(): key for key in ("Language", "Plural-Forms", NAME, VERSION, CATEGORIES)}
"""Some tools write these in lower case."""
CLDR_ORDER = ("zero", "one", "two", "few", "many", "other")

Key = tuple[str, str]
"""A context and an English text."""


def read_po(file: File) -> polib.POFile:
    try:
        # With a line break in front, polib cannot take the text for a file's name.
        po = polib.pofile("\n" + read_text(file), encoding="utf-8", wrapwidth=0)
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        place = f"{file.name}:{int(line[1]) - 1}" if line else file.name
        raise BoardpressError(Message("bad-po", place=place)) from None
    po.metadata = {HEADERS.get(key.lower(), key): value for key, value in po.metadata.items()}
    if po.metadata.get(VERSION, str(FORMAT)) != str(FORMAT):
        raise mistake(file.name, [VERSION], Message("newer-format", format=FORMAT))
    return po


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def translations(po: polib.POFile) -> dict[Key, str]:
    """With the obsolete ones, since a user's own templates may still have an earlier English."""
    return {key_of(entry): entry.msgstr for entry in po if entry.msgstr and not entry.fuzzy}


def plural_rule(po: polib.POFile) -> tuple[str, int]:
    """As in gettext's Plural-Forms, with the number of forms that the texts give."""
    header = po.metadata.get("Plural-Forms", "")
    rule = re.split(r"\bplural\s*=", header, maxsplit=1)[-1].strip("; ")
    forms = len(po.metadata.get(CATEGORIES, "one other").split())
    try:
        used = sorted({compiled_rule(rule)(number) for number in range(200)})
    except (ValueError, ArithmeticError):
        return "", forms
    if len(used) > forms:
        return "", forms
    # Transifex gives Spanish a form for millions, between the two that our texts have.
    chosen = "".join(f"({rule}) == {form} ? {place} : " for place, form in enumerate(used[:-1]))
    return (rule if used == [*range(len(used))] else f"{chosen}{len(used) - 1}"), forms


def unusable(name: str, po: polib.POFile) -> Iterator[tuple[Key, Message]]:
    """Each English text that this file has no sound translation of, and why."""
    texts, forms = translations(po), plural_rule(po)[1]
    for key in originals(name):
        if key not in texts:
            yield key, Message("translation-missing")
        elif why := fault(*key, texts[key], forms):
            yield key, why


def language_in(file: File) -> Loaded:
    """Without the translations that cannot be used, so that English stands in for them."""
    po = read_po(file)
    rule, forms = plural_rule(po)
    code = _without_variant(po.metadata.get("Language", "")).replace("_", "-")
    if not (rule and re.fullmatch("[A-Za-z0-9-]+", code)):
        raise BoardpressError(Message("bad-plural-rule", file=file.name))
    gaps, warning = dict(unusable(TEXTS, po)), None
    texts = {key: text for key, text in translations(po).items() if not fault(*key, text, forms)}
    if gaps:
        (context, _), why = next(iter(gaps.items()))
        facts = {"language": file.name, "count": len(gaps), "first": context, "why": why}
        warning = Message("untranslated", **facts)
    return Loaded(Language(code, texts, rule, forms), po.metadata.get(NAME, code), warning)


def _without_variant(code: str) -> str:
    """`de@informal` is German, whichever way it addresses its reader."""
    return code.partition("@")[0]


def _locale(code: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(_without_variant(code).replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise BoardpressError(Message("bad-language-code", code=code)) from None


def language_tag(code: str) -> str:
    """As a language's folder is named: `pt_br` gives `pt-BR`."""
    _, at, variant = code.partition("@")
    if at and not variant.isalnum():
        raise BoardpressError(Message("bad-language-code", code=code))
    return str(_locale(code)).replace("_", "-") + at + variant


def _header(code: str) -> dict[str, str]:
    """The language's name and its plural rule for whole numbers, from CLDR."""
    from babel import plural

    locale = _locale(code)
    rule = locale.plural_form
    categories = sorted({rule(number) for number in range(200)}, key=CLDR_ORDER.index)
    return {
        "Project-Id-Version": "boardpress",
        "Language": str(locale),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural.to_gettext({each: rule.rules[each] for each in categories[:-1]}),
        CATEGORIES: " ".join(categories),
        NAME: locale.display_name or code,
        VERSION: str(FORMAT),
    }


def list_texts(code: str) -> dict[str, str]:
    """How CLDR joins a list in this language, by the contexts of the texts that say so."""
    patterns = _locale(code).list_patterns
    both, either = (patterns[style]["end"] for style in ("standard", "or"))
    joint = both.format("", "").strip()
    places = ("{items}", "{item}")
    return {
        "messages:list-middle": patterns["standard"]["middle"].format(*places),
        "messages:list-end": both.replace(joint, "{{joint}}", 1).format(*places),
        "messages:and": joint,
        "messages:or": either.format("", "").strip(),
    }


def updated(name: str, code: str, old: polib.POFile | None) -> polib.POFile:
    """With every English text. One that has changed keeps its old translation, marked fuzzy.

    Translations of texts that have gone are kept at the end, marked obsolete.
    """
    wanted, known = originals(name), {key_of(entry): entry for entry in old or ()}
    po = polib.POFile(wrapwidth=0)
    po.metadata = _header(code) | (old.metadata if old else {})
    lists = list_texts(code)
    for key, (context, text, note) in wanted.items():
        entry = known.get(key) or polib.POEntry(msgctxt=context, msgid=text)
        if key not in known:
            stale = {
                was: each.msgstr
                for (where, was), each in known.items()
                if where == context and each.msgstr and (where, was) not in wanted
            }
            for was in get_close_matches(text, stale, n=1):
                entry.msgstr, entry.previous_msgid, entry.flags = stale[was], was, ["fuzzy"]
        entry.msgstr = entry.msgstr or lists.get(context, "")
        entry.comment, entry.obsolete = note, False
        po.append(entry)
    for key, entry in known.items():
        if key not in wanted and entry.msgstr:
            entry.obsolete = True
            po.append(entry)
    return po
