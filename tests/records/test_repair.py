import pytest
from support import EXAMPLES, example_moves, rows, rules_of, verdict, verdicts

from generator.base.workers import one_by_one
from generator.records.repair.compare import compare
from generator.records.repair.judging import judged
from generator.records.repair.writing import corrected_record

GAME = example_moves()
DICE_GAME = example_moves("hive-queen")


def changed(moves, changes):
    """Each change puts a list of moves in the place of one."""
    return [new for at, move in enumerate(moves) for new in changes.get(at, [move])]


def backwards(move):
    return "-".join(move.split("-")[::-1])


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (
            {21: ["B" + GAME[21][1:]]},
            "Row 11, White: B15 was probably D15. With that, all 81 moves are legal.",
        ),
        ({21: ["D1S-Cll"]}, "was probably D15-C11"),
        ({21: ["D15-C12"]}, "C12 was probably C11"),
        ({21: ["D15"]}, "was probably D15-C11"),
        ({21: ["?"]}, "“?” was probably D15-C11"),
        ({21: [backwards(GAME[21])]}, "written backwards"),
        ({20: [GAME[21]], 21: [GAME[20]]}, "in each other’s place"),
        ({21: [GAME[21]] * 2}, "written twice"),
        ({21: []}, "left out, probably D15-C11"),
        ({20: ["?"], 21: ["?"]}, "was probably D15-C11"),
        ({5: [], 21: ["D15-E11"], 35: [backwards(GAME[35])]}, "all 81 moves are legal"),
    ],
)
def test_the_game_as_played_comes_first(changes, said):
    found = verdict(rows(changed(GAME, changes)))
    assert not found.sound
    assert found.repairs[0].moves == GAME
    assert said in str(found.repairs[0].description)


def test_a_skipped_row_is_filled_where_the_numbers_jump():
    found = verdict(rows(GAME).replace(f"11. {GAME[20]} {GAME[21]}\n", ""))
    assert found.repairs[0].moves == GAME
    assert str(found.repairs[0].description).startswith("Row 11, Black: a move was left out")


def test_a_skipped_row_is_found_without_a_jump():
    repair = verdict(rows(changed(GAME, {20: [], 21: []}))).repairs[0]
    assert sorted(repair.moves) == sorted(GAME)


def test_a_slip_that_was_legal_is_blamed_instead_of_the_move_that_shows_it():
    text = "1. E25-D21 E1-D1\n2. E3-D2 E5-D4\n3. D20-C15 E10-D8\n4. C15-B10 E27-D21\n"
    found = verdict(text)
    assert str(found.repairs[0].description).startswith("Row 1, Black: D21 was probably D20.")
    assert [(f.severity, f.ply, f.assumed) for f in found.findings] == [
        ("warning", 1, True),
        ("error", 5, False),
    ]


def test_ties_and_unconfirmed_guesses_say_so():
    tied = verdict("1. E25-D20 ?\n2. E3-D2").repairs
    assert len(tied) == 3
    assert all(repair.tied and "a tie" in str(repair.description) for repair in tied)
    assert "no later move confirms it" in str(verdict("1. E25-D20 E1-C1").repairs[0].description)


def test_a_move_that_was_really_played_is_named_and_checking_goes_on():
    text = (EXAMPLES / "illegal-move.txt").read_text("utf-8") + "16. E1-E2\n"
    first, second = verdict(text).findings
    assert (first.rule, first.assumed, "really played" in str(first.message)) == (
        "outward",
        False,
        True,
    )
    assert (second.ply, second.assumed) == (31, True)


def test_a_sheet_that_was_played_from_the_right_hand_column():
    flipped = [GAME[n ^ 1] for n in range(80)]
    assert verdict(rows(flipped)).repairs[0].moves == GAME[:80]


def test_a_misread_die():
    at = next(n for n, move in enumerate(DICE_GAME) if move[0] == "5" and n > 3)
    found = verdict(rows(changed(DICE_GAME, {at: ["6" + DICE_GAME[at][1:]]}), 1))
    assert found.repairs[0].moves == DICE_GAME
    assert "6 was probably 5" in str(found.repairs[0].description)


def test_nonsense_gets_no_repair_and_says_what_was_left():
    found = verdict(rows([*GAME[:6], *GAME[:5:-1]]))
    assert (found.verdict, found.repairs) == ("illegal", [])
    assert "not-checked" in rules_of(found)


def test_the_corrected_record_is_clean_and_keeps_the_headers():
    text = "Class: 6B\nBlack: Ann\nResult: Ann wins\n" + rows(changed(GAME, {21: ["?"]}))
    again = verdict(corrected_record(verdict(text)))
    assert (again.moves, again.verdict, again.findings) == (GAME, "finished", [])
    assert (again.record.header("class"), again.record.header("black")) == ("6B", "Ann")


