"""Internal. The web page: its messages in, and the site that carries it."""
