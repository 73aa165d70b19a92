"""The throne in words, and text in each encoding."""

import pytest
from support import example_moves, rows, rules_of, verdict

MOVES = ["E25-D20", "E27-D21", "E20-D16", "E10-D8", "E16-D13", "E1-D1"]
CLEAN = rows(MOVES)


def assert_clean(found, moves=MOVES):
    assert (found.moves, found.findings) == (moves, [])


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
