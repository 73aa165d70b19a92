"""Queen's Guard moves as people type them.

It tolerates a dash, an arrow, `to`, `x`, a space, a new box or nothing between the two cells; a
space or zeros inside a name; words for the throne; marks such as a leading Q; and `D13 from E16`.
"""

import re

from generator.model.geometry import HexRings
from generator.text.vocabulary import (
    BOX_EDGE,
    DASH,
    GARBLED,
    TO,
    any_of,
    cell_name,
    vocabulary,
    without_groups,
)

WORDS = vocabulary("queens-guard")["moves"]
THRONE_WORD = any_of(WORDS["throne"])
PASS = rf"{any_of(WORDS['pass'])}\b"

NAME = rf"(?:[a-z]\d{{1,6}}+|[a-p]\ \d\d?+(?![.)])|{THRONE_WORD})"
# A name may run straight into the next one, or into a mark.
NAME_ENDS = rf"(?:(?![\w?])|(?=[a-z]\d|[qx]|{TO}|{THRONE_WORD}))"
FROM = any_of(WORDS["from"])
MARKS = rf"(?:{any_of([*WORDS['before'], *WORDS['from']])}(?:[ :]++|(?=[a-z]\d|t\b))){{0,3}}"
CELL = rf"(?:{NAME}{NAME_ENDS}|{GARBLED})"

# What may stand between a move's cells, from the strongest tie to the weakest. A cell goes with
# the one before it unless a stronger tie holds it to the next.
TIGHT = rf"(?:{DASH}|x|{TO})"
LINK = rf"[ \t\n]*+(?:{DASH}|(?:x|{TO})(?![^\W\d]{{2}}))[ \t\n]*+"
NEAR = rf"[ /.:\n]*+{BOX_EDGE}?+[ \n]*+"
APART = r"[ \t,;|]++"
A_CELL = rf"q?(?:[a-z]\ ?\d|\?|{THRONE_WORD}\b)"
STRONGER = rf"(?:{TIGHT}|{LINK}){A_CELL}"
TIE = rf"""(?:
    {TIGHT} | (?=[a-z]\d)
  | {LINK} (?![\w?]++{DASH}[\w?])
  | (?<!\?) {NEAR} (?![\w?]++{STRONGER})
  | (?<=\?) {NEAR} (?!\?|[\w?]++{STRONGER})
  | {APART} (?!\?|[\w?]++(?:{STRONGER}|{NEAR}{A_CELL}))
)"""
AFTERWARDS = rf"(?:\ ?{any_of(WORDS['after'])}\b|x(?P<captive>[a-z]\d\d?+)\b(?!{DASH}))?"
# A word or number that a dash holds to a lone cell is a misread one: 813-A2, D1-Cll, 20-15.
MOVE = rf"""
    {MARKS} (?P<origin>{CELL})
    (?: {TIE} (?P<backwards>(?={FROM}))? {MARKS} (?P<target>{CELL}) {AFTERWARDS}
      | {DASH} (?P<misread_target>\w++) (?!{DASH}\w) )?
  | (?P<passes>{PASS})
  | (?P<misread_origin>\w++) {DASH} (?P<lone>[a-z]\d\w*+|(?<=\d-)\d++) (?!{DASH}\w)
"""

# Most moves are two plain names, in front of another move or the line's end. That is tried first.
USUAL = r"[a-e]\d\d?+ [ \t]?+ (?:-++>?+|to)?+ \ ?+ [a-e]\d\d?+ (?=[ \t,]*+$|[ \t,]++[a-e]\d)"
MOVE_IN_A_LINE = f"{USUAL}|{without_groups(MOVE)}"


def tidied(grid: HexRings, typed: str) -> str:
    found = re.fullmatch(MOVE, typed, re.VERBOSE)
    if not found or (found["captive"] and grid.find(found["captive"]) is None):
        return typed
    if found["passes"]:
        return "pass"
    ends = found.group("origin", "misread_origin", "target", "misread_target", "lone")
    names = ["t" if end in WORDS["throne"] else cell_name(end) for end in ends if end]
    return "-".join(names if found["backwards"] is None else names[::-1]).upper()
