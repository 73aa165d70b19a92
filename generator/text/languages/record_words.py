"""The words that records may use in each shipped language."""

from collections import defaultdict

import polib

from generator.text.languages.folders import RECORDS, shipped_file

NONE = "-"

Lists = dict[str, dict[str, dict[str, list[str]]]]
"""As in rules/vocabulary/: by file, section and meaning."""


def record_words(code: str) -> Lists:
    lists: Lists = defaultdict(lambda: defaultdict(dict))
    file = shipped_file(code, RECORDS)
    for entry in polib.pofile(file.name, encoding="utf-8").translated_entries() if file else ():
        name, _, place = entry.msgctxt.removeprefix("vocabulary/").partition(":")
        section, _, meaning = place.partition(".")
        words = (word.strip() for word in entry.msgstr.split(","))
        lists[name][section][meaning] = [word for word in words if word not in ("", NONE)]
    return lists
