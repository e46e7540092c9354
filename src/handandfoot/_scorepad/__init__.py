"""Scoring a game played with real cards."""
