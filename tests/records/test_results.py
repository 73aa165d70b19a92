"""A result is understood whole, or not at all."""

import pytest
from support import example_moves, rows, verdict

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
        ("resign", ["Player #2 gave up, so Ann wins", "Ann won (Player #2 resigned)"]),
        ("forfeit", ["White forfeits", "Black wins by forfeit", "Ann w/o", "White absent"]),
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
        "Ann ❌",
        "Ann :(",
        "Ann played well",
        "walkover Ann",
    ],
)
def test_anything_else_is_doubtful(text):
    assert read_claim(text, NAMES) == Claim("doubtful")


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
        ("Ann", "Ben", "B wins", None),
        ("Bea", "Will", "B wins", Side.BLACK),
        ("Victor Lee", "Ben", "Victor resigns", Side.WHITE),
        ("Team A", "Team B", "B resigns", None),
        ("Jack White", "Ben", "White resigns", Side.BLACK),
        ("White", "Ben", "White resigns", None),
    ],
)
def test_a_name_that_is_also_a_colour_never_gives_the_wrong_winner(black, white, result, winner):
    assert read_claim(result, {Side.BLACK: black, Side.WHITE: white}).winner is winner
