"""Translating in a terminal, for those who would rather not open a PO editor.

python tools/translate.py de            prints what is missing, stale or malformed
python tools/translate.py de FILE...    takes answers, each starting a line with its `@id `
python tools/translate.py de --find X   prints the entries that have X in them, to revise
"""

import re
import sys
from argparse import ArgumentParser
from hashlib import sha256
from pathlib import Path

import polib

from generator.base.files import File
from generator.base.messages import built_in
from generator.text.languages.english import FILES
from generator.text.languages.po import key_of, read_po, unusable, updated


def short_id(entry: polib.POEntry) -> str:
    return sha256(repr(key_of(entry)).encode()).hexdigest()[:6]


def released_prose() -> set[tuple[str, str]]:
    """What users may have copied into their own templates and editions. It stays translated."""
    files = (Path(__file__).parent.parent / "tests" / "stored").glob("*/de/texts.po")
    keys = (key_of(entry) for file in files for entry in polib.pofile(str(file)))
    return {key for key in keys if key[0].startswith("rules/") or key[0].endswith(".j2")}


def answers_in(files: list[Path]) -> dict[str, str]:
    text = "\n".join(file.read_text("utf-8") for file in files)
    parts = re.split(r"^@([0-9a-f]{6}) ", text, flags=re.MULTILINE)[1:]
    return {id_: answer.rstrip() for id_, answer in zip(parts[::2], parts[1::2], strict=True)}


def show(entries: list[tuple[polib.POEntry, object]]) -> None:
    last = None
    for entry, why in entries:
        group, _, key = key_of(entry)[0].partition(":")
        if group != last:
            print(f"== {group}")
        last = group
        hint = key or entry.comment
        print(f"@{short_id(entry)} {f'[{hint}] ' if hint else ''}{entry.msgid}")
        if entry.msgstr:
            print(f"   NOW: {entry.msgstr}" + (f"\n   FAULT: {why}" if why else ""))


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("code")
    parser.add_argument("answers", nargs="*", type=Path)
    parser.add_argument("--find")
    parser.add_argument("--most", type=int, default=220, help="entries to print at once")
    given = parser.parse_args()
    answers, listed = answers_in(given.answers), []
    folder = built_in("templates") / "languages" / given.code
    copied = released_prose()
    folder.mkdir(exist_ok=True)
    for name in FILES:
        path = folder / name
        old = read_po(File(str(path), path.read_bytes())) if path.exists() else None
        po = updated(name, given.code, old)
        po[:] = [entry for entry in po if not entry.obsolete or key_of(entry) in copied]
        for entry in po:
            if answer := answers.pop(short_id(entry), None):
                entry.msgstr, entry.flags, entry.previous_msgid = answer, [], None
        path.write_text(str(po), "utf-8")
        faults = dict(unusable(name, po))
        for entry in po:
            found = given.find and given.find in f"{entry.msgctxt} {entry.msgid} {entry.msgstr}"
            if found or (not given.find and key_of(entry) in faults):
                listed.append((entry, faults.get(key_of(entry))))
    show(listed[: given.most])
    print(f"== {len(listed)} in all")
    if answers:
        sys.exit(f"No English text has these ids (now): {' '.join(answers)}")


if __name__ == "__main__":
    main()
