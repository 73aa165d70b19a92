"""A game on the screen. The page keeps the moves, so a new worker carries on where one died."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Literal, TypedDict

from generator.analysis.analyst import analyst_for
from generator.analysis.coach import Ask
from generator.analysis.hints import hint as hint_for
from generator.base.messages import Message, filled, worded
from generator.editions import STANDARD
from generator.editions.scenes import Scene
from generator.jobs.play import Answer, GameInPlay, TurnInPlay
from generator.model.game import OTHER, Side
from generator.text.wording import site_words
from generator.web.boards import (
    EditionName,
    ShownPosition,
    ShownScore,
    after_moves,
    position,
    scores,
)
from generator.web.calls import call
from generator.web.rules import rule
from generator.web.texts import say

TURNS_TOLD = 2
"""One for each side, so that the computer's answer does not wipe out a child's news."""


class KeptGame(EditionName):
    start: str
    """A written position, or the side that begins from the usual one."""
    moves: Sequence[str]
    given: Sequence[int]
    """The answers so far in this turn."""
    names: Mapping[str, str]
    """By side. A side without one goes by its colour."""


class ShownDie(TypedDict):
    side: str
    face: int


class ShownAsk(TypedDict):
    wants: Literal["die", "cell", "skip"]
    """`skip` if there is nothing else to do."""
    side: str
    cells: Sequence[int]
    faces: Sequence[int]
    skip: str
    """What the button says that moves nothing, if that is allowed."""
    lifted: int | None
    thrown: list[ShownDie]


class Refusal(TypedDict):
    why: str
    rule: int


class News(TypedDict):
    side: str
    text: str


class ShownGame(TypedDict):
    moves: list[str]
    moves_in_a_row: int
    given: Sequence[int]
    position: ShownPosition
    scores: list[ShownScore]
    ask: ShownAsk | None
    """None when the game is over."""
    winner: str | None
    prompt: str
    news: list[News]
    """The latest first."""
    refusal: Refusal | None


class ShownHint(TypedDict):
    cells: Sequence[int]
    text: str


class SavedRecord(TypedDict):
    name: str
    text: str


class _Announcer:
    """Words what happens, with the players' names in place of their colours."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = {side: name.strip() for side, name in names.items() if name.strip()}

    def _word(self, key: str) -> str:
        return self.names.get(key) or Message(key).text

    def prompt(self, key: str, **facts: object) -> str:
        return filled(site_words().texts[key], facts, self._word)

    def told(self, sentences: Iterable[Message]) -> str:
        return " ".join(worded(sentence, self._word) for sentence in sentences)


def turn_of(kept: KeptGame) -> TurnInPlay:
    game = GameInPlay.of(kept["game"], kept["edition"], kept["start"], kept["moves"])
    return TurnInPlay.of(game, tuple(kept["given"]))


def _shown_ask(ask: Ask, mover: Side) -> ShownAsk:
    throwers = (mover, OTHER[mover])
    return ShownAsk(
        wants="die" if ask.faces else "skip" if ask.skip and not ask.cells else "cell",
        side=ask.side.key,
        cells=list(ask.cells),
        faces=list(ask.faces),
        skip=ask.skip and say(ask.skip),
        lifted=ask.lifted,
        thrown=[
            ShownDie(side=s.key, face=face) for s, face in zip(throwers, ask.thrown, strict=False)
        ],
    )


def _news(turn: TurnInPlay, announcer: _Announcer) -> list[News]:
    coach = analyst_for(turn.game.edition).coach
    played = list(zip(turn.game.states, turn.game.moves, strict=False))[-TURNS_TOLD:]
    news = [(state.turn, coach.news(state, move)) for state, move in played]
    if turn.ask and turn.ask.news:
        news.append((turn.state.turn, turn.ask.news))
    latest = reversed(news[-TURNS_TOLD:])
    return [News(side=side.key, text=announcer.told(sentences)) for side, sentences in latest]


def _scene(turn: TurnInPlay) -> Scene:
    board = turn.ask and turn.ask.board
    if turn.refused:
        move, violation = turn.refused
        # In a fight the pieces have moved on from where the refused turn's arrows would start.
        return Scene(board or turn.state, forbidden=[] if board else [move], marked=violation.cells)
    return Scene(board or turn.state) if turn.given else after_moves(*turn.game)


def view(turn: TurnInPlay, names: Mapping[str, str]) -> ShownGame:
    (edition, _, _), state, ask, refused = turn
    announcer, outcome = _Announcer(names), edition.game.outcome(state)
    refusal = None
    if refused:
        _, violation = refused
        why = announcer.told([edition.why(violation)])
        refusal = Refusal(why=why, rule=edition.rule(violation.rule).number)
    if ask:
        prompt = announcer.prompt(ask.key, side=ask.side, **ask.facts)
    else:
        prompt = announcer.prompt("won", side=outcome and outcome.winner)
    return ShownGame(
        moves=turn.game.written,
        moves_in_a_row=edition.notation.moves_per_row,
        given=turn.given,
        position=position(edition, _scene(turn)),
        scores=scores(edition, state),
        ask=_shown_ask(ask, state.turn) if ask else None,
        winner=outcome.winner.key if outcome else None,
        prompt=prompt,
        news=_news(turn, announcer),
        refusal=refusal,
    )


def opening(game: str, edition: str) -> ShownGame:
    return view(TurnInPlay.of(GameInPlay.of(game, edition, Side.BLACK.key, [])), {})


@call
def play(kept: KeptGame, answer: Answer | None = None) -> ShownGame:
    turn = turn_of(kept)
    return view(turn.answered(answer, Random()) if answer else turn, kept["names"])


@call
def computer(kept: KeptGame, level: int) -> ShownGame:
    """The game after the computer has answered whatever is asked now."""
    return view(turn_of(kept).answered_by_computer(level, Random()), kept["names"])


@call
def hint(kept: KeptGame) -> ShownHint | None:
    turn = turn_of(kept)
    if turn.ask is None:
        return None
    found = hint_for(turn.game.edition, turn.state, turn.ask)
    return ShownHint(cells=list(found.cells), text=_Announcer(kept["names"]).told([found.message]))


@call
def record(kept: KeptGame) -> SavedRecord:
    game = turn_of(kept).game
    return SavedRecord(name=f"{game.edition.stem}-game.txt", text=game.record(kept["names"]))


@call
def warm_up(game: str) -> None:
    """Imports and fonts take a while, for which the first tap should not have to wait."""
    opening(game, STANDARD)
    rule(game, STANDARD, 2)
