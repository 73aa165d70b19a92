"""Internal. Back ends that turn drawings and articles into bytes. They know no game."""
