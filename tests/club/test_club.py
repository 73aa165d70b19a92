import json
import re
from pathlib import Path
from random import Random

import pytest
from support import EXAMPLES, ROOT, page_texts, verdict

from generator.club.notes import is_bare_note
from generator.club.pairing import swiss
from generator.club.standings import Player

SAMPLE = ROOT / "docs" / "club"
FIVE = "Ann Lee\nBo Chen\nCy Fox\nDi Roy\nEd Kay\n"
OTHERS = "Black: Cy Fox\nWhite: Di Roy\nResult: draw\n"


@pytest.fixture
def after_a_round(boardpress):
    """Each text is a file. Gives the points by first name, the JSON and the queries."""

    def run(*texts):
        Path("class.txt").write_text(FIVE)
        Path("round").mkdir(exist_ok=True)
        for number, text in enumerate(texts):
            Path("round", f"{number}.txt").write_text(text, "utf-8")
        ran = boardpress("club", "class.txt", "round", "--json")
        data = json.loads(ran.out)
        return {row["name"].split()[0]: row["points"] for row in data["standings"]}, data, ran.err

    return run


def game(result, black="Ann Lee", white="Bo Chen", moves=""):
    return f"Black: {black}\nWhite: {white}\n{moves}\n" + f"Result: {result}\n" * bool(result)


def moves_of(example):
    text = (EXAMPLES / f"{example}.txt").read_text("utf-8")
    return "\n".join(re.findall(r"(?m)^\s*\d+\..*", text))


def test_two_sheets_count_once_and_the_child_left_over_had_the_bye(after_a_round):
    points, data, _ = after_a_round(game("Bo won"), game("White", "LEE, ann"), OTHERS)
    assert points == {"Bo": 1, "Ed": 1, "Cy": 0.5, "Di": 0.5, "Ann": 0}
    assert data["standings"][0] == {"name": "Bo Chen", "points": 1, "played": 1}
    assert data["pairings"][0].keys() == {"table", "black", "white"}
    assert (data["format"], len(data["pairings"])) == (1, 2)
    assert data["bye"] not in (None, "Ed Kay")
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("texts", "query"),
    [
        ([game("Black wins"), game("White wins")], "disputed"),
        ([game("Black wins"), game("Black wins", "Bo Chen", "Ann Lee")], "disputed"),
        ([game("Black wins", "Anne Lee")], "It may mean Ann Lee"),
        ([game("1-0")], "no clear result"),
        ([game("Black wins", moves=moves_of("unfinished"))], "do not bear out"),
        (["Black: Ann Lee\nResult: Black wins"], "two different players"),
    ],
)
def test_doubts_are_listed_and_never_guessed(after_a_round, texts, query):
    points, _, queries = after_a_round(*texts, OTHERS)
    assert (points["Ann"], points["Bo"]) == (0, 0)
    assert query in " ".join(queries.split())


def test_moves_decide_a_game_and_may_dispute_its_result(after_a_round):
    sheet = game("", moves=moves_of("whole-game"))
    winner, loser = ("Ann", "Bo") if verdict(sheet).winner.key == "black" else ("Bo", "Ann")
    assert after_a_round(sheet)[0][winner] == 1
    assert "disputed" in after_a_round(sheet, game(f"{loser} won"))[2]


def test_an_absent_child_gets_no_bye(after_a_round):
    assert after_a_round(game("draw", "Ed Kay"), OTHERS)[0]["Ann"] == 0
    assert after_a_round(game("draw"), OTHERS, "Absent: Ed Kay")[0]["Ed"] == 0


def test_a_round_is_printed_with_a_note_that_the_next_one_reads(boardpress):
    given = (SAMPLE / "class.csv", SAMPLE / "round-1")
    boardpress("club", *given, "--absent", "wei chen, Patel Ravi", "-o", "two.pdf")
    pairings, standings, *sheets = page_texts("two.pdf")
    assert "Round 2" in pairings
    assert "Wei Chen" not in pairings
    assert "Wei Chen 1 ½" in standings
    assert len(sheets) == 6 * 2
    before, after = (
        json.loads(boardpress("club", *given, *more, "--json").out)["standings"]
        for more in ([], ["two-not-playing.txt"])
    )
    assert sum(row["points"] for row in after) == sum(row["points"] for row in before) + 1
    assert "Wei Chen" in boardpress("club", *given, "--absent", "Wei", status=2).err


def test_certificates(boardpress):
    boardpress("club", SAMPLE / "class.csv", SAMPLE / "round-1", "--final", "-o", "final.pdf")
    standings, *pages = page_texts("final.pdf")
    assert "Final standings" in standings
    assert len(pages) == 9
    assert "Zoë Brown Joint first place" in pages[0]
    assert "Club player" in pages[-1]


