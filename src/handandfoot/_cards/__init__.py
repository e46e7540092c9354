"""Ranks, suits, cards, decks and card notation."""
