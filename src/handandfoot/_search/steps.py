"""The small steps from which any melding by an opened team can be made.

Naturals first and wilds after keeps every meld valid on the way, so single cards and
new melds of three are nearly enough. The two exceptions are at the end of this file.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from handandfoot._cards.card import FACES, JOKER, RANK_ORDER, Card, Rank
from handandfoot._rules.rulebook.keeping import fewest_to_keep, keep_fault
from handandfoot._rules.rulebook.meld_limits import MeldLimits
from handandfoot._rules.rulebook.melding import (
    lay_group,
    newest_book,
    open_meld,
    stays_clean,
    target_book,
    target_rank,
)
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import JOKERS, TWOS, Hand, meldable, naturals_of
from handandfoot._state.actions import Lay
from handandfoot._state.game import Game
from handandfoot._state.view import View
from handandfoot._table.groups import Group
from handandfoot._table.melds import FEWEST_NATURALS, SMALLEST_MELD, book_kind
from handandfoot._table.seats import Team


@lru_cache(maxsize=8192)
def _lay(rank: Rank | None, book: int | None, *cards: Card) -> Lay:
    """Listing builds the same few actions again and again, so they are shared."""
    return Lay((Group(cards, rank, book),))


@cache
def _wilds_onto(two: Card | None, joker: Card | None) -> Sequence[tuple[Lay, ...]]:
    """For each rank in order, the steps that add one of these wilds to its meld."""
    return [tuple(_lay(rank, None, wild) for wild in (two, joker) if wild) for rank in Rank]


@lru_cache(maxsize=8192)
def _new_meld(*cards: Card) -> Lay:
    return Lay((Group(cards),))


_SINGLES = tuple(_lay(None, None, card) for card in FACES)


def small_steps(rules: RuleSet, team: Team, hand: Hand) -> list[Lay]:
    """One step for each choice of ranks in a `meldable` hand, by the rules for melds alone."""
    lookups, unstarted, twos, jokers = rules._lookups, hand[:TWOS], hand[TWOS], hand[JOKERS]
    most_wilds = lookups.most_wilds
    two, joker = twos[0] if twos else None, jokers[0] if jokers else None
    onto = _wilds_onto(two, joker) if twos or jokers else None
    steps = []
    for meld in team.melds:
        order = RANK_ORDER[meld.rank]
        if order < TWOS and (cards := unstarted[order]):
            steps.append(_SINGLES[cards[0]._order])
            unstarted[order] = ()
        if onto and (meld.wild_count < most_wilds[len(meld.cards) + 1] or order == JOKERS):
            steps += onto[order]
    on_pairs = most_wilds[SMALLEST_MELD]
    for cards in unstarted:
        if cards and (held := len(cards)) >= FEWEST_NATURALS:
            if held >= SMALLEST_MELD:
                steps.append(_new_meld(cards[0], cards[1], cards[2]))
            if two and on_pairs:
                steps.append(_new_meld(cards[0], cards[1], two))
            if joker and on_pairs:
                steps.append(_new_meld(cards[0], cards[1], joker))
    if onto and lookups.wilds_meld_alone:
        enough = len(twos) + len(jokers) >= SMALLEST_MELD
        if enough and open_meld(team, JOKER) is None:
            steps += [_new_meld(*mix) for mix in _wild_mixes(hand, SMALLEST_MELD)]
    if lookups.books_grow:
        steps += _onto_books(lookups.limits, team, hand, [*twos[:1], *jokers[:1]])
        steps += _past_book_size(lookups.limits, team, hand)
    if lookups.has_exceptions:
        return [step for step in steps if not _is_exception(rules, team, step.groups[0])]
    return steps


def _is_exception(rules: RuleSet, team: Team, group: Group) -> bool:
    """Whether a step brings a wild to what stays clean, or would start a rank's second meld."""
    rank = target_rank(team, group) or JOKER
    place = target_book(rules, team, group, rank)
    if place is not None and len(group.cards) > 1:
        return True
    has_wild = any(card.is_wild for card in group.cards)
    return has_wild and stays_clean(rules, team, rank, place) is not None


