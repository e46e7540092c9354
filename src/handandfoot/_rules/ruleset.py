"""The rule set. The manual's option table is made from the field docstrings here."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar, Unpack

import attrs
from attrs import field, frozen

from handandfoot._base.arguments import require_int, require_type
from handandfoot._base.phrases import quote, suggestion
from handandfoot._cards.card import FACES, Card
from handandfoot._cards.deck import MOST_JOKERS_PER_PACK, MOST_PACKS
from handandfoot._rules.changes import RuleChanges
from handandfoot._rules.fields import (
    MOST_ROUNDS,
    BookGrowth,
    FinalDiscard,
    RedThrees,
    TakeNeeds,
    WildLimit,
    choice,
    each,
    flag,
    number,
    to_by_round,
    to_figures,
    to_optional_by_round,
)
from handandfoot._rules.meld_limits import SMALLEST_MELD, MeldLimits
from handandfoot._rules.playable import MOST_PLAYERS, require_playable
from handandfoot._rules.points import MOST_POINTS, to_card_values, to_rank_bonuses, value_key

_T = TypeVar("_T")

_MOST_TOTAL = 100_000_000
_NO_POINTS: Mapping[str, int] = {}
_points = number(0, MOST_POINTS)
_books = each(number(0, 100))


@frozen(kw_only=True)
class RoundRules:
    """One round's plain figures, from :meth:`RuleSet.for_round`."""

    opening_minimum: int
    """The points that a team's first melds must reach."""
    draw_count: int
    """Cards in a draw."""
    pile_take: int | None
    """Cards in a pile take, the top card included. ``None`` is the whole pile."""
    going_out_bonus: int
    """Points for going out."""
    clean_books_to_go_out: int
    """Clean books that a team needs to go out."""
    dirty_books_to_go_out: int
    """Dirty books that a team needs to go out."""
    wild_books_to_go_out: int
    """Wild books that a team needs to go out."""


class _Lookups:
    """Tables worked out once for the engine. They are not fields: every field is a rule."""

    __slots__ = ("_limits", "_most_wilds", "_rounds", "_values")
    _limits: MeldLimits
    _most_wilds: tuple[int, ...]  # by size, up to a book
    _rounds: tuple[RoundRules, ...]
    _values: Mapping[Card, int]


