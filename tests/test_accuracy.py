"""A small seeded sample of the README's figures for repairs, by the benchmark's own method."""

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
