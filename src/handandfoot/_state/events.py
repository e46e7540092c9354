"""What happened in a move, and what each seat may see of it."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import evolve, field, frozen

from handandfoot._base.arguments import require_int, wrong_type
from handandfoot._base.tuples import as_ints
from handandfoot._cards.card import Card, Rank
from handandfoot._cards.notation import as_cards
from handandfoot._rules.rulebook.seating import MOST_PLAYERS
from handandfoot._table.melds import Book
from handandfoot._table.scores import RoundResult


def _unless_hidden(cards: Iterable[Card] | None) -> tuple[Card, ...] | None:
    return None if cards is None else as_cards(cards)


def _as_hands(hands: Iterable[Iterable[Card] | None]) -> tuple[tuple[Card, ...] | None, ...]:
    return tuple(map(_unless_hidden, hands))


@frozen(kw_only=True)
class RoundDealt:
    """The table was cleared, and each seat was dealt a hand, a foot and any knee."""

    round_number: int
    """The round that begins."""
    first_seat: int
    """The seat that starts it."""
    hands: tuple[tuple[Card, ...] | None, ...] = field(converter=_as_hands)
    """Each seat's hand before red threes are set aside, or ``None`` where it is redacted."""
    start_card: Card
    """The card turned up to start the pile."""
    stock_size: int
    """The cards left in the stock, before red threes are replaced."""


@frozen(kw_only=True)
class CardsDrawn:
    """Cards went from the stock to a hand. A reshuffle splits a draw into two of these."""

    seat: int
    """Who drew."""
    count: int
    """How many cards. It is 0 for a draw from an empty stock."""
    cards: tuple[Card, ...] | None = field(converter=_unless_hidden)
    """The cards, or ``None`` where they are redacted."""
    replacement: bool
    """Whether they replace red threes."""


@frozen(kw_only=True)
class PileTaken:
    """Cards went from the pile to a hand.

    After a :class:`TakePile`, events that meld the top card follow. After a :class:`DrawTop`, the
    rest of the draw follows.
    """

    seat: int
    """Who took them."""
    cards: tuple[Card, ...] = field(converter=as_cards)
    """The cards, top first. Everybody saw them discarded."""


@frozen(kw_only=True)
class CardsMelded:
    """One group went from a hand to the table."""

    seat: int
    """Who laid it."""
    team: int
    """The team that it belongs to."""
    rank: Rank
    """The rank of the meld or book."""
    cards: tuple[Card, ...] = field(converter=as_cards)
    """The cards laid."""
    book: int | None
    """The index in ``team.books`` of the book that grew, or ``None`` for a meld."""
    all_cards: tuple[Card, ...] = field(default=(), converter=as_cards, eq=False)
    """The whole meld or book, ending with :attr:`cards`. It follows from earlier events, so ``==``
    ignores it. It is empty in an event that was saved before release 2.0.0."""


@frozen(kw_only=True)
class BookCompleted:
    """A meld became a book."""

    seat: int
    """Who completed it."""
    team: int
    """Whose book it is."""
    book: Book
    """The new book, now the last of ``team.books``."""


@frozen(kw_only=True)
class RedThreeSetAside:
    """A red three went from a hand to the table."""

    seat: int
    """Who had it."""
    team: int
    """The team that it belongs to."""
    card: Card
    """The red three."""


@frozen(kw_only=True)
class KneePickedUp:
    """A player's knee joined the hand. Only under ``knee_size``."""

    seat: int
    """Whose knee."""
    count: int
    """How many cards it held."""
    cards: tuple[Card, ...] | None = field(converter=_unless_hidden)
    """The cards, or ``None`` where they are redacted."""


@frozen(kw_only=True)
class FootPickedUp:
    """A player's foot joined the hand."""

    seat: int
    """Whose foot."""
    count: int
    """How many cards it held."""
    cards: tuple[Card, ...] | None = field(converter=_unless_hidden)
    """The cards, or ``None`` where they are redacted."""


