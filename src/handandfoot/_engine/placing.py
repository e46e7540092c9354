"""Putting a position's cards in their places: those named, and then those left to chance.

What a seed gives here is part of a stored format: nothing may change its results.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from attrs import evolve

from handandfoot._base.errors import HandAndFootError
from handandfoot._cards.card import RANK_ORDER, Card, fan_order
from handandfoot._cards.deck import Deck
from handandfoot._cards.grammar import Named, choose_suits, read_cards
from handandfoot._cards.shuffle import shuffle
from handandfoot._cards.spelling import require_notation
from handandfoot._engine.invariants import unnamed_cards
from handandfoot._rules.rulebook.packets import packet_sizes
from handandfoot._rules.rulebook.stock import all_cards
from handandfoot._rules.ruleset import RuleSet
from handandfoot._state.game import Game
from handandfoot._state.written_groups import Written, joined, read_groups
from handandfoot._table.groups import Group
from handandfoot._table.melds import Book, Meld
from handandfoot._table.seats import Player, Team

_UNKNOWN = re.compile(r"(?<![^\s,])([0-9]{1,4})\s*+cards?\s*+$", re.IGNORECASE)
[_RED_THREE] = read_cards("3R")


class Place(NamedTuple):
    """A hand, a packet, the pile or the stock, as written: some cards, and then so many more."""

    named: Sequence[Named] = ()
    unknown: int = 0


class Layout(NamedTuple):
    """Where the cards are said to be. `None` is dealt in full."""

    hands: Sequence[Place]
    knees: Sequence[Place] | None
    feet: Sequence[Place] | None
    melds: Sequence[Sequence[Written]]
    red_threes: Sequence[Sequence[Named]]
    pile: Place
    stock: Place | None


def read_place(text: str) -> Place:
    text = require_notation(text)
    if unknown := _UNKNOWN.search(text):
        return Place(read_cards(text[: unknown.start()]), int(unknown[1]))
    return Place(read_cards(text))


def read_melds(text: str) -> list[Written]:
    pieces = read_groups(text) if text.strip() else []
    if any(len({piece.aim for piece in group} - {None}) > 1 for group in pieces):
        raise HandAndFootError("a comma does not end a meld: put / between melds")
    groups = [*map(joined, pieces)]
    if any(group.book is not None for group in groups):
        raise HandAndFootError("melds cannot name a book: list the books oldest first")
    return groups


def read_red_threes(text: str) -> list[Named]:
    """Here alone a bare three is red."""
    return [
        _RED_THREE._replace(copies=each.copies) if each.is_either_colour else each
        for each in read_cards(text)
    ]


def place_cards(table: Game, layout: Layout) -> Game:
    """An empty `table` with every card of the packs on it, or out of play."""
    rules, seats = table.rules, len(layout.hands)
    _, knee_size, foot_size = packet_sizes(rules)
    feet = layout.feet or [Place(unknown=foot_size)] * seats
    knees = layout.knees or [
        Place(unknown=knee_size if foot.named or foot.unknown else 0) for foot in feet
    ]
    places = [*layout.hands, layout.pile, *feet, *knees, layout.stock or Place()]
    named = [each for place in places for each in place.named]
    for groups, threes in zip(layout.melds, layout.red_threes, strict=True):
        named += [*(each for group in groups for each in group.cards), *threes]

    dealer = _Dealer(table, named)  # the places are now filled in that same order
    *hands, pile = dealer.fill_holdable([*layout.hands, layout.pile])
    dealt_feet = [dealer.fill(foot, "feet") for foot in feet]
    dealt_knees = [dealer.fill(knee, "knees") for knee in knees]
    stock = dealer.rest() if layout.stock is None else dealer.fill(layout.stock, "stock")
    tables = zip(table.teams, layout.melds, layout.red_threes, strict=True)
    return evolve(
        table,
        players=tuple(
            Player(hand=tuple(sorted(hand, key=fan_order)), knee=knee, foot=foot)
            for hand, knee, foot in zip(hands, dealt_knees, dealt_feet, strict=True)
        ),
        teams=tuple(_laid_out(rules, dealer, *each) for each in tables),
        pile=pile,
        stock=Deck(stock),
        out_of_play=tuple(sorted(dealer.rest(), key=fan_order)),
    )


class _Dealer:
    """Hands out the named cards in the order named, and the others in the seed's order."""

    def __init__(self, table: Game, named: Sequence[Named]) -> None:
        rules, seats = table.rules, len(table.players)
        chosen = choose_suits(named, Counter(all_cards(rules, seats)))
        unnamed = unnamed_cards(rules, seats, chosen)
        self._table, self._unnamed = table, len(unnamed)
        self._chosen = iter(chosen)
        self._unknown: Iterator[Card] = iter(shuffle(unnamed, table._seed, "position"))

    def named(self, named: Iterable[Named]) -> tuple[Card, ...]:
        return tuple(islice(self._chosen, sum(each.count_given() for each in named)))

    def fill(self, place: Place, name: str) -> tuple[Card, ...]:
        if len(dealt := tuple(islice(self._unknown, place.unknown))) < place.unknown:
            raise HandAndFootError(
                f"the {self._unnamed} cards not named are too few for the {name}"
            )
        return self.named(place.named) + dealt

    def fill_holdable(self, places: Sequence[Place]) -> list[tuple[Card, ...]]:
        """Fill the places where a three that is set aside could not be."""
        if not any(place.unknown for place in places):
            return [self.named(place.named) for place in places]
        cards, set_aside = self.rest(), self._table.rules._lookups.set_aside
        self._unknown = (card for card in cards if card not in set_aside)
        filled = [self.fill(place, "hands and the pile") for place in places]
        # Without a second shuffle, the threes that were passed over would lie together.
        left = sorted([*self._unknown, *filter(set_aside.__contains__, cards)], key=fan_order)
        self._unknown = iter(shuffle(left, self._table._seed, "position rest"))
        return filled

    def rest(self) -> tuple[Card, ...]:
        return tuple(self._unknown)


def _laid_out(
    rules: RuleSet, dealer: _Dealer, team: Team, groups: Sequence[Written], threes: Sequence[Named]
) -> Team:
    melds, books = [], []
    for written in groups:
        group = Group(dealer.named(written.cards), written.rank)
        if rules._lookups.limits.makes_book(len(group.cards)):
            books.append(Book(rank=group.rank, cards=group.cards))
        else:
            melds.append(Meld(rank=group.rank, cards=group.cards))
    return Team(
        seats=team.seats,
        melds=tuple(sorted(melds, key=lambda meld: RANK_ORDER[meld.rank])),
        books=tuple(books),
        red_threes=dealer.named(threes),
    )
