"""Choosing what to lay. These propose melds, the best first, and the engine judges them."""

from collections.abc import Iterator, Sequence

import handandfoot as hf
from handandfoot.bots._ending import end_is_near
from handandfoot.bots._shedding import plans_to_shed
from handandfoot.bots._situation import WILD_MELD, Choice, Motive, Situation, cards_in
from handandfoot.bots._style import Style


def choose_meld(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Choice | None:
    """The next meld of this turn, short of going out, if any is worth making."""
    for choice in _proposals(now, style, listed):
        assert isinstance(choice.action, hf.Lay)
        goes_out = now.in_foot and len(cards_in(choice.action.groups)) >= len(now.view.hand) - 1
        if not goes_out and now.allows(choice.action):
            return choice
    return None


def _proposals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[Choice]:
    if not now.team.has_opened:
        yield from _reaching_the_foot(now, style)
        yield from map(Choice, _openings(now, style, listed))
        return
    yield from map(Choice, _naturals(now, style, listed))
    if now.wilds and _wants_wild_book(now, style):
        yield Choice(_lay(now.wilds[: now.room(WILD_MELD)], WILD_MELD))
    yield from _reaching_the_foot(now, style)
    if now.wilds:
        if not _wants_wild_book(now, style) or end_is_near(now):
          for lay in _finishing_books(now, style):
            yield Choice(lay, Motive.FINISH_BOOK)
        if style.dump and end_is_near(now):
            for lay in listed:
                if all(c.is_wild for c in cards_in(lay.groups)) and lay.groups[0].rank in now.melds and now.melds[lay.groups[0].rank].wild_count:
                    yield Choice(lay)
        if (len(now.wilds) >= style.foot_pair > 0 if now.in_foot else len(now.view.hand) <= style.pair_wild) and not _wants_wild_book(now, style):
            for rank, cards in now.naturals.items():
                if len(cards) == 2 and rank not in now.melds:
                    yield Choice(_lay([*cards, now.wilds[0]], rank))


def _lay(cards: Sequence[hf.Card], rank: hf.Rank) -> hf.Lay:
    return hf.Lay((hf.Group(cards, rank),))


def _openings(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    """Long ranks stay clean if wilds on pairs can make up the points."""
    if not listed:
        return
    size = now.rules.book_size
    groups = [hf.Group(cards[:size]) for cards in now.naturals.values() if len(cards) > 2]
    yield hf.Lay(groups)
    if now.wilds and _wants_wild_book(now, style):
        yield hf.Lay([*groups, hf.Group(now.wilds[:size])])
    if sum(c.is_wild for c in cards_in(listed[0].groups)) > style.open_wilds:
        return
    pairs = [cards for cards in now.naturals.values() if len(cards) == 2]
    pairs.sort(key=lambda pair: -now.rules.card_value(pair[0]))
    fewest_wilds = sum(card.is_wild for card in cards_in(listed[0].groups))
    for pair, wild in zip(pairs, now.wilds[:fewest_wilds], strict=False):
        groups.append(hf.Group([*pair, wild]))
        yield hf.Lay(groups)
    yield from listed


def _naturals(now: Situation, style: Style, listed: Sequence[hf.Lay]) -> Iterator[hf.Lay]:
    for step in listed:
        cards = step.groups[0].cards
        if not cards[-1].is_natural or len(step.groups) > 1:
            continue
        rank = cards[0].rank
        held = now.naturals[rank]
        keep = style.keep_pairs if now.in_foot else style.keep_pairs_hand
        if keep and len(held) < now.room(rank) and len(now.view.pile) >= keep and not end_is_near(now):
            if len(held) == 2:
                continue
            if len(held) > 2 and rank in now.melds:
                yield _lay(held[2:], rank)
                continue
        yield _lay(held[: now.room(rank)], rank)
        yield step


def _wants_wild_book(now: Situation, style: Style) -> bool:
    if not now.rules.wild_melds:
        return False
    if now.books_short.wild > 0:
        return True
    if not style.chase_wild_book:
        return False
    if WILD_MELD in now.melds:
        return True
    if style.wild_use and now.in_foot:
        return len(now.wilds) >= 4
    return now.books_short.wild == 0 or len(now.wilds) >= style.wild_start


def _kept_clean(now: Situation, spare: int = 0) -> list[hf.Rank]:
    """The longest clean melds: as many as going out still needs."""
    clean = [meld for meld in now.team.melds if not meld.wild_count]
    clean.sort(key=lambda meld: -len(meld.cards) - len(now.naturals.get(meld.rank, ())))
    return [meld.rank for meld in clean[: max(0, now.books_short.clean) + spare]]


def _reaching_the_foot(now: Situation, style: Style) -> Iterator[Choice]:
    if now.in_foot or len(now.threes) > 1 or style.no_foot:
        return
    if not style.wild_foot and _wants_wild_book(now, style):
        return
    for plan in plans_to_shed(now, () if style.foot_any or not now.wilds else _kept_clean(now, style.more_clean)):
        if not plan.groups:
            return
        yield Choice(hf.Lay(plan.groups), Motive.REACH_FOOT)


def _finishing_books(now: Situation, style: Style) -> Iterator[hf.Lay]:
    within_reach = [meld for meld in now.team.melds if now.room(meld.rank) <= len(now.wilds)]
    if not within_reach:
        return
    hurry = end_is_near(now)
    if style.hold_wilds and not hurry and not now.in_foot:
        within_reach = [m for m in within_reach if m.wild_count]
    kept_clean = _kept_clean(now)
    within_reach.sort(key=lambda meld: (not meld.wild_count, now.room(meld.rank)))
    for meld in within_reach:
        if not meld.wild_count and not (hurry and style.dump):
            if meld.rank in kept_clean:
                continue
            need = style.need_dirty and (now.in_foot or style.need_dirty > 1) and now.books_short.dirty > sum(bool(m.wild_count) and m.rank is not WILD_MELD for m in now.team.melds)
            if style.protect_clean and now.room(meld.rank) <= min(style.protect_clean, style.foot_protect if now.in_foot else 7) and not hurry and not need:
                continue
        yield _lay(now.wilds[: now.room(meld.rank)], meld.rank)
