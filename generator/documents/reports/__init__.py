"""Internal. Reports of checked games and play-tests."""
