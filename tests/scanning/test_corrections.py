"""Changes of mind, doodles and thumbs, once the boxes have been read."""

import pytest
from support import example_moves, rules_of

from generator.records.ink import BLANK, SCRIBBLE, STROKE
from generator.scanning.sheet_page import ScannedMove

WHOLE = example_moves()
GAME = WHOLE[:24]
FROM, TO = GAME[8].split("-")


def faint(moves, darkness=0.25):
    return [
        ScannedMove([{w: 0.0} for w in move.split("-")], darkness, False, b"") for move in moves
    ]


THUMB = ScannedMove([{SCRIBBLE: 0.0}, {"E4": 0.0}], 0.4, True, b"")
CORRECTIONS = {
    "the row again": [*GAME[:8], SCRIBBLE, SCRIBBLE, *GAME[8:]],
    "two rows again": [*GAME[:8], *[SCRIBBLE] * 4, *GAME[8:]],
    "in the next move's place": [*GAME[:8], SCRIBBLE, *GAME[8:]],
    "in the same column": [*GAME[:9], SCRIBBLE, BLANK, *GAME[9:]],
    "half crossed out, and all again": [*GAME[:8], [FROM, SCRIBBLE], *GAME[8:]],
    "the word in the next box": [*GAME[:8], [FROM, SCRIBBLE], [TO, BLANK], *GAME[9:]],
    "both words one box on": [*GAME[:8], [SCRIBBLE, FROM], [TO, BLANK], *GAME[9:]],
    "the word below": [*GAME[:8], [FROM, SCRIBBLE], GAME[9], [BLANK, TO], BLANK, *GAME[10:]],
    "the last move taken back": [*GAME, SCRIBBLE],
    "a line under the game": [*GAME, [BLANK, STROKE], [BLANK, STROKE]],
    "a doodle further down": [*GAME, *[BLANK] * 10, [BLANK, STROKE], ["D", BLANK]],
    "a rubbed-out row in the middle": [*GAME[:8], *faint(["A1-A2", "B1-B2"]), *GAME[8:]],
    "a mere trace at the end": [*GAME, *faint(WHOLE[24:26], 0.1)],
}


@pytest.mark.parametrize("name", CORRECTIONS)
def test_an_ordinary_correction_draws_no_finding(page, judged, name):
    (found,) = judged(page(CORRECTIONS[name]))
    assert (found.moves, found.findings) == (GAME, [])


@pytest.mark.parametrize("spoilt", [SCRIBBLE, [FROM, SCRIBBLE]])
def test_a_crossed_out_move_with_no_replacement_is_unreadable(page, judged, spoilt):
    (found,) = judged(page([*GAME[:8], spoilt, *GAME[9:]]))
    assert (found.verdict, found.replayed, found.repairs[0].moves) == ("unreadable", 8, GAME)


def test_a_pass_in_the_middle_is_still_judged(page, judged):
    (found,) = judged(page([*GAME[:22], [BLANK, STROKE], GAME[23]]))
    assert (found.verdict, found.replayed) == ("illegal", 22)


@pytest.mark.parametrize(("last", "counted"), [(1, 23), (2, 22), (4, 20), (5, 24), (8, 24)])
def test_a_few_faint_last_moves_were_rubbed_out_and_more_are_another_pencil(
    page, judged, last, counted
):
    (found,) = judged(page([*GAME[:-last], *faint(GAME[-last:])]))
    assert (found.moves, rules_of(found)) == (GAME[:counted], ["faint-or-crossed-out"])
    assert found.findings[0].place.line == (24 - last) // 2 + 1


def test_a_faint_winning_move_counts(page, judged):
    (found,) = judged(page([*WHOLE[:-1], *faint(WHOLE[-1:])], room=len(WHOLE) + 9))
    assert (found.verdict, found.moves) == ("finished", WHOLE)


def test_one_player_may_write_faintly(page, judged):
    moves = [faint([move])[0] if at % 2 else move for at, move in enumerate(GAME)]
    (found,) = judged(page(moves))
    assert (found.moves, found.findings) == (GAME, [])


def test_moves_under_a_thumb_are_never_invented(page, judged):
    (found,) = judged(page([*GAME[:9], THUMB, *GAME[10:]]))
    assert (found.verdict, found.moves, found.repairs) == ("unreadable", GAME[:9], [])
    assert "Something covers row 5" in str(found.findings[0].message)


@pytest.mark.parametrize(("blanks", "rules"), [(0, ["row-hidden"]), (8, [])])
def test_a_thumb_only_matters_where_the_game_may_go_on(page, judged, blanks, rules):
    (found,) = judged(page([*GAME, *[BLANK] * blanks, THUMB]))
    assert (found.moves, rules_of(found)) == (GAME, rules)


def test_a_skipped_row_is_mentioned(page, judged):
    (found,) = judged(page([*GAME[:8], BLANK, BLANK, *GAME[8:]]))
    assert (found.moves, found.findings[0].rule, found.findings[0].place.line) == (
        GAME,
        "empty-row",
        5,
    )
