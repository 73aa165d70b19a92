"""Internal. Pure builders: an edition and a style go in, pages come out."""
