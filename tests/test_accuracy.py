"""A small seeded sample of the README's figures for repairs, by the benchmark's own method."""

import pytest
import repair

from generator.editions import load_edition

RECORDS = 20


# Each bound is the README's share of 20 records, less two standard deviations.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "slips", "least"),
    [("queens-guard", 1, 19), ("queens-guard", 0.1, 16), ("hive-queen", 1, 12)],
)
def test_the_first_repair_is_the_game_as_played(game, slips, least):
    options = repair.read_options(["--records", str(RECORDS)])
    counts, _ = repair.measure(load_edition(game, "standard"), slips, options)
    assert counts["first"] >= least
    assert counts["unwarned"] <= 1
