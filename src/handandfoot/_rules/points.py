"""The two mapping fields: card values and bonuses for books of a rank."""

from collections.abc import Mapping, Sequence

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._base.phrases import quote, suggestion
from handandfoot._cards.card import JOKER, NATURAL_RANKS, THREE, Card

MOST_POINTS = 1_000_000

STANDARD_VALUES = {
    **dict.fromkeys(("4", "5", "6", "7"), 5),
    **dict.fromkeys(("8", "9", "10", "J", "Q", "K"), 10),
    "A": 20,
    "2": 20,
    "joker": 50,
    "black_three": 5,
    "red_three": 100,
}


def value_key(card: Card) -> str:
    """The key of `card_values` that holds this card's value."""
    if card.rank is THREE:
        return "red_three" if card.is_red_three else "black_three"
    return "joker" if card.rank is JOKER else card.rank.value


def to_card_values(values: Mapping[str, int]) -> Mapping[str, int]:
    return _checked("card_values", values, list(STANDARD_VALUES), STANDARD_VALUES)


def to_rank_bonuses(bonuses: Mapping[str, int]) -> Mapping[str, int]:
    return _checked("rank_book_bonuses", bonuses, [rank.value for rank in NATURAL_RANKS], {})


def _checked(
    name: str, given: Mapping[str, int], keys: Sequence[str], defaults: Mapping[str, int]
) -> Mapping[str, int]:
    if not isinstance(given, Mapping):
        raise wrong_type(name, "a mapping", given)
    merged = dict(defaults)
    for key, points in given.items():
        if require_type(f"each key of {name}", key, str) not in keys:
            raise HandAndFootError(
                f"{name} has no key {quote(key)}{suggestion(key, keys)}; "
                f"its keys are {', '.join(keys)}"
            )
        merged[key] = require_int(f"{name}['{key}']", points, 0, MOST_POINTS)
    return FrozenMapping(tuple((key, merged[key]) for key in keys if key in merged))
