"""What a teacher can do to a stored term, one step at a time."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from support import ROOT, page_texts

from generator.base.errors import BoardpressError
from generator.club import steps
from generator.club.pairing import swiss
from generator.club.seating import offers
from generator.club.standings import Player, Tally, is_placed
from generator.club.term import Report, Step

SAMPLE = ROOT / "docs" / "club"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


class Teacher:
    def __init__(self, names=NAMES):
        self.term = steps.new_term(names, "queens-guard", "quick")

    def does(self, kind, name="", other="", result=None, *, round=0):
        self.term = steps.take(self.term, Step(kind, round, name, other, result))

    def plays_the_round(self, result="black"):
        for match in Tally(self.term).current.awaited:
            self.does("result", match.black, match.white, result)
        self.does("finish")

    def adds_sheets(self, number, *games):
        reports = [Report("a.txt", b, w, (result,), (result,), sheet="1") for b, w, result in games]
        self.term = steps.with_sheets(self.term, number, reports)

    def offers(self, name):
        return [(step.kind, step.other) for step in offers(Tally(self.term).current, name)]

    @property
    def tables(self):
        return [(m.table, m.black, m.white) for m in self.term.rounds[-1].matches]

    @property
    def players(self):
        return Tally(self.term).players(self.term.number)

    @property
    def points(self):
        return {name: each.points for name, each in self.players.items() if each.points}

    @property
    def queries(self):
        return " ".join(map(str, Tally(self.term).queries))


def test_tables_follow_absences_only_until_the_round_is_fixed():
    teacher = Teacher()
    teacher.does("absent", "Ann")
    assert teacher.tables == [(1, "Bo", "Cy"), (2, "Di", "Ed"), (3, "Flo", "Gus")]
    teacher.does("result", "Bo", "Cy", "white")
    teacher.does("present", "Ann")
    assert teacher.tables == [(1, "Bo", "Cy"), (2, "Di", "Ed"), (3, "Flo", "Gus")]
    assert teacher.offers("Ann") == [("bye", ""), ("three", "")]


def test_a_late_absence_offers_the_partner_a_bye_or_a_free_child():
    teacher = Teacher()
    teacher.does("fix")
    teacher.does("absent", "Cy")
    assert teacher.offers("Di") == [("seat", "Gus"), ("bye", ""), ("three", ""), ("result", "Di")]
    teacher.does("seat", "Di", "Gus")
    assert teacher.tables == [(1, "Ann", "Bo"), (2, "Gus", "Di"), (3, "Ed", "Flo")]
    teacher.plays_the_round("white")
    assert teacher.points == {"Bo": 1, "Di": 1, "Flo": 1}
    assert not teacher.queries


def test_a_bye_lapses_when_the_partner_comes_after_all():
    teacher = Teacher()
    for step in (("fix",), ("absent", "Cy"), ("bye", "Di"), ("result", "Ann", "Bo", "draw")):
        teacher.does(*step)
    assert teacher.points == {"Ann": 0.5, "Bo": 0.5, "Di": 1, "Gus": 1}
    teacher.does("present", "Cy")
    assert "Di" not in teacher.points


def test_a_bye_scores_only_for_a_child_who_came_to_a_round_that_was_played():
    teacher = Teacher()
    teacher.does("fix")
    assert teacher.points == {}
    teacher.does("absent", "Gus")
    teacher.plays_the_round()
    assert "Gus" not in teacher.points


def test_a_correction_changes_the_standings_and_no_table():
    teacher = Teacher()
    teacher.plays_the_round()
    tables = teacher.tables
    teacher.does("result", "Ann", "Bo", "white", round=1)
    assert (teacher.points["Bo"], teacher.tables) == (1, tables)
    assert teacher.term.rounds[-1].outdated
    teacher.does("pair-again")
    assert teacher.tables != tables


def test_a_forfeit_scores_but_is_no_game():
    teacher = Teacher()
    teacher.does("result", "Ann", "Bo", "white-by-forfeit")
    teacher.does("absent", "Ann")
    assert teacher.players["Bo"] == Player("Bo", points=1)
    assert not teacher.queries
    teacher.does("result", "Ann", "Bo", "white")
    assert "Ann is marked absent, but has a game" in teacher.queries


def test_leavers_keep_their_games_and_joiners_get_nothing_for_the_past():
    teacher = Teacher(NAMES[:4])
    teacher.plays_the_round()
    teacher.does("leave", "Bo")
    teacher.does("join", "Zed")
    assert teacher.points == {"Ann": 1, "Cy": 1}
    assert {name for _, *pair in teacher.tables for name in pair} == {"Ann", "Cy", "Di", "Zed"}
    teacher.plays_the_round()
    teacher.does("join", "bo")
    assert not teacher.queries
    with pytest.raises(BoardpressError, match="Zed is in the club already"):
        teacher.does("join", "zed")


def test_at_a_table_of_three_each_child_plays_for_one_point():
    teacher = Teacher(NAMES[:3])
    teacher.does("three", "Cy")
    (_, second) = teacher.term.rounds[0].matches
    assert (second.table, second.scorers) == (1, ["Cy"])
    teacher.plays_the_round("draw")
    assert [(p.points, p.played) for p in teacher.players.values()] == [(0.5, 1)] * 3
    (_, second) = teacher.term.rounds[1].matches
    assert second.scorers != ["Cy"]


def test_the_teacher_overrules_a_sheet_which_still_counts_after_a_new_name():
    teacher = Teacher()
    teacher.adds_sheets(1, ("Bo", "Ann", "black"))
    teacher.does("rename", "Bo", "Bob")
    assert teacher.points == {"Bob": 1, "Gus": 1}
    teacher.does("result", "Ann", "Bob", "black")
    assert teacher.points == {"Ann": 1, "Gus": 1}
    teacher.term = steps.undo(teacher.term)
    assert teacher.points == {"Bob": 1, "Gus": 1}


def test_last_weeks_sheets_are_noticed_and_undo_never_drops_them():
    teacher = Teacher()
    teacher.plays_the_round()
    teacher.adds_sheets(2, ("Ann", "Bo", "black"), ("Cy", "Di", "black"))
    assert "Round 2: This round repeats 2 games of round 1" in teacher.queries
    with pytest.raises(BoardpressError, match="Round 2 has score sheets"):
        steps.undo(steps.undo(teacher.term))


def test_equal_scores_share_a_place():
    teacher = Teacher(NAMES[:4])
    teacher.plays_the_round()
    assert [place for place, _ in Tally(teacher.term).standings(1)] == [1, 1, 3, 3]


def test_a_leaver_keeps_the_bye_of_a_round_that_is_being_played():
    teacher = Teacher()
    teacher.does("result", "Ann", "Bo", "black")
    teacher.does("leave", "Gus")
    teacher.does("finish")
    assert teacher.points == {"Ann": 1, "Gus": 1}
    assert "Gus" not in Tally(teacher.term).current.members


def test_a_second_tap_on_finish_does_nothing():
    teacher = Teacher()
    teacher.does("finish", round=1)
    teacher.does("finish", round=1)
    assert teacher.term.number == 2


def test_a_win_that_one_sheet_calls_a_forfeit_was_played():
    teacher = Teacher()
    teacher.adds_sheets(1, ("Ann", "Bo", "black-by-forfeit"), ("Bo", "Ann", "white"))
    assert (teacher.players["Ann"].points, teacher.players["Ann"].played) == (1, 1)


def test_the_bye_goes_to_the_lowest_score():
    players = [
        Player(name, points, byes=0)
        for name, points in zip(NAMES, (3, 2, 2, 1, 1, 0, 0), strict=True)
    ]
    players[0].met["Zed"] = 1
    assert swiss(players).bye == "Gus"
    assert swiss([replace(p, points=3 - p.points) for p in players]).bye == "Ann"


@pytest.mark.parametrize("size", [10, 15, 28])
def test_nobody_has_one_side_three_times_running(size):
    chance, teacher = Random(size), Teacher([f"Child {n}" for n in range(size)])
    for _ in range(6):
        for match in Tally(teacher.term).current.awaited:
            teacher.does("result", match.black, match.white, chance.choice(["black", "white"]))
        teacher.does("finish")
    for player in teacher.players.values():
        assert all(abs(sum(player.sides[at : at + 3])) < 3 for at in range(len(player.sides)))
        assert abs(player.balance) <= 2


@pytest.fixture
def saved(boardpress):
    """Runs the command on a club that has played the sample round, and gives its JSON."""
    given = (SAMPLE / "class.csv", SAMPLE / "round-1", "--game", "hive-queen")
    boardpress("club", *given, "--save", "a.boardpress", "--slip", "-o", "slip.pdf")

    def run(*changes):
        ran = boardpress("club", "a.boardpress", *changes, "--save", "a.boardpress", "--json")
        return json.loads(ran.out)

    return run


def test_folders_alone_refuse_a_change_that_they_would_forget(boardpress):
    assert "--save" in boardpress("club", SAMPLE / "class.csv", "--three", status=2).err


def test_a_lunchtime_takes_two_pages(saved):
    pairings, standings = page_texts("slip.pdf")
    assert "Tick the winner" in pairings
    assert "Standings after round 1" in standings


def test_the_command_line_keeps_a_printed_round(saved):
    printed = saved()
    first, *others = printed["pairings"]
    late = saved("--absent", first["black"], "--seat", f"{first['white']}; {printed['bye']}")
    assert late["pairings"] == [first | {"black": printed["bye"]}, *others]
    assert saved("--result", "2=draw")["standings"] != printed["standings"]
    assert saved("--undo") == late
    assert saved("--finish")["pairings"] != late["pairings"]


def test_certificates_are_for_the_clubs_game_and_count_the_round_in_progress(saved, boardpress):
    winner = saved("--result", "1=white")["pairings"][0]["white"]
    said = boardpress("club", "a.boardpress", "--final", "-o", "final.pdf").err
    assert "leave out 3 games with no result" in said
    standings, best, *_ = page_texts("final.pdf")
    assert "3 games have no result" in standings
    assert f"{winner} First place" in best
    assert "Hive Queen" in best


def test_a_saved_club_is_not_lost_to_a_repeated_command(saved, boardpress):
    saved("--result", "1=white")
    before = Path("a.boardpress").read_bytes()
    again = boardpress("club", SAMPLE / "class.csv", "--json", "--save", "a.boardpress", status=2)
    assert "already holds a club" in again.err
    twice = boardpress("club", "a.boardpress", SAMPLE / "round-1", "--json", status=2)
    assert "in the club already" in twice.err
    assert "not saved" in boardpress("club", "a.boardpress", "--finish", "--json").err
    assert Path("a.boardpress").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer"),
        ('"files": []}\n', '"files": ["lost"]}', "damaged"),
        ('"joined": 1', '"joined": "x"', "damaged"),
        ('"name": "Zo', '"name": "Yo', "damaged"),
    ],
)
def test_a_damaged_or_newer_backup_is_refused(saved, boardpress, old, new, cause):
    with zipfile.ZipFile("a.boardpress") as archive:
        text = archive.read("backup.json").decode() + "\n"
    with zipfile.ZipFile("b.boardpress", "w") as archive:
        archive.writestr("backup.json", text.replace(old, new))
    assert cause in boardpress("club", "b.boardpress", status=2).err


def test_a_backup_with_one_byte_changed_or_cut_short_is_refused(saved, boardpress):
    data = Path("a.boardpress").read_bytes()
    for spoilt in (data.replace(b'"draw"', b'"drew"', 1), data[:-40], b""):
        Path("b.boardpress").write_bytes(spoilt)
        assert "damaged" in boardpress("club", "b.boardpress", status=2).err


def test_a_new_round_is_not_outdated():
    teacher = Teacher()
    teacher.plays_the_round()
    assert not teacher.term.rounds[-1].outdated


def test_a_bye_alone_earns_no_place_on_a_certificate():
    teacher = Teacher()
    teacher.plays_the_round()
    (bye,) = teacher.term.rounds[0].byes
    assert teacher.players[bye].points == 1
    assert not is_placed(1, teacher.players[bye])
