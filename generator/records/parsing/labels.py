"""The sides' and players' names that stand among the moves."""

import re
from typing import NamedTuple

from generator.game import Side
from generator.notation import Token
from generator.records.parsing.tokens import fold, tokenise

FILLERS = {"move", "moves", "moved", "plays", "played", "turn", "then", "and", "v", "vs"}
FOLLOWS_A_LABEL = re.compile(r"q|t|qt|x|ant|queen|guard|centre|center|throne|pass\w*|roll\w*|from")


class Label(NamedTuple):
    side: Side
    start: int
    before_a_number: bool


def _spellings(names: dict[Side, str]) -> dict[tuple[str, ...], Side]:
    spellings: dict[tuple[str, ...], Side] = {
        (word,): side for side in Side for word in (side.key, side.key[0], f"{side.key}'s")
    }
    for side, name in names.items():
        spelt = tuple(token.text for token in tokenise(name))
        if spelt and not re.fullmatch(r"[a-z]?\d*|pass|stay", spelt[0]):
            spellings |= {spelt[:1]: side, spelt: side}
    return spellings


def without_labels(
    tokens: list[Token], text: str, names: dict[Side, str]
) -> tuple[list[Token], list[Label]]:
    """Take out each name that stands in front of a move, and words such as `then`."""
    if all(token.kind != "word" for token in tokens):
        return tokens, []
    spellings, texts = _spellings(names), tuple(token.text for token in tokens)
    kept: list[Token] = []
    labels: list[Label] = []
    place = 0
    while place < len(tokens):
        name = max(
            (s for s in spellings if texts[place : place + len(s)] == s), key=len, default=()
        )
        after, start = place + len(name), tokens[place].start
        while name and after < len(tokens) and texts[after] in FILLERS:
            after += 1
        # In brackets, a name may as well belong to the move before it.
        if name and len(name[0]) > 1 and text[start - 1 : start] == "(" and (labels or kept):
            place = after
        elif name and after < len(tokens) and _may_follow(name[0], tokens[after], text):
            labels.append(Label(spellings[name], start, tokens[after].kind == "number"))
            tokens[after] = tokens[after]._replace(tie="gap")
            place = after
        else:
            kept += [] if texts[place] in FILLERS else [tokens[place]]
            place += 1
    return kept, labels


def _may_follow(name: str, token: Token, text: str) -> bool:
    half_a_cell = len(name) == 1 and fold(text[token.start - 1]) == "-"
    return not half_a_cell and (token.kind != "word" or bool(FOLLOWS_A_LABEL.fullmatch(token.text)))
