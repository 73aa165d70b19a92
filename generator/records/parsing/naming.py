"""What a title, or a Game header, says in passing: the game, its edition, who played or began."""

import re
from functools import lru_cache

from generator.editions import edition_names
from generator.model.game import Side
from generator.model.notation import TO_MOVE
from generator.model.registry import GAMES, find_game
from generator.records.parsing.characters import fold
from generator.records.parsing.claims import Names, mentions_a_result, named_side, read_claim
from generator.records.parsing.headers import SIDE_KEYS, standard_key
from generator.records.parsing.other_languages import in_english, name_meant
from generator.text.vocabulary import RECORDS

BETWEEN_PARTS = re.compile(r"[(),/:·|\t]|\s[-–—]\s|\bor\b")
PLAYER = r"(\w(?:[^():,\t–—-]|(?<! )-)*?) ?\((\w+)\)"
VERSUS = re.compile(rf"\b{PLAYER}(?: ?[,;/–—-] ?| (\w+)\.? ){PLAYER}\s*$")
LONGEST_TITLE, LONGEST_NAME = 100, 3
"""In characters, and in words."""


def edition_meant(text: str, games: list[str]) -> str | None:
    """By its name in any language, or by the label that its pages have there."""
    rest = in_english(text, "records:headers.edition").replace("edition", "").strip(" -.")
    if any(rest in edition_names(game) for game in games):
        return rest
    meant = (name_meant(name, game) for name in (text, rest) for game in games)
    return next((each for each in meant if each not in (None, "game")), None)


def _game_meant(text: str) -> str | None:
    return find_game(text) or next((g for g in GAMES if name_meant(text, g) == "game"), None)


@lru_cache(maxsize=256)
def game_and_edition(text: str) -> dict[str, str]:
    """Those that it names, by their headers' keys. A bare `Hill` may be a school's name."""
    if len(text) > LONGEST_TITLE:
        return {}
    parts = [part.strip(" *#") for part in BETWEEN_PARTS.split(text)]
    if len(parts) == 1 and (game := find_game(text)):
        return {"game": game}
    games = list(dict.fromkeys(filter(None, map(_game_meant, parts))))
    if sum(fold(game.name) in fold(text) for game in GAMES.values()) > 1:
        return {}
    labels = (p for p in parts if games or "edition" in in_english(p, "records:headers.edition"))
    edition = next(filter(None, (edition_meant(p, games or list(GAMES)) for p in labels)), None)
    named = {"game": games[0] if len(games) == 1 else None, "edition": edition}
    return {key: value for key, value in named.items() if value}


def first_side(title: str, names: Names) -> Side | None:
    """As in `Ann started`, `White to move` and `Empiezan las blancas`."""
    if len(title) > LONGEST_TITLE:
        return None
    if TO_MOVE.fullmatch(title.strip(" .*")) and not re.search("['’]", title):
        return named_side(title, {})
    words = title.split()
    for count in range(1, min(LONGEST_NAME + 1, len(words))):
        for name, key in ((words[:count], words[count:]), (words[-count:], words[:-count])):
            if standard_key(" ".join(key)) == "first":
                # A name alone is read as a result is, so that no other word may stand with it.
                return read_claim(" ".join(name), names).winner
    return None


def players(title: str) -> dict[str, str]:
    """By their sides' keys, from a title that ends as `Ann (Black) v Bob (White)` does."""
    found = len(title) < 2 * LONGEST_TITLE and ")" in title and VERSUS.search(title)
    if not found or mentions_a_result(title, {}):
        return {}
    one, side, joint, other, other_side = found.groups("")
    one = re.sub(r".*\d (?=\D)", "", one)
    named = {standard_key(side): one.strip(), standard_key(other_side): other.strip()}
    joins = in_english(joint, "records:rows.padding").strip() in ("", *RECORDS["rows"]["padding"])
    key = standard_key(title.partition(":")[0])
    return named if joins and {*named} == {*SIDE_KEYS} and key not in ("result", "first") else {}
