"""What play-testing and puzzles ask of a game, beyond its rules."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from generator.analysis.coach import Coach
from generator.editions import Edition, load_edition
from generator.editions.scenes import Scene
from generator.model.game import Move, State, Violation
from generator.model.registry import GAMES

T = TypeVar("T")


class Puzzle(NamedTuple):
    kind: str
    question: Scene
    answer: Scene
    solution: Sequence[Move]
    """The main line. It is empty where the answer is not a legal move."""
    difficulty: int
    """From 1 to 3."""
    interest: float
    explanation: Sequence[tuple[str, Mapping[str, object]]]
    """Sentences of templates/words/puzzles.toml, each with its facts."""
    asked: Mapping[str, object] = {}
    """Facts for the question."""
    key: Sequence[str] = ()
    """The answer in short: moves, cells or a fraction."""
    trick: Hashable = ()
    """Equal for two puzzles of a kind if whoever has solved one knows how to do the other."""
    options: Sequence[str] = ()
    """Answers to choose from on a screen, where the answer is not on the board."""


class Turn(NamedTuple):
    state: State
    move: Move


class Moment(NamedTuple):
    """Something true and worth knowing about one move of a game."""

    place: int
    """Of the move, from 0."""
    key: str
    """Of its texts in templates/words/report.toml."""
    facts: Mapping[str, object]
    scene: Scene


class Analyst(Protocol):
    policies: Sequence[str]
    """The simplest first."""
    counted: Sequence[str]
    """The events that can happen in this edition."""
    lesson_rows: int
    most_rows: int
    """A simulated game is abandoned here."""
    easy_kinds: Sequence[str]
    reminded: Sequence[str]
    """The names of the rules that a puzzle sheet repeats, where the edition has them."""
    longest_win: int
    """The largest K for which "win in K" is offered, or 0."""

    @property
    def coach(self) -> Coach: ...

    def turn(self, state: State, policies: Sequence[str], chance: Random) -> Move:
        """The move that is made, when each side follows its policy and the dice are thrown."""

    def events(self, state: State, move: Move) -> Iterator[str]:
        """What is worth counting in a legal move."""

    def candidates(self, kinds: Sequence[str], chance: Random) -> Iterator[tuple[str, State]]:
        """Positions of one simulated game, each with a kind of puzzle that it may hold."""

    def pose(self, kind: str, state: State, chance: Random) -> Puzzle | None:
        """The puzzle of that kind in this position, if the rules prove that there is one."""

    def moment(self, turns: Sequence[Turn]) -> Moment | None:
        """The most telling of this game's own kinds of moment in these legal moves."""

    def likeness(self, state: State) -> object:
        """Equal for positions that differ only by a symmetry of the board."""


def analyst_for(edition: Edition) -> Analyst:
    analyst: Analyst = edition.registration.analyst()(edition)
    return analyst


def usual_analysts() -> dict[str, Analyst]:
    """Those of the standard editions, by their games' names."""
    return {game.name: analyst_for(load_edition(key)) for key, game in GAMES.items()}


def pick(chance: Random, choices: Sequence[T]) -> T:
    """Only `random()` is promised to give the same numbers in every version of Python."""
    return choices[int(chance.random() * len(choices))]


def best(chance: Random, scored: Sequence[tuple[float, T]]) -> T:
    top = max(score for score, _ in scored)
    return pick(chance, [choice for score, choice in scored if score >= top - 1e-9])


def spot_the_illegal_move(
    edition: Edition, state: State, legal: Sequence[Move], illegal: Move, chance: Random
) -> Puzzle:
    refusal = edition.game.play(state, illegal)
    assert isinstance(refusal, Violation)
    place = pick(chance, range(len(legal) + 1))
    rule, written = edition.rule(refusal.rule), edition.notation.format_move
    choices = [*legal[:place], illegal, *legal[place:]]
    facts = {
        "letter": "ABCD"[place],
        "number": rule.number,
        "title": rule.title,
        "why": edition.why(refusal),
    }
    return Puzzle(
        "illegal",
        Scene(state, choices=choices, shows_captures=False),
        Scene(state, forbidden=[illegal], marked=refusal.cells),
        (),
        1,
        0,
        [("answer-illegal", facts)],
        {
            "choices": ",  ".join(
                f"{letter}: {written(move)}".replace(" ", "\N{NO-BREAK SPACE}")
                for letter, move in zip("ABCD", choices, strict=False)
            )
        },
        [written(illegal)],
        refusal.reason or refusal.rule,
    )
