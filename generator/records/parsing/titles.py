"""What a title, or a Game header, says in passing: the game, its edition, who played or began."""

import re
from collections.abc import Iterable
from functools import lru_cache

from generator.editions import edition_names
from generator.model.game import Side
from generator.model.notation import TO_MOVE
from generator.model.registry import GAMES, find_game
from generator.records.parsing.claims import mentions_a_result, named_side, read_claim
from generator.records.parsing.headers import SIDE_KEYS, meaning_of
from generator.records.record import Names
from generator.text.characters import fold
from generator.text.lexicons import in_english, name_meant
from generator.text.vocabulary import RECORDS, any_of

BETWEEN_PARTS = re.compile(r"[(),/:·|\t]|\s[-–—]\s|\bor\b")
PLAYER = r"(\w(?:[^():,\t–—-]|(?<! )-)*?) ?\((\w+)\)"
VERSUS = re.compile(rf"\b{PLAYER}(?: ?[,;/–—-] ?| (\w+)\.? ){PLAYER}\s*$")
EDITION_WORD = re.compile(any_of(RECORDS["headers"]["edition"]))
ONE_PLAYER = re.compile(r"(\w[^():\t]{0,40}?)(?: ?\(| [-–—] )(\w+)\)?")
LONGEST_TITLE, LONGEST_NAME = 100, 3
"""In characters, and in words."""


def edition_meant(text: str, games: list[str]) -> str | None:
    """By its name in any language, or by the label that its pages have there."""
    rest = EDITION_WORD.sub("", in_english(text, "records:headers.edition")).strip(" -.")
    if any(rest in edition_names(game) for game in games):
        return rest
    meant = (name_meant(name, game) for name in (text, rest) for game in games)
    return next((each for each in meant if each not in (None, "game")), None)


def _game_meant(text: str) -> str | None:
    return find_game(text) or next((g for g in GAMES if name_meant(text, g) == "game"), None)


@lru_cache(maxsize=256)
def game_and_edition(text: str) -> dict[str, str]:
    """Those that it names, by their headers' keys. A bare `Hill` may be a school's name."""
    if not text or len(text) > LONGEST_TITLE:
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
            if meaning_of(" ".join(key)) == "first":
                # A name alone is read as a result is, so that no other word may stand with it.
                return read_claim(" ".join(name), names).winner
    return None


def players(title: str) -> Names:
    """From a title that ends as `Ann (Black) v Bob (White)` does."""
    found = len(title) < 2 * LONGEST_TITLE and ")" in title and VERSUS.search(title)
    if not found or meaning_of(title.partition(":")[0]) in ("result", "first"):
        return {}
    one, side, joint, other, other_side = found.groups("")
    joins = in_english(joint, "records:rows.padding").strip() in ("", *RECORDS["rows"]["padding"])
    named = [(re.sub(r".*\d (?=\D)", "", one), side), (other, other_side)]
    return _both(named) if joins and not mentions_a_result(title) else {}


def players_in(titles: Iterable[str]) -> Names:
    """From one title that has both, or from two such as `Ann - Black` and `Bob (White)`."""
    alone = []
    for title in titles:
        if both := players(title):
            return both
        found = ONE_PLAYER.fullmatch(title.strip())
        if found and meaning_of(found[2]) in SIDE_KEYS and not mentions_a_result(title):
            alone.append((found[1], found[2]))
    return _both(alone)


def _both(named: list[tuple[str, str]]) -> Names:
    if sorted(meaning_of(side) for _, side in named) != sorted(SIDE_KEYS):
        return {}
    return {Side[meaning_of(side).upper()]: name.strip() for name, side in named}
