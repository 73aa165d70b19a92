"""Internal. Shapes in millimetres, type, themes and paper."""
