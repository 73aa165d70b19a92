"""Internal. A second look at each record and its file, which does not trust the parser."""
