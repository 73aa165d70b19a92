"""Every way of typing a game gives what the clean record gives."""

import pytest
from support import example_moves, rows, rules_of, verdict, verdicts

from generator.model.game import Side

MOVES = ["E25-D20", "E27-D21", "E20-D16", "E10-D8", "E16-D13", "E1-D1"]
CLEAN = rows(MOVES)
NAMES = "Black: Ann Lee\nWhite: Bob\n"
TURNS = ["6 h8-h7-h6-h5", "6 b3", "4 h5-h4"]


def typed(pattern):
    lines = []
    for n in range(3):
        a, b = MOVES[2 * n : 2 * n + 2]
        cells = dict(zip(("a1", "a2", "b1", "b2"), f"{a}-{b}".split("-"), strict=True))
        lines.append(
            pattern.format(
                n=n + 1, a=a, b=b, i="i" * (n + 1), odd=2 * n + 1, even=2 * n + 2, **cells
            )
        )
    return "\n".join(lines)


def assert_clean(found, moves=MOVES):
    assert (found.moves, found.findings) == (moves, [])


@pytest.mark.parametrize(
    "pattern",
    [
        "{a} {b}",
        "{a}\n{b}",
        "({n}) {a}; {b}",
        "{n} - {a} {b}",
        "{n}-{a} {b}",
        "#{n} {a} {b}",
        "Move {n}: {a}, then {b}",
        "{i}. {a} {b}",
        "{n}º {a} {b}",
        "{n}.{a}{b}",
        "{n}.0\t{a1}\t{a2}\t\t{b1}\t{b2}",
        "{n}. Black: {a} White: {b}",
        "{n}. Ann Lee {a} Bob {b}",
        "{n}. {a} (Black) {b} (White)",
        "Black: {a}\nWhite: {b}",
        "{n}. {a}\n{n}... {b}",
        "{odd}. {a} {even}. {b}",
        "| {n} | {a} | {b} |",
        "• {a} {b}",
        "{n}. {a1}{a2} {b1} {b2}",
        "{n}. {a1} → {a2} {b1}–>{b2}",
        "{n}. from {a1} to {a2}, {b1}TO{b2}",
        "{n}. {a1}/{a2} {b1}\uf0e0{b2}",
        "{n}. Q{a1}x{a2} {b}x!",
        "{n}.\u00a0{a}\u3000\u200b{b}",
        "{n}. {a} {{not E1-E2}} {b} # hmm",
        "{n}. {a}!? {b}?! # hmm",
        "{n}. {a}# {b}+",
        "{n}. {a} (0:45) {b} [12:31]",
        "{n}. {a} (E1-D1 E3-D2) {b} [or E1-E2]",
        "> > {n}. {a} {b}",
        "[3/4/25, 7:0{n} PM] Ann Lee: {a}\n[3/4/25, 7:0{n} PM] Bob: {b}",
        "{n}. {a1}-\n{a2} {b}",
        "{n}\n{a1}\n{a2}\n{b1}\n{b2}",
    ],
)
def test_rows(pattern):
    assert_clean(verdict(NAMES + typed(pattern)))


@pytest.mark.parametrize(
    "change",
    [
        str.lower,
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", "\u2028"),
        lambda text: text.replace("D8", "D08").replace("E1-", "E 1-"),
        lambda text: text.replace("E", "Е"),
        lambda text: text.replace("E", "ε").replace("D", "ԁ"),
        lambda text: "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in text),
        lambda text: text + "4.\n5. - -\n",
        lambda text: "1. E25-D20 E27-D21   3. E16-D13 E1-D1\n2. E20-D16 E10-D8   4.\n",
    ],
)
def test_whole_texts(change):
    assert_clean(verdict(change(CLEAN)))


@pytest.mark.parametrize(
    "above",
    [
        "Year 6 maths club, room A4, 12/03/2026",
        '[Game "Agon"] [Black "Ann"]',
        "**Game:** Queen’s Guard (Agon)",
        "Game: 3",
        "Black = Ann, White = Bob",
        "First: Ann\nBlack: Ann",
        "Room: B4-B5",
        "No.  Black  White\n---  -----  -----",
        "Edition: Standard\nResult: *",
        "position: white: qe1, e5, e10, e14, e18, e22, e27. black: qe16, e3, e7, e12, e20, e25, "
        "e29.",
    ],
)
def test_what_stands_above_the_moves(above):
    assert_clean(verdict(f"{above}\n{CLEAN}"))


