"""Reviews of games, and the graphs, slips and columns that are made from them."""

import csv
import re
from pathlib import Path

import pytest
from support import page_texts, verdicts

from generator.analysis.analyst import analyst_for
from generator.analysis.hints import hint
from generator.analysis.review import review
from generator.documents.reports.feedback import feedback, review_of, turning_point_of
from generator.editions import load_edition
from generator.records.ink import InkRecord
from generator.text.wording import words

HIVE, QUICK = load_edition("hive-queen"), load_edition(None, "quick")
WHOLE = Path(__file__).parents[2] / "examples" / "whole-game.txt"
LOCKING = "Black QD9 A1 A2 A4 A5 A6 B5; White QD1"
CAPTURING = "Black QD9 A1 B5; White QD1 A2"
MISSED_WIN = """Edition: quick
Position: Black QT A1 A2 B7 C9; White QC1 A5 A6 C3 C16; Black to move
Result: White wins
1. B7-B6 C1-B1
A stray line about the weather
2. C9-C8 C16-B11
3. C8-C7 C3-B2
"""


def reviewed(edition, position, *moves):
    notation = edition.notation
    return review(edition, notation.parse_position(position), list(map(notation.parse_move, moves)))


def slip_text(verdict):
    slip = feedback(verdict, words("report"))
    return " ".join([slip.title, *(run.text for runs in slip.paragraphs for run in runs)])


@pytest.mark.parametrize(
    ("position", "move", "key", "facts"),
    [
        ("Black QT A1 A2 B7; White QD1", "B7-B8", "missed-win", {"better": "B7-A4"}),
        ("Black QT A1 A2 B7; White QD1", "B7-A4", "finish", {"chance_after": 100}),
        ("Black QT A1 A2 C10; White QD1", "C10-C11", "missed-forced-win", {"better": "C10-B7"}),
        ("Black QT A1 A2 C10; White QD1", "C10-B7", "forced-win", {}),
        (LOCKING, "B5-A3", "locked-out", {"chance_after": 0}),
        (CAPTURING, "B5-B4", "capture", {"cells": ["A2"], "steps": 3}),
    ],
)
def test_what_is_said_of_a_move_of_queens_guard(position, move, key, facts):
    moment = reviewed(QUICK, f"{position}; Black to move", move).moment(0)
    assert moment.key == key
    assert facts.items() <= moment.facts.items()


@pytest.mark.parametrize(
    ("position", "move", "key", "facts"),
    [
        ("White b2 Qb2; Black h8 Qe1", "5 c3", "missed-win", {"better": "5 a1"}),
        ("White b2 Qd2; Black h8 Qe1", "2 b4", "missed-queen", {"better": "2 d2"}),
        ("White b2 Qh8; Black c2 Qa1", "1 c2 fight 3 1 ant e3", "fight-won", {"after": 34}),
        ("White b2 Qh8; Black c2 Qa1", "1 c2 fight 1 2 ant b1", "fight-lost", {"after": 41}),
        ("White c3 Qc3; Black f6 Qf6", "2 stay", "luck", {"roll": 2}),
        ("White c2 Qc2; Black g6 Qg6", "5 e2", "mistake", {}),
        ("White g6 Qg5; Black g7 Qg7", "4 g5", "missed-fight", {"cell": "g7"}),
    ],
)
def test_what_is_said_of_a_turn_of_hive_queen(position, move, key, facts):
    moment = reviewed(HIVE, f"{position}; White to move", move).moment(0)
    assert moment.key == key
    assert facts.items() <= moment.facts.items()


def test_the_turning_point_is_the_greatest_gain_for_the_side_that_ends_ahead():
    found = reviewed(QUICK, f"{CAPTURING}; Black to move", "B5-B4", "A2-D5", "D9-C7")
    assert found.captures == [0]
    assert found._replace(chances=[0.5, 0.9, 0.6, 0.4]).turning_point == 1
    assert found._replace(chances=[0.5, 0.2, 0.3, 0.7]).turning_point == 2
    assert found._replace(chances=[0.5, 0.51, 0.5, 0.52]).turning_point is None


def test_a_slip_asks_and_only_the_teachers_page_answers(boardpress, tmp_path):
    (tmp_path / "table-4.txt").write_text(MISSED_WIN.replace("White wins", "unfinished"))
    boardpress("check", "table-4.txt", "--report", "r.pdf")
    summary, answers, slip = (" ".join(text.split()) for text in page_texts(tmp_path / "r.pdf"))
    (verdict,) = verdicts((tmp_path / "table-4.txt").read_bytes())
    better = turning_point_of(verdict).facts["better"]
    assert verdict.findings
    assert "table-4" in summary
    assert better in answers
    assert all(words in slip for words in ("Set up the picture", "Who’s winning?", "estimate"))
    assert not any(words in slip for words in (better, "table-4", "weather"))


def test_a_slip_names_no_flag():
    (verdict,) = verdicts(MISSED_WIN.replace("White wins", "Black wins").encode())
    assert "--bell" in " ".join(str(finding.message) for finding in verdict.findings)
    assert "do not show that" in slip_text(verdict)
    assert "--" not in slip_text(verdict)


def test_a_slip_blames_nobody_for_a_photograph_until_it_is_confirmed():
    (verdict,) = verdicts(b"1. E3-D2 E5-D4\n2. D2-E3")
    verdict = verdict._replace(explanation=None)
    verdict.record.__class__, verdict.record.certain = InkRecord, set()
    assert "may have misread" in slip_text(verdict)
    assert "Rule 3" not in slip_text(verdict)
    verdict.record.certain.add(2)
    assert "Rule 3" in slip_text(verdict)


def test_the_graphs_numbers_are_the_reviews(boardpress, tmp_path):
    boardpress("figure", WHOLE, "--graph", "-o", "graph.csv")
    _, *rows = csv.reader((tmp_path / "graph.csv").read_text("utf-8-sig").splitlines())
    (verdict,) = verdicts(WHOLE.read_bytes())
    found = review_of(verdict)
    assert [row[3] for row in rows[1:]] == verdict.moves
    assert [int(row[4]) / 100 for row in rows] == pytest.approx(found.chances, abs=0.011)
    assert [(int(row[6]), int(row[7])) for row in rows] == found.steps
    assert [n for n, row in enumerate(rows[1:]) if "Turning" in row[8]] == [found.turning_point]
    assert "whole record" in boardpress("figure", "--steps", status=2).err


def test_a_plain_record_becomes_one_page_with_a_graph_and_three_moments(boardpress, tmp_path):
    boardpress("annotate", "--auto", WHOLE.with_name("queens-guard-quick.txt"), "-o", "game.pdf")
    (text,) = (" ".join(text.split()) for text in page_texts(tmp_path / "game.pdf"))
    assert len(re.findall(r"In row \d+", text)) == text.count("position after") == 3
    assert all(words in text for words in ("Who’s winning?", "after 48 moves, in row 24"))


def test_a_hint_gives_the_piece_and_then_its_cell():
    state = QUICK.notation.parse_position("Black QT A1 A2 B7; White QD1; Black to move")
    coach, given, names = analyst_for(QUICK).coach, (), []
    for _ in range(2):
        given += tuple(hint(QUICK, state, coach.turn(state, given)).cells)
        names.append(QUICK.game.grid.names[given[-1]])
    assert names == ["B7", "A4"]