@pytest.mark.parametrize(("size", "rounds"), [(4, 3), (5, 3), (12, 6), (29, 8)])
def test_a_simulated_term_keeps_the_swiss_rules(size, rounds):
    chance, players = Random(size), {str(n): Player(str(n)) for n in range(size)}
    for number in range(rounds):
        tables, bye = swiss(players.values())
        seated = [name for table in tables for name in table[1:]]
        assert sorted(seated + [bye] * (size % 2)) == sorted(players)
        if number == 1:
            assert sum(players[b].points != players[w].points for _, b, w in tables) <= 1
        if bye:
            players[bye].take_bye()
        for _, black, white in tables:
            players[chance.choice((black, white))].points += 1
            for one, other, side in ((black, white, 1), (white, black, -1)):
                players[one].met[other] += 1
                players[one].sides.append(side)
    for player in players.values():
        assert max(player.met.values()) == 1
        assert player.byes <= 1
        assert abs(player.balance) <= 2


@pytest.mark.parametrize("note", ["Absent: none", "Absent: -", "Bye: Zed"])
def test_a_note_that_names_no_child_does_not_cost_the_game_below_it(after_a_round, note):
    points, *_ = after_a_round(f"{note}\n\n{game('Ann won')}")
    assert points["Ann"] == 1


def test_a_bye_may_stand_below_the_moves(after_a_round):
    points, *_ = after_a_round(game("Bo resigns", moves="1. E25-D20") + "\nBye: Cy Fox")
    assert (points["Ann"], points["Cy"]) == (1, 1)


def test_each_result_may_head_its_own_block(after_a_round):
    blocks = [f"Result: White wins\n{game('', *pair)}" for pair in ((), ("Cy Fox", "Di Roy"))]
    points, *_ = after_a_round("".join(blocks))
    assert [points[name] for name in ("Ann", "Bo", "Cy", "Di")] == [0, 1, 0, 1]


def test_an_unclear_second_sheet_is_listed(after_a_round):
    points, _, queries = after_a_round(game("Black wins"), game("Ann 0 Bo 1"))
    assert points["Ann"] == 1
    assert "“Ann 0 Bo 1” is not clear" in queries


def test_a_name_taken_off_the_list_costs_its_opponent_nothing(after_a_round):
    points, _, queries = after_a_round(game("Black wins", white="Zed Quill"), OTHERS)
    assert points["Ann"] == 1
    assert "Zed" not in points
    assert "is taken to have left" in queries


def test_a_nickname_on_a_second_sheet_is_no_second_game(after_a_round):
    points, *_ = after_a_round(game("Black wins"), game("Black wins", white="Ziggy"))
    assert points["Ann"] == 1


def test_a_child_who_is_missing_from_the_first_rounds_joined_later(boardpress):
    Path("class.txt").write_text(FIVE)
    Path("1.txt").write_text(f"{game('draw')}\n{OTHERS}")
    Path("2.txt").write_text(game("draw", white="Cy Fox") + game("draw", "Di Roy"))
    after = json.loads(boardpress("club", "class.txt", "1.txt", "2.txt", "--json").out)
    assert after["standings"][-1] == {"name": "Ed Kay", "points": 0, "played": 0}


def test_a_joiner_gets_no_bye_for_the_rounds_before(after_a_round, boardpress):
    assert after_a_round(game("draw"), OTHERS)[0]["Ed"] == 1
    boardpress("club", "class.txt", "round", "--join", "Ed Kay", "--slip", "-o", "two.pdf")
    note = Path("two-not-playing.txt").read_text("utf-8")
    assert "Joined: Ed Kay" in note
    Path("two.txt").write_text(re.sub("Bye.*", "Absent: Ed Kay", note), "utf-8")
    after = json.loads(boardpress("club", "class.txt", "round", "two.txt", "--json").out)
    assert after["standings"][-1] == {"name": "Ed Kay", "points": 0, "played": 0}


@pytest.mark.parametrize("typed", ["\nBlack: Ann Lee\nWhite: Bo Chen\nResult: draw", " Winner: Bo"])
def test_results_typed_into_the_note_are_never_erased(boardpress, typed):
    Path("class.txt").write_text(FIVE)
    command = ("club", "class.txt", "--slip", "-o", "one.pdf")
    boardpress(*command)
    boardpress(*command, "--absent", "Ann Lee; Bo Chen")
    note = Path("one-not-playing.txt")
    text = note.read_text("utf-8").rstrip() + typed
    note.write_text(text, "utf-8")
    boardpress(*command, status=2)
    assert note.read_text("utf-8") == text


def test_a_repair_bears_out_a_result_but_gives_none(after_a_round):
    sound = moves_of("whole-game")
    winner = verdict(game("", moves=sound)).winner.key
    first_move = re.search(r"[A-E]\d+-[A-E]\d+", sound)[0]
    slipped = sound.replace(first_move, first_move.split("-")[0] + "-?", 1)
    for result, scored in (("", 0), (f"{winner} wins", 1)):
        points, *_ = after_a_round(game(result, moves=slipped))
        assert points["Ann"] + points["Bo"] == scored


def test_a_note_from_1_1_is_known_by_holding_nothing_else():
    assert is_bare_note(b"Bye: Ann Lee\r\nAbwesend: Bo; Cy\r\n")
    assert not is_bare_note(b"Bye: Ann Lee Winner: Bo\n")
    assert not is_bare_note(b"Bye: Ann Lee\nBo beat Cy\n")