@pytest.mark.parametrize("word", ["centre", "Throne", "QT", "center"])
def test_the_throne_in_words(word):
    moves = example_moves()
    assert any(move.endswith("-T") for move in moves)
    assert_clean(verdict(rows(moves).replace("-T", f"-{word}")), moves)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    found = verdict(f"Black: Zoë\n{CLEAN}".replace("-", "–").encode(encoding))
    assert (found.moves, found.record.header("black")) == (MOVES, "Zoë")
    unmarked = encoding in ("utf-16-le", "utf-16-be", "cp1252")
    assert rules_of(found) == (["encoding"] if unmarked else [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_plain_letters_need_no_byte_order_mark(encoding):
    assert_clean(verdict(CLEAN.encode(encoding)))


def test_columns_stay_put_when_the_right_hand_player_begins():
    text = "First: White\nBlack White\n" + typed("{n}. {a} {b}")
    assert_clean(verdict(text), [MOVES[n ^ 1] for n in range(6)])


@pytest.mark.parametrize(
    "between", ["", " ", "\nGame: Agon\n", "\nGame 2\n", "\nTable 5\nBlack: X\n", "Date: today\n"]
)
def test_several_games(between):
    first, second = verdicts(CLEAN + between + CLEAN)
    assert_clean(first)
    assert_clean(second)


def test_a_result_below_the_moves_is_theirs_but_a_second_one_heads_the_next_game():
    first, second = verdicts(f"{CLEAN}Result: draw\n\nResult: White resigns\n{CLEAN}")
    assert [(v.verdict, v.winner) for v in (first, second)] == [
        ("finished", None),
        ("finished", Side.BLACK),
    ]


def test_a_seven_that_was_read_as_a_one_starts_no_new_game():
    moves = example_moves()[:20]
    found = verdict(rows(moves).replace("\n7.", "\n1."))
    assert (found.moves, rules_of(found)) == (moves, ["row-numbers"])


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize("link", ["-", " → ", " to ", ""])
@pytest.mark.parametrize(
    "pattern",
    ["{n}. {roll} {way}", "{n} {roll} {way}", "{roll}: {way}", "{n}) rolled a {roll}, {way}"],
)
def test_hive_queen_is_told_from_its_moves(pattern, link, joint):
    lines = [
        pattern.format(n=n + 1, roll=t[0], way=t[2:].upper().replace("-", link))
        for n, t in enumerate(TURNS)
    ]
    assert_clean(verdict(joint.join(lines)), TURNS)


@pytest.mark.parametrize(
    "row",
    [
        "1. 1 c2 Fight: 2-2, 5-3 Ant: d3 Queen: d1",
        "1. 1 c2, fight 2 v 2, 5 v 3, pushed to d3, Q to d1",
        "1\t1\tc2\t2 2 5 3\td3\td1",
        "1. ⚀ c2 fight 22 53 queen d1 ant d3",
        "1. 1 c2\n   fight 2 2 5 3 ant d3 queen d1",
    ],
)
def test_fights(row):
    found = verdict(f"Position: White b2 Qh8; Black c2 Qc2; White to move\n{row}")
    assert_clean(found, ["1 c2 fight 2 2 5 3 ant d3 queen d1"])


FIGHT = "Position: White d4 Qh8; Black e4 Qa1; White to move\n"


@pytest.mark.parametrize(
    ("name", "text", "moves"),
    [
        ("a.txt", f"{FIGHT}1. 4 xe4 fight 5 beats 3, black ant e6", ["4 e4 fight 5 3 ant e6"]),
        ("a.txt", f"{FIGHT}1. 4 e4\nFight: 5 3 ant e6", ["4 e4 fight 5 3 ant e6"]),
        ("a.txt", "1. W 4 a2\n2. B 5 f8", ["4 a2", "5 f8"]),
        ("a.txt", f"Black: ?\nWhite: ?\n{CLEAN}", MOVES),
        ("a.txt", f"Result {'_' * 150} Signed {'_' * 150} Date __ Teacher __\n{CLEAN}", MOVES),
        ("a.txt", NAMES + CLEAN.replace("3.", f"\n{NAMES}3."), MOVES),
        ("a.txt", "Position:\nBlack QT A1 B3;\nWhite QB8 C4;\nBlack to move\n1. B3-A2", ["B3-A2"]),
        ("a.csv", "Turn,Player,Roll,Square\n1,Ann,4,a2\n2,Bob,5,f8", ["4 a2", "5 f8"]),
        ("a.csv", "Turn,Square,Roll\n1,a2,4\n2,f8,5", ["4 a2", "5 f8"]),
        ("a.csv", "First,White\nBlack,White\nE25-D20,E27-D21", ["E27-D21", "E25-D20"]),
        ("a.csv", "Result,Black,resigns\nGame,Turn,Black,White\n1,1,E25-D20,E27-D21", MOVES[:2]),
    ],
)
def test_other_layouts(name, text, moves):
    assert_clean(verdict(text, name), moves)


def test_each_game_in_a_file_is_told_by_its_own_lines():
    found = verdicts(f"Year 5 B2\n1. 4 a2\n2. 5 f8\n{CLEAN}\n{FIGHT}")
    assert [each.edition.game_key[0] for each in found] == ["h", "q", "h"]
    assert [each.moves for each in found] == [["4 a2", "5 f8"], MOVES, []]
