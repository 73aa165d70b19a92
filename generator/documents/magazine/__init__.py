"""Internal. Spreads, and the parts for a designer."""
