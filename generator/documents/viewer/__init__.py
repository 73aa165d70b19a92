"""Internal. A game on a screen: its pictures, and the scripts that show and step through them."""
