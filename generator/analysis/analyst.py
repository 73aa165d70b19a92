"""What play-tests, puzzles and reviews ask of a game, beyond its rules."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from generator.analysis.coach import Coach
from generator.analysis.engine import Engine, Policy, pick
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene
from generator.model.game import Move, State, Violation
from generator.model.registry import GAMES

CHOICE_LETTERS = "XYZ"
"""No ring or column has these letters."""


class Puzzle(NamedTuple):
    kind: str
    question: Scene
    answer: Scene
    solution: Sequence[Move]
    """The main line. It is empty where the answer is not a legal move."""
    difficulty: int
    """Its level, from 1 to 3."""
    interest: float
    explanation: Sequence[tuple[str, Mapping[str, object]]]
    """Sentences of templates/words/puzzles.toml, each with its facts."""
    hint: tuple[str, Mapping[str, object]]
    asked: Mapping[str, object] = {}
    """Facts for the question."""
    key: Sequence[str] = ()
    """The answer in short: moves, cells or a fraction."""
    trick: Hashable = ()
    """Equal for two puzzles of a kind if whoever has solved one knows how to do the other."""
    options: Sequence[str] = ()
    """Answers to choose from on a screen, where the answer is not on the board."""


class Remark(NamedTuple):
    """Something true about one move."""

    key: str
    """Of its texts in templates/words/report.toml."""
    facts: Mapping[str, object]
    better: Move | None = None
    roll: int = 0
    """With which the move had to be chosen, in a game with dice."""


class Analyst(Protocol):
    lesson_rows: int
    reminded: Sequence[str]
    """The names of the rules that a puzzle sheet repeats, where the edition has them."""
    kinds: Mapping[str, Sequence[int]]
    """The kinds of puzzle, in the order in which a sheet takes them, and the levels of each."""
    policies: Mapping[str, Policy]
    """The players of a play-test, the simplest first."""

    @property
    def engine(self) -> Engine: ...

    @property
    def coach(self) -> Coach: ...

    def events(self, state: State, move: Move) -> Mapping[str, int]:
        """How often a legal move does each thing worth counting. A graph marks the first."""

    def remark(self, state: State, move: Move) -> Remark | None:
        """The most telling thing about a legal move, if anything stands out."""

    def candidates(self, kind: str, chance: Random) -> Iterator[State]:
        """Positions of one simulated game that may hold this kind of puzzle."""

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        """The puzzle of that kind in this position, if the rules prove that there is one."""


def analyst_for(edition: Edition) -> Analyst:
    analyst: Analyst = edition.registration.analyst()(edition)
    return analyst


def usual_analysts() -> dict[str, Analyst]:
    """Those of the standard editions, by their games' names."""
    return {game.name: analyst_for(load_edition(key)) for key, game in GAMES.items()}


def spot_the_illegal_move(
    edition: Edition, state: State, legal: Sequence[Move], illegal: Move, chance: Random
) -> Puzzle:
    refusal = edition.game.play(state, illegal)
    assert isinstance(refusal, Violation)
    place = pick(chance, range(len(legal) + 1))
    rule, written = edition.rule(refusal.rule), edition.notation.format_move
    choices = [*legal[:place], illegal, *legal[place:]]
    facts = {
        "letter": CHOICE_LETTERS[place],
        "number": rule.number,
        "title": rule.title,
        "why": edition.why(refusal),
    }
    return Puzzle(
        "illegal",
        Scene(state, choices=choices, labels=CHOICE_LETTERS, shows_captures=False),
        Scene(state, forbidden=[illegal], marked=refusal.cells),
        (),
        1,
        0,
        [("answer-illegal", facts)],
        ("hint-illegal", {"title": rule.title}),
        {
            "choices": ",  ".join(
                f"{letter}: {written(move)}".replace(" ", "\N{NO-BREAK SPACE}")
                for letter, move in zip(CHOICE_LETTERS, choices, strict=True)
            )
        },
        [written(illegal)],
        refusal.reason or refusal.rule,
    )
