"""Editions, positions and pictures of them."""

from collections.abc import Sequence
from os import PathLike
from random import Random

from generator import editions
from generator.analysis.analyst import analyst_for
from generator.analysis.engine import LEVELS, STRONGEST
from generator.art.diagram import Diagram
from generator.base.errors import BoardpressError, unknown
from generator.base.messages import Message
from generator.disk.reading import Inputs
from generator.drawing.paper import parse_width
from generator.drawing.shapes import Document, Page
from generator.drawing.style import Style
from generator.drawing.theme import load_theme
from generator.editions.scenes import Scene
from generator.jobs.options import Options
from generator.model.game import Side, State, Violation
from generator.records.parsing.scanner import typed_moves

REMEMBERED = 100
"""How many earlier positions `best_move` avoids going back to."""
FACES = range(1, 7)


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

    def __init__(
        self, edition: editions.Edition, state: State, earlier: Sequence[State] = ()
    ) -> None:
        self._edition, self._game, self._state = edition, edition.game, state
        self._earlier = tuple(earlier[-REMEMBERED:])

    @property
    def to_move(self) -> str:
        """`black` or `white`."""
        return self._state.turn.key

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
        state, earlier = self._state, list(self._earlier)
        for move in typed_moves(self._edition, moves):
            after = self._game.play(state, move)
            if isinstance(after, Violation):
                error = IllegalMoveError(
                    Message(
                        "move-breaks-rule",
                        move=self._edition.notation.format_move(move),
                        number=self._edition.rule(after.rule).number,
                        why=self._edition.why(after),
                    )
                )
                error.rule = after.rule
                raise error
            earlier.append(state)
            state = after
        return Position(self._edition, state, earlier)

    def chances(self) -> dict[str, float]:
        """An estimate of each side's chance of winning, between evenly matched learners."""
        black = round(analyst_for(self._edition).engine.estimate(self._state), 4)
        return {"black": black, "white": 1 - black}

    def best_move(self, level: int = STRONGEST, seed: int = 0, roll: int | None = None) -> str:
        """A game with dice needs the roll, and the seed rolls any fight."""
        if level not in LEVELS:
            raise BoardpressError(Message("bad-level", level=level, most=STRONGEST))
        if self.winner:
            raise BoardpressError(Message("no-move-left"))
        if "roll" not in self._edition.notation.boxes:
            if roll is not None:
                raise BoardpressError(Message("no-dice"))
        elif roll not in FACES:
            raise BoardpressError(Message("roll-needed"))
        # With the seed alone, every fight of a game would have the same dice.
        chance = Random(f"{seed}/{self}")
        engine = analyst_for(self._edition).engine
        move = engine.move(self._state, level, chance, roll and int(roll), self._earlier)
        return self._edition.notation.format_move(move)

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
            ahead=True,
        )
        style = Style(load_theme(Inputs().theme(theme), self._edition.game_key))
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
    def _key(self) -> tuple[str, State]:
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

    @property
    def _options(self) -> Options:
        return Options(game=self.game, edition=self._edition.file or self.name)

    def __repr__(self) -> str:
        return f"<Edition {self.game} {self.name}>"


def load_edition(game: str | None = None, edition: str | PathLike[str] = "standard") -> Edition:
    """`game` is `queens-guard` or `hive-queen`; `edition` is a name or a TOML file."""
    return Edition(editions.load_edition(game, Inputs().edition(edition)))
