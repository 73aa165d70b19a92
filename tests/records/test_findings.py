"""Nothing passes silently."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import example_moves, rows, rules_of, verdict, verdicts

from generator.base import limits
from generator.editions import load_edition
from generator.model.game import Side
from generator.records.parsing.scanner import typed_moves

GAME = example_moves()
OPENING = GAME[:8]


@pytest.mark.parametrize("at", [0, 3, 7])
@pytest.mark.parametrize(
    "junk",
    [
        "?",
        "xx",
        "E31-D3",
        "E3-",
        "F2-E2",
        "D7",
        "E7-?",
        "E7-D6?",
        "E1O-D8",
        "813-A2",
        "#REF!",
        "E7←D6",
    ],
)
def test_a_move_that_cannot_be_read_is_an_error_in_its_place(junk, at):
    moves = [*OPENING[:at], junk, *OPENING[at + 1 :]]
    found = verdict(rows(moves), repair=False)
    first = next(finding for finding in found.findings if finding.severity == "error")
    assert (found.verdict, found.moves) == ("unreadable", OPENING[:at])
    assert (first.ply, first.place.line) == (at + 1, at // 2 + 1)
    assert first.place.column == 4 + (len(moves[at - 1]) + 1) * (at % 2)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b" \n# only a comment\n", "is empty"),
        (b"{\\rtf1 ...", "a rich-text file"),
        (b"PK\x03\x04 broken", "damaged"),
        (bytes(range(256)), "not a text file"),
        (b"Game: Chess\n1. E25-D20", "not a game"),
        (b"Edition: deluxe\n1. E25-D20", "no edition"),
        (b"Position: Black QT QT; White; Black to move\n1. pass", "two pieces on one cell"),
        (b"First: White\nPosition: Black E3; White; Black to move\n1. E3-D2", "First header"),
        (b"1. E25-D20 {oops\n2. E1-E9", "never ends"),
        (b"Black: E25-D20\nWhite: ?", "could not be read"),
    ],
)
def test_unreadable_files(data, said):
    found = verdict(data)
    assert found.verdict == "unreadable"
    assert said in next(str(f.message) for f in found.findings if f.severity == "error")


def test_an_illegal_move_is_located_and_explained():
    found = verdict("Black: Ann\n\n1. E25-D20 E27-D21\n2.  D20-E25\n", repair=False)
    (finding,) = found.findings
    assert (found.verdict, finding.rule, finding.ply, finding.place[:2]) == (
        "illegal",
        "outward",
        3,
        (4, 5),
    )
    assert str(finding.message).startswith(
        "Row 2, Black (Ann): D20-E25 breaks rule 3, “Sideways or inward”."
    )


@pytest.mark.parametrize(
    "row", [" 9.  {0}   {0}", "{0} {0}", "9.\t{0}\t{0} # so", "1. {0} {0}", "12. {0}"]
)
def test_a_game_late_in_a_long_file_is_read_just_as_it_is_alone(row):
    text = rows(GAME[:20]).lower()
    spoilt = text.replace(f"9. {GAME[16]} {GAME[17]}".lower(), row.format(GAME[16].lower()))
    alone, late = verdict(spoilt, repair=False), verdicts(text * 20 + spoilt, repair=False)[-1]
    shifted = [f._replace(place=f.place._replace(line=f.place.line - 200)) for f in late.findings]
    assert (late.moves, shifted) == (alone.moves, alone.findings)
    assert alone.findings


def test_every_move_in_written_form_reads_as_itself():
    edition = load_edition()
    names = edition.game.grid.names
    written = ["pass", *(f"{origin}-{target}" for origin in names for target in names)]
    moves = typed_moves(edition, [" ".join(written)])
    assert list(map(edition.notation.format_move, moves)) == written


@pytest.mark.parametrize(
    ("length", "result", "expected", "winner", "rules"),
    [
        (None, "Black wins", "finished", Side.BLACK, []),
        (None, "Ann", "finished", Side.BLACK, []),
        (None, "Bob lost", "finished", Side.BLACK, []),
        (None, "White wins", "wrong-result", Side.BLACK, ["wrong-result"]),
        (None, "draw", "wrong-result", Side.BLACK, ["wrong-result"]),
        (None, "unfinished", "wrong-result", Side.BLACK, ["wrong-result"]),
        (None, "White resigns", "finished", Side.BLACK, ["doubtful-result"]),
        (None, "0-1", "finished", Side.BLACK, ["doubtful-result"]),
        (None, "Zoe wins", "finished", Side.BLACK, ["doubtful-result"]),
        (40, "Black wins", "wrong-result", None, ["wrong-result"]),
        (40, "Zoe wins", "wrong-result", None, ["wrong-result"]),
        (40, "Ann Lee resigned", "finished", Side.WHITE, []),
        (40, "White won because Black gave up", "finished", Side.WHITE, []),
        (40, "Black wins on time", "finished", Side.BLACK, []),
        (40, "White wins on time", "wrong-result", Side.BLACK, ["wrong-result"]),
        (40, "draw on time", "wrong-result", Side.BLACK, ["wrong-result"]),
        (40, "½-½", "finished", None, []),
        (40, "not finished", "unfinished", None, []),
        (40, "1-0", "unfinished", None, ["doubtful-result"]),
        (40, "Black did not win", "unfinished", None, ["doubtful-result"]),
        (40, "Black wins, Black resigns", "unfinished", None, ["doubtful-result"]),
    ],
)
def test_results(length, result, expected, winner, rules):
    found = verdict(f"Black: Ann Lee\nWhite: Bob\nResult: {result}\n{rows(GAME[:length])}")
    assert (found.verdict, found.winner, rules_of(found)) == (expected, winner, rules)


def test_a_win_claimed_too_early_suggests_the_other_ways_to_end():
    message = str(verdict(rows(GAME[:40]) + "Black wins!").findings[0].message)
    assert "Black wins on time" in message
    assert "White resigns" in message


def test_a_game_may_not_be_endless(monkeypatch):
    monkeypatch.setattr(limits, "MOVES_IN_A_GAME", 10)
    assert "more than 10 moves" in str(verdicts(rows(GAME))[-1].findings[0].message)


WORDS = [
    *OPENING,
    "1.",
    "2.",
    "\n",
    "\n",
    "?",
    "-",
    "pass",
    "5",
    "e2",
    "fight",
    "ant",
    "stay",
    "Black:",
    "Result:",
    "wins",
    "{",
    "}",
    "\t",
    "x",
    "T",
]


@given(
    st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=14),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_text_gets_a_verdict_that_matches_its_findings(words, name):
    found = verdicts(" ".join(words).encode(errors="replace"), name, repair=False)
    assert found
    for each in found:
        assert each.sound != any(finding.severity == "error" for finding in each.findings)
