"""Internal. What any part may need: errors and their messages, limits, files and settings."""