def _wild_mixes(hand: Hand, count: int) -> Iterator[tuple[Card, ...]]:
    """Each way to make `count` from twos and jokers."""
    twos, jokers = hand[TWOS], hand[JOKERS]
    for with_jokers in range(max(0, count - len(twos)), min(count, len(jokers)) + 1):
        yield (*twos[: count - with_jokers], *jokers[:with_jokers])


def _onto_books(limits: MeldLimits, team: Team, hand: Hand, wilds: Sequence[Card]) -> Iterator[Lay]:
    for place, book in enumerate(team.books):
        rank = book.rank
        cards = [*naturals_of(hand, rank)[:1]]
        has_room = rank is JOKER or book.wild_count < limits.most_wilds(len(book.cards) + 1)
        if has_room and limits.book_takes(book.kind, wild=True):
            cards += wilds
        if cards:
            needs_name = open_meld(team, rank) is not None or newest_book(team, rank) != place
            for card in cards:
                yield _lay(None, place, card) if needs_name else _lay(rank, None, card)


def _past_book_size(limits: MeldLimits, team: Team, hand: Hand) -> Iterator[Lay]:
    """Where a finished book takes no wilds, the group that finishes it may bring several."""
    held_wilds = len(hand[TWOS]) + len(hand[JOKERS])
    one_short = {
        meld.rank: (len(meld.cards) - meld.wild_count, meld.wild_count)
        for meld in team.melds
        if limits.short_of_book(len(meld.cards)) == 1 and meld.rank is not JOKER
    }
    if limits.makes_book(SMALLEST_MELD):  # then every new meld is a book at once
        one_short = {cards[0].rank: (0, 0) for cards in hand[:TWOS] if cards}
    for (rank, (naturals, wilds)), count in product(one_short.items(), range(1, held_wilds + 1)):
        fewest = limits.fewest_naturals(wilds + count)
        if fewest is None or limits.book_takes(book_kind(FEWEST_NATURALS, wilds), wild=True):
            continue
        needed = max(0, fewest - naturals)
        cards = naturals_of(hand, rank)[:needed]
        if len(cards) == needed and naturals + wilds + needed + count > limits.book_size:
            yield from (_lay(rank, None, *cards, *mix) for mix in _wild_mixes(hand, count))


def steps_that_keep_enough(
    state: Game | View, team: Team, hand: Sequence[Card], steps: Sequence[Lay]
) -> list[Lay]:
    """The steps that leave enough cards, or that go out.

    A step that may not leave one card is joined to a step that lays that card too.
    """
    legal, enough = [], fewest_to_keep(state)
    joined: dict[tuple[str, ...], Lay] = {}
    for step in steps:
        (group,) = step.groups
        held = len(hand) - len(group.cards)
        if held >= enough:
            legal.append(step)
            continue
        after = _after(state.rules, team, group)
        if not keep_fault(state, after, held):
            legal.append(step)
        elif held:
            for both in _with_last_card(state, team, after, hand, group):
                joined.setdefault(_choice_of_ranks(team, both), both)
    return legal + list(joined.values())


def _after(rules: RuleSet, team: Team, group: Group) -> Team:
    after = lay_group(rules, team, group)
    assert isinstance(after, Team)  # it is one of `small_steps`
    return after


def _with_last_card(
    state: Game | View, team: Team, after: Team, hand: Sequence[Card], first: Group
) -> Iterator[Lay]:
    left = list(hand)
    for card in first.cards:
        left.remove(card)
    for step in small_steps(state.rules, after, meldable(state.rules, left)):
        (last,) = step.groups
        if not keep_fault(state, _after(state.rules, after, last), 0):
            same_target = (last.rank, last.book) == (first.rank, first.book)
            if same_target and len(after.books) == len(team.books):
                yield _lay(first.rank, first.book, *first.cards, *last.cards)
            else:
                yield Lay((first, last))


def _choice_of_ranks(team: Team, lay: Lay) -> tuple[str, ...]:
    """What a meld does, whatever the order of its cards and groups."""
    return tuple(
        sorted(
            f"{card.rank} to {target_rank(team, group)} {group.book}"
            for group in lay.groups
            for card in group.cards
        )
    )
