"""Telling which game and edition a record is, from its headers, its title or its moves."""

import re
from itertools import takewhile

from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.errors import BoardpressError
from generator.games import DEFAULT_GAME, GAMES, find_game
from generator.records.parsing.other_languages import in_english, name_meant
from generator.records.parsing.scanner import MOVE, Scanner
from generator.records.parsing.tidy_rows import TidyRows
from generator.records.record import Finding, Record, error, shortened, warning
from generator.vocabulary import RECORDS, any_of


def _fits_position(edition: Edition, text: str) -> bool:
    """Whether the position is written just as this game writes its own."""
    try:
        written = edition.notation.format_position(edition.notation.parse_position(text))
    except BoardpressError:
        return False
    return set(re.findall(r"\w+\d", text)) <= set(re.findall(r"\w+\d", written))


class EditionDetector:
    def __init__(self, default: Edition | None = None) -> None:
        self.default = default
        """Stands in for `standard` in its game, and answers to its own name."""
        self._candidates: dict[tuple[str, str], list[Edition]] = {}
        self._tidy_rows: dict[str, TidyRows] = {}
        self._scanners: dict[str, Scanner] = {}

    def scanner(self, edition: Edition) -> Scanner:
        if edition.source not in self._scanners:
            self._scanners[edition.source] = Scanner(edition)
        return self._scanners[edition.source]

    def tidy_rows(self, scanner: Scanner) -> TidyRows:
        if scanner.edition.source not in self._tidy_rows:
            self._tidy_rows[scanner.edition.source] = TidyRows(scanner)
        return self._tidy_rows[scanner.edition.source]

    def _usual(self, game: str) -> Edition:
        if self.default and self.default.game_key == game:
            return self.default
        return load_edition(game, STANDARD)

    def _readable(self, edition: Edition, text: str) -> int:
        pieces = self.scanner(edition).english_pieces(text[:1000])
        return sum(len(piece.text) for piece in pieces if piece.kind == MOVE)

    def candidates(self, record: Record) -> tuple[list[Edition], list[Finding]]:
        """The editions that the headers allow, and any faults in those headers."""
        named = (record.header("game"), record.header("edition"))
        if named in self._candidates:
            return self._candidates[named], []
        findings: list[Finding] = []
        name = re.sub(
            rf"\s+{any_of(RECORDS['headers']['edition'])}$",
            "",
            record.header("edition").lower().strip(" ."),
        )
        game = self._named_game(record, findings)
        games = [game] if game else list(GAMES)
        if name and not any(name in edition_names(g) for g in games):
            name = self._edition_meant(name, games)
        editions = (
            [load_edition(g, name) for g in games if name in edition_names(g)] if name else []
        )
        if self.default and name == self.default.name.lower() and self.default.game_key in games:
            editions = [self.default, *(e for e in editions if e.game_key != self.default.game_key)]
        if name and not editions:
            header = record.headers["edition"]
            known = dict.fromkeys(known for g in games for known in edition_names(g))
            facts = {"name": shortened(header.value), "choices": ", ".join(known)}
            findings.append(error("unknown-edition", header.place, **facts))
        editions = editions or [self._usual(game) for game in games]
        if not findings:
            self._candidates[named] = editions
        return editions, findings

    def _edition_meant(self, name: str, games: list[str]) -> str:
        """By its name in another language, or by the label that its pages have there."""
        if self.default and name == self.default.name.lower():
            return name
        rest = in_english(name, "records:headers.edition").replace("edition", "").strip(" -")
        if any(rest in edition_names(game) for game in games):
            return rest
        meant = (name_meant(text, game) for text in (name, rest) for game in games)
        return next((each for each in meant if each not in (None, "game")), None) or name

    def best_fit(self, editions: list[Edition], record: Record, lines: list[str]) -> Edition:
        """The one to read these lines in."""
        if len(editions) == 1:
            return editions[0]
        first = self.default.game_key if self.default else DEFAULT_GAME
        # The lines of a following game must not outvote this one's.
        own = [
            *lines[:1],
            *takewhile(lambda text: not re.match(r"\s*(1[.)]|\w+:\s*[A-Z][a-z])", text), lines[1:]),
        ]

        def fit(edition: Edition) -> tuple[bool, int, bool]:
            readable = sum(self._readable(edition, text) for text in own)
            return (
                _fits_position(edition, record.header("position")),
                readable,
                edition.game_key == first,
            )

        return max(editions, key=fit)

    def _named_game(self, record: Record, findings: list[Finding]) -> str | None:
        written = record.header("game")
        if not written:
            return None
        if game := find_game(written):
            return game
        parts = re.split(r"[(),/:]|\s[-–—]\s|\bor\b", written)
        if game := next(filter(None, map(find_game, parts)), None):
            return game
        for game in GAMES:
            if any(name_meant(part, game) == "game" for part in (written, *parts)):
                return game
        if not re.search(r"[^\W\d_]{2}", written):
            return None
        from difflib import get_close_matches

        near = get_close_matches(written.lower(), list(GAMES), n=1, cutoff=0.7)
        report, text = (warning, "misspelt-game") if near else (error, "unknown-game")
        place = record.headers["game"].place
        findings.append(
            report(
                "unknown-game",
                place,
                text,
                name=shortened(written),
                near=near and GAMES[near[0]].name,
            )
        )
        return near[0] if near else None
