"""The small steps from which any melding by an opened team can be made.

Naturals first and wilds after keeps every meld valid on the way, so single cards and
new melds of three are nearly enough. The two exceptions are at the end of this file.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from handandfoot._cards.card import FACES, JOKER, NATURAL_RANKS, THREE, TWO, Card, Rank
from handandfoot._rulebook.going_out import ALWAYS_ENOUGH_TO_KEEP, may_keep
from handandfoot._rulebook.melding import book_takes, lay_group, newest_book, open_meld, target_rank
from handandfoot._rules.meld_limits import FEWEST_NATURALS, SMALLEST_MELD, MeldLimits
from handandfoot._rules.ruleset import RuleSet
from handandfoot._search.hands import Hand, by_rank
from handandfoot._state.actions import Group, Lay
from handandfoot._state.game import Game, View
from handandfoot._table.seats import Team


@lru_cache(maxsize=8192)
def _lay(rank: Rank | None, book: int | None, *cards: Card) -> Lay:
    """Listing builds the same few actions again and again, so they are shared."""
    return Lay((Group(cards, rank, book),))


_SINGLES = {
    rank: {card: _lay(rank, None, card) for card in FACES if card.rank is rank or card.is_wild}
    for rank in (*NATURAL_RANKS, JOKER)
}


def small_steps(rules: RuleSet, team: Team, hand: Hand) -> list[Lay]:
    """One step for each choice of ranks, judged by the rules for melds alone."""
    wilds = []
    if TWO in hand:
        wilds.append(hand[TWO][0])
    if JOKER in hand:
        wilds.append(hand[JOKER][0])
    most_wilds = rules._most_wilds
    unstarted = hand.copy()
    steps = []
    for meld in team.melds:
        rank = meld.rank
        if rank in hand and rank is not JOKER:
            steps.append(_SINGLES[rank][unstarted.pop(rank)[0]])
        if wilds and (meld.wild_count < most_wilds[len(meld.cards) + 1] or rank is JOKER):
            for wild in wilds:
                steps.append(_SINGLES[rank][wild])
    for cards in unstarted.values():
        if len(cards) >= FEWEST_NATURALS and cards[0].is_natural:
            if len(cards) >= SMALLEST_MELD:
                steps.append(_lay(None, None, cards[0], cards[1], cards[2]))
            if wilds and most_wilds[SMALLEST_MELD]:
                for wild in wilds:
                    steps.append(_lay(None, None, cards[0], cards[1], wild))
    if wilds and rules.wild_melds:
        enough = len(hand.get(TWO, ())) + len(hand.get(JOKER, ())) >= SMALLEST_MELD
        if enough and open_meld(team, JOKER) is None:
            steps += [_lay(JOKER, None, *cards) for cards in _wild_mixes(hand, SMALLEST_MELD)]
    if rules.book_growth != "closed":
        steps += _onto_books(rules._limits, team, hand, wilds)
        steps += _past_book_size(rules._limits, team, hand)
    return steps


def _wild_mixes(hand: Hand, count: int) -> Iterator[tuple[Card, ...]]:
    """Each way to make `count` from twos and jokers."""
    twos, jokers = hand.get(TWO, ()), hand.get(JOKER, ())
    for with_jokers in range(max(0, count - len(twos)), min(count, len(jokers)) + 1):
        yield (*twos[: count - with_jokers], *jokers[:with_jokers])


def _onto_books(limits: MeldLimits, team: Team, hand: Hand, wilds: Sequence[Card]) -> Iterator[Lay]:
    for place, book in enumerate(team.books):
        rank = book.rank
        cards = [*hand.get(rank, ())[:1]] if rank is not JOKER else []
        has_room = rank is JOKER or book.wild_count < limits.most_wilds(len(book.cards) + 1)
        if has_room and book_takes(limits, rank, wild=True):
            cards += wilds
        if cards:
            needs_name = open_meld(team, rank) is not None or newest_book(team, rank) != place
            for card in cards:
                yield _lay(None, place, card) if needs_name else _lay(rank, None, card)


def _past_book_size(limits: MeldLimits, team: Team, hand: Hand) -> Iterator[Lay]:
    """Where a finished book takes no wilds, the group that finishes it may bring several."""
    held_wilds = len(hand.get(TWO, ())) + len(hand.get(JOKER, ()))
    one_short = {
        meld.rank: (len(meld.cards) - meld.wild_count, meld.wild_count)
        for meld in team.melds
        if len(meld.cards) == limits.book_size - 1
    }
    if limits.book_size == SMALLEST_MELD:  # then every new meld is a book at once
        one_short = {rank: (0, 0) for rank in hand if rank not in (THREE, TWO)}
    for (rank, (naturals, wilds)), count in product(one_short.items(), range(1, held_wilds + 1)):
        fewest = limits.fewest_naturals(wilds + count)
        if fewest is None or book_takes(limits, rank, wild=True):
            continue
        needed = max(0, fewest - naturals)
        cards = hand.get(rank, ())[:needed]
        if len(cards) == needed and naturals + wilds + needed + count > limits.book_size:
            yield from (_lay(rank, None, *cards, *mix) for mix in _wild_mixes(hand, count))


def steps_in_the_foot(
    state: Game | View, team: Team, hand: Sequence[Card], steps: Sequence[Lay]
) -> list[Lay]:
    """The steps that leave enough cards, or that go out.

    A step that may not leave one card is joined to a step that lays that card too.
    """
    legal = []
    joined: dict[tuple[str, ...], Lay] = {}
    for step in steps:
        (group,) = step.groups
        held = len(hand) - len(group.cards)
        if held >= ALWAYS_ENOUGH_TO_KEEP:
            legal.append(step)
            continue
        after = _after(state.rules, team, group)
        if may_keep(state, after, held):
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
    for step in small_steps(state.rules, after, by_rank(left)):
        (last,) = step.groups
        if may_keep(state, _after(state.rules, after, last), 0):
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
