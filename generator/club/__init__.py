"""Internal. A club for a term: its class list, results, standings and pairings."""
