import json
from functools import partial

import pytest
from support import EDITIONS, house_edition, page_texts

from generator.analysis import puzzles
from generator.analysis.analyst import analyst_for
from generator.documents.play.puzzle_sheet import _focused
from generator.editions import load_edition
from generator.model.game import Violation, replay
from generator.text.wording import words

EDITION, QUICK = load_edition(), load_edition(None, "quick")


def forces_win(game, state, move, moves):
    """Plain minimax on `moves`, `play` and `outcome` alone, with no short cut."""
    solver, after = state.turn, game.play(state, move)
    if (outcome := game.outcome(after)) or moves == 1:
        return bool(outcome) and outcome.winner is solver
    answers = sorted(game.moves(after), key=lambda answer: answer.target)
    return all(can_win(game, game.play(after, answer), solver, moves - 1) for answer in answers)


def can_win(game, state, solver, moves):
    if outcome := game.outcome(state):
        return outcome.winner is solver
    tries = sorted(game.moves(state), key=lambda move: move.target)
    return any(forces_win(game, state, move, moves) for move in tries)


def assert_proved(game, puzzle, moves):
    state = puzzle.question.state
    assert (len(game.pieces(state)) == 14) == (puzzle.difficulty > 1)
    assert [m for m in game.moves(state) if forces_win(game, state, m, moves)] == [
        puzzle.solution[0]
    ]
    assert moves == 1 or not can_win(game, state, state.turn, moves - 1)
    played, end = replay(game, state, puzzle.solution)
    assert (played, game.outcome(end).winner) == (2 * moves - 1, state.turn)


@pytest.mark.parametrize(
    ("name", "moves", "count"),
    [("quick", 1, 1), ("standard", 2, 1), ("standard", 3, 1), ("ludii", 2, 1), ("quick", 2, 2)],
)
def test_wins_are_forced_fastest_and_unique(name, moves, count):
    edition = load_edition(None, name)
    found = puzzles.find_puzzles(edition, count, 3, puzzles.win_in(moves))
    assert len({puzzles.likeness(edition, puzzle.question.state) for puzzle in found}) == count
    for puzzle in found:
        assert_proved(edition.game, puzzle, moves)


def test_positions_that_differ_by_a_symmetry_are_alike():
    likeness, parse = partial(puzzles.likeness, EDITION), EDITION.notation.parse_position
    position = likeness(parse("Black QT A1 B2; White C5; Black to move"))
    assert position == likeness(parse("Black C8; White QT A2 B4; White to move"))
    assert position == likeness(parse("Black QT A1 B12; White C15; Black to move"))
    assert position != likeness(parse("Black QT A1 B2; White C6; Black to move"))


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_every_edition_has_a_true_page_of_puzzles_ready(game, name):
    edition = load_edition(game, name)
    rules, ready = edition.game, puzzles.ready_puzzles(edition)
    assert len(ready) == puzzles.READY_MADE
    for puzzle in ready:
        state = puzzle.question.state
        if puzzle.kind == "illegal":
            refused = [
                m for m in puzzle.question.choices if isinstance(rules.play(state, m), Violation)
            ]
            assert list(map(edition.notation.format_move, refused)) == puzzle.key
        elif puzzle.kind == "double":
            doubles = [
                move
                for move in rules.moves(state)
                if sum(
                    p.captured and p.side != state.turn
                    for p in rules.pieces(rules.play(state, move))
                )
                > 1
            ]
            assert doubles == puzzle.solution
        elif puzzle.kind.startswith("win"):
            assert_proved(rules, puzzle, int(puzzle.kind[-1]))


def test_a_seed_gives_the_same_graded_puzzles_on_any_number_of_cores(boardpress, monkeypatch):
    both = json.loads(boardpress("puzzles", "--edition", "quick", "--count", 6, "--json").out)[
        "puzzles"
    ]
    monkeypatch.setattr("generator.cli.parallel.cores", lambda: 1)
    assert (
        json.loads(boardpress("puzzles", "--edition", "quick", "--count", 6, "--json").out)[
            "puzzles"
        ]
        == both
    )
    assert len({puzzle["kind"] for puzzle in both}) == 6
    assert [p["difficulty"] for p in both] == sorted(p["difficulty"] for p in both)
    caught = next(puzzle for puzzle in both if puzzle["kind"] == "captured")
    pieces = QUICK.game.pieces(QUICK.notation.parse_position(caught["position"]))
    assert [QUICK.game.grid.names[piece.cell] for piece in pieces if piece.captured] == caught[
        "answer"
    ]


def test_answers_are_on_a_page_of_their_own(boardpress, tmp_path):
    ran = boardpress(
        "puzzles", "--edition", "quick", "--count", 2, "--win-in", 1, "--json", "-o", "sheet.pdf"
    )
    questions, answers = page_texts(tmp_path / "sheet.pdf")
    for puzzle in json.loads(ran.out)["puzzles"]:
        assert puzzle["solution"][0] in answers
        assert puzzle["solution"][0] not in questions


def test_there_are_puzzles_even_when_every_roll_is_one_step(tmp_path):
    edition = house_edition(tmp_path, "hive-queen", "longest_move = 1")
    assert len(puzzles.ready_puzzles(edition)) == puzzles.READY_MADE


def test_single_figures(boardpress, tmp_path):
    boardpress("puzzles", "hive-queen", "--count", 1, "--figures", "-o", "p.svg")
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "p-01-answer.svg",
        "p-01.svg",
        "p-texts.txt",
    ]


def test_a_request_that_cannot_be_met_ends(boardpress, monkeypatch):
    assert "win-in-3" in boardpress("puzzles", "--win-in", 9, status=2).err
    assert "race-chance, reach" in boardpress("puzzles", "hive-queen", "--win-in", 1, status=2).err
    monkeypatch.setattr(puzzles, "MOST_ROUNDS", 1)
    assert (
        "of 50 puzzles turned up"
        in boardpress("puzzles", "hive-queen", "--count", 50, status=2).err
    )


@pytest.mark.parametrize("game", ["queens-guard", "hive-queen"])
@pytest.mark.filterwarnings("ignore:Some of the")
def test_each_level_can_be_asked_for_and_the_first_has_few_pieces(game):
    edition = load_edition(game, "quick" if game == "queens-guard" else "standard")
    for level, count in ((1, 4), (2, 2), (3, 1)):
        for puzzle in puzzles.find_puzzles(edition, count, 1, level=level):
            assert puzzle.difficulty == level
            assert level > 1 or len(edition.game.pieces(puzzle.question.state)) <= 7
            assert puzzles.hint(edition, puzzle, words("puzzles"))
            assert set(puzzle.question.labels) <= set("XYZ")


def test_no_two_puzzles_come_from_one_game(monkeypatch):
    edition, games = load_edition("hive-queen"), []
    usual = type(analyst_for(edition)).candidates

    def candidates(self, kind, chance):
        games.append(list(usual(self, kind, chance)))
        return iter(games[-1])

    monkeypatch.setattr(type(analyst_for(edition)), "candidates", candidates)
    states = [puzzle.question.state for puzzle in puzzles.find_puzzles(edition, 8, 1)]
    assert max(sum(any(state is each for each in game) for state in states) for game in games) == 1


def test_an_answer_always_shows_the_ant():
    edition = load_edition("hive-queen")
    for puzzle in puzzles.find_puzzles(edition, 10, 1):
        state, shown = puzzle.answer.state, _focused(edition, puzzle.answer).cells
        assert state.ants[state.turn] in shown
