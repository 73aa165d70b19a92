"""The first pass: blanking out what a writer has marked as not said, and dropping empty lines.

That is `# …`, `{…}`, `~~struck out~~`, marks such as `!?`, and choices whose box is not ticked.
`#3` is a number, and `#REF!` is a spreadsheet's error. In a table, a `#` remark ends with its box.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from generator.records.parsing.headers import SIDE_KEYS, find_headers
from generator.records.parsing.parts import Gap, Seen, new
from generator.records.parsing.scanner import has_a_cell
from generator.records.record import Line
from generator.text.characters import blank

SIGNS = re.compile(r"[#{!~\[☐□☒☑]")
OPENER = re.compile(
    r"""\{
      | (?<![^\s,;>]) \#++ (?! \d | REF! | N/A | NAME\? | VALUE! | DIV/0! | NUM! | NULL! | SPILL! )
      | (?P<mark> (?<=\w) (?: \#(?!\d) | \?*+![!?]*+ ) | (?<!\S)(?:!\?|\?!)(?!\S)
                | (?<!\S)~~[^~\s][^~]*+~~ )
    """,
    re.VERBOSE,
)
STARTS_WITH_A_CELL = re.compile(r"[\W\d]*+[A-Za-z]\d")
NO_WRITING = re.compile(r"[\s|:=_,;.\"'+>*`–—-]*+")
RULED = re.compile(r"\s*+([=_*–—-]\s*+){3,}+")
TICK_BOX = re.compile(r"([☐□☒☑]|\[[ xX]\])")
NO_CHOICE = re.compile(r"^\s*$|:|\b[xX]\b|[✓✔✗✘]")
"""Nothing, another question, or a tick that was typed beside its box."""
QUESTION = re.compile(r"(?:[^:\t☐□☒☑\[]*+[:\t])*+")


def seen_lines(lines: Iterable[Line], *, tabular: bool) -> Iterator[Seen]:
    gap: Gap = ""
    last = 0
    for line, text in _without_remarks(lines, tabular):
        if line[0] > last + 1 and not gap:
            gap = "blank"
        if not NO_WRITING.fullmatch(text):
            yield new(Seen, (line, text, gap))
            gap, last = "", line[0]
        elif RULED.fullmatch(text):
            gap = "ruled"


def _without_remarks(lines: Iterable[Line], tabular: bool) -> Iterator[tuple[Line, str]]:
    """A brace that is never closed stays in the text, for the audit to find."""
    names: deque[str] = deque(maxlen=4)
    opened: tuple[Line, str] | None = None
    for line in lines:
        text = line[1]
        if opened:
            remark, brace, rest = text.partition("}")
            if "{" not in remark and not brace:
                continue
            yield opened if "{" in remark else (opened[0], opened[1][:-1])
            opened, text = None, text if "{" in remark else blank(remark + brace) + rest
        if SIGNS.search(text):
            names += _names_with_signs(text)
            text = _only_ticked(_blanked(text, names, tabular))
            if text.endswith("{"):
                opened = line, text
                continue
        yield line, text
    if opened:
        yield opened


def _names_with_signs(text: str) -> list[str]:
    if STARTS_WITH_A_CELL.match(text):
        return []
    is_a_tag = text.lstrip().startswith("[")
    values = (found.value for found in find_headers(text) if is_a_tag or found.name in SIDE_KEYS)
    names = (re.sub(r"\s#\s.*", "", value) for value in values if not has_a_cell(value))
    return [name for name in names if SIGNS.search(name)]


def _blanked(text: str, names: Iterable[str], tabular: bool) -> str:
    """It stops after a brace that this line does not close. The signs in a name open nothing."""
    searched = text
    for name in names:
        searched = searched.replace(name, "x" * len(name))
    kept, at = list[str](), 0
    while opener := OPENER.search(searched, at):
        start, end = opener.span()
        if opener[0] == "{":
            end = text.find("}", start) + 1
            if not end:
                return "".join([*kept, text[at : start + 1]])
        elif not opener["mark"]:
            end = _end_of_remark(text, start, tabular)
        heads_a_column = tabular and text[start:end].strip() == "#" and not opener["mark"]
        kept += [text[at:start], text[start:end] if heads_a_column else blank(text[start:end])]
        at = end
    return "".join([*kept, text[at:]])


def _end_of_remark(text: str, start: int, tabular: bool) -> int:
    box_end = re.compile(r"[\t\n]").search(text, start) if tabular else None
    if box_end is None or (start == 0 and text[: box_end.start()].strip("# ")):
        return len(text)
    return box_end.start()


def _only_ticked(text: str) -> str:
    """A line stays as it is unless each box has its own choice, all in front or all behind."""
    question = QUESTION.match(text) if TICK_BOX.search(text) else None
    if question is None:
        return text
    pieces = TICK_BOX.split(text[question.end() :])
    if len(pieces) == 1 or (pieces[0].strip() and pieces[-1].strip()):
        return text
    to_choice = -1 if pieces[0].strip() else 1
    for box in range(1, len(pieces), 2):
        choice = pieces[box + to_choice]
        if NO_CHOICE.search(choice):
            return text
        if not pieces[box].strip("☐□[] ") and not has_a_cell(choice):
            pieces[box + to_choice] = blank(choice)
        pieces[box] = blank(pieces[box])
    return question[0] + "".join(pieces)
