"""Finding legal melds: the small steps that are listed, and the exact search."""
