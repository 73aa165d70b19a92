"""Reading a claimed result."""

import re
from typing import Literal, NamedTuple

from generator.game import OTHER, Side

MEANINGS = {
    "win": "win wins won winner beat beats victory defeated defeats",
    "lose": "lose loses lost",
    "resign": "resign resigns resigned gave gives conceded concedes forfeits forfeited",
    "resignation": "resignation forfeit",
    "time": "time bell steps points",
    "draw": "draw drawn drew tie tied",
    "unfinished": "unfinished incomplete ongoing abandoned adjourned none unknown",
    "": "on by the rule is was a an game up to go it s with after at in ran out of move moves "
    "agreed agreement has player result and because so",
}
MEANING = {word: meaning for meaning, known in MEANINGS.items() for word in known.split()}
NOT_OVER = re.compile(r"not (yet )?(finished|over|completed?)|in progress|no result", re.I)
HEDGE = re.compile(
    r"\?|n['’]t|\b(no|not|nobody|neither|never|nearly|almost|maybe|[wc]ould|should)\b", re.I
)
SCORE = re.compile(r"\d\s*[-–—:]\s*\d")
HALVES = re.compile(r"(1/2|½|0[.,]5)\s*[-–—:]\s*(1/2|½|0[.,]5)")


class Claim(NamedTuple):
    kind: Literal["win", "resign", "time", "draw", "unfinished", "score", "doubtful"]
    winner: Side | None = None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def named_side(text: str, names: dict[Side, str]) -> Side | None:
    """The side that a text starts with: by a player's name, a part of it, or the colour."""
    return next(iter(_sides(_words(text[:300]), names)[0]), None)


def _sides(found: list[str], names: dict[Side, str]) -> tuple[list[Side | None], list[str]]:
    """The sides named, in order (None for a name that both have), and the other words."""
    spelt = {side: _words(name) for side, name in names.items()}
    sides: list[Side | None] = []
    rest = []
    while found:
        whole = [side for side, name in spelt.items() if name and found[: len(name)] == name]
        longest = max((len(spelt[side]) for side in whole), default=1)
        matches = (
            [side for side in Side if found[0] == side.key and longest == 1]
            or [side for side in whole if len(spelt[side]) == longest]
            or [
                side for side, name in spelt.items() if found[0] in name and found[0] not in MEANING
            ]
            or [side for side in Side if found[0] == side.key[0]]
        )
        if matches:
            sides.append(matches[0] if len(matches) == 1 else None)
        else:
            rest.append(found[0])
        found = found[longest:]
    return sides, rest


def read_claim(text: str, names: dict[Side, str], *, strict: bool = False) -> Claim:
    """Other words may surround a clear claim, unless `strict`, or unless they could undo it."""
    text = NOT_OVER.sub("unfinished", text[:300])
    if text.strip() == "*" or not text.strip(" -–—"):
        return Claim("unfinished")
    sides, rest = _sides(_words(HALVES.sub("draw", text)), names)
    meanings = [MEANING.get(word, "?") for word in rest if not word.isdigit()]
    said = [meaning for meaning in meanings if meaning in ("win", "lose", "resign")]
    if not sides and not any(meanings) and SCORE.search(text):
        return Claim("score")
    if HEDGE.search(text) or ("?" in meanings and (strict or not said)):
        return Claim("doubtful")
    if not sides or sides[0] is None:
        if said == ["win"] and not {"time", "resignation", "draw"} & set(meanings):
            return Claim("win")
        if "draw" in meanings and not said:
            return Claim("time" if "time" in meanings else "draw")
        return Claim("unfinished" if "unfinished" in meanings else "doubtful")
    # In `Zoe beat Black`, the one who is named is not the one who won.
    stranger_first = "?" in meanings[:1] and not _sides(_words(text)[:1], names)[0]
    if {"draw", "unfinished"} & set(meanings) or stranger_first or _contradicts(sides, said):
        return Claim("doubtful")
    winner = OTHER[sides[0]] if said[:1] in (["lose"], ["resign"]) else sides[0]
    if {"resign", "resignation"} & set(meanings):
        return Claim("resign", winner)
    return Claim("time" if "time" in meanings else "win", winner)


def states_a_result(text: str, names: dict[Side, str], *, winner_only: bool = False) -> bool:
    """Whether free text is a result. A name alone is not, and in a title only a winner is."""
    claim = read_claim(text, names, strict=True)
    said = {MEANING.get(word) for word in _words(text[:300])} & {"win", "lose", "resign"}
    if claim.kind in ("win", "resign") or claim.winner is not None:
        return bool(said) and (claim.winner is not None or not winner_only)
    return claim.kind != "doubtful" and not winner_only


def _contradicts(sides: list[Side | None], said: list[str]) -> bool:
    if len(said) < 2 or len(sides) < 2:
        return len(set(sides)) > 1 and not said
    return (sides[0] is sides[1]) != ((said[0] == "win") == (said[1] == "win"))
