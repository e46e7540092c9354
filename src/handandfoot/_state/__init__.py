"""The values that describe a game: the table, actions and their notation, and events."""
