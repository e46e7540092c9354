"""Makes the expert's weights by self-play. See `README.md`."""