@frozen(kw_only=True)
class CardDiscarded:
    """A card went from a hand to the pile, ending the turn."""

    seat: int
    """Who discarded."""
    card: Card
    """The new top of the pile."""


@frozen(kw_only=True)
class TurnEnded:
    """A player melded every card without going out, and play passed on. Only under ``floating``."""

    seat: int
    """Whose turn it was."""


@frozen(kw_only=True)
class StockReshuffled:
    """The pile, less its top card, became a new stock. Only under ``reshuffles``."""

    count: int
    """The cards in the new stock."""


@frozen(kw_only=True)
class ConsentAsked:
    """A player asked to go out. Only under ``partner_consent_to_go_out``."""

    seat: int
    """Who asked."""
    partner: int
    """Who must answer."""


@frozen(kw_only=True)
class ConsentAnswered:
    """A partner answered, and the turn went back to the player who asked."""

    seat: int
    """Who answered."""
    asker: int
    """Who had asked."""
    consent: bool
    """Whether the answer was yes."""


@frozen(kw_only=True)
class RoundEnded:
    """A round was scored."""

    round_number: int
    """Which round."""
    result: RoundResult
    """Who went out, and the scores."""
    totals: tuple[int, ...] = field(converter=as_ints)
    """Each team's total, this round included."""


@frozen(kw_only=True)
class ScoreAdjusted:
    """The host added points to a team's round. Only under ``adjustments``.

    Between rounds or after the last, this can change whether the game is over, as when it takes
    a team back below the target score. The game is over only if :class:`GameEnded` follows.
    """

    team: int
    """Whose score."""
    points: int
    """The points added, which may be negative."""
    totals: tuple[int, ...] = field(converter=as_ints)
    """Each team's total over the finished rounds, as it now stands."""


@frozen(kw_only=True)
class GameEnded:
    """The last round was scored, or a room's host stopped the game."""

    winners: tuple[int, ...] = field(converter=as_ints)
    """The teams with the highest total, other than one that conceded."""
    totals: tuple[int, ...] = field(converter=as_ints)
    """Each team's final total."""
    ended_early: bool = False
    """Whether the host stopped the game. If so, views still show the game as it was in play."""
    conceded: int | None = None
    """The team that gave the game up, if one did."""


Event: TypeAlias = (
    RoundDealt
    | CardsDrawn
    | PileTaken
    | CardsMelded
    | BookCompleted
    | RedThreeSetAside
    | KneePickedUp
    | FootPickedUp
    | CardDiscarded
    | TurnEnded
    | StockReshuffled
    | ConsentAsked
    | ConsentAnswered
    | RoundEnded
    | ScoreAdjusted
    | GameEnded
)
"""The union of the event classes. ``isinstance`` accepts it, and a type checker can tell
whether a ``match`` handles them all."""


def redact(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """The same events as `seat` may see them, with ``None`` for the cards hidden from it.

    ``seat=None`` is a spectator, who sees no hand.

    :raises HandAndFootError: if no game could have such a seat.

    >>> game, events = hf.step(hf.new_game(seed=7), hf.Draw())
    >>> hf.redact(events, 1)
    (CardsDrawn(seat=0, count=2, cards=None, replacement=False),)
    """
    if seat is not None:
        require_int("seat", seat, 0, MOST_PLAYERS - 1)
    return tuple(_redacted(event, seat) for event in events)


def _redacted(event: Event, seat: int | None) -> Event:
    if not isinstance(event, Event):
        raise wrong_type("each event", "an Event", event)
    if isinstance(event, RoundDealt):
        hands = tuple(hand if owner == seat else None for owner, hand in enumerate(event.hands))
        return evolve(event, hands=hands)
    if isinstance(event, CardsDrawn | KneePickedUp | FootPickedUp) and event.seat != seat:
        return evolve(event, cards=None)
    return event
