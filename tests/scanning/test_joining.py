"""Which game a continuation page belongs to, and storing what was read."""

import zlib

import pytest
from support import example_moves, random_play, rules_of

from generator.base.files import File
from generator.base.messages import Message
from generator.editions import load_edition
from generator.jobs.options import Options
from generator.jobs.records import RecordReader
from generator.scanning.formats import KEPT, Scanned
from generator.scanning.kept import kept

ROOM = 20
ONE = example_moves()[:50]


def played(seed):
    edition = load_edition()
    return [edition.notation.format_move(move) for *_, move in random_play(edition, seed, 30)]


TWO = played(2)


@pytest.fixture
def pages(page):
    def of(moves, **how):
        starts = enumerate(range(0, len(moves), ROOM), 1)
        return [page(moves[at : at + ROOM], number, room=ROOM, **how) for number, at in starts]

    return of


@pytest.mark.parametrize("order", ["abcxy", "axbyc", "axybc", "cybax"])
def test_pages_find_their_games_in_any_order(pages, judged, order):
    by_letter = dict(zip("abcxy", [*pages(ONE), *pages(TWO)], strict=True))
    one, two = judged(*(by_letter[letter] for letter in order))
    assert (one.moves, two.moves, one.findings, two.findings) == (ONE, TWO, [], [])
    assert one.record.header("continued") == f"{order.index('b')}, {order.index('c')}"


def test_both_players_sheets_get_a_second_page_each(pages, judged):
    first, second = pages(TWO)
    assert [found.moves for found in judged(first, first, second, second)] == [TWO, TWO]


def test_printed_names_decide(pages, judged):
    (a, b), (x, y) = pages(TWO, names=["Ada"]), pages(TWO, names=["Bram"])
    assert [found.record.files for found in judged(a, x, y, b)] == [["0", "3"], ["1", "2"]]


def test_a_photocopied_continuation_page_may_be_used_again(page, pages, judged):
    first, second, _ = pages(ONE)
    (found,) = judged(first, second, page(ONE[40:], 2, room=ROOM))
    assert found.moves == ONE


def test_another_games_page_is_not_joined_and_the_game_says_that_one_is_missing(pages, judged):
    game, stray = judged(pages(ONE)[0], pages(TWO)[1])
    assert (game.moves, rules_of(game)) == (ONE[:ROOM], ["page-missing"])
    assert "the page before it is missing" in str(stray.findings[0].message)


def test_a_page_that_fits_two_games_is_asked_about(page, judged):
    one = page(["E25-D20", "E5-D4"], room=2)
    other = page(["E25-D20", "E10-D8"], room=2)
    later = page(["D20-C15"], 2, room=2)
    *_, stray = judged(one, other, later)
    assert "could continue 0 or 1. Which is it?" in str(stray.findings[0].message)
    assert judged(other, later)[0].replayed == 3
    assert [found.replayed for found in judged(one, later, other, later)] == [3, 3]


def read_again(data):
    return list(RecordReader(Options()).scanned(File("kept", data)).pages)


def test_what_was_read_can_be_stored(page):
    signed = page([["E25", {"D20": 0.0, "D21": 1.25}]], names=["Zoë"], ticked={"winner": ["draw"]})
    found = [(1, signed), (2, None), (3, Message("picture-cut-off", corners=2))]
    assert read_again(kept(Scanned("a.pdf", found))) == found


@pytest.mark.parametrize(
    ("old", "new", "trouble"),
    [
        (b'"format":1', b'"format":2', "kept-newer"),
        (b'"queens-guard"', b'"chess"', "kept-damaged"),
        (b'{"E25":0.0},', b"", "kept-damaged"),
        (b"0.0", b'"0"', "kept-damaged"),
        (b"]", b"", "kept-damaged"),
    ],
)
def test_what_is_damaged_or_newer_is_refused(page, old, new, trouble):
    text = zlib.decompress(kept(Scanned("a", [(0, page(["E25-D20"]))]))[len(KEPT) :])
    assert read_again(KEPT + zlib.compress(text.replace(old, new))) == [(0, Message(trouble))]


def test_a_page_with_another_childs_name_is_not_joined_though_it_fits(pages, judged):
    game, _ = judged(pages(TWO, names=["Ada"])[0], pages(TWO, names=["Bram"])[1])
    assert game.moves == TWO[:ROOM]