@pytest.mark.parametrize(("result", "last"), [("Black wins", "finished"), ("unfinished",) * 2])
def test_the_claimed_result_helps_to_choose_a_repair(result, last):
    start = "Position: Black QA1 A2 A3 A4 A5 A6 B1; White QE1 E5; Black to move"
    found = verdict(f"Result: {result}\n{start}\n1. A1-T E5-E6\n2. B1-?")
    assert found.repairs[0].score.verdict == last


def test_a_wrong_result_that_rests_on_a_repair_is_only_a_warning():
    found = verdict("Result: Black wins\n1. E25-D20 E1-C1\n2. E3-D2 D1-C1")
    said = {finding.rule: (finding.severity, finding.assumed) for finding in found.findings}
    assert said == {"wrong-result": ("warning", True), "not-adjacent": ("error", False)}


def test_a_move_is_not_called_really_played_while_a_slip_explains_it_as_well():
    found = verdict("1. E25-D23 E1-D1\n2. D23-C17")
    assert "really played" not in str(found.findings[0].message)


def together(*texts):
    records = (verdict(text, f"{n}.txt", repair=False).record for n, text in enumerate(texts))
    return list(judged(((0, record) for record in records), repair=True, workers=one_by_one))


@pytest.mark.parametrize(("length", "meant"), [(14, []), (24, [GAME[13]])])
def test_a_legal_sheet_is_corrected_only_where_its_partners_later_moves_decide(length, meant):
    own, _ = together(rows([*GAME[:13], "E1-E2"]), rows(GAME[:length]))
    assert own.sound and own.partner
    assert [change.meant for repair in own.repairs[:1] for change in repair.changes] == meant


def test_two_games_of_one_file_are_never_partners():
    file = verdicts(f"{rows(GAME[:12])}\n{rows(GAME[:12])}", repair=False)
    records = [*(each.record for each in file), verdict("1. E3-D2", "other.txt").record]
    found = judged(enumerate(records), repair=False, workers=one_by_one)
    assert [each.partner for each in found] == [None, None, None]


@pytest.mark.parametrize(("loser", "warned"), [("White", []), ("Black", ["doubtful-result"])])
def test_partners_are_warned_only_if_their_winners_differ(loser, warned):
    sheets = together(*(f"Result: {side} resigns\n{rows(GAME[:12])}" for side in ("White", loser)))
    assert [rules_of(sheet) for sheet in sheets] == [warned, warned]


def test_rejecting_another_move_leaves_a_settled_one():
    found = verdict("Settled: 1b E1-E2; 1b not E1-D1\n1. E25-D20 ?\n2. E3-D2")
    assert [(change.meant, change.settled) for change in found.repairs[0].changes] == [
        ("E1-E2", True)
    ]


def compared(one, other):
    return compare(*(verdict(rows(changed(GAME, c)), repair=False).record for c in (one, other)))


def test_two_sheets_settle_each_others_slips():
    found = compared({9: ["?"], 30: []}, {21: ["D15-C12"], 44: [GAME[44]] * 2})
    assert (found.verdict.moves, found.verdict.verdict) == (GAME, "finished")
    assert [difference.right for difference in found.differences] == [1, 0, 1, 0]


def test_two_sheets_that_are_both_wrong_in_one_place():
    found = compared({21: ["?"]}, {21: ["B15-C11"], 40: ["?"]})
    assert [(d.right, d.both_legal) for d in found.differences] == [(None, False), (0, False)]
    assert found.verdict.repairs[0].moves == GAME


def test_two_sheets_that_are_both_legal():
    records = (verdict(f"1. E25-D20 {move}").record for move in ("E1-D1", "E1-E2"))
    (difference,) = compare(*records).differences
    assert (difference.right, difference.both_legal) == (None, True)


@pytest.mark.parametrize("spoilt", ["ant e6 queen e6", "ant e5-e6"])
def test_a_fights_dice_are_kept_when_the_push_is_at_fault(spoilt):
    text = f"Position: White d4 Qh8; Black e4 Qa1; White to move\n1. 4 e4 fight 5 3 {spoilt}"
    assert verdict(text).repairs[0].moves[0].startswith("4 e4 fight 5 3 ant e")


@pytest.mark.parametrize(("path", "rights"), [("a1-a2-a3", []), ("a1-h5-a3", [1])])
def test_a_path_and_its_last_square_differ_only_if_the_path_is_illegal(path, rights):
    records = (verdict(f"1. 5 {walk}\n2. 5 f8", repair=False).record for walk in (path, "a3"))
    assert [difference.right for difference in compare(*records).differences] == rights


def test_sheets_that_name_different_winners():
    names = ("Black: Ann\nWhite: Bob", "Black: Bob\nWhite: Ann")
    records = (verdict(f"{each}\nResult: Ann resigns\n1. E3-D2").record for each in names)
    assert compare(*records).results == ("Ann resigns", "Ann resigns")


def test_a_repair_that_is_only_a_little_likelier_is_a_tie():
    best, second, *_ = verdict("1. E25-D20 E23-D19").repairs
    assert best.changes[0].confidence > second.changes[0].confidence
    assert best.tied
