"""Going through one checked game: its board, its paper and who was winning."""

from collections.abc import Sequence
from typing import TypedDict

from generator.analysis.review import FEWEST_IN_A_GRAPH, Review
from generator.documents.reports.feedback import moment_question, moment_text, review_of
from generator.documents.reports.graph import VIEWS, Graph, View
from generator.editions import load_edition
from generator.editions.scenes import Scene
from generator.jobs import settling
from generator.jobs.play import GameInPlay
from generator.model.game import Violation
from generator.records.referee.verdict import Verdict, course
from generator.text.wording import words
from generator.web.boards import ShownPosition, ShownScore, address, position, scores, screen_style
from generator.web.calls import call
from generator.web.checked_game import png_address
from generator.web.checking import SentPile, pile_of

GRAPH_WIDTH, GRAPH_HEIGHT = 108.0, 66.0
"""In millimetres, at which its lettering suits a phone."""


class BoardAtMove(TypedDict):
    position: ShownPosition
    scores: list[ShownScore]


class ShownGraph(TypedDict):
    view: View
    picture: str
    alt: str
    plot: tuple[float, float, float, float]
    """The left, top, width and height of where the line runs, as shares of the picture's."""


class TurningPoint(TypedDict):
    step: int
    """How many of the game's steps come before it."""
    question: str
    answer: str
    start: str
    side: str


class WhoWasWinning(TypedDict):
    graphs: list[ShownGraph]
    steps: list[int]
    """For each position along a graph, how many of the game's steps lead to it."""
    turning_point: TurningPoint | None
    """None too while a move is in question, since the game may have gone otherwise."""


@call
def board_at(game: str, edition: str, start: str, moves: Sequence[str]) -> BoardAtMove:
    """The board at the last of these moves. Players may have made an illegal one regardless."""
    chosen, state, parsed = GameInPlay.of(game, edition, start, moves)
    scene = Scene(state)
    for move in parsed:
        after = chosen.game.play(state, move)
        if isinstance(after, Violation):
            scene = Scene(state, forbidden=[move], marked=after.cells)
            state = chosen.game.force(state, move) or state
        else:
            scene, state = Scene(state, [move]), after
    shown = state if scene.moves else scene.state
    return {"position": position(chosen, scene), "scores": scores(chosen, shown)}


@call
def pictures(pile: SentPile, sheet: str, number: int) -> dict[str, str]:
    """Of each space on a photographed sheet, by its label."""
    game = pile_of(pile).game(sheet, number)
    spaces = game.decided.spaces.values() if game else ()
    return {space.label: png_address(space.picture) for space in spaces if space.picture}


@call
def one_move(game: str, edition: str, text: str) -> str:
    return settling.one_move(text, load_edition(game, edition))


@call
def who_was_winning(pile: SentPile, sheet: str, number: int) -> WhoWasWinning | None:
    """Nothing for a game that is too short for a graph."""
    read = pile_of(pile)
    if not (game := read.game(sheet, number)):
        return None
    verdict = read.verdict(game)
    review = review_of(verdict)
    if review is None or len(review.moves) < FEWEST_IN_A_GRAPH:
        return None
    # An entry that is no move of the game is a step on the page, but no position in the graph.
    played = [n for n, step in enumerate(course(verdict), start=1) if step.move is not None]
    steps = [0, *played[: len(review.moves)]]
    is_settled = not settling.Settling(game.decided, verdict).questions()
    return {
        "graphs": [_graph(review, view) for view in VIEWS],
        "steps": steps,
        "turning_point": _turning_point(verdict, review, steps) if is_settled else None,
    }


def _graph(review: Review, view: View) -> ShownGraph:
    graph = Graph(review, screen_style(review.edition.game_key), view)
    x, y, width, height = graph.plot(GRAPH_WIDTH, GRAPH_HEIGHT)
    return {
        "view": view,
        "picture": address(graph.page(GRAPH_WIDTH, GRAPH_HEIGHT)),
        "alt": graph.alt,
        "plot": (x / GRAPH_WIDTH, y / GRAPH_HEIGHT, width / GRAPH_WIDTH, height / GRAPH_HEIGHT),
    }


def _turning_point(verdict: Verdict, review: Review, steps: Sequence[int]) -> TurningPoint | None:
    if review.turning_point is None:
        return None
    moment = review.moment(review.turning_point)
    say, state = words("report"), moment.question.state
    return {
        "step": steps[moment.place],
        "question": moment_question(verdict, moment, say, on_screen=True),
        "answer": moment_text(verdict, moment, say),
        "start": verdict.edition.notation.format_position(state),
        "side": state.turn.key,
    }
