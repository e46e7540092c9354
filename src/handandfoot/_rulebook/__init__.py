"""Each rule of play, written once. The validator and the search both ask here."""
