"""Internal. What was written → the likeliest legal games."""
