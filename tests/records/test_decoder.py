"""Messy sheets, confidence, settling, photographed boxes and pairs of sheets."""

import json

import pytest
from support import EDITIONS, EXAMPLES, example_moves, random_play, rows, rules_of, verdict

from generator.base.files import File
from generator.cli.parallel import in_parallel
from generator.editions import load_edition
from generator.jobs.as_json import verdict_json
from generator.jobs.check import check
from generator.jobs.options import Options
from generator.model.game import Side
from generator.records.ink import BLANK, SCRIBBLE, STROKE, InkRecord
from generator.records.repair import judging
from generator.records.repair.compare import compare
from generator.records.repair.judging import judge
from generator.records.repair.writing import corrected_record

GAME = example_moves()
OPENING = GAME[:30]
TIED = "1. E25-D20 ?\n2. E3-D2"


def spoilt(moves, changes):
    return rows([new for at, move in enumerate(moves) for new in changes.get(at, [move])])


def test_a_slip_in_every_ten_moves():
    slips = {
        5: [],
        13: [GAME[14]],
        14: [GAME[13]],
        21: ["B15-C11"],
        30: ["?"],
        35: ["-".join(GAME[35].split("-")[::-1])],
        44: [GAME[44]] * 2,
        52: ["?"],
        63: [],
    }
    found = verdict(spoilt(GAME, slips))
    best = found.repairs[0]
    assert (found.verdict, best.moves, best.score.verdict) == ("illegal", GAME, "finished")
    assert len(best.changes) == len(slips)
    assert str(best.score.description).startswith("As repaired, ")


@pytest.mark.parametrize(("game", "name"), EDITIONS)
def test_every_edition_is_repaired(game, name):
    edition = load_edition(game, name)
    moves = [edition.notation.format_move(move) for *_, move in random_play(edition, 1, 10)]
    written = rows([*moves[:4], *moves[3:]], edition.notation.moves_per_row)
    assert verdict(f"Game: {game}\nEdition: {name}\n{written}").repairs[0].moves == moves


def test_a_fight_that_was_left_out_is_put_back():
    start = "Position: White d4 Qh8; Black e4 Qa1; White to move\n"
    found = verdict(f"{start}1. ?\n2. 1 e1-d1\n3. 1 e4-e5\n4. 1 d1-c1")
    assert " e4 fight " in found.repairs[0].moves[0]
    assert found.repairs[0].moves[0].endswith("ant e1")


def test_confidence_is_high_only_where_later_moves_decide():
    (sure,) = verdict(spoilt(OPENING, {21: ["B15-C11"]})).repairs[0].changes
    assert (sure.spot.label, sure.meant, sure.confidence > 0.95) == ("11b", "D15-C11", True)
    (doubt,) = verdict(TIED).doubts
    assert (doubt.spot.label, doubt.spot.side) == ("1b", Side.WHITE)
    assert all(option.confidence < 0.2 for option in doubt.options)


def test_a_settled_move_is_fixed_and_leaves_the_verdict():
    found = verdict(f"Settled: 1b e1-e2\n{TIED}")
    repair = found.repairs[0]
    assert (found.verdict, found.doubts, repair.moves[1]) == ("unreadable", [], "E1-E2")
    assert repair.changes[0].settled
    assert "Settled" not in corrected_record(found)


@pytest.mark.parametrize("changes", [{9: []}, {9: [GAME[9]] * 2}, {9: ["?"]}])
def test_each_change_can_be_accepted_or_rejected(changes):
    text = spoilt(GAME[:14], changes)
    before = verdict(text).repairs[0]
    (change,) = before.changes
    accepted = verdict(f"Settled: {change.accept}\n{text}").repairs[0]
    assert (accepted.moves, accepted.changes[0].confidence) == (before.moves, 1)
    rejected = verdict(f"Settled: {change.accept}; {change.reject}\n{text}")
    assert change.accept not in [c.accept for r in rejected.repairs for c in r.changes]


@pytest.mark.parametrize("item", ["9a E1-E2", "1b E99-E2", "whatever"])
def test_an_item_that_settles_nothing_draws_a_warning(item):
    assert "doubtful-settled" in rules_of(verdict(f"Settled: {item}\n{TIED}"))


