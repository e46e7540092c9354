"""The observation's blocks, with bounds that come from counting the cards of the table."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import handandfoot as hf
from handandfoot._rules.rulebook.books import books_to_go_out
from handandfoot._rules.rulebook.opening import highest_minimum
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.rulebook.rules import points_of
from handandfoot._rules.rulebook.scoring import (
    book_bonus,
    going_out_bonus,
    red_threes_count_against,
)
from handandfoot._rules.rulebook.stock import all_cards, reshuffles_allowed
from handandfoot._rules.rulebook.threes import red_three_points
from handandfoot.rl._kinds import KIND_OF, KINDS, MELD_RANKS, NATURALS, WILDS, count_kinds
from handandfoot.rl._observations import PHASES


class Bounds(NamedTuple):
    low: int
    high: int


def bounded_blocks(view: hf.View, rounds: int) -> dict[str, list[Bounds]]:
    """In order, for an episode of at most so many `rounds` at the table of `view`."""
    rules, seats, teams = view.rules, len(view.hand_sizes), len(view.teams)
    cards, size = all_cards(rules, seats), rules.book_size
    supply = Counter(map(KIND_OF.__getitem__, cards))
    naturals = [supply[kind] for kind in NATURALS]
    wilds = sum(supply[wild] for wild in WILDS)
    by_rank = [*naturals, 0]  # the wild meld has none
    by_kind = _up_to(count_kinds(cards))
    _, knee, foot = packet_sizes(rules)
    needs = [books_to_go_out(rules, number) for number in _distinct_rounds(rules)]
    books = _most_books(rules, cards)
    score = _table_score(rules, cards)
    return {
        "hand": by_kind,
        "draft": _up_to([*naturals, *(supply[wild] for wild in WILDS for _ in by_rank)]),
        "taking": _flags(1),
        "pile_top": _flags(len(KINDS)),
        "pile_take": by_kind,
        "pile": by_kind,
        "table": by_kind,
        "melds": _up_to(min(n, size - 1) for own in by_rank for n in (own, wilds)) * teams,
        "books": _up_to(n // size for own in by_rank for n in (own, own + wilds)) * teams,
        "red_threes": _up_to([supply["3R"]]) * teams,
        "hand_sizes": _up_to([len(cards)]) * seats,
        "knee_sizes": _up_to([knee]) * seats,
        "foot_sizes": _up_to([foot]) * seats,
        "unplayed_feet": _flags(seats),
        "stock_size": _up_to([len(cards)]),
        "turn": _flags(seats),
        "phase": _flags(len(PHASES)),
        "asker": _flags(seats),
        "answer": _flags(2),
        "may_go_out": _flags(teams),
        "books_counted": _up_to([books, books, wilds // size]) * teams,
        "books_to_go_out": _up_to(map(max, zip(*(each.kinds for each in needs), strict=True))),
        "rank_books_to_go_out": _up_to(needs[0].ranks.get(r, 0) for r in MELD_RANKS[:-1]),
        "round_number": _up_to([rounds]),
        "reshuffles_left": _up_to([reshuffles_allowed(rules)]),
        "needed": _up_to([highest_minimum(rules)]),
        "opening_minimums": _up_to([highest_minimum(rules)]) * teams,
        "scores": [score] * teams,
        "totals": [_total(rules, cards, score, rounds)] * teams,
        "book_slots": _up_to([len(by_rank), max(naturals), wilds]) * count_book_slots(view),
    }


def count_book_slots(view: hf.View) -> int:
    """How many books a card might have to choose from."""
    rules = view.rules
    cards = all_cards(rules, len(view.hand_sizes))
    return _most_books(rules, cards) if rules._lookups.books_grow else 0


def _most_books(rules: hf.RuleSet, cards: hf.Deck) -> int:
    """No team can have more books than this."""
    lookups = rules._lookups
    books = sum(card.is_wild or card in lookups.naturals for card in cards) // rules.book_size
    return min(books, len(lookups.meld_ranks)) if lookups.limits.one_per_rank else books


def _distinct_rounds(rules: hf.RuleSet) -> range:
    return range(1, len(rules._lookups.rounds_played) + 1)


def _between(low: int, high: int) -> Bounds:
    return Bounds(low, max(high, low + 1))  # a normaliser divides by the difference


def _up_to(highs: Iterable[int]) -> list[Bounds]:
    return [_between(0, high) for high in highs]


def _flags(count: int) -> list[Bounds]:
    return _up_to([1]) * count


def _table_score(rules: hf.RuleSet, cards: hf.Deck) -> Bounds:
    """At best a team melds every card, makes the best books and has every red three."""
    lookups, size = rules._lookups, rules.book_size
    naturals = [card for card in cards if card in lookups.naturals]
    wilds = [card for card in cards if card.is_wild]
    bonuses = [book_bonus(rules, hf.BookKind.DIRTY, None)] * len(wilds)
    if lookups.wilds_meld_alone:
        bonuses += [book_bonus(rules, hf.BookKind.WILD, None)] * (len(wilds) // size)
    for rank, count in Counter(card.rank for card in naturals).items():
        bonuses += [book_bonus(rules, hf.BookKind.CLEAN, rank)] * (count // size)
    best_books = sum(sorted(bonuses, reverse=True)[: _most_books(rules, cards)])
    aside = sum(card in lookups.set_aside for card in cards)
    threes = max(red_three_points(rules, count) for count in range(aside + 1))
    worst = -threes if red_threes_count_against(rules, (), has_opened=False) else 0
    melded = [
        card
        for card in cards
        if card.is_wild or (card.rank in lookups.meld_ranks and not card.is_red_three)
    ]
    return _between(worst, threes + best_books + points_of(rules, melded))


def _total(rules: hf.RuleSet, cards: hf.Deck, score: Bounds, rounds: int) -> Bounds:
    best = score.high + max(going_out_bonus(rules, number) for number in _distinct_rounds(rules))
    low, high = rounds * (score.low - points_of(rules, cards)), rounds * best
    if rules.target_score is None:
        return _between(low, high)
    # Nothing stops a total from falling, and room for a hundred bad rounds would flatten the
    # totals that matter. So this one bound may be passed, and the observation then stops at it.
    reach = rules.target_score + best
    return _between(max(low, -reach), min(high, reach))
