"""Blanking out what a writer has marked as an aside, so that all else keeps its column.

That is `# …`, `{…}`, `~~struck out~~`, and marks such as `!?`. `#3` is a number, `#REF!` is a
spreadsheet's error, and a `#` on the end of a move is a mark. In a table, a `#` remark ends with
its box.
"""

import re
from collections.abc import Iterable

from generator.records.record import Line

SIGNS = re.compile("[#{!]|~~")
OPENER = re.compile(
    r"""\{
      | (?<![^\s,;>]) \#++ (?! \d | REF! | N/A | NAME\? | VALUE! | DIV/0! | NUM! | NULL! | SPILL! )
      | (?P<mark> (?<=\w) (?: \#(?!\d) | \?*+![!?]*+ ) | (?<!\S)(?:!\?|\?!)(?!\S)
                | (?<!\S)~~[^~\s][^~]*+~~ )
    """,
    re.VERBOSE,
)


def _blank(text: str) -> str:
    return re.sub(r"[^\t]", " ", text)


class Remarks:
    def __init__(self, *, tabular: bool) -> None:
        self.tabular = tabular
        self.open_at: tuple[Line, int] | None = None
        """Where a brace that has not been closed yet stands."""

    def blanked(self, line: Line, names: Iterable[str]) -> str:
        """The signs within these names open nothing."""
        text = searched = line[1]
        for name in filter(SIGNS.search, names):
            searched = searched.replace(name, "x" * len(name))
        at, kept = 0, []
        while at < len(text):
            if self.open_at:
                end = text.find("}", at) + 1
                self.open_at = None if end else self.open_at
                kept.append(_blank(text[at : end or None]))
                at = end or len(text)
            elif opener := OPENER.search(searched, at):
                kept.append(text[at : opener.start()])
                at = opener.start() if opener[0] == "{" else self._end_of(opener, text)
                self.open_at = (line, at) if opener[0] == "{" else None
                alone = self.tabular and not text[opener.end() : at].strip() and not opener["mark"]
                kept.append(
                    text[opener.start() : at] if alone else _blank(text[opener.start() : at])
                )
            else:
                break
        return "".join([*kept, text[at:]])

    def _end_of(self, opener: re.Match[str], text: str) -> int:
        if opener["mark"]:
            return opener.end()
        box_end = re.compile(r"[\t\n]").search(text, opener.end()) if self.tabular else None
        whole_row = opener.start() == 0 and box_end and text[opener.end() : box_end.start()].strip()
        return box_end.start() if box_end and not whole_row else len(text)
