"""What the page asks of Python, without a browser."""

import json
import re
import shutil
import tomllib
from random import Random

import pytest
from support import EXAMPLES, ROOT

from generator.analysis.analyst import analyst_for
from generator.analysis.coach import SKIP, Ask
from generator.editions import edition_names, load_edition
from generator.model.game import Side
from generator.model.registry import GAMES
from generator.text.wording import site_words
from generator.web import calls
from generator.web.building.fetching import SOURCE, pinned_wheels

EDITIONS = [(game, edition) for game in GAMES for edition in edition_names(game)]
GUARD = {"game": "queens-guard", "edition": "standard"}
HIVE = {"game": "hive-queen", "edition": "standard"}
NOT_IN_THE_BROWSER = {"babel", "pi-heif", "pillow", "python-docx", "rich", "typer", "zxing-cpp"}


def call(function, /, *buffers, **request):
    reply = json.loads(calls.answer(function, json.dumps(request), buffers, lambda *_: None)[0])
    return reply.get("value", reply)


def tapped(edition, start, *answers, moves=()):
    """A cell goes by its name, and a die by its face."""
    grid, view = load_edition(**edition).game.grid, {"moves": moves, "given": []}
    for answer in answers:
        number = grid.cell(answer) if isinstance(answer, str) else answer
        state = {key: view[key] for key in ("moves", "given")}
        view = call("playing.play", **edition, start=start, **state, answers=[number])
    return view


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_whatever_is_offered_leads_to_a_legal_move(game, name):
    edition, chance = load_edition(game, name), Random(1)
    coach, state = analyst_for(edition).coach, edition.game.start(Side.BLACK)
    for _ in range(150):
        step = coach.turn(state, ())
        while isinstance(step, Ask):
            assert site_words()(step.key, side=step.side, **step.facts)
            offered = [*step.cells, *step.faces, *[SKIP] * bool(step.skip)]
            by_hand = step.faces or step.lifted is not None or chance.random() < 0.7
            answers = [chance.choice(offered)] if by_hand else coach.choose(state, step, 0, chance)
            step = coach.turn(state, (*step.given, *answers))
        assert edition.game.plain(step) in edition.game.moves(state)
        state = edition.game.play(state, step)
        if edition.game.outcome(state):
            break


@pytest.mark.parametrize("strong", [False, True])
def test_the_computer_fights_too(strong):
    start, view = "White d4 Qd4; Black d5 Qa1; Black to move", {"moves": []}
    given = [1, load_edition(**HIVE).game.grid.cell("d4"), 6, 2]
    while not view["moves"]:
        view = call("playing.computer", **HIVE, start=start, moves=[], given=given, strong=strong)
        given = view["given"]
        assert view["refusal"] is None
    assert re.fullmatch(r"1 d4 fight 6 2 ant \w+ queen \w+", view["moves"][0])


def test_a_fight_asks_its_winner_and_refuses_a_wrong_push():
    start, fight = "White d4 Qh8; Black d5 Qa1; Black to move", (1, "d4", 3, 3, 1, 2)
    view = tapped(HIVE, start, *fight, "h1")
    assert view["ask"]["side"] == "white"
    assert view["refusal"]["rule"] == load_edition(**HIVE).rule("push-distance").number
    assert tapped(HIVE, start, *fight, "h1", "d6")["moves"] == ["1 d4 fight 3 3 1 2 ant d6"]


def test_a_piece_that_may_not_be_lifted_is_refused_at_once():
    view = tapped(GUARD, "Black A1 B4; White A2 E1; White to move", "E1")
    assert "A2 is captured" in view["refusal"]["why"]
    assert view["given"] == []
    assert tapped(GUARD, "black", "E25", "E16", "D13")["moves"] == ["E16-D13"]


