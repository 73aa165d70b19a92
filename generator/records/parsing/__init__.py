"""Internal. Lines → headers and located moves. It knows no game's words."""
