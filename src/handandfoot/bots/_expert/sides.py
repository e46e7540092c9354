"""What a round's rules make things worth, and each team's table, as counts for the net."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple, TypeVar

import handandfoot as hf
from handandfoot._cards.card import FACES, RANK_ORDER
from handandfoot._rules.rulebook.books import books_of, books_to_go_out
from handandfoot._rules.rulebook.going_out import may_finish_with
from handandfoot._rules.rulebook.rules import round_rules
from handandfoot._rules.rulebook.scoring import book_bonus, score_team
from handandfoot._rules.rulebook.stock import all_cards
from handandfoot.bots._expert import layout as at
from handandfoot.bots._expert.features import POINTS

_MOST_KEPT = 128
_JACKPOTS = (2000, 2750, 4000)
_Key = TypeVar("_Key")
_Kept = TypeVar("_Kept")


class Side(NamedTuple):
    """A team's table."""

    team: hf.Team
    points: int
    counts: "array[int]"
    cards: list[int]
    """By slot."""


class Stakes:
    """What stays the same through a round at one table."""

    def __init__(self, rules: hf.RuleSet, round_number: int, seats: int, teams: int) -> None:
        self.rules, self.round_number, self.seats, self.teams = rules, round_number, seats, teams
        self.figures = round_rules(rules, round_number)
        self.slots = {card: _slot(rules, card) for card in FACES}
        by_slot = {slot: rules.card_value(card) for card, slot in self.slots.items()}
        self.values = [by_slot.get(slot, 0) for slot in range(at.SLOTS)]
        self.supply = self.counted(all_cards(rules, seats))
        jackpots, whole_pile = self._jackpots(), self.figures.pile_take is None
        self.counts = array("i", [*self.values, *jackpots, whole_pile, seats, teams])
        self.counts.extend(self._figures())
        self._sides: dict[int, Side] = {}
        self._rests: dict[tuple[int, int, bool], Side] = {}
        self._with_books = lru_cache(_MOST_KEPT)(self._books)

    def counted(self, cards: Iterable[hf.Card]) -> list[int]:
        counts, slots = [0] * at.SLOTS, self.slots
        for card in cards:
            counts[slots[card]] += 1
        return counts

    def _jackpots(self) -> list[int]:
        jackpots = [0] * at.SLOTS
        for rank in self._prizes:
            kind = hf.BookKind.WILD if rank is hf.Rank.JOKER else hf.BookKind.CLEAN
            jackpots[RANK_ORDER[rank]] = bisect_right(_JACKPOTS, book_bonus(self.rules, kind, rank))
        return jackpots

    def _figures(self) -> list[int]:
        rules, figures, limits = self.rules, self.figures, self.rules._lookups.limits
        book = hf.Book(rank=hf.Rank.ACE, cards=[hf.Card.parse("AS")] * limits.book_size)
        team = hf.Team(seats=(0,), books=(book,))
        return [
            score_team(rules, 1, team, (), went_out=False, extra=0).cards_in_books > 0,
            limits.book_size,
            figures.draw_count,
            0 if figures.pile_take is None else 1 + figures.pile_take // 2,
            min(figures.opening_minimum // 30, 7),
            figures.going_out_bonus // 150,
            may_finish_with(rules, 0) + 2 * may_finish_with(rules, 1),
            limits.most_wilds(limits.book_size),
            limits.books_grow + len(limits.books_taking_wilds),
            rules.foot_size // 2,
            bisect_right(POINTS, self.values[at.BLACK_THREES]),
            bisect_right(POINTS, self.values[at.RED_THREES]),
            bool(rules._lookups.set_aside),
            rules._lookups.wilds_meld_alone,
            *(book_bonus(rules, kind, None) // 200 for kind in hf.BookKind),
        ]

    def side(self, team: hf.Team) -> Side:
        return self._sides.get(id(team)) or _keep(self._sides, id(team), self._side(team))

    def _side(self, team: hf.Team) -> Side:
        key = (id(team.books), len(team.red_threes), team.has_opened)
        rest = self._rests.get(key) or _keep(self._rests, key, self._without_melds(team))
        points, counts, cards = rest.points, rest.counts[:], rest.cards[:]
        slots, values = self.slots, self.values
        for meld in team.melds:
            place = RANK_ORDER[meld.rank]
            counts[at.MELD_SIZES + place] = len(meld.cards)
            counts[at.MELD_WILDS + place] = meld.wild_count
            for card in meld.cards:
                slot = slots[card]
                cards[slot] += 1
                points += values[slot]
        return Side(team, points, counts, cards)

    def _without_melds(self, team: hf.Team) -> Side:
        """The part of a table that seldom changes."""
        score = score_team(self.rules, self.round_number, team, (), went_out=False, extra=0)
        counts = self._with_books(tuple(books_of(team)))[:]
        counts[at.OPENED] = team.has_opened
        cards = self.counted(chain(team.red_threes, *[book.cards for book in team.books]))
        return Side(team, score.total - score.cards_in_melds, counts, cards)

    def _books(self, books: tuple[tuple[hf.BookKind, hf.Rank | None], ...]) -> "array[int]":
        """A team's counts, as far as its books decide them."""
        lookups, counts = self.rules._lookups, array("i", [0] * at.TEAM_LENGTH)
        missing = books_to_go_out(self.rules, self.round_number).missing(books)
        clean, dirty = missing.count(hf.BookKind.CLEAN), missing.count(hf.BookKind.DIRTY)
        needs = [clean, dirty, len(missing) - clean - dirty, len(missing), len(books)]
        counts[at.CLEAN_SHORT : at.OPENED] = array("i", needs)
        counts[at.PRIZES : at.BOOKED] = array("i", [at.NEVER_MELDS] * at.SLOTS)
        booked = {rank for _, rank in books}
        closed = at.SPENT if lookups.limits.one_per_rank else at.CLOSED
        for rank in self._prizes:
            slot = RANK_ORDER[rank]
            counts[at.PRIZES + slot] = self._prizes[rank]
            if rank in missing or (slot == at.JOKERS and hf.BookKind.WILD in missing):
                counts[at.PRIZES + slot] = at.WILD_NEEDED if slot == at.JOKERS else at.NEEDED
            if rank in booked:
                counts[at.BOOKED + slot] = at.GROWS if lookups.books_grow else closed
        return counts

    @cached_property
    def _prizes(self) -> dict[hf.Rank, int]:
        usual = book_bonus(self.rules, hf.BookKind.CLEAN, None)
        return {
            rank: at.PAYS_MORE
            if book_bonus(self.rules, hf.BookKind.CLEAN, rank) > usual
            else at.USUAL
            for rank in self.rules._lookups.natural_ranks
        } | ({hf.Rank.JOKER: at.WILD} if self.rules._lookups.wilds_meld_alone else {})


def _slot(rules: hf.RuleSet, card: hf.Card) -> int:
    if card.is_wild or card in rules._lookups.naturals:
        return RANK_ORDER[card.rank]
    return at.RED_THREES if card.is_red_three else at.BLACK_THREES


def _keep(kept: dict[_Key, _Kept], key: _Key, value: _Kept) -> _Kept:
    """Hashing rules or a team costs more than a move does, so keys here hold their `id`.

    That is safe because each value holds on to the object whose `id` is in its key.
    """
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[key] = value
    return value


_latest: dict[tuple[int, ...], Stakes] = {}


def stakes_of(view: hf.View) -> Stakes:
    table = (view.round_number, len(view.hand_sizes), len(view.teams))
    key = (id(view.rules), *table)
    return _latest.get(key) or _keep(_latest, key, Stakes(view.rules, *table))
