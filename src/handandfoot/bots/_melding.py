"""Choosing what to lay. These propose melds, the best first, and the engine judges them."""

from collections.abc import Iterator, Sequence

from attrs import evolve

import handandfoot as hf
from handandfoot._rules.rulebook.books import books_to_go_out
from handandfoot._rules.rulebook.keeping import fewest_to_keep
from handandfoot._rules.rulebook.packets import must_earn_packet, refills_empty_hand
from handandfoot._rules.rulebook.pile import PAIR, prices, why_blocked
from handandfoot._rules.rulebook.scoring import book_bonus
from handandfoot.bots._ending import end_is_near
from handandfoot.bots._shedding import might_shed, plans_to_shed
from handandfoot.bots._situation import SET, WILD_MELD, Situation, cards_in, wilds_in
from handandfoot.bots._style import Style

_PILE_WORTH_WAITING_FOR = 3
_WILDS_FOR_A_CHEAP_OPENING = 1
_WILDS_TO_SPARE_ONE = 2


def choose_meld(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> hf.Lay | None:
    """The next meld of this turn, short of going out. `listed` holds the legal small steps."""
    for lay in _proposals(now, style, listed) if listed else ():
        if not now.leads_out(lay) and now.allows(lay):
            return lay
    return None


def _proposals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    if not now.team.has_opened:
        yield from _reaching_the_foot(now, style)
        yield from _openings(now, style, listed)
        return
    yield from _books_before_other_melds(now, style)
    yield from _naturals(now, style, listed)
    if style.earn_packets and must_earn_packet(now.view, now.view.turn):
        yield from _earning_a_packet(now)
    saving_wilds = _saves_for_wild_book(now, style)
    if saving_wilds and (WILD_MELD in now.melds or len(now.wilds) >= SET):
        yield _lay(now.wilds[: now.room(WILD_MELD)], WILD_MELD)
    yield from _reaching_the_foot(now, style)
    if now.wilds and (not saving_wilds or end_is_near(now)):
        yield from _finishing_books(now, style)
        yield from _starting_dirty_melds(now, style)


def _lay(cards: Sequence[hf.Card], rank: hf.Rank) -> hf.Lay:
    return hf.Lay((hf.Group(cards, rank),))


def _openings(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    """Long ranks stay clean if wilds on pairs can make up the points."""
    size = now.lookups.limits.book_size
    groups = [hf.Group(cards[:size]) for cards in now.naturals.values() if len(cards) >= SET]
    yield hf.Lay(groups)
    if _saves_for_wild_book(now, style):
        yield hf.Lay([*groups, hf.Group(now.wilds[:size])])
    wilds_needed = wilds_in(cards_in(listed[0].groups))
    if style.open_cheaply and wilds_needed > _WILDS_FOR_A_CHEAP_OPENING and not end_is_near(now):
        return
    pairs = sorted(_pairs_for_wilds(now), key=lambda pair: -now.rules.card_value(pair[0]))
    for pair, wild in zip(pairs, now.wilds[:wilds_needed], strict=False):
        groups.append(hf.Group([*pair, wild]))
        yield hf.Lay(groups)
    yield from listed


def _pairs_for_wilds(now: Situation) -> list[list[hf.Card]]:
    """The pairs with which a wild could start a meld, and spoil nothing."""
    return [
        cards
        for rank, cards in now.naturals.items()
        if len(cards) == PAIR
        and rank not in now.melds
        and rank not in now.prized
        and now.after([hf.Group([*cards, *now.wilds[:1]])])
    ]


def _naturals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    """For each rank that can be laid without wilds: as many as fit, or else the small step."""
    for step in listed:
        cards = cards_in(step.groups)
        rank = cards[0].rank
        if wilds_in(cards) or rank not in now.naturals:  # the last threes are for going out
            continue
        held, room = now.naturals[rank], now.room(rank)
        if rank in now.melds and PAIR <= len(held) < room and _waits_for_pile(now, style, held):
            if held[PAIR:]:
                yield _lay(held[PAIR:], rank)
        else:
            yield _lay(held[:room], rank)
            yield step


def _books_before_other_melds(now: Situation, style: Style) -> Iterator[hf.Lay]:
    """Where some cards must stay in the hand, other melds could use up what a book needs."""
    spare = len(now.view.hand) - fewest_to_keep(now.view)
    playable = sum(len(c) for rank, c in now.naturals.items() if rank in now.melds or len(c) >= SET)
    if playable + len(now.wilds) <= spare:
        return
    spends_wilds = not _saves_for_wild_book(now, style) or end_is_near(now)
    finishing = []
    for rank in dict.fromkeys([*now.melds, *now.naturals]):
        cards, meld = now.naturals.get(rank, [])[: now.room(rank)], now.melds.get(rank)
        if meld and (rank is WILD_MELD or (spends_wilds and _may_take_wilds(now, style, meld))):
            cards += now.wilds[: now.room(rank) - len(cards)]
        if len(cards) == now.room(rank):
            finishing.append(_lay(cards, rank))
    yield from sorted(
        finishing, key=lambda lay: (-now.cards_left(lay), wilds_in(cards_in(lay.groups)))
    )


def _waits_for_pile(now: Situation, style: Style, held: Sequence[hf.Card]) -> bool:
    has_another_discard = now.threes or any(rank not in now.melds for rank in now.naturals)
    return (
        style.keep_pairs
        and len(now.view.pile) >= _PILE_WORTH_WAITING_FOR
        and bool(has_another_discard)
        and not end_is_near(now)
        and _takes_only_with_cards(now, held[0])
    )


def _takes_only_with_cards(now: Situation, top: hf.Card) -> bool:
    """Whether, with this card thrown on the pile, holding its like would make the difference."""
    then = evolve(now.view, pile=(top, *now.view.pile))
    return not (why_blocked(then, now.team) or prices(then, now.team, ()))


def _saves_for_wild_book(now: Situation, style: Style) -> bool:
    rules = now.rules
    if not (now.lookups.wilds_meld_alone and now.wilds):
        return False
    if now.books_short[hf.BookKind.WILD] or WILD_MELD in now.awaited:
        return True
    # The same wilds would finish two or three dirty books.
    pays = book_bonus(rules, hf.BookKind.WILD, None) > 2 * book_bonus(
        rules, hf.BookKind.DIRTY, None
    )
    return style.chase_wild_books and pays


def _kept_clean(now: Situation) -> list[hf.Rank]:
    """The prized ranks, and the longest other clean melds: as many as going out still needs."""
    named = books_to_go_out(now.rules, now.view.round_number).ranks
    clean = [meld for meld in now.team.melds if not (meld.wild_count or meld.rank in named)]
    clean.sort(key=lambda meld: -len(meld.cards) - len(now.naturals.get(meld.rank, ())))
    longest = [meld.rank for meld in clean[: now.books_short[hf.BookKind.CLEAN]]]
    spoiled = [meld.rank for meld in now.team.melds if meld.wild_count]
    return [*longest, *now.prized.difference(spoiled)]


def _earning_a_packet(now: Situation) -> Iterator[hf.Lay]:
    """Any book will do: the one that takes the fewest wilds, unless it is prized."""
    for meld in sorted(now.team.melds, key=lambda meld: now.room(meld.rank)):
        if now.room(meld.rank) <= len(now.wilds) and meld.rank not in now.prized:
            yield _lay(now.wilds[: now.room(meld.rank)], meld.rank)


def _reaching_the_foot(now: Situation, style: Style) -> Iterator[hf.Lay]:
    """Or the knee, where that comes to an empty hand too."""
    if not (style.reach_the_foot and refills_empty_hand(now.view, now.view.turn)):
        return
    if not might_shed(now):
        return
    for plan in plans_to_shed(now, _kept_clean(now)):
        if not plan.groups:  # the best plan is only to discard
            return
        yield hf.Lay(plan.groups)


def _finishing_books(now: Situation, style: Style) -> Iterator[hf.Lay]:
    """Dirty melds before clean ones, and the fewest wilds first."""
    melds = [meld for meld in now.team.melds if now.room(meld.rank) <= len(now.wilds)]
    melds.sort(key=lambda meld: (not meld.wild_count, now.room(meld.rank)))
    for meld in melds:
        if _may_take_wilds(now, style, meld):
            yield _lay(now.wilds[: now.room(meld.rank)], meld.rank)


def _may_take_wilds(now: Situation, style: Style, meld: hf.Meld) -> bool:
    if meld.wild_count:
        return True
    if style.protect_clean_melds and not end_is_near(now):
        return False
    return meld.rank not in _kept_clean(now)


def _starting_dirty_melds(now: Situation, style: Style) -> Iterator[hf.Lay]:
    if style.start_dirty_melds and now.in_foot and len(now.wilds) >= _WILDS_TO_SPARE_ONE:
        for pair in _pairs_for_wilds(now):
            yield _lay([*pair, now.wilds[0]], pair[0].rank)
