"""The shape of each value."""