def test_a_settled_move_that_is_illegal_gives_no_repair():
    assert verdict(f"Settled: 1b A1-A2\n{TIED}").repairs == []


def photographed(moves, unclear, game="queens-guard"):
    record = InkRecord("photo.jpg")
    record.edition = edition = load_edition(game)
    for at, move in enumerate(moves):
        words = edition.notation.in_boxes(edition.notation.parse_move(move))
        boxes = [{STROKE if word == "stay" else word: 2.0} for word in words]
        boxes[1] = unclear.get(at, boxes[1])
        record.add_ink(boxes, at // record.moves_per_row + 1, at)
    return judge(record)


def test_the_rules_settle_unclear_ink_without_a_word():
    found = photographed(OPENING, {21: {"C17": 0.3, "C11": 1.3}})
    assert (found.moves, found.findings, found.repairs) == (OPENING, [], [])


@pytest.mark.parametrize("box", [{"C17": 0, "C11": 9}, {"E4": 0, "C11": 7}, {SCRIBBLE: 0}])
def test_a_clear_fault_is_never_read_as_a_pass(box):
    found = photographed(GAME[:44], {21: box})
    assert (found.sound, found.replayed, found.repairs[0].moves) == (False, 21, GAME[:44])


def test_ink_that_is_legal_either_way_is_asked_about():
    found = photographed(["E25-D20", "E5-D4"], {1: {"D4": 0.6, "D5": 0.7, BLANK: 8}})
    assert (found.sound, rules_of(found)) == (True, ["unclear"])
    assert [option.move for option in found.doubts[0].options] == ["E5-D4", "E5-D5"]


def test_a_photographed_game_of_dice():
    edition = load_edition("hive-queen")
    parsed = map(edition.notation.parse_move, example_moves("hive-queen"))
    moves = [edition.notation.format_move(edition.game.plain(move)) for move in parsed]
    found = photographed(moves, {}, "hive-queen")
    assert (found.moves, found.findings) == (moves, [])


def checked(texts, **options):
    games = []
    files = [File(name, text.encode()) for name, text in texts.items()]
    check(Options(), files, lambda found: games.append(verdict_json(found)), **options)
    return games


def test_a_sheet_that_stops_says_nothing_against_the_rest():
    sheets = (rows(GAME[:40]), spoilt(GAME, {75: ["?"]}))
    result = f"Result: {verdict(rows(GAME)).winner.name} wins\n"
    found = compare(*(verdict(result + text, repair=False).record for text in sheets)).verdict
    assert found.repairs[0].moves == GAME
    assert "wrong-result" not in rules_of(found)


def test_a_slip_on_both_sheets_is_still_a_fault():
    record = verdict(spoilt(OPENING, {9: [GAME[9]] * 2}), repair=False).record
    found = compare(record, record)
    assert (found.differences, found.verdict.verdict) == ([], "illegal")


def test_a_folder_pairs_its_sheets_and_each_keeps_its_verdict(monkeypatch):
    texts = {
        "ann.txt": spoilt(GAME[:20], {19: ["?"]}),
        "other.txt": rows(example_moves("unfinished")[:12][::-1]),
        "bob.txt": rows(GAME[:24]),
    }
    ann, other, bob = games = checked(texts)
    assert [game["partner"] and game["partner"]["file"] for game in games] == [
        "bob.txt",
        None,
        "ann.txt",
    ]
    assert (ann["verdict"], ann["repairs"][0]["moves"]) == ("unreadable", GAME[:24])
    assert (bob["verdict"], bob["findings"], other["repairs"]) == ("unfinished", [], [])
    monkeypatch.setattr(judging, "WORTH_SHARING", 0)
    assert json.dumps(checked(texts, workers=in_parallel)) == json.dumps(games)


def test_games_that_only_open_alike_are_not_paired():
    texts = {
        name: (EXAMPLES / name).read_text("utf-8") for name in ("illegal-move.txt", "slips.txt")
    }
    assert [game["partner"] for game in checked(texts, repair=False)] == [None, None]


def test_moves_are_not_made_up_for_ever_in_front_of_one_that_never_fits():
    found = verdict("Game: Hive Queen\n1. 1 a2\n2. 1 h7\n3. 4 e4 fight 5 3 ant a8 queen h1")
    assert found.verdict == "illegal"
    assert all(len(repair.moves) < 12 for repair in found.repairs)
