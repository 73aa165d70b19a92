"""What every game and edition has to satisfy."""

import re
from contextlib import suppress
from random import Random

import pytest
from support import EDITIONS, house_edition, random_play

from generator.base.errors import BoardpressError
from generator.editions import load_edition
from generator.model.game import Violation
from generator.records.parsing.scanner import typed_moves

HOUSE_RULES = [
    ("hive-queen", "size = 5\ndiagonals = true"),
    ("hive-queen", "size = 5\nexact_roll = true\npush_by_difference = true"),
    ("hive-queen", 'size = 5\nhill = true\nnests = ["b2", "d4"]'),
    ("queens-guard", "rings = 3\nguard_offsets = [2, 4, 6]"),
    ("queens-guard", "rings = 3\nguard_offsets = [2, 4, 6]\nguards_to_win = 2"),
    ("queens-guard", "rings = 3\nguard_offsets = [2, 4, 6]\ncapture_lasts = true"),
]


@pytest.fixture(params=EDITIONS + HOUSE_RULES, ids=str)
def edition(request, tmp_path):
    game, which = request.param
    return house_edition(tmp_path, game, which) if "=" in which else load_edition(game, which)


def some(moves, count, seed):
    return Random(seed).sample(moves, min(count, len(moves)))


def test_each_generated_move_is_accepted_and_round_trips(edition):
    game, notation, tried = edition.game, edition.notation, 0
    for seed in range(2):
        for state, moves, _ in random_play(edition, seed, 70):
            assert len(set(moves)) == len(moves)
            written = notation.format_position(state)
            assert notation.format_position(notation.parse_position(written)) == written
            for move in some(moves, 12, seed):
                text = notation.format_move(move)
                assert not isinstance(game.play(state, move), Violation), text
                assert [notation.parse_move(text)] == typed_moves(edition, [text]) == [move]
                tried += 1
    assert tried > 100


def misspellings(edition, move, chance):
    """The move with one of its cells or dice changed."""
    parts = re.split("([ -])", edition.notation.format_move(move))
    for _ in range(60):
        at = chance.randrange(0, len(parts), 2)
        word = chance.choice("123456" if parts[at].isdigit() else edition.game.grid.names)
        with suppress(BoardpressError):
            yield edition.notation.parse_move("".join([*parts[:at], word, *parts[at + 1 :]]))


def test_each_accepted_move_is_generated_and_each_refusal_has_words(edition):
    game, chance, refused = edition.game, Random(0), 0
    for state, moves, chosen in random_play(edition, 4, 60):
        legal = set(moves)
        for move in misspellings(edition, chosen, chance):
            after = game.play(state, move)
            assert isinstance(after, Violation) != (game.plain(move) in legal)
            if isinstance(after, Violation):
                assert str(edition.why(after))
                assert edition.rule(after.rule).text
                refused += 1
    assert refused > 100
