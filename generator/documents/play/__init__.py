"""Internal. What players have on the table: boards, pieces, rules and sheets."""
