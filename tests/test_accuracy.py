"""Small seeded samples of the README's figures, by the benchmarks' own methods."""

import json

import photographs
import pytest
import repair

from generator.editions import load_edition


# Each bound is the README's share of that many records, less two standard deviations.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "slips", "records", "least"),
    [("queens-guard", 1, 20, 19), ("queens-guard", 0.1, 20, 16), ("hive-queen", 1, 50, 33)],
)
def test_the_first_repair_is_the_game_as_played(game, slips, records, least):
    options = repair.read_options(["--records", str(records)])
    counts, _ = repair.measure(load_edition(game, "standard"), slips, options)
    assert counts["first"] >= least
    assert counts["unwarned"] <= 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "kind", "least"),
    [("queens-guard", "tidy", 5), ("queens-guard", "rough", 4), ("hive-queen", "tidy", 4)],
)
def test_photographs_give_back_the_game(boardpress, tmp_path, game, kind, least):
    meant = photographs.make_pictures(tmp_path, game, kind, sheets=6)
    ran = boardpress("check", "--json", *meant, status=None)
    counts = photographs.scores(json.loads(ran.out)["games"], meant)
    assert counts["whole"] >= least
    assert counts["called illegal"] == counts["wrong in silence"] == 0
