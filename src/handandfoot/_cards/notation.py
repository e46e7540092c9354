"""Reading and writing lists of cards, and naming ranks in words."""

from collections.abc import Iterable

from handandfoot._base.arguments import require_type, wrong_type
from handandfoot._cards.card import CARD_SPELLINGS, RANK_SPELLINGS, Card, Rank, not_a_card
from handandfoot._cards.spelling import split_words


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a list of cards, in the order written.

    Any letter case, ``TH``, ``joker``, suit symbols, commas and stray spaces are accepted.

    :raises HandAndFootError: naming the first word that is not a card.

    >>> [str(card) for card in hf.parse_cards("as, T♥ joker")]
    ['AS', '10H', 'JK']
    """
    return tuple(_read_card(word) for word in split_words(text))


def _read_card(word: str) -> Card:
    if word not in CARD_SPELLINGS:
        raise not_a_card(word)
    return CARD_SPELLINGS[word]


def read_card_or_rank(word: str) -> Card | Rank:
    """Read a word from `split_words` that may leave out the suit."""
    return CARD_SPELLINGS.get(word) or RANK_SPELLINGS.get(word) or _read_card(word)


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
            raise wrong_type("each card", "a Card", card)
    return listed


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def rank_name(rank: Rank) -> str:
    """Such as "king"."""
    return rank.name.lower()


def meld_name(rank: Rank) -> str:
    """What a meld of this rank is a meld of: "kings", or "wilds"."""
    return "wilds" if rank is Rank.JOKER else rank.plural
