"""Telling which game and edition a record is, from its headers, its title or its moves."""

import re
from itertools import takewhile

from generator.base.errors import BoardpressError
from generator.editions import STANDARD, Edition, edition_names, load_edition
from generator.model.registry import GAMES, default_game
from generator.records.parsing.naming import edition_meant, game_and_edition
from generator.records.parsing.scanner import MOVE, Scanner
from generator.records.parsing.tidy_rows import TidyRows
from generator.records.record import Finding, Record, error, shortened, warning
from generator.text.vocabulary import RECORDS, any_of

NUMBERING = any_of([*RECORDS["rows"]["number"], *RECORDS["rows"]["heading"]])


def _named_game(record: Record, findings: list[Finding]) -> str | None:
    _, written, place = record.headers["game"]
    if game := game_and_edition(written).get("game"):
        return game
    # `Game: Round 2` only says which of the day's games it is.
    if not re.search(r"[^\W\d_]{2}", re.sub(rf"\b{NUMBERING}\b", "", written.lower())):
        return None
    from difflib import get_close_matches

    near = get_close_matches(written.lower(), list(GAMES), n=1, cutoff=0.7)
    report, text = (warning, "misspelt-game") if near else (error, "unknown-game")
    facts = {"name": shortened(written), "near": near and GAMES[near[0]].name}
    findings.append(report("unknown-game", place, text, **facts))
    return near[0] if near else None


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
        written = record.header("game")
        implied = record.implied | game_and_edition(written) if written else record.implied
        named = (
            written or implied.get("game", ""),
            record.header("edition") or implied.get("edition", ""),
        )
        if named in self._candidates:
            return self._candidates[named], []
        findings: list[Finding] = []
        name = re.sub(
            rf"\s+{any_of(RECORDS['headers']['edition'])}$", "", named[1].lower().strip(" .")
        )
        game = _named_game(record, findings) if written else implied.get("game")
        games = [game] if game else list(GAMES)
        own = self.default and name == self.default.name.lower()
        if name and not own and not any(name in edition_names(g) for g in games):
            name = edition_meant(name, games) or name
        editions = (
            [load_edition(g, name) for g in games if name in edition_names(g)] if name else []
        )
        if own and self.default and self.default.game_key in games:
            editions = [self.default, *(e for e in editions if e.game_key != self.default.game_key)]
        if name and not editions and (header := record.headers.get("edition")):
            known = dict.fromkeys(known for g in games for known in edition_names(g))
            facts = {"name": shortened(header.value), "choices": ", ".join(known)}
            findings.append(error("unknown-edition", header.place, **facts))
        editions = editions or [self._usual(game) for game in games]
        if not findings:
            self._candidates[named] = editions
        return editions, findings

    def best_fit(self, editions: list[Edition], record: Record, lines: list[str]) -> Edition:
        """The one to read these lines in."""
        if len(editions) == 1:
            return editions[0]
        first = self.default.game_key if self.default else default_game()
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
