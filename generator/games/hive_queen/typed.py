"""Hive Queen turns as people type them.

It tolerates any ties between the squares of a path, a walk given by its two ends, words such as
`rolled` and `pushed`, and a fight without its keywords, as in the boxes of a table.
"""

import re
from collections.abc import Callable

from generator.text.vocabulary import (
    DASH,
    GARBLED,
    NO_LETTER,
    TO,
    any_of,
    cell_name,
    vocabulary,
    without_groups,
)

WORDS = vocabulary("hive-queen")["moves"]
STAY, FIGHT, ANT, QUEEN, MANTIS, ROLLED, PADDING, OWNER = (
    any_of(WORDS[meaning])
    for meaning in ("stay", "fight", "ant", "queen", "mantis", "roll", "padding", "owner")
)

SPACE = r"[-=>~ \t\n,;|:./()\[\]]"
SKIPPED = rf"(?:{SPACE}|(?:{PADDING}|{ROLLED}|{TO})(?:\b|(?=[a-z]\d)))*+"
NAME = r"[a-z]\d{1,6}+(?:(?![\w?])|(?=[a-z]\d|[a-z]{2}))"
MISREAD = rf"(?!{FIGHT}|{ANT}|{QUEEN}|{MANTIS}){GARBLED}|(?<=\d-)[^\W\d]++"
SQUARE = rf"(?:{NAME}|[a-p]\ \d\d?+\b(?![.)]|\ [a-z]\d)|{MISREAD})"
# A question mark after a space is the next turn, not this one's next square.
SQUARES = rf"{SQUARE}(?:(?![ \t,;|]++\?|{SKIPPED}\d){SKIPPED}{SQUARE})*+"
ROLL = rf"(?:\d{{1,6}}+(?:\.0+\b)?|\?++|(?![a-z]\d){GARBLED})"
PIECE = rf"(?:(?:{OWNER}(?:'s)?\ )?(?:{ANT}|{QUEEN})(?:{NO_LETTER}|(?=[a-z]\d)))"
DIE = rf"{SKIPPED}(?:{FIGHT}{SKIPPED})?[\d?](?!\.\ )"
BARE_DICE = rf"(?!{SKIPPED}(?:\d{{3}}|\d?\d:\d\d))(?:{SKIPPED}\d{SKIPPED}\d)++(?![\d.)])"
PUSHES = rf"(?:{SKIPPED}(?:{PIECE}|(?!\d){SQUARES}))*+"


def _turn(after_roll: str, bare_dice: str, bare_mantis: str) -> str:
    return rf"""
        (?:{ROLLED}[ :]++)?
        (?: (?P<roll>{ROLL}) {after_roll} {SKIPPED} (?:{PIECE}{SKIPPED})? | (?=[a-z]\d|\?|{STAY}) )
        (?: (?P<stay>{STAY}\b) (?:\ {PADDING}\b)? | (?!\d) (?P<walk>{SQUARES}) )
        (?: (?P<dice> {SKIPPED} {FIGHT} {NO_LETTER} (?:{DIE})*+ | {bare_dice} {BARE_DICE} )
            (?P<pushes>{PUSHES})
          | {SKIPPED} (?:{MANTIS}{SKIPPED}{bare_mantis}) (?P<mantis>\d++|\?)? )?
    """


# Within a line, bare numbers are dice only in a table's next box, or with a push named after
# them. Otherwise they may be the next row's number and roll. An empty box is a missing roll.
TURN_IN_A_LINE = without_groups(
    _turn(r"(?!\t\t)", rf"(?=\ *[\t|]|[-\d\ ,:v]++{PADDING}?\ ?{PIECE})", "")
)
TURN_ALONE = _turn("", "", r"|(?=\d$)")

IsPath = Callable[[str, str, str], bool]
"""Whether, after this roll, these two squares are a whole path and not just its two ends."""


def tidied(typed: str, has_mantis: bool, is_path: IsPath) -> str:
    found = re.fullmatch(TURN_ALONE, typed, re.VERBOSE)
    if not found:
        return typed
    roll = re.sub(r"\.0+$", "", cell_name(found["roll"] or "?"))
    words = [roll, "stay" if found["stay"] else _walk(found["walk"], roll, is_path)]
    if found["dice"] is not None:
        words += ["fight", *re.findall(r"[\d?]", found["dice"]), *_pushes(found["pushes"])]
    elif re.search(MANTIS, typed) or (found["mantis"] and has_mantis):
        words += ["mantis", found["mantis"] or "?"]
    elif found["mantis"]:
        return typed
    return "?" if set(words) == {"?"} else " ".join(words)


def _paths(text: str) -> list[list[str]]:
    """The squares, grouped by the dashes and arrows that tie them."""
    paths: list[list[str]] = []
    for tie, square in re.findall(rf"({SKIPPED})({SQUARE})", text, re.VERBOSE):
        if not paths or (tie and not re.search(rf"{DASH}|{TO}", tie)):
            paths.append([])
        paths[-1].append(cell_name(square))
    return paths


def _walk(text: str, roll: str, is_path: IsPath) -> str:
    squares = [square for path in _paths(text) for square in path]
    dashed = re.search(DASH, text) or (text.isalnum() and not re.search(TO, text))
    ends_only = len(squares) == 2 and not dashed and not is_path(roll, *squares)
    return (">" if ends_only else "-").join(squares)


def _pushes(text: str) -> list[str]:
    """Without keywords, the first path is the ant's and the second its Queen's."""
    unnamed, *named = re.split(f"({PIECE})", text)
    paths = _paths(unnamed)
    pushes = {
        "ant" if re.search(f"{ANT}$", piece) else "queen": _paths(squares)
        for piece, squares in zip(named[::2], named[1::2], strict=True)
    }
    if len(pushes) < len(named) / 2 or (paths and "ant" in pushes):
        return [text]
    if paths:
        pushes = {"ant": paths} | pushes if pushes else {"ant": paths[:1], "queen": paths[1:]}
    words = []
    for piece in ("ant", "queen"):
        path = "-".join(square for path in pushes.get(piece, ()) for square in path)
        words += [piece, path or "?"] if path or (named and piece in pushes) else []
    return words