def test_puzzles_are_solved_by_their_solutions_and_not_otherwise():
    with_moves = [p for p in call("puzzles.puzzles", **GUARD, seed=0) if p["solution"]]
    assert any(puzzle["moves_to_win"] > 1 for puzzle in with_moves)
    for puzzle in with_moves:
        edition, moves, results = load_edition(**GUARD), [], {}
        while "solved" not in results:
            state = edition.notation.parse_position(puzzle["asked"]["text"])
            for move in moves:
                state = edition.game.play(state, edition.notation.parse_move(move))
            tries = (
                call("puzzles.attempt", puzzle=puzzle, moves=moves, given=[], answers=list(move))
                for move in edition.game.moves(state)
            )
            results = {each["result"]: each["view"]["moves"] for each in tries}
            assert results.pop("wrong", moves) == moves
            (moves,) = results.values()
        assert moves[0] == puzzle["solution"][0]


@pytest.mark.parametrize(("edition", "seed"), [(GUARD, 1), (HIVE, 0)])
def test_a_puzzle_that_is_answered_with_cells_asks_for_taps(edition, seed):
    found = call("puzzles.puzzles", **edition, seed=seed)
    questions = [each["question"] for each in found if not each["solution"] and not each["choices"]]
    assert questions
    assert all(" Tap " in question for question in questions)


def test_setting_up_a_position():
    start = "Black QA1; White; Black to move"
    moved = call("setting_up.arrange", **GUARD, start=start, spare=0, cell=0, turn="white")
    assert moved["position"]["text"] == "Black QT; White; White to move"
    assert "on T" in call("setting_up.arrange", **GUARD, start=start, spare=1, cell=0)["refusal"]


def test_stepping_ends_on_the_move_that_broke_a_rule():
    sheet = {"name": "a.txt", "content": "1. E25-D20 E1-C1\n2. E3-D2", "settled": {}}
    (game,) = call("checking.check", **GUARD, sheets=[sheet], bell=False, repair=False)["games"]
    moves = [step["move"] for step in game["steps"]]
    assert moves == ["E25-D20", "E1-C1"]
    moment = call("checking.moment", **GUARD, start=game["start"], moves=moves)
    assert "White QE1 " in moment["position"]["text"]


@pytest.mark.parametrize(
    ("chosen", "text", "meant"),
    [
        (GUARD | {"edition": "quick"}, "1. D16-C13 D15-C12", GUARD | {"edition": "quick"}),
        (GUARD | {"edition": "quick"}, "Edition: standard\n1. E25-D20", GUARD),
        (HIVE, "1. E25-D20", GUARD),
        (HIVE, "Edition: standard\n1. E25-D20", GUARD),
        (GUARD, "Game: Hive Queen\nEdition: standard\nFirst: White\n1. 4 a2", HIVE),
    ],
)
def test_the_chosen_edition_serves_records_that_name_no_other(chosen, text, meant):
    sheet = {"name": "a.txt", "content": text, "settled": {}}
    (game,) = call("checking.check", **chosen, sheets=[sheet], bell=False, repair=False)["games"]
    assert {key: game[key] for key in meant} == meant
    assert game["verdict"] == "unfinished"


def test_a_decision_reaches_the_decoder():
    def first_change(settled):
        sheet = {"name": "a.txt", "content": {"$bytes": 0}, "settled": {0: settled}}
        data = (EXAMPLES / "slips.txt").read_bytes()
        checked = call("checking.check", data, **GUARD, sheets=[sheet], bell=False, repair=True)
        (game,) = checked["games"]
        return game["repairs"][0]["changes"][0]

    change = first_change([])
    assert not change["settled"]
    assert first_change([change["accept"]])["settled"]


def test_every_text_is_in_the_words_file():
    code = "".join(path.read_text("utf-8") for path in SOURCE.rglob("*.ts*"))
    said = set(re.findall(r'say\("([\w-]+)"', code))
    assert len(said) > 100
    assert said - site_words().texts.keys() == set()
    assert re.findall(r'(?:label|title|alt|placeholder)="\w|<(?:p|h\d|b|span)>[A-Za-z]', code) == []


def test_every_dependency_is_pinned_for_the_browser_or_known_to_stay_out():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    names = {re.split("[<>=]", need)[0] for need in needs}
    assert names - {wheel.name for wheel in pinned_wheels()} - NOT_IN_THE_BROWSER == set()


def test_without_npm_the_command_says_so(boardpress, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "needs npm" in boardpress("site", status=2).err
    assert list(tmp_path.iterdir()) == []
