"""The melds that score most when the round ends with this turn.

The engine's small steps reach every way to lay one rank, and a knapsack over the ranks shares
out the wilds. That is exact for any ordinary hand. A huge one gets the best found within a limit.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import add, sub
from typing import NamedTuple

import handandfoot as hf
from handandfoot._cards.card import RANK_ORDER
from handandfoot._rules.rulebook.going_out import goes_out
from handandfoot._rules.rulebook.keeping import ALWAYS_ENOUGH_TO_KEEP
from handandfoot._rules.rulebook.melding import lay_group, target_rank
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import going_out_bonus, score_team
from handandfoot._search.hands import JOKERS, TWOS, by_rank
from handandfoot._search.steps import small_steps
from handandfoot._table.builders import build_team
from handandfoot.bots._shedding import Books, books_toward_going_out
from handandfoot.bots._situation import Situation

_MOST_WAYS = 150
_MOST_PLANS = 120


class _Plan(NamedTuple):
    """Groups to lay, and what comes of them. All but the last two tell plans apart."""

    twos: int = 0
    jokers: int = 0
    kept: int = 0
    dearest_kept: int = 0
    books: Books = Books()
    gain: int = 0
    groups: tuple[hf.Group, ...] = ()


def best_last_meld(now: Situation, *, going_out: bool = False) -> hf.Lay | None:
    """The meld to make before the round's last discard, or `None` if none gains anything.

    With `going_out`, only one that goes out, or leaves the discard that does.
    """
    hand = by_rank(now.view.hand)
    twos, jokers = hand[TWOS], hand[JOKERS]
    dearest = _dearest(now, now.threes)
    plans = [_Plan(kept=len(now.threes), dearest_kept=dearest)]
    for rank in now.lookups.meld_ranks:
        ways = [way for way in _ways(now, rank, twos, jokers) if way.kept <= 1 or not going_out]
        if ways != [_Plan()]:
            plans = _best_sums(plans, ways, len(twos), len(jokers), 1 if going_out else None)

    def worth(plan: _Plan) -> int:
        wilds = [*twos[plan.twos :], *jokers[plan.jokers :]]
        discard = max(plan.dearest_kept, _dearest(now, wilds))
        bonus = 0
        if plan.kept + len(wilds) <= 1 and now.in_foot:
            team = now.after(plan.groups)
            if team and goes_out(now.view, team, by_discard=bool(plan.kept or wilds)):
                bonus = going_out_bonus(now.rules, now.view.round_number)
        return plan.gain + discard + bonus

    for plan in sorted(plans, key=lambda plan: (-worth(plan), len(plan.groups))):
        lay = hf.Lay(_as_held(now, plan.groups))
        if going_out and not now.leads_out(lay):
            continue
        if not plan.groups:
            return None
        if now.allows(lay):
            return lay
    return None


def _dearest(now: Situation, cards: Sequence[hf.Card]) -> int:
    """The most points that discarding one of these cards would save."""
    return max([now.lookups.values[card] for card in cards if card in now.discards], default=0)


def _best_sums(
    plans: Sequence[_Plan], ways: Sequence[_Plan], twos: int, jokers: int, most_kept: int | None
) -> list[_Plan]:
    best: dict[tuple[int, int, int, int, Books], _Plan] = {}
    for plan in plans:
        for way in ways:
            kept = min(plan.kept + way.kept, ALWAYS_ENOUGH_TO_KEEP)
            if plan.twos + way.twos > twos or plan.jokers + way.jokers > jokers:
                continue
            if most_kept is not None and kept > most_kept:
                continue
            # Books tell plans apart only while they may yet go out.
            books = Books(*map(add, plan.books, way.books)) if kept <= 1 else Books()
            dearest = max(plan.dearest_kept, way.dearest_kept)
            key = (plan.twos + way.twos, plan.jokers + way.jokers, kept, dearest, books)
            if key not in best or plan.gain + way.gain > best[key].gain:
                best[key] = _Plan(*key, plan.gain + way.gain, plan.groups + way.groups)
    if len(best) <= _MOST_PLANS:
        return list(best.values())
    return sorted(best.values(), key=lambda plan: (plan.twos + plan.jokers, -plan.gain))[
        :_MOST_PLANS
    ]


def _ways(
    now: Situation, rank: hf.Rank, twos: Sequence[hf.Card], jokers: Sequence[hf.Card]
) -> Iterator[_Plan]:
    """What can be laid on one rank. Suits do not matter here, so one card stands for each kind."""
    rules, number, naturals = now.rules, now.view.round_number, now.naturals.get(rank, [])
    melds = (now.melds[rank],) if rank in now.melds else ()

    def points(team: hf.Team) -> int:
        return score_team(rules, number, team, (), went_out=False, extra=0).total

    start = build_team((), melds, now.team.books, ())
    waiting = [(start, _Plan(kept=len(naturals), dearest_kept=_dearest(now, naturals[:1])))]
    met = set[object]()
    while waiting:
        team, way = waiting.pop()
        yield way
        if len(met) >= _MOST_WAYS:
            continue
        hand = by_rank(())
        hand[RANK_ORDER[rank]] = naturals[: way.kept]
        hand[TWOS], hand[JOKERS] = twos[way.twos :], jokers[way.jokers :]
        for step in reversed(small_steps(rules, team, hand)):  # so that naturals are tried first
            (group,) = step.groups
            if target_rank(team, group) is not rank:
                continue
            after = lay_group(rules, team, group)
            assert isinstance(after, hf.Team)  # the engine listed it
            ranks = [card.rank for card in group.cards]
            two, joker = ranks.count(hf.Rank.TWO), ranks.count(hf.Rank.JOKER)
            kept, worth = way.kept + two + joker - len(ranks), points_of(rules, group.cards)
            books, scored = way.books, worth
            if after.books is not team.books:
                made = map(sub, *(books_toward_going_out(now, each) for each in (after, team)))
                books, scored = Books(*map(add, books, made)), points(after) - points(team)
            dearest, gain = way.dearest_kept if kept else 0, way.gain + worth + scored
            outcome = (way.twos + two, way.jokers + joker, kept, dearest, books, gain)
            key = (*outcome, *[(len(meld.cards), meld.wild_count) for meld in after.melds])
            if key not in met:
                met.add(key)
                waiting.append((after, _Plan(*outcome, (*way.groups, group))))


def _as_held(now: Situation, groups: Sequence[hf.Group]) -> list[hf.Group]:
    """The groups with the hand's own cards, and steps joined where that comes to the same."""
    cards = {rank: iter(list(same)) for rank, same in groupby(_meldable(now), lambda c: c.rank)}
    joined: list[hf.Group] = []
    for step in groups:
        group = hf.Group([next(cards[card.rank]) for card in step.cards], step.rank, step.book)
        if joined and (joined[-1].rank, joined[-1].book) == (group.rank, group.book):
            both = hf.Group(joined[-1].cards + group.cards, group.rank, group.book)
            if now.after([*joined[:-1], both]) == now.after([*joined, group]):
                joined[-1] = both
                continue
        joined.append(group)
    return joined


def _meldable(now: Situation) -> list[hf.Card]:
    return [card for card in now.view.hand if card not in now.threes]
