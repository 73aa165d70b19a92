"""Pages with children's names: wall lists, named score sheets and certificates."""
