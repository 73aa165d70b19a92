"""Internal. The words of pages and records, in each language."""
