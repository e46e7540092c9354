"""The values that describe a game: its state, actions and their notation, and events."""
