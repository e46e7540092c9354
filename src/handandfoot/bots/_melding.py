"""Choosing what to lay. These propose melds, the best first, and the engine judges them."""

from collections.abc import Iterator, Sequence

import handandfoot as hf
from handandfoot._rulebook.pile import PAIR
from handandfoot._rulebook.scoring import book_bonus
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
        goes_out = now.in_foot and now.cards_left(lay) <= 1
        if not goes_out and now.allows(lay):
            return lay
    return None


def _proposals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    if not now.team.has_opened:
        yield from _reaching_the_foot(now, style)
        yield from _openings(now, style, listed)
        return
    yield from _naturals(now, style, listed)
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
    pairs = [cards for cards in now.naturals.values() if len(cards) == PAIR]
    pairs.sort(key=lambda pair: -now.rules.card_value(pair[0]))
    for pair, wild in zip(pairs, now.wilds[:wilds_needed], strict=False):
        groups.append(hf.Group([*pair, wild]))
        yield hf.Lay(groups)
    yield from listed


def _naturals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    """For each rank that can be laid without wilds: as many as fit, or else the small step."""
    for step in listed:
        cards = cards_in(step.groups)
        if wilds_in(cards):
            continue
        rank = cards[0].rank
        held, room = now.naturals[rank], now.room(rank)
        if rank in now.melds and PAIR <= len(held) < room and _waits_for_the_pile(now, style):
            if held[PAIR:]:
                yield _lay(held[PAIR:], rank)
        else:
            yield _lay(held[:room], rank)
            yield step


def _waits_for_the_pile(now: Situation, style: Style) -> bool:
    has_another_discard = now.threes or any(rank not in now.melds for rank in now.naturals)
    return (
        style.keep_pairs
        and len(now.view.pile) >= _PILE_WORTH_WAITING_FOR
        and bool(has_another_discard)
        and not end_is_near(now)
    )


def _saves_for_wild_book(now: Situation, style: Style) -> bool:
    rules = now.rules
    if not (now.lookups.wilds_meld_alone and now.wilds):
        return False
    if now.books_short.wild > 0:
        return True
    # The same wilds would finish two or three dirty books.
    pays = book_bonus(rules, hf.BookKind.WILD, None) > 2 * book_bonus(
        rules, hf.BookKind.DIRTY, None
    )
    return style.chase_wild_books and pays


def _kept_clean(now: Situation) -> list[hf.Rank]:
    """The longest clean melds: as many as going out still needs."""
    clean = [meld for meld in now.team.melds if not meld.wild_count]
    clean.sort(key=lambda meld: -len(meld.cards) - len(now.naturals.get(meld.rank, ())))
    return [meld.rank for meld in clean[: max(0, now.books_short.clean)]]


def _reaching_the_foot(now: Situation, style: Style) -> Iterator[hf.Lay]:
    if now.in_foot or not style.reach_the_foot or not might_shed(now):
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
        if meld.wild_count or _may_dirty(now, style, meld):
            yield _lay(now.wilds[: now.room(meld.rank)], meld.rank)


def _may_dirty(now: Situation, style: Style, meld: hf.Meld) -> bool:
    if style.protect_clean_melds and not end_is_near(now):
        return False
    return meld.rank not in _kept_clean(now)


def _starting_dirty_melds(now: Situation, style: Style) -> Iterator[hf.Lay]:
    if style.start_dirty_melds and now.in_foot and len(now.wilds) >= _WILDS_TO_SPARE_ONE:
        for rank, cards in now.naturals.items():
            if len(cards) == PAIR and rank not in now.melds:
                yield _lay([*cards, now.wilds[0]], rank)
