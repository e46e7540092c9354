"""What a player can do. `str(action)` is its notation."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import field, frozen

from handandfoot._base.arguments import require_int, require_type, wrong_type
from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import JOKER, TWO, Card, Rank
from handandfoot._cards.notation import as_cards, write_cards

LAST_BOOK = 9_999


@frozen(init=False)
class Group:
    """Cards laid together on one meld or book, given as cards or their notation.

    A group takes its rank from its naturals. Wilds alone go to the named `rank`
    or `book`, or to the wild meld if neither is named. Whether a group may be
    laid is for :func:`check` to say.

    :raises HandAndFootError: if there are no cards, or `book` is not from 0 to 9,999.

    >>> print(hf.Group("KS KH 2C"), "/", hf.Group("JK", hf.Rank.QUEEN))
    KS KH 2C / Q: JK
    """

    cards: tuple[Card, ...]
    """The cards, in the order given."""
    rank: Rank | None
    """The rank that it is aimed at. ``None`` only for wilds aimed by :attr:`book` alone."""
    book: int | None
    """The place in ``team.books`` of the book that it is aimed at, under ``book_growth``."""

    def __init__(
        self, cards: Iterable[Card] | str, rank: Rank | str | None = None, book: int | None = None
    ) -> None:
        cards = as_cards(cards)
        if not cards:
            raise HandAndFootError("a group needs at least one card")
        if book is not None:
            require_int("book", book, 0, LAST_BOOK)
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "rank", _implied(cards, book) if rank is None else meld_rank(rank))
        object.__setattr__(self, "book", book)

    def __str__(self) -> str:
        book = "" if self.book is None else f"book {self.book}: "
        rank = "" if self.rank is _implied(self.cards, self.book) else f"{self.rank}: "
        return book + rank + write_cards(self.cards)


def meld_rank(rank: Rank | str) -> Rank:
    """The rank of the meld that `rank` names: twos and jokers share the wild meld."""
    named = rank if type(rank) is Rank else Rank(rank)
    return JOKER if named is TWO else named


def _implied(cards: tuple[Card, ...], book: int | None) -> Rank | None:
    for card in cards:
        if not card.is_wild:
            return card.rank
    return JOKER if book is None else None


def _as_groups(groups: Iterable[Group]) -> tuple[Group, ...]:
    if isinstance(groups, (str, Group)):
        raise wrong_type("groups", "a sequence of Group", groups)
    listed = tuple(groups)
    for group in listed:
        if type(group) is not Group:
            raise wrong_type("each group", "a Group", group)
    return listed


def _write(verb: str, groups: tuple[Group, ...]) -> str:
    return f"{verb} {' / '.join(map(str, groups))}".rstrip()


@frozen
class Draw:
    """Draw from the stock. Written ``draw``."""

    def __str__(self) -> str:
        return "draw"


@frozen
class TakePile:
    """Take the pile, melding its top card. Written ``take KD KS KH / AS AH AD``."""

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order. They include the top card."""

    def __str__(self) -> str:
        return _write("take", self.groups)


@frozen
class Lay:
    """Meld cards from the hand. Written ``meld KS KH 2C / Q: JK``."""

    groups: tuple[Group, ...] = field(converter=_as_groups)
    """The groups to lay, in order."""

    def __str__(self) -> str:
        return _write("meld", self.groups)


@frozen
class Discard:
    """Discard a card, which ends the turn. Written ``discard 3S``."""

    card: Card
    """The card to put on the pile."""

    def __attrs_post_init__(self) -> None:
        require_type("card", self.card, Card)

    def __str__(self) -> str:
        return f"discard {self.card}"


@frozen
class Deal:
    """Start the next round. Written ``deal``."""

    def __str__(self) -> str:
        return "deal"


@frozen
class Ask:
    """Ask a partner's consent to go out, under ``partner_consent_to_go_out``. Written ``ask``."""

    def __str__(self) -> str:
        return "ask"


@frozen
class Answer:
    """Answer a partner who has asked to go out. Written ``yes`` or ``no``."""

    consent: bool
    """Whether the partner may go out in this turn."""

    def __attrs_post_init__(self) -> None:
        require_type("consent", self.consent, bool)

    def __str__(self) -> str:
        return "yes" if self.consent else "no"


Action: TypeAlias = Draw | TakePile | Lay | Discard | Deal | Ask | Answer
"""Any action. ``match`` can exhaust it, and ``isinstance`` accepts it."""
