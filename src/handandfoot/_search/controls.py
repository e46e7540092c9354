"""Everything that a screen enables, as one value."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter

from attrs import field, frozen

from handandfoot._base.arguments import wrong_type
from handandfoot._base.causes import RefusalCause
from handandfoot._base.errors import HandAndFootError
from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import Card
from handandfoot._cards.notation import as_cards
from handandfoot._engine.validator import check, held_fault
from handandfoot._rules.rulebook.discarding import discardable
from handandfoot._search.completion import top_card
from handandfoot._search.draft import Draft
from handandfoot._search.hands import JOKERS, TWOS, by_rank, meldable, naturals_of
from handandfoot._search.listing import legal_actions
from handandfoot._state.actions import Action, Discard, Lay, TakePile
from handandfoot._state.view import View
from handandfoot._state.violations import Violation, ViolationCode
from handandfoot._table.spots import Spot, Staged
from handandfoot._wording.refusals import violation_of

_spot = lru_cache(maxsize=1024)(Spot)
_EMPTY_TAKE = TakePile(())
_TOP_NOT_MELDED: tuple[RefusalCause, ...] = ("top-not-melded", "wild-top-not-melded")

# What is left to mend once the pile is paid for and its top card is in a sound meld.
_BEYOND_THE_TOP_CARD = (
    ViolationCode.BELOW_OPENING_MINIMUM,
    ViolationCode.MUST_KEEP_TWO,
    ViolationCode.MUST_DISCARD_LAST,
    ViolationCode.MUST_KEEP_ONE,
)


def _frozen(targets: Mapping[Card, Sequence[Spot]]) -> Mapping[Card, tuple[Spot, ...]]:
    return FrozenMapping((card, tuple(spots)) for card, spots in targets.items())


@frozen(kw_only=True)
class Controls:
    """Everything that one seat's screen enables. Get it from :func:`controls`.

    A player builds a meld by *staging* cards: placing them one by one in a :class:`Draft`, before
    any is played. A card's *targets* are exactly the spots from which the move can still be
    finished legally, so a player who keeps to them never gets stuck.

    >>> game = hf.position(hf.CLASSIC, hands=["AS AH 5C", "9C"], pile="AD")
    >>> enabled = hf.controls(hf.view_for(game, 0))
    >>> print(hf.Draft.from_staged(hf.view_for(game, 0), enabled.take).action)
    take AD AH AS
    """

    actions: tuple[Action, ...]
    """What :func:`legal_actions` lists, whatever is staged."""
    spots: tuple[Spot, ...]
    """Every spot to draw for this team: one for each rank that can be melded, then its books."""
    targets: Mapping[Card, tuple[Spot, ...]] = field(converter=_frozen)
    """Where each card left in the hand may go next. A card that fits nowhere is left out."""
    raised: tuple[Card, ...]
    """The cards that the player has selected, as given to :func:`controls`."""
    raised_targets: tuple[Spot, ...]
    """The spots that take all of :attr:`raised` together."""
    discards: tuple[Card, ...]
    """The cards that may be discarded: none while any is staged."""
    staged: tuple[tuple[Card, Spot], ...]
    """The cards placed so far, each with its spot. In a take, the pile's top card is first."""
    points: int
    """The values of the staged cards."""
    needed: int
    """How many more points the opening needs, beyond those of the staged cards."""
    staged_action: Action | None
    """The action that lays the staged cards, if it is legal now."""
    staged_violation: Violation | None
    """Why the staged cards cannot be laid yet, if there are any."""
    take: tuple[tuple[Card, Spot], ...]
    """The cards to stage to take the pile, its top card first, or none if it cannot be taken.
    A team that has not opened may have to add to them."""
    take_targets: tuple[Spot, ...]
    """Where the pile's top card may go: more than one spot only where books grow."""
    take_violation: Violation | None
    """Why the pile cannot be taken, if it cannot."""


