"""The public interface. Import these names from `generator` itself."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Any

from generator import editions
from generator.art.diagram import Diagram
from generator.drawing.paper import parse_width
from generator.drawing.shapes import Document, Page
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions.scenes import Scene
from generator.errors import BoardpressError as BoardpressError
from generator.errors import BoardpressWarning as BoardpressWarning
from generator.errors import unknown
from generator.game import Side, Violation
from generator.records.parsing.lines import typed_moves
from generator.records.parsing.telling import Teller
from generator.records.referee.verdict import Verdict, judge, read_records
from generator.records.referee.writing import finding_json


class IllegalMoveError(BoardpressError):
    """A move that the rules refuse. `rule` is the rule's key, such as `outward`."""

    rule: str


class Picture:
    """A drawn position, from `Position.draw`. A notebook shows it inline."""

    def __init__(self, page: Page) -> None:
        self._page = page

    @property
    def alt_text(self) -> str:
        return self._page.alt

    def svg(self) -> str:
        from generator.render.svg import to_svg

        return to_svg(self._page).decode()

    def pdf(self) -> bytes:
        from generator.render.pdf import to_pdf

        return to_pdf(Document("Figure", [self._page]))

    def png(self, dpi: int = 300) -> bytes:
        from generator.render.png import to_png

        return to_png(self._page, dpi)

    def _repr_svg_(self) -> str:
        return self.svg()


class Position:
    """A moment of a game, from an `Edition`. It never changes: `play` gives a new one."""

    def __init__(self, edition: editions.Edition, state: Any) -> None:
        self._edition, self._game, self._state = edition, edition.game, state

    @property
    def to_move(self) -> str:
        """`black` or `white`."""
        return self._game.to_move(self._state).key

    @property
    def winner(self) -> str | None:
        """`black` or `white` once play has ended the game."""
        outcome = self._game.outcome(self._state)
        return outcome.winner.key if outcome else None

    def steps_to_go(self) -> dict[str, int]:
        return {side.key: self._game.steps_to_go(self._state, side) for side in Side}

    def legal_moves(self) -> list[str]:
        """In a game with dice, under every roll."""
        return [self._edition.notation.format_move(move) for move in self._game.moves(self._state)]

    def play(self, *moves: str) -> "Position":
        state = self._state
        for move in typed_moves(self._edition, moves):
            state = self._game.play(state, move)
            if isinstance(state, Violation):
                rule, written = (
                    self._edition.rule(state.rule),
                    self._edition.notation.format_move(move),
                )
                error = IllegalMoveError(
                    f"{written} breaks rule {rule.number}. {self._edition.why(state)}"
                )
                error.rule = state.rule
                raise error
        return Position(self._edition, state)

    def draw(
        self,
        *,
        width: float | str = 85,
        moves: Sequence[str] = (),
        crop: str = "",
        theme: str | PathLike[str] = "colour",
    ) -> Picture:
        """`width` is in millimetres unless it names a unit. `moves` are drawn as arrows."""
        cells = self._game.grid.crop(crop) if crop else ()
        scene = Scene(
            self._state,
            typed_moves(self._edition, [moves] if isinstance(moves, str) else moves),
            cells=cells,
        )
        style = Style(load_theme(Path(theme), self._edition.game_key))
        return Picture(
            Diagram(self._edition, scene, style).figure("figure").draw(parse_width(str(width)))
        )

    def __str__(self) -> str:
        return self._edition.notation.format_position(self._state)

    def __repr__(self) -> str:
        return f"<Position {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[Path, Any]:
        return self._edition.source, self._state

    def _repr_svg_(self) -> str:
        return self.draw().svg()


class Edition:
    """A game under one set of rules, from `load_edition`."""

    def __init__(self, edition: editions.Edition) -> None:
        self._edition = edition
        self.game: str = edition.game_key
        self.name: str = edition.name
        self.title: str = edition.full_title

    def start(self, first: str = "black") -> Position:
        sides = {side.key: side for side in Side}
        if first.lower() not in sides:
            raise BoardpressError(unknown("side", first, sides))
        return Position(self._edition, self._edition.game.start(sides[first.lower()]))

    def position(self, text: str) -> Position:
        return Position(self._edition, self._edition.notation.parse_position(text))

    def __repr__(self) -> str:
        return f"<Edition {self.game} {self.name}>"


@dataclass(frozen=True, kw_only=True)
class Finding:
    """As in the JSON of `boardpress check`."""

    severity: str
    rule: str
    ply: int | None
    line: int
    column: int
    assumed: bool
    message: str


@dataclass(frozen=True, kw_only=True)
class Repair:
    """As in the JSON of `boardpress check`."""

    description: str
    moves: tuple[str, ...]
    tied: bool


@dataclass(frozen=True, kw_only=True)
class CheckedGame:
    """As in the JSON of `boardpress check`, except that the edition and position are objects."""

    edition: Edition
    verdict: str
    winner: str | None
    moves: tuple[str, ...]
    position: Position
    findings: tuple[Finding, ...]
    repairs: tuple[Repair, ...]


def load_edition(game: str | None = None, edition: str | PathLike[str] = "standard") -> Edition:
    """`game` is `queens-guard` or `hive-queen`; `edition` is a name or a TOML file."""
    return Edition(
        editions.load_edition(game, edition if isinstance(edition, str) else Path(edition))
    )


def check_text(text: str, *, edition: Edition | None = None) -> list[CheckedGame]:
    """Check the games in a text. A bad record gives findings, not an exception."""
    return _check(text.encode(errors="replace"), "text", edition, None)


def check_file(
    path: str | PathLike[str], *, edition: Edition | None = None, encoding: str | None = None
) -> list[CheckedGame]:
    """Check the games in a text file, a table or a Word document."""
    if not Path(path).is_file():
        raise BoardpressError(f"{path}: there is no such file. Check the spelling.")
    return _check(Path(path), str(path), edition, encoding)


def _check(
    source: Path | bytes, name: str, edition: Edition | None, encoding: str | None
) -> list[CheckedGame]:
    teller = Teller(edition._edition if edition else None)
    return [_checked(judge(record)) for record in read_records(source, name, teller, encoding)]


def _checked(verdict: Verdict) -> CheckedGame:
    findings: list[dict[str, Any]] = [finding_json(f, verdict.edition) for f in verdict.findings]
    return CheckedGame(
        edition=Edition(verdict.edition),
        verdict=verdict.verdict,
        winner=None if verdict.winner is None else verdict.winner.key,
        moves=tuple(verdict.moves),
        position=Position(verdict.edition, verdict.state),
        findings=tuple(
            Finding(**{f.name: found[f.name] for f in fields(Finding)}) for found in findings
        ),
        repairs=tuple(
            Repair(description=r.description, moves=tuple(r.moves), tied=r.tied)
            for r in verdict.repairs
        ),
    )
