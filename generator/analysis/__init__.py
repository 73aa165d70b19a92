"""Internal. Puzzle proofs and play-testing, all by the referee's own rules."""