def controls(view_or_draft: View | Draft, raised: Iterable[Card] | str = ()) -> Controls:
    """What a screen enables for a view, or for a draft with some cards already placed.

    `raised` is the cards that the player has selected in the hand but not yet placed.
    :attr:`Controls.raised_targets` then says where they may go together.

    :raises HandAndFootError: if a raised card is not left in the hand.

    >>> hands, melds = ["2S 2H 5C", "9C"], ["KS KH KD KC 2C", ""]
    >>> game = hf.position(hf.CLASSIC, hands=hands, melds=melds, phase="play")
    >>> enabled = hf.controls(hf.view_for(game, 0), raised="2S")
    >>> enabled.raised_targets
    (Spot(rank=<Rank.KING: 'K'>, book=None),)
    """
    if not isinstance(view_or_draft, View | Draft):
        raise wrong_type("view_or_draft", "a View or a Draft", view_or_draft)
    draft = Draft(view_or_draft) if isinstance(view_or_draft, View) else view_or_draft
    view, raised = draft.view, as_cards(raised)
    if fault := held_fault(draft.hand, raised):
        raise HandAndFootError(violation_of(fault).message)

    actions, staged = legal_actions(view), draft._staged
    books = () if view.seat is None else draft._team.books
    spots = (
        *map(_spot, view.rules._lookups.meld_ranks),
        *(_spot(book.rank, place) for place, book in enumerate(books)),
    )
    kind = TakePile if draft.take_pile else Lay
    listed = any(isinstance(action, kind) for action in actions)
    # The listing holds a meld or take whenever there is one, so most turns need no search.
    targets = _targets(draft, spots) if listed else {}
    violation = draft.violation if staged else None
    take = next((action for action in actions if isinstance(action, TakePile)), None)
    may_discard = not staged and bool(actions) and isinstance(actions[-1], Discard)
    return Controls(
        actions=actions,
        spots=spots,
        targets=targets,
        raised=raised,
        raised_targets=tuple(_taking_all(draft, raised, targets)) if raised else (),
        discards=tuple(dict.fromkeys(discardable(view, draft._team, view.hand)))
        if may_discard
        else (),
        staged=staged,
        points=draft.points,
        needed=0 if view.seat is None else draft.needed,
        staged_action=draft.action if staged and not violation else None,
        staged_violation=violation,
        take=_start_of(view, take) if take else (),
        take_targets=tuple(_top_targets(view, spots)) if take else (),
        take_violation=None if take else _why_no_take(view),
    )


def _with_cards(draft: Draft, cards: Sequence[Card], spot: Spot) -> Draft:
    for card in cards:
        draft = draft.add(card, spot.rank, book=spot.book)
    return draft


def _taking_all(
    draft: Draft, cards: Sequence[Card], targets: Mapping[Card, Sequence[Spot]]
) -> Iterator[Spot]:
    for spot in targets.get(cards[0], ()):
        takes_each = all(spot in targets.get(card, ()) for card in cards)
        if takes_each and (len(cards) == 1 or _with_cards(draft, cards, spot).can_finish):
            yield spot


def _targets(draft: Draft, spots: Sequence[Spot]) -> dict[Card, list[Spot]]:
    targets: dict[Card, list[Spot]] = {}
    for same_rank in filter(None, by_rank(card for card in draft.hand if not card.is_red_three)):
        rank = same_rank[0].rank
        if fitting := [spot for spot in spots if (rank, spot.rank, spot.book) in draft._targets]:
            targets |= dict.fromkeys(same_rank, fitting)
    return targets


def _with_enough(view: View, candidates: Iterable[tuple[Card, Spot]]) -> Draft | None:
    """A take with just enough of these to pay for the pile and give its top card a meld."""
    draft, left = Draft(view, take_pile=True), iter(candidates)
    while (violation := draft.violation) and violation.code not in _BEYOND_THE_TOP_CARD:
        if (candidate := next(left, None)) is None:
            return None
        draft = _with_cards(draft, candidate[:1], candidate[1])
    return draft


def _start_of(view: View, take: TakePile) -> Staged:
    whole = Draft.from_action(view, take)
    (_, spot), *others = whole._staged
    same_rank = sorted((each for each in others if each[1].rank is spot.rank), key=itemgetter(0))
    return (_with_enough(view, same_rank) or whole)._staged


def _top_targets(view: View, spots: Sequence[Spot]) -> Iterator[Spot]:
    top, rank, _ = top_card(view)
    for spot in spots:
        if spot.rank is rank and (
            spot.book is None or Draft.from_staged(view, [(top, spot)]).can_finish
        ):
            yield spot


def _why_no_take(view: View) -> Violation | None:
    """What is said of the plainest try: the top card, those that match it, and then wilds."""
    violation = check(view, _EMPTY_TAKE)
    if violation is None or violation.cause not in _TOP_NOT_MELDED:
        return violation  # whatever the cards laid
    spot, hand = _spot(top_card(view).rank), meldable(view.rules, view.hand)
    matches = [(card, spot) for card in naturals_of(hand, spot.rank)]
    wilds = [(card, spot) for card in (*hand[TWOS], *hand[JOKERS])]
    plainest = [(view.pile[0], spot), *matches]
    return (_with_enough(view, matches + wilds) or Draft.from_staged(view, plainest)).violation
