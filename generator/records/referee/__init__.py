"""Internal. Replay, endings and result claims → findings and a verdict."""
