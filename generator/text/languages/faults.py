"""What makes a translation unusable."""

import re

from generator.base.messages import PLACEHOLDER, Message
from generator.text.languages.english import MARKUP

SIDES = 2


def fault(context: str, english: str, text: str, plural_forms: int) -> Message | None:
    if context.endswith(".j2"):
        return _template_fault(english, text)
    wanted, found = (
        sorted({each["name"] for each in PLACEHOLDER.finditer(one)}) for one in (english, text)
    )
    if wanted != found or _braces(english) != _braces(text):
        return Message("translation-placeholders", names=[f"{{{name}}}" for name in wanted])
    counted = {each["name"] for each in PLACEHOLDER.finditer(english) if each["forms"]}
    for each in PLACEHOLDER.finditer(text):
        is_number = each["mark"] == ":" or each["name"] in counted
        allowed = {plural_forms} if is_number else {plural_forms, SIDES}
        if each["mark"] and each["forms"].count("|") + 1 not in allowed:
            return Message("translation-forms", text=each[0], forms=plural_forms)
    return None


def _braces(text: str) -> list[str]:
    return re.findall("[{}]", PLACEHOLDER.sub("", text))


def _template_fault(english: str, text: str) -> Message | None:
    """A translation may word and choose as it likes, but the template's logic must stay."""
    if _statements(english) != _statements(text) or re.search("[{}]", MARKUP.sub("", text)):
        return Message("translation-tags")
    return None


def _statements(text: str) -> list[str]:
    return re.findall(r"\{%-?\s*(\w+)", text)
