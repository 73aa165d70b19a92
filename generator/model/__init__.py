"""Internal. What a game is to shared code: its protocols, its grid and its registration."""
