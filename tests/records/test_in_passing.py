"""What a record says outside its headers and rows is used, and for the right game."""

import pytest
from support import EXAMPLES, example_moves, rows, rules_of, verdict, verdicts

from generator.model.game import Side

MOVES = example_moves()[:8]
OPENING, PLAYERS = rows(MOVES), "Black: Ann\nWhite: Ben\n"
TABLE = [f"{n + 1},{MOVES[2 * n]},{MOVES[2 * n + 1]}" for n in range(4)]
ANN_AND_BEN = {Side.BLACK: "Ann", Side.WHITE: "Ben"}


def table(*lines):
    return verdict("\n".join(lines), "game.csv")


@pytest.mark.parametrize(
    "line",
    ["Game: Queen's Guard (quick)", "Quick edition", "Queen’s Guard · Quick", "Schnelle Variante"],
)
def test_an_edition_is_named_in_passing(line):
    found = verdict(f"{line}\n1. D13-D14")
    assert (found.edition.name, found.findings) == ("quick", [])


@pytest.mark.parametrize(
    "above",
    [
        *("Quick", "Quick edition\nEdition: standard", "Game: Round 2", "Rules: normal"),
        *("Hive Queen / Queen's Guard club", "Ben's first game", "First School, Ben", "Winner"),
        *("Start: 10:15", "Table 3 - Ann (Black) v Ben (White)"),
    ],
)
def test_nothing_is_read_into_a_title_that_does_not_say_it(above):
    found = verdict(f"{above}\n{PLAYERS}{OPENING}")
    assert (found.edition.name, found.findings) == ("standard", [])


@pytest.mark.parametrize(
    "title",
    ["White goes first", "Ben started", "White to move", "Weiß beginnt", "Empiezan las blancas"],
)
def test_a_title_that_says_who_began_is_checked(title):
    assert rules_of(verdict(f"{title}\n{PLAYERS}{OPENING}")) == ["not-your-piece"]


@pytest.mark.parametrize(
    "names",
    ["Ben (White) v Ann (Black)", "Players: Ann (black), Ben (white)", "Black: Ann / White: Ben"],
)
def test_players_on_one_line(names):
    found = verdict(f"{names}\n{OPENING}5. Ann resigns\nSigned: Mrs Fox")
    assert (found.record.names, found.winner, found.findings) == (ANN_AND_BEN, Side.WHITE, [])


@pytest.mark.parametrize("between", ["Game 2\n", "\nTable: 2\n", "\nRematch\n"])
def test_a_result_at_the_head_of_a_game_is_that_games(between):
    text = f"{PLAYERS}{OPENING}{between}Result: White resigns\nBlack: Cy\nWhite: Di\n{OPENING}"
    assert [each.winner for each in verdicts(text)] == [None, Side.BLACK]


@pytest.mark.parametrize(
    "lines",
    [
        ["No,Ann (Black),Ben (White)", *TABLE, "Result,resigned,"],
        ["No,Black: Ann,White: Ben", *TABLE, "5,resigns"],
        ["No,Black,White", "Name,Ann,Ben", *TABLE, ",resigned,won"],
        [
            "No,Black,White,,Black,Ann",
            f"{TABLE[0]},,White,Ben",
            f"{TABLE[1]},,Result,Ann resigns",
            *TABLE[2:],
        ],
    ],
)
def test_names_and_results_in_and_beside_the_columns(lines):
    found = table(*lines)
    assert (found.moves, found.record.names) == (MOVES, ANN_AND_BEN)
    assert (found.winner, found.findings) == (Side.WHITE, [])


def test_columns_with_names_still_say_whose_they_are():
    assert rules_of(table("No,Ann (White),Ben (Black)", *TABLE)) == ["wrong-side"]


@pytest.mark.parametrize(
    "above", ["Result\tlost\twon", "Black\tAnn\t0\nWhite\tBen\t1", f"{PLAYERS}Points: Ann 0, Ben 1"]
)
def test_a_result_in_boxes_or_points_does_not_vanish(above):
    assert verdict(f"{above}\n{OPENING}").findings


@pytest.mark.parametrize(
    ("heading", "box", "rules"), [("Captures", "0", []), ("Better move", "E25-D20", ["stray-text"])]
)
def test_a_further_column_is_never_played(heading, box, rules):
    found = table(f"No,Black,White,{heading}", *TABLE[:3], f"{TABLE[3]},{box}")
    assert (found.moves, rules_of(found)) == (MOVES, rules)


@pytest.mark.parametrize(
    "heading",
    [
        "ID,Black,White,Result,Moves",
        "Timestamp,1. Black,2. White,3. Result,4. Moves",
        "Timestamp,Q1: Black,Q2: White,Q3: How did the game end?,Q4: Moves",
        "id,black_player,white_player,game_result,move_list",
    ],
)
def test_a_forms_headings(heading):
    answers = (f"{n},Ann,Ben,Ann resigns,{' '.join(MOVES)}" for n in (1, 2))
    found = verdicts("\n".join([heading, *answers]), "form.csv")
    assert [(each.moves, each.winner, each.findings) for each in found] == [
        (MOVES, Side.WHITE, [])
    ] * 2


