"""Internal. A picture → a straightened page → its boxes → evidence of moves."""
