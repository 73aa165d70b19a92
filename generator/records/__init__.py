"""Internal. Reading, replaying, repairing and comparing game records."""
