"""Telling which game and edition a record is, from its headers, its title or its moves."""

import re
from itertools import islice

from generator.base.errors import BoardpressError
from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.model.registry import GAMES, default_game
from generator.records.parsing.parts import PLAY, SCRAP, WORDY, Part
from generator.records.parsing.scanner import MOVE, Scanner
from generator.records.parsing.titles import edition_meant, game_and_edition
from generator.records.record import Finding, Header, Record, error, shortened, warning
from generator.text.vocabulary import RECORDS, any_of

NUMBERING = any_of([*RECORDS["rows"]["number"], *RECORDS["rows"]["heading"]])
LINES_TO_TELL_BY = 12


class EditionDetector:
    def __init__(self, default: Edition | None = None) -> None:
        self.default = default
        """Stands in for `standard` in its game, and answers to its own name."""
        self._scanners: dict[str, Scanner] = {}
        self._named: dict[tuple[str, str | None], list[Edition]] = {}

    def scanner(self, edition: Edition) -> Scanner:
        if edition.source not in self._scanners:
            self._scanners[edition.source] = Scanner(edition)
        return self._scanners[edition.source]

    def edition_of(self, record: Record, parts: list[Part]) -> tuple[Edition, list[Finding]]:
        """With any faults in the headers that name it."""
        implied = record.implied | game_and_edition(record.header("game"))
        game, faults = implied.get("game"), list[Finding]()
        if record.header("game") and "game" not in game_and_edition(record.header("game")):
            meant, faults = _misspelt_game(record.headers["game"])
            game = meant or game
        name = record.header("edition") or implied.get("edition", "")
        if (name, game) not in self._named:
            self._named[name, game] = self._editions(name, [game] if game else list(GAMES))
        editions = self._named[name, game]
        if not editions:
            games = [game] if game else list(GAMES)
            editions = self._editions("", games)
            if record.header("edition"):
                known = dict.fromkeys(each for key in games for each in edition_names(key))
                facts = {"name": shortened(name), "choices": ", ".join(known)}
                faults.append(error("unknown-edition", record.headers["edition"].place, **facts))
        return self._best_fit(editions, record.header("position"), parts), faults

    def _editions(self, written: str, games: list[str]) -> list[Edition]:
        """Each of these games' edition of that name."""
        own, editions = self.default, []
        name = edition_meant(written.lower().strip(" ."), games) if written else STANDARD
        for game in games:
            if own and own.game_key == game and (not written or _is_called(own, name or written)):
                editions.append(own)
            elif name in edition_names(game):
                editions.append(load_edition(game, name))
        return editions

    def _best_fit(self, editions: list[Edition], position: str, parts: list[Part]) -> Edition:
        if len(editions) == 1:
            return editions[0]
        usual = self.default.game_key if self.default else default_game()
        play = (part.text[:1000] for part in parts if part.kind in (PLAY, WORDY, SCRAP))
        texts = list(islice(play, LINES_TO_TELL_BY))

        def fit(edition: Edition) -> tuple[bool, int, bool]:
            tokens = (token for text in texts for token in self.scanner(edition).tokens(text))
            readable = sum(len(token.text) for token in tokens if token.kind == MOVE)
            return _fits_position(edition, position), readable, edition.game_key == usual

        return max(editions, key=fit)


def _is_called(edition: Edition, name: str) -> bool:
    return name.lower().strip(" .").removesuffix(" edition") == edition.name.lower()


def _misspelt_game(header: Header) -> tuple[str | None, list[Finding]]:
    # `Game: Round 2` only says which of the day's games it is.
    if not re.search(r"[^\W\d_]{2}", re.sub(rf"\b{NUMBERING}\b", "", header.value.lower())):
        return None, []
    from difflib import get_close_matches

    name = shortened(header.value)
    for game in get_close_matches(header.value.lower(), list(GAMES), n=1, cutoff=0.7):
        near = GAMES[game].name
        return game, [warning("unknown-game", header.place, "misspelt-game", name=name, near=near)]
    return None, [error("unknown-game", header.place, name=name)]


def _fits_position(edition: Edition, text: str) -> bool:
    """Whether the position is written just as this game writes its own."""
    try:
        written = text and edition.notation.format_position(edition.notation.parse_position(text))
    except BoardpressError:
        return False
    return set(re.findall(r"\w+\d", text)) <= set(re.findall(r"\w+\d", written))
