"""A game in play, what is said of it, and marking a puzzle."""

from random import Random

import pytest

from generator.analysis.analyst import analyst_for
from generator.analysis.puzzles import ready_puzzles
from generator.editions import edition_names, load_edition
from generator.jobs.play import Answer, GameInPlay, TurnInPlay
from generator.jobs.solving import AnswerKey, mark_names, mark_turn
from generator.model.registry import GAMES
from generator.text.wording import site_words

EDITIONS = [(game, edition) for game in GAMES for edition in edition_names(game)]
GUARD, HIVE = ("queens-guard", "standard"), ("hive-queen", "standard")
FIGHT = "White d4 Qd4; Black d5 Qa1; Black to move"


def after(edition, start, *answers):
    """A cell goes by its name, and a die by its face."""
    turn = TurnInPlay.of(GameInPlay.of(*edition, start, []))
    grid = turn.game.edition.game.grid
    for each in answers:
        answer = Answer("cell", grid.cell(each)) if isinstance(each, str) else Answer("face", each)
        turn = turn.answered(answer, Random(0))
    return turn


def news(edition, start, move):
    game = GameInPlay.of(*edition, start, [move])
    return " ".join(map(str, analyst_for(game.edition).coach.news(game.states[0], game.moves[0])))


@pytest.mark.parametrize("edition", EDITIONS, ids="/".join)
def test_whatever_is_offered_leads_on_and_nothing_else_jams_a_turn(edition):
    turn, chance = after(edition, "black"), Random(1)
    coach = analyst_for(turn.game.edition).coach
    while (ask := turn.ask) and len(turn.game.moves) < 40:
        assert site_words()(ask.key, side=ask.side, **ask.facts)
        assert TurnInPlay.of(turn.game, turn.given).ask == ask
        offered = [Answer("cell", cell) for cell in ask.cells]
        offered += [Answer("face", face) for face in ask.faces]
        if ask.skip:
            offered.append(Answer("skip"))
        if offered and chance.random() < 0.6:
            turn = turn.answered(chance.choice(offered), chance)
            assert turn.refused is None
        elif chance.random() < 0.3:
            turn = turn.answered_by_computer(1, chance)
            assert turn.refused is None
        else:
            kind = chance.choice(["cell", "face", "roll", "skip"])
            turn = turn.answered(Answer(kind, chance.randrange(-2, 100)), chance)
        turn = turn._replace(refused=None)
    for state, move in zip(turn.game.states, turn.game.moves, strict=False):
        assert all(map(str, coach.news(state, move)))


def test_a_tap_is_no_die_and_a_die_is_no_tap():
    assert after(HIVE, "black", "h8", "d1", 63).given == ()
    assert after(HIVE, "black", 4, 6).given == (4,)
    assert after(GUARD, "black", 3).given == ()


def test_stored_answers_that_do_not_fit_are_dropped():
    assert TurnInPlay.of(GameInPlay.of(*HIVE, "black", []), (63, 5)).given == ()


def test_the_computer_takes_over_with_a_piece_lifted():
    assert len(after(GUARD, "black", "E25").answered_by_computer(1, Random(0)).game.moves) == 1


def test_the_computer_pushes_too():
    turn = after(HIVE, FIGHT, 1, "d4", 6, 2).answered_by_computer(3, Random(0))
    assert turn.game.written[0].startswith("1 d4 fight 6 2 ant ")


def test_a_fight_asks_its_winner_and_refuses_a_wrong_push():
    start, fight = "White d4 Qh8; Black d5 Qa1; Black to move", (1, "d4", 3, 3, 1, 2)
    turn = after(HIVE, start, *fight, "h1")
    assert (turn.ask.side.key, turn.refused[1].rule) == ("white", "push-distance")
    assert after(HIVE, start, *fight, "h1", "d6").game.written == ["1 d4 fight 3 3 1 2 ant d6"]


def test_a_piece_that_may_not_be_lifted_is_refused_at_once():
    turn = after(GUARD, "Black A1 B4; White A2 E1; White to move", "E1")
    assert (turn.given, turn.refused[1].rule) == ((), "rescue-required")
    assert after(GUARD, "black", "E25", "E16", "D13").game.written == ["E16-D13"]


@pytest.mark.parametrize(
    ("edition", "start", "move", "said"),
    [
        (HIVE, FIGHT, "1 d4 fight 2 1 ant d6", "White’s Queen was left behind on d4."),
        (HIVE, FIGHT, "1 d4 fight 2 4 ant d5", "White won, and pushed Black’s ant to d5."),
        (
            ("hive-queen", "swarm"),
            "White d4 Qh8 +3; Black d5 Qa1; Black to move",
            "1 d4 fight 2 1 ant d5",
            "White’s die showed 1. Helpers added 3, which makes 4. White won",
        ),
        (GUARD, "Black A1 C5; White A2 E1; Black to move", "C5-B4", "White’s guard on A2 is capt"),
        (GUARD, "Black QE1 A1 A2 A3 A4 A5 B11; White QE9; Black to move", "B11-A6", "Black loses"),
        (GUARD, "Black QT A1 A2 A3 A4 A5 B11; White QE9; Black to move", "B11-A6", "with 6 guards"),
    ],
)
def test_the_news_says_who_did_what(edition, start, move, said):
    assert said in news(edition, start, move)


def test_puzzles_are_solved_by_their_solutions_and_not_otherwise():
    edition = load_edition(*GUARD)
    with_moves = [puzzle for puzzle in ready_puzzles(edition) if puzzle.solution]
    assert with_moves
    for puzzle in with_moves:
        key, marks = AnswerKey.of(edition, puzzle), {}
        turn = TurnInPlay.of(GameInPlay(edition, puzzle.question.state, []))
        while "solved" not in marks:
            tries = [turn.game.followed_by(move) for move in edition.game.moves(turn.state)]
            marks = dict(mark_turn(key, turn, TurnInPlay.of(game)) for game in tries)
            assert marks.pop("wrong", turn) == turn
            (turn,) = marks.values()
        assert turn.game.written[0] == key.solution[0]


def test_marked_cells_must_be_all_the_right_ones_in_any_order():
    key = AnswerKey([], 0, ["a1", "b2"])
    marks = [mark_names(key, names) for names in (["b2", "a1"], ["a1"], ["a1", "b2", "c3"])]
    assert marks == ["solved", "wrong", "wrong"]
