"""The keys of `card_values`, and their standard values."""

from handandfoot._cards.card import JOKER, THREE, Card, Rank

STANDARD_VALUES = {
    **dict.fromkeys(("4", "5", "6", "7"), 5),
    **dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10),
    "A": 20,
    "2": 20,
    "joker": 50,
    "black_three": 5,
    "red_three": 100,
}
CARD_TITLES = {
    key: (f"{key.replace('_', ' ')}s" if key.islower() else Rank(key).plural).capitalize()
    for key in STANDARD_VALUES
}


def value_key(card: Card) -> str:
    """The key of `card_values` that holds this card's value."""
    if card.rank is THREE:
        return "red_three" if card.is_red_three else "black_three"
    return "joker" if card.rank is JOKER else card.rank.value
