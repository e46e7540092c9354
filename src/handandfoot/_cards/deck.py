"""An immutable stack of cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from attrs import frozen

from handandfoot._base.arguments import require_int
from handandfoot._base.phrases import counted
from handandfoot._base.twins import writable_twin
from handandfoot._cards.card import FACES, Card
from handandfoot._cards.notation import as_cards
from handandfoot._cards.shuffle import require_seed, shuffle

MOST_PACKS = 100
MOST_JOKERS_PER_PACK = 20
MOST_CARDS = MOST_PACKS * (52 + MOST_JOKERS_PER_PACK)


@frozen(init=False, eq=False, repr=False, match_args=False)
class Deck(Sequence[Card]):
    """A stack of cards, such as a game's stock, as a sequence with the top card first.

    Make one from cards or their notation. Its ``repr`` gives only its size, so that logging a
    game does not reveal the stock.

    >>> cards, rest = hf.Deck.standard(packs=1).shuffled(7).draw(11)
    >>> len(cards), len(rest)
    (11, 43)
    """

    # Drawing moves `_top` along a shared tuple, so it costs the same at any size.
    _cards: tuple[Card, ...]
    _top: int

    def __init__(self, cards: Iterable[Card] | str = ()) -> None:
        object.__setattr__(self, "_cards", as_cards(cards))
        object.__setattr__(self, "_top", 0)

    @classmethod
    def standard(cls, packs: int = 5, jokers_per_pack: int = 2) -> Deck:
        """Unshuffled packs of 52 cards and their jokers.

        :raises HandAndFootError: unless there are 1 to 100 packs, with 0 to 20 jokers each.
        """
        require_int("packs", packs, 1, MOST_PACKS)
        require_int("jokers_per_pack", jokers_per_pack, 0, MOST_JOKERS_PER_PACK)
        *suited, joker = FACES
        return deck_of((*suited, *[joker] * jokers_per_pack) * packs)

    def shuffled(self, seed: int) -> Deck:
        """The same cards in the order that `seed` gives, on any platform.

        :raises HandAndFootError: if the seed needs more than 512 bits.
        """
        return deck_of(shuffle(self, require_seed(seed), "deck"))

    def draw(self, n: int) -> tuple[tuple[Card, ...], Deck]:
        """The top `n` cards, or all if there are fewer, and the deck that is left.

        :raises HandAndFootError: if `n` is negative.
        """
        return self._split(require_int("n", n, 0))

    def _split(self, count: int) -> tuple[tuple[Card, ...], Deck]:
        cards = self._cards[self._top : self._top + count]
        return cards, deck_of(self._cards, self._top + len(cards))

    def _remaining(self) -> tuple[Card, ...]:
        return self._cards[self._top :]

    def __len__(self) -> int:
        return len(self._cards) - self._top

    def __iter__(self) -> Iterator[Card]:
        return iter(self._remaining())

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> Deck: ...
    def __getitem__(self, index: int | slice) -> Card | Deck:
        if isinstance(index, slice):
            return deck_of(self._remaining()[index])
        return self._cards[range(self._top, len(self._cards))[index]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return NotImplemented
        return self._remaining() == other._remaining()

    def __hash__(self) -> int:
        return hash(self._remaining())

    def __repr__(self) -> str:
        return f"<Deck of {counted(len(self), 'card')}>"

    def __reduce__(self) -> tuple[type[Deck], tuple[tuple[Card, ...]]]:
        return Deck, (self._remaining(),)


_Deck = writable_twin(Deck)


def deck_of(cards: tuple[Card, ...], top: int = 0) -> Deck:
    """A deck of cards that need no checking."""
    deck = _Deck()
    deck._cards = cards
    deck._top = top
    deck.__class__ = Deck
    return deck  # type: ignore[no-any-return]