@pytest.mark.parametrize("count", [7, 8])
def test_each_sides_moves_on_a_line_of_its_own(count):
    black, white = (",".join(MOVES[side:count:2]) for side in Side)
    found = table("Move,1,2,3,4", f"Black,{black}", f"White,{white}")
    assert (found.moves, found.findings) == (MOVES[:count], [])


@pytest.mark.parametrize(
    "row",
    [
        "1. D13 from E16 D17 from E22",
        "1. de E16 a D13, de E22 a D17",
        "1. Zug: Schwarz E16-D13, Weiß E22-D17",
        "№1 E16-D13 ~~E1-D1~~ E22-D17",
    ],
)
def test_more_ways_to_write_a_row(row):
    found = verdict(row)
    assert (found.moves, found.findings) == (MOVES[:2], [])


def test_a_fight_in_brackets_is_no_variation():
    text = (EXAMPLES / "hive-queen.txt").read_text("utf-8")
    lines = [
        f"{line.replace('fight', '(fight')})" if " fight " in line else line
        for line in text.splitlines()
    ]
    assert lines != text.splitlines()
    assert verdict("\n".join(lines)).moves == example_moves("hive-queen")


@pytest.mark.parametrize(
    ("result", "rules"),
    [("Black resigns", ["doubtful-result"]), ("Ann resigns", []), ("Black resigns\n---", [])],
)
def test_a_result_between_two_games_stays_with_the_first(result, rules):
    first, second = verdicts(f"{PLAYERS}{OPENING}\nResult: {result}\nBlack: Cy\n{OPENING}")
    assert (first.winner, rules_of(first), second.winner) == (Side.WHITE, rules, None)


@pytest.mark.parametrize(
    ("above", "below", "rules"),
    [
        ("-----", "", ["doubtful-result"]),
        ("* * *", "\nBlack: Cy", ["doubtful-result"]),
        ("\n=====\n", "", ["doubtful-result"]),
        ("-----", "-----", []),
        ("-----", "\nGame 2", []),
        ("+---+---+", "", []),
    ],
)
def test_a_result_ruled_off_from_its_moves_is_in_doubt(above, below, rules):
    first, _ = verdicts(f"{OPENING}{above}\nResult: Black resigns\n{below}\n{OPENING}")
    assert (first.winner, rules_of(first)) == (Side.WHITE, rules)


def test_a_second_table_has_its_own_names_and_result():
    games = [["Name,Ann,Ben"], ["Name,Cy,Di", "Result,,resigned"]]
    lines = [line for above in games for line in ("Row,Black,White", *above, *TABLE, "")]
    found = verdicts("\n".join(lines), "games.csv")
    assert [(each.record.names[Side.BLACK], each.winner) for each in found] == [
        ("Ann", None),
        ("Cy", Side.BLACK),
    ]


def test_an_unknown_column_between_the_sides_holds_moves():
    found = table("Row,Black,Goes to,White,Lands on", *(row.replace("-", ",") for row in TABLE))
    assert (found.moves, found.findings) == (MOVES, [])


@pytest.mark.parametrize(
    ("heading", "last"),
    [
        ("Row,Roll,To,Fight dice,Ant pushed to,Queen pushed to", "2,5,f8,,,c5"),
        ("Row,Roll,To,Mantis,Fight,Ant,Queen", "2,5,f8,6"),
        ("Row,Roll,To,Fight,Ant,Queen,Mantis", "2,5,f8,,,,3"),
        ("Row,Roll,To", "2,5,can't move"),
    ],
)
def test_no_box_of_a_hive_queen_turn_is_dropped(heading, last):
    assert not table("Game,Hive Queen", heading, "1,4,a2", last).sound


@pytest.mark.parametrize("edge", [",", "\t", " | "])
def test_a_mantis_roll_in_its_own_box(edge):
    heading = "Row,Roll,To,Fight,Ant,Queen,Mantis"
    turns = ["1,2,b2", "2,3,f7", "3,4,c2", "4,1,e7", "5,2,e2", "6,6,e4,no,,,6", "7,3,f4"]
    found = verdict("\n".join(["Edition: hill", heading, *turns]).replace(",", edge))
    assert (found.moves[5:], found.findings) == (["6 e4 mantis 6", "3 f4"], [])


def test_a_result_may_name_a_player_of_the_title():
    games = (
        f"{one} (Black) v {other} (White)\n{OPENING}Ann resigned\n\n"
        for one, other in (("Ann", "Ben"), ("Ben", "Ann"))
    )
    assert [each.winner for each in verdicts("".join(games))] == [Side.WHITE, Side.BLACK]
