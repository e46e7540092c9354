"""Reading and writing lists of cards, and naming ranks in words."""

from collections import Counter
from collections.abc import Iterable

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._cards.card import Card, Rank
from handandfoot._cards.grammar import choose_suits, exact_cards, read_cards


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a list of cards, in the order written. Each needs its suit.

    Any letter case, ``TH``, ``joker``, ``ace of spades``, suit symbols, commas and stray spaces
    are accepted, and so are repeats such as ``JKx2``, up to 10,000 cards in all.

    :raises HandAndFootError: naming the first word that is not a card.

    >>> [str(card) for card in hf.parse_cards("as, T♥ joker")]
    ['AS', '10H', 'JK']
    """
    return exact_cards(read_cards(text))


def as_card(card: Card | str) -> Card:
    return Card.parse(card) if isinstance(card, str) else require_type("card", card, Card)


def as_cards(cards: Iterable[Card] | str) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return parse_cards(cards)
    try:
        listed = tuple(cards)
    except TypeError:
        raise wrong_type("cards", "notation or a sequence of Card", cards) from None
    for card in listed:
        if type(card) is not Card:
            if isinstance(card, str):
                raise TypeError("each card must be a Card, not str: give one text, such as 'KS KH'")
            raise wrong_type("each card", "a Card", card)
    return listed


def as_any_suits(cards: Iterable[Card] | str) -> tuple[Card, ...]:
    """As `as_cards`, but bare ranks take suits in rotation."""
    return choose_suits(read_cards(cards), Counter()) if isinstance(cards, str) else as_cards(cards)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def rank_name(rank: Rank) -> str:
    """Such as "king"."""
    return rank.name.lower()


def meld_name(rank: Rank) -> str:
    """What a meld of this rank is a meld of: "kings", or "wilds"."""
    return "wilds" if rank is Rank.JOKER else rank.plural
