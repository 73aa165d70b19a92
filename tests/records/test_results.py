"""A result is understood whole, or not at all."""

import pytest
from support import example_moves, rows, rules_of, verdict

from generator.model.game import Side
from generator.records.parsing.claims import Claim, read_claim

NAMES = {Side.BLACK: "Ann Lee", Side.WHITE: "Player #2"}
OPENING = rows(example_moves()[:8])


@pytest.mark.parametrize(
    ("kind", "phrases"),
    [
        ("win", ["Ann", "Black wins 12-15", "won by Ann", "Winner: Ann (Black)", "B beat W"]),
        ("win", ["White defeated by Black", "White was beaten", "Player 2 lost to Ann Lee"]),
        ("win", ["a win for Black", "loser White", "Ann won in 41 moves, well played"]),
        ("resign", ["resignation by White", "White's resignation", "Ann by resignation"]),
        ("resign", ["Player #2 gave up, so Ann wins", "White forfeits", "Black wins by forfeit"]),
        ("time", ["White ran out of time", "White lost on time", "Ann on points"]),
        ("time", ["Time ran out, Black wins", "Black won at the bell"]),
    ],
)
def test_black_has_won(kind, phrases):
    assert [read_claim(text, NAMES) for text in phrases] == [Claim(kind, Side.BLACK)] * len(phrases)


@pytest.mark.parametrize(
    "text",
    [
        "Black beat",
        "Zoe beat Black",
        "lost to Black",
        "Black White",
        "Black 0",
        "Black (resignation)",
        "Black should have won",
        "Black didn't win",
        "Black wins?",
        "Black wins, White wins",
        "Black wins, draw",
        "draw 1-0",
        "Black disqualified",
        "Black wins unless White appeals",
        "won by resignation by Black",
        "Bob Lee wins",
    ],
)
def test_anything_else_is_doubtful(text):
    assert read_claim(text, NAMES) == Claim("doubtful")


@pytest.mark.parametrize(
    ("header", "rules"),
    [
        ("Who won? Bob", ["wrong-result"]),
        ("Who won the game: Bob", ["wrong-result"]),
        ("Loser: Ann", ["wrong-result"]),
        ("Date: 3 May   Final result: Bob wins", ["wrong-result"]),
        ("Reslut: Bob wins", ["unknown-key", "wrong-result"]),
        ("Winer: Bob", ["unknown-key", "wrong-result"]),
        ("Champion: Bob", ["unknown-key"]),
        ("Version: quick", ["unknown-key"]),
        ("How it ended: Bob won", ["doubtful-result"]),
        ("Table 4, which Bob won", ["doubtful-result"]),
        ("Note: they began with E1-D1", ["stray-text"]),
        ("Last: E29-)23", ["stray-text"]),
        ("Recorded by: Bob", []),
    ],
)
def test_an_unusual_key_is_understood_or_named(header, rules):
    assert rules_of(verdict(f"Black: Ann\nWhite: Bob\n{header}\n{OPENING}")) == rules


@pytest.mark.parametrize(
    ("name", "rules"),
    [("Ann (winner)", ["doubtful-result"]), ("Ann won", ["doubtful-result"]), ("Nancy Drew", [])],
)
def test_a_result_cannot_hide_in_a_name(name, rules):
    assert rules_of(verdict(f"Black: {name}\n{OPENING}")) == rules


@pytest.mark.parametrize("name", ["Player 1", "Player #1", "{{7*7}}", "Zoe\u0308", "R2 D2", "Won"])
@pytest.mark.parametrize("form", ["{}: {}", '[{} "{}"]', "{}\t{}"])
def test_names_are_names(name, form):
    headers = {"Black": name, "White": "Player 2", "Result": f"{name} resigns"}
    found = verdict("\n".join([*(form.format(*each) for each in headers.items()), OPENING]))
    assert (found.winner, found.findings) == (Side.WHITE, [])
    assert found.record.names[Side.BLACK] == name.replace("e\u0308", "ë")


@pytest.mark.parametrize(
    ("black", "white", "result", "winner"),
    [
        ("Blanca Ruiz", "Ben", "Blanca abandona", Side.WHITE),
        ("Luis Blanco", "Ben", "Blanco abandona", None),
        ("Оля Біла", "Іван", "Біла здалася", None),
        ("Team A", "Team B", "B resigns", None),
        ("Jack White", "Ben", "White resigns", Side.BLACK),
        ("White", "Ben", "White resigns", None),
    ],
)
def test_a_name_that_is_also_a_colour_never_gives_the_wrong_winner(black, white, result, winner):
    assert read_claim(result, {Side.BLACK: black, Side.WHITE: white}).winner is winner


@pytest.mark.parametrize(
    ("lines", "winner", "rules"),
    [
        ("Result: ☐ Black resigns ☒ White resigns ☐ Draw", Side.BLACK, []),
        ("Result: Black resigns [x] White resigns [ ]", Side.WHITE, []),
        ("☐ White started\n☒ Black resigns\n☐ White resigns", Side.WHITE, []),
        ("Edition: ☒ standard ☐ quick\nResult: ☐ Black resigns", None, []),
        ("Result: Black ☒ White", None, ["doubtful-result"]),
        ("Result: ☐x Black resigns ☐ White resigns", None, ["doubtful-result"]),
        ("Result: Black / White / Draw", None, ["doubtful-result"]),
        ("Result: Draw by agreement", None, []),
    ],
)
def test_only_a_ticked_choice_is_said(lines, winner, rules):
    found = verdict(f"{lines}\n{OPENING}")
    assert (found.winner, rules_of(found)) == (winner, rules)