@frozen(kw_only=True, repr=False)
class RuleSet(_Lookups):
    """Every rule that differs between households. ``RuleSet()`` is :data:`KITCHEN_TABLE`.

    A field marked *by round* takes one figure, or a sequence with a figure for
    each round, the last one repeating. It always stores a tuple.

    :raises HandAndFootError: for a value out of range, for options that contradict
        each other, and where counting shows that nobody could open or go out.

    >>> house = hf.CLASSIC.replace(pile_take=5, draw_count=[2, 2, 3])
    >>> house.for_round(4).draw_count
    3
    """

    packs: int | None = field(default=None, validator=number(1, MOST_PACKS, optional=True))
    """Packs of 52 cards and their jokers, 1 to 100. ``None`` is one for each player,
    and ``extra_packs`` more."""
    extra_packs: int = field(default=1, validator=number(0, MOST_PACKS - MOST_PLAYERS))
    """With ``packs=None``, the packs beyond one for each player, 0 to 94."""
    jokers_per_pack: int = field(default=2, validator=number(0, MOST_JOKERS_PER_PACK))
    """Jokers in each pack, 0 to 20."""
    hand_size: int = field(default=11, validator=number(1, 100))
    """Cards dealt to each hand, 1 to 100."""
    foot_size: int = field(default=11, validator=number(1, 100))
    """Cards dealt to each foot, 1 to 100."""
    redeal_start_card: bool = field(default=False, validator=flag)
    """Whether a wild or a three turned up at the deal goes under the stock, and another
    card is turned."""

    rounds: int | None = field(default=4, validator=number(1, MOST_ROUNDS, optional=True))
    """Rounds in a game, 1 to 1,000. ``None`` is no limit, and needs ``target_score``."""
    target_score: int | None = field(default=None, validator=number(1, _MOST_TOTAL, optional=True))
    """The game ends after a round that leaves a team at or above this total, or after
    ``rounds`` if that comes first."""
    opening_minimums: tuple[int, ...] = field(
        default=(50, 90, 120, 150), converter=to_figures, validator=each(_points)
    )
    """The points that a team's first melds must reach in each round. Later rounds use
    the last figure."""
    opening_thresholds: tuple[int, ...] = field(
        default=(),
        converter=to_figures,
        validator=each(number(-_MOST_TOTAL, _MOST_TOTAL), at_least=0),
    )
    """Rising totals, one fewer than ``opening_minimums``. With these, a team's total picks
    its minimum and the round does not. A total at a threshold takes the higher one."""

    draw_count: tuple[int, ...] = field(
        default=(2,), converter=to_by_round, validator=each(number(1, 100))
    )
    """Cards in a draw, 1 to 100. *By round.*"""
    reshuffles: int = field(default=0, validator=number(0, 100))
    """How many times a round the pile, less its top card, may become a new stock, 0 to 100."""
    pile_take: tuple[int | None, ...] = field(
        default=(7,), converter=to_optional_by_round, validator=each(number(1, 1000, optional=True))
    )
    """Cards in a pile take, the top card included, 1 to 1,000. ``None`` is the whole pile.
    *By round.*"""
    take_needs: TakeNeeds = field(default="pair", validator=choice(TakeNeeds))
    """What takes the pile. ``"pair"``: two cards of the top card's rank. ``"pair-or-wild"``:
    one of them and a wild also do. ``"playable"``: it is enough to meld the top card.
    A wild on top always needs its pair."""
    take_wild_top: bool = field(default=False, validator=flag)
    """Whether the pile may be taken with a wild on top. Needs ``wild_melds``."""
    take_before_opening: bool = field(default=True, validator=flag)
    """Whether a team that has not opened may take the pile."""
    take_needs_full_pile: bool = field(default=False, validator=flag)
    """Whether a pile shorter than ``pile_take`` is blocked."""
    wild_freezes_pile: bool = field(default=False, validator=flag)
    """Whether only a pair takes the pile while a wild lies anywhere in it."""

    book_size: int = field(default=7, validator=number(SMALLEST_MELD, 100))
    """Cards that make a meld a book, 3 to 100."""
    book_growth: BookGrowth = field(default="closed", validator=choice(BookGrowth))
    """What a book takes. ``"closed"``: nothing. ``"naturals"``: more naturals, or for a wild
    book more wilds. ``"any"``: wilds too, within the limits; one turns a clean book dirty."""
    wild_limit: WildLimit = field(default="up-to-naturals", validator=choice(WildLimit))
    """Wilds against naturals in a meld. ``"up-to-naturals"``: no more wilds than naturals.
    ``"below-naturals"``: fewer. ``"half-of-naturals"``: two naturals for each wild.
    ``"any"``: only ``max_wilds`` limits. Two naturals are always needed."""
    max_wilds: int | None = field(default=None, validator=number(0, 100, optional=True))
    """The most wilds in a meld that has naturals, 0 to 100, or ``None`` for no such limit."""
    wild_melds: bool = field(default=False, validator=flag)
    """Whether a meld may be made only of twos and jokers."""
    red_threes: RedThrees = field(default="set-aside", validator=choice(RedThrees))
    """``"set-aside"``: a red three goes to the table and is replaced. ``"held"``: it stays in
    the hand like a black three, can be discarded, and costs its card value."""

    clean_books_to_go_out: tuple[int, ...] = field(
        default=(2,), converter=to_by_round, validator=_books
    )
    """Clean books that a team needs to go out, 0 to 100. *By round.*"""
    dirty_books_to_go_out: tuple[int, ...] = field(
        default=(2,), converter=to_by_round, validator=_books
    )
    """Dirty books that a team needs to go out, 0 to 100. *By round.*"""
    wild_books_to_go_out: tuple[int, ...] = field(
        default=(0,), converter=to_by_round, validator=_books
    )
    """Wild books that a team needs to go out, 0 to 100. Needs ``wild_melds``. *By round.*"""
    final_discard: FinalDiscard = field(default="optional", validator=choice(FinalDiscard))
    """How the last card is played to go out. ``"optional"``: melded or discarded.
    ``"required"``: discarded. ``"forbidden"``: melded."""
    partner_in_foot_to_go_out: bool = field(default=False, validator=flag)
    """Whether every partner must have picked up the foot before a player goes out."""
    partner_consent_to_go_out: bool = field(default=False, validator=flag)
    """Whether a player must ask a partner, and hear yes, in the turn of going out."""

    card_values: Mapping[str, int] = field(default=_NO_POINTS, converter=to_card_values)
    """Points for each card, laid over the standard values (not over the current ones). The
    keys are ``"4"`` to ``"10"``, ``"J"``, ``"Q"``, ``"K"``, ``"A"``, ``"2"``, ``"joker"``,
    ``"black_three"`` and ``"red_three"``."""
    clean_book_bonus: int = field(default=500, validator=_points)
    """Points for a book with no wilds."""
    dirty_book_bonus: int = field(default=300, validator=_points)
    """Points for a book of naturals and wilds."""
    wild_book_bonus: int = field(default=1500, validator=_points)
    """Points for a book of wilds alone."""
    rank_book_bonuses: Mapping[str, int] = field(default=_NO_POINTS, converter=to_rank_bonuses)
    """Points that a clean book of a rank scores instead of ``clean_book_bonus``, such as
    ``{"7": 1500}``. It still counts as clean."""
    score_cards_in_books: bool = field(default=True, validator=flag)
    """Whether the cards in a book score their values, beside the book's bonus."""
    going_out_bonus: tuple[int, ...] = field(
        default=(100,), converter=to_by_round, validator=each(_points)
    )
    """Points for going out. *By round.*"""
    red_three_bonus: int = field(default=100, validator=_points)
    """Points for each red three set aside."""
    red_threes_need_opening: bool = field(default=True, validator=flag)
    """Whether a team that never melded loses its red threes' points instead of gaining them."""

    def __attrs_post_init__(self) -> None:
        limits = MeldLimits(self.book_size, self.book_growth, self.wild_limit, self.max_wilds)
        most_wilds = tuple(map(limits.most_wilds, range(self.book_size + 1)))
        values = {card: self.card_values[value_key(card)] for card in FACES}
        object.__setattr__(self, "_limits", limits)
        object.__setattr__(self, "_most_wilds", most_wilds)
        object.__setattr__(self, "_values", values)
        object.__setattr__(self, "_rounds", _distinct_rounds(self))
        require_playable(self)

    def replace(self, **changes: Unpack[RuleChanges]) -> RuleSet:
        """A copy with these fields changed, validated together.

        :raises HandAndFootError: as the constructor does.
        :raises TypeError: for a name that is not a field.
        """
        for name in changes:
            if name not in FIELD_NAMES:
                raise TypeError(f"there is no rule {quote(name)}{suggestion(name, FIELD_NAMES)}")
        return attrs.evolve(self, **changes)

    def card_value(self, card: Card) -> int:
        """The points that a card scores when melded, and costs when held."""
        return self._values[require_type("card", card, Card)]

    def for_round(self, n: int, *, total: int = 0) -> RoundRules:
        """The plain figures of round `n`, counted from 1.

        `total` is a team's score before the round. It picks the opening minimum
        under ``opening_thresholds``, and is otherwise ignored.

        :raises HandAndFootError: if `n` is below 1.
        """
        figures = self._round(require_int("the round number", n, 1))
        minimum = self._opening_minimum(n, require_int("total", total))
        if minimum == figures.opening_minimum:
            return figures
        return attrs.evolve(figures, opening_minimum=minimum)

    def _round(self, number: int) -> RoundRules:
        rounds = self._rounds
        return rounds[number - 1] if number < len(rounds) else rounds[-1]

    def _opening_minimum(self, round_number: int, total: int) -> int:
        if self.opening_thresholds:
            return self.opening_minimums[bisect_right(self.opening_thresholds, total)]
        return self._round(round_number).opening_minimum

    def __repr__(self) -> str:
        """Only what differs from the defaults, which keeps a view's repr readable."""
        defaults = RuleSet()
        changed = {
            name: getattr(self, name)
            for name in FIELD_NAMES
            if getattr(self, name) != getattr(defaults, name)
        }
        if "card_values" in changed:
            values, standard = self.card_values.items(), defaults.card_values
            changed["card_values"] = {key: each for key, each in values if each != standard[key]}
        return f"RuleSet({', '.join(f'{name}={value!r}' for name, value in changed.items())})"

    def __reduce__(self) -> tuple[Callable[[], RuleSet], tuple[()]]:
        # Through the constructor, which rebuilds the lookups.
        return partial(RuleSet, **attrs.asdict(self, recurse=False)), ()


FIELD_NAMES = tuple(rule.name for rule in attrs.fields(RuleSet))


def _distinct_rounds(rules: RuleSet) -> tuple[RoundRules, ...]:
    """Each round's figures, up to the round from which they repeat."""
    longest = max(
        len(figures) for name in FIELD_NAMES if isinstance(figures := getattr(rules, name), tuple)
    )
    return tuple(
        RoundRules(
            opening_minimum=_figure(rules.opening_minimums, index),
            draw_count=_figure(rules.draw_count, index),
            pile_take=_figure(rules.pile_take, index),
            going_out_bonus=_figure(rules.going_out_bonus, index),
            clean_books_to_go_out=_figure(rules.clean_books_to_go_out, index),
            dirty_books_to_go_out=_figure(rules.dirty_books_to_go_out, index),
            wild_books_to_go_out=_figure(rules.wild_books_to_go_out, index),
        )
        for index in range(longest)
    )


def _figure(figures: Sequence[_T], index: int) -> _T:
    return figures[min(index, len(figures) - 1)]
