"""Every option, declared once: its default, its kind, its topic and its meaning.

After a change here, run `python -m tests.regenerate`.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, TypeVar, get_args

from attrs import field, fields, frozen

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import NATURAL_RANKS, THREE
from handandfoot._cards.deck import MOST_JOKERS_PER_PACK, MOST_PACKS
from handandfoot._rules.options.card_values import STANDARD_VALUES
from handandfoot._rules.options.kinds import (
    MOST_POINTS,
    MOST_ROUNDS,
    MOST_TOTAL,
    ByCount,
    Figures,
    Flag,
    Keyed,
    Kind,
    Number,
    OneOf,
    SomeOf,
)

_T = TypeVar("_T")

RANK_KEYS = tuple(rank.value for rank in (THREE, *NATURAL_RANKS))

WildLimit: TypeAlias = Literal["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
FinalDiscard: TypeAlias = Literal["optional", "required", "forbidden"]
RedThrees: TypeAlias = Literal["set-aside", "held"]
BookGrowth: TypeAlias = Literal["closed", "naturals", "any", "same-kind"]
TakeNeeds: TypeAlias = Literal["pair", "pair-or-wild", "playable"]
TakeOnto: TypeAlias = Literal["any", "new-meld", "new-rank"]
BlackThrees: TypeAlias = Literal["dead", "meldable"]
MeldsPerRank: TypeAlias = Literal["one-open", "one"]
PacketEarnedBy: TypeAlias = Literal["empty-hand", "own-book", "team-book"]


class Declaration(NamedTuple):
    """What is known of one option."""

    default: object
    kind: Kind
    topic: str


def _option(default: _T, kind: Kind, topic: str) -> _T:
    declaration = Declaration(kind.checked("the default", default), kind, topic)
    return field(default=default, metadata={Declaration: declaration})


def _one_of(literal: object) -> OneOf:
    return OneOf(get_args(literal))


def _points(most_to_sample: int) -> Number:
    return Number(0, MOST_POINTS, range(0, most_to_sample + 1, 5))


def _books(most_to_sample: int) -> Number:
    return Number(0, 100, range(most_to_sample + 1))


def _by_round(figure: Number) -> Figures:
    return Figures(figure, by_round=True)


def _by_rank(figure: Number) -> Keyed:
    return Keyed(dict.fromkeys(RANK_KEYS, figure))


@frozen(kw_only=True, repr=False)
class Options:
    """The fields of a `RuleSet`, each checked alone. Only the rulebook says what they mean."""

    packs: int | None = _option(None, Number(1, MOST_PACKS, range(1, 4), optional=True), "The deal")
    """Packs of 52 cards and their jokers. ``None`` is one for each player,
    and ``extra_packs`` more."""
    extra_packs: int = _option(1, Number(0, 94, range(3)), "The deal")
    """With ``packs=None``, the packs beyond one for each player."""
    jokers_per_pack: int = _option(2, Number(0, MOST_JOKERS_PER_PACK, range(5)), "The deal")
    """Jokers in each pack."""
    hand_size: int = _option(11, Number(1, 100, range(1, 12)), "The deal")
    """Cards dealt to each hand."""
    knee_size: int = _option(0, Number(0, 100, range(4)), "The deal")
    """Cards dealt to each knee, a third packet that is picked up before the foot. 0 is no knee."""
    foot_size: int = _option(11, Number(1, 100, range(1, 7)), "The deal")
    """Cards dealt to each foot."""
    redeal_start_card: bool = _option(False, Flag(), "The deal")
    """Whether a wild or a three turned up at the deal goes under the stock, and another
    card is turned."""
    packet_earned_by: PacketEarnedBy = _option("empty-hand", _one_of(PacketEarnedBy), "The deal")
    """What brings the first packet: the knee, or the foot where there is none. ``"empty-hand"``:
    using up the hand. ``"own-book"``: completing a book. ``"team-book"``: any member's doing so."""

    rounds: int | None = _option(4, Number(1, MOST_ROUNDS, range(1, 4), optional=True), "The game")
    """Rounds in a game. ``None`` is no limit, and needs ``target_score``."""
    target_score: int | None = _option(
        None, Number(1, MOST_TOTAL, range(1, 2001), optional=True), "The game"
    )
    """The game ends after a round that leaves a team at or above this total, or after
    ``rounds`` if that comes first."""
    adjustments: bool = _option(False, Flag(), "The game")
    """Whether the host may add points to a team's round with :class:`~handandfoot.Adjust`."""

    opening_minimums: tuple[int, ...] = _option((50, 90, 120, 150), Figures(_points(90)), "Opening")
    """The points that a team's first melds must reach in each round. Later rounds use
    the last figure."""
    opening_thresholds: tuple[int, ...] = _option(
        (), Figures(Number(-MOST_TOTAL, MOST_TOTAL, range(-200, 1501)), fewest=0), "Opening"
    )
    """Rising totals, one fewer than ``opening_minimums``. With these, a team's total picks
    its minimum and the round does not. A total at a threshold takes the higher one."""

    draw_count: tuple[int, ...] = _option((2,), _by_round(Number(1, 100, range(1, 5))), "Drawing")
    """Cards in a draw."""
    draw_top_discard: bool = _option(False, Flag(), "Drawing")
    """Whether the top of the pile may be one card of a draw, with no duty to meld it. Needs a
    ``draw_count`` of at least 2."""
    reshuffles: int = _option(0, Number(0, 100, range(3)), "Drawing")
    """How many times a round the pile, less its top card, may become a new stock."""

    pile_take: tuple[int | None, ...] = _option(
        (7,), _by_round(Number(0, 1000, range(7, -1, -1), optional=True)), "The pile"
    )
    """Cards in a pile take, the top card included. ``None`` is the whole pile, and
    with 0 the pile is never taken."""
    take_needs: TakeNeeds = _option("pair", _one_of(TakeNeeds), "The pile")
    """What takes the pile. ``"pair"``: two cards of the top card's rank. ``"pair-or-wild"``:
    one of them and a wild also do. ``"playable"``: it is enough to meld the top card.
    A wild on top always needs its pair."""
    take_onto: TakeOnto = _option("any", _one_of(TakeOnto), "The pile")
    """Where the top card may go. ``"any"``: wherever it fits. ``"new-meld"``: it must start a
    meld. ``"new-rank"``: it must start the team's first meld of its rank."""
    take_wild_top: bool = _option(False, Flag(), "The pile")
    """Whether the pile may be taken with a wild on top. Needs ``wild_melds``."""
    take_before_opening: bool = _option(True, Flag(), "The pile")
    """Whether a team that has not opened may take the pile."""
    take_needs_full_pile: bool = _option(False, Flag(), "The pile")
    """Whether a pile shorter than ``pile_take`` is blocked."""
    wild_freezes_pile: bool = _option(False, Flag(), "The pile")
    """Whether only a pair takes the pile while a wild lies anywhere in it."""
    draw_after_take: int = _option(0, Number(0, 100, range(3)), "The pile")
    """Cards drawn from the stock after a pile take. In judging the take, as many count as held as
    the stock has before any reshuffle."""

    book_size: int = _option(7, Number(3, 100, range(3, 8)), "Melds")
    """Cards that make a meld a book."""
    book_growth: BookGrowth = _option("closed", _one_of(BookGrowth), "Melds")
    """What a book takes. ``"closed"``: nothing. ``"naturals"``: more naturals, or for a wild
    book more wilds. ``"any"``: wilds too, within the limits; one turns a clean book dirty.
    ``"same-kind"``: as ``"any"``, but a clean book takes no wild."""
    melds_per_rank: MeldsPerRank = _option("one-open", _one_of(MeldsPerRank), "Melds")
    """``"one-open"``: a team may start a rank again once it has a book of it. ``"one"``: every
    later card of that rank goes to the book, if the book takes it."""
    wild_limit: WildLimit = _option("up-to-naturals", _one_of(WildLimit), "Melds")
    """Wilds against naturals in a meld. ``"up-to-naturals"``: no more wilds than naturals.
    ``"below-naturals"``: fewer. ``"half-of-naturals"``: two naturals for each wild.
    ``"any"``: only ``max_wilds`` limits. Two naturals are always needed."""
    max_wilds: int | None = _option(None, Number(0, 100, range(4), optional=True), "Melds")
    """The most wilds in a meld that has naturals, or ``None`` for no such limit."""
    naturals_for_wilds: tuple[int, ...] = _option(
        (), Figures(Number(2, 100, range(2, 6)), fewest=0), "Melds"
    )
    """The naturals that a meld needs for its first wild, its second and so on, such as ``(3, 5)``.
    It takes no wilds beyond those listed. The other limits still apply."""
    first_book_clean: tuple[str, ...] = _option((), SomeOf(OneOf(RANK_KEYS)), "Melds")
    """Ranks, such as ``("5", "7")``, whose first meld and book take no wilds."""
    wild_melds: bool = _option(False, Flag(), "Melds")
    """Whether a meld may be made only of twos and jokers."""

    red_threes: RedThrees = _option("set-aside", _one_of(RedThrees), "Threes")
    """``"set-aside"``: a red three goes to the table and is replaced. ``"held"``: it stays in
    the hand like a black three, can be discarded, and costs its card value."""
    black_threes: BlackThrees = _option("dead", _one_of(BlackThrees), "Threes")
    """``"dead"``: they never meld, and block the pile. ``"meldable"``: they play as one more
    natural rank, named ``"3"``."""

    clean_books_to_go_out: tuple[int, ...] = _option((2,), _by_round(_books(2)), "Going out")
    """Clean books that a team needs to go out."""
    dirty_books_to_go_out: tuple[int, ...] = _option((2,), _by_round(_books(2)), "Going out")
    """Dirty books that a team needs to go out."""
    wild_books_to_go_out: tuple[int, ...] = _option((0,), _by_round(_books(1)), "Going out")
    """Wild books that a team needs to go out. Needs ``wild_melds``."""
    rank_books_to_go_out: Mapping[str, int] = _option(
        FrozenMapping(), _by_rank(_books(1)), "Going out"
    )
    """Clean books of these ranks that a team also needs, such as ``{"7": 1}``. A clean book of such
    a rank fills no other place."""
    book_counts_as: Mapping[str, str] = _option(
        FrozenMapping(),
        Keyed({"clean": OneOf(("dirty",)), "wild": OneOf(("clean", "dirty"))}),
        "Going out",
    )
    """A kind of book whose spares may fill another kind's places: ``{"clean": "dirty"}``,
    ``{"wild": "clean"}`` or ``{"wild": "dirty"}``. Each book still scores as what it is."""
    final_discard: FinalDiscard = _option("optional", _one_of(FinalDiscard), "Going out")
    """How the last card is played to go out. ``"optional"``: melded or discarded.
    ``"required"``: discarded. ``"forbidden"``: melded."""
    floating: bool = _option(False, Flag(), "Going out")
    """Whether a player may play the last card without going out, and play on from the next draw."""
    partner_in_foot_to_go_out: bool = _option(False, Flag(), "Going out")
    """Whether every partner must have picked up the foot before a player goes out."""
    partner_played_foot_to_go_out: bool = _option(False, Flag(), "Going out")
    """Whether every partner must also have been in the foot during a turn of their own."""
    partner_consent_to_go_out: bool = _option(False, Flag(), "Going out")
    """Whether a player must ask a partner, and hear yes, in the turn of going out."""

    card_values: Mapping[str, int] = _option(
        FrozenMapping(),
        Keyed(dict.fromkeys(STANDARD_VALUES, _points(60)), STANDARD_VALUES),
        "Scoring",
    )
    """Points for each card, laid over the standard values. The
    keys are ``"4"`` to ``"10"``, ``"J"``, ``"Q"``, ``"K"``, ``"A"``, ``"2"``, ``"joker"``,
    ``"black_three"`` and ``"red_three"``."""
    clean_book_bonus: int = _option(500, _points(700), "Scoring")
    """Points for a book with no wilds."""
    dirty_book_bonus: int = _option(300, _points(500), "Scoring")
    """Points for a book of naturals and wilds."""
    wild_book_bonus: int = _option(1500, _points(2000), "Scoring")
    """Points for a book of wilds alone."""
    rank_book_bonuses: Mapping[str, int] = _option(
        FrozenMapping(), _by_rank(_points(2000)), "Scoring"
    )
    """Points that a clean book of a rank scores instead of ``clean_book_bonus``, such as
    ``{"7": 1500}``. It still counts as clean."""
    score_cards_in_books: bool = _option(True, Flag(), "Scoring")
    """Whether the cards in a book score their values, beside the book's bonus."""
    going_out_bonus: tuple[int, ...] = _option((100,), _by_round(_points(300)), "Scoring")
    """Points for going out."""
    red_three_bonus: int = _option(100, _points(200), "Scoring")
    """Points for each red three set aside."""
    red_three_totals: Mapping[int, int] = _option(
        FrozenMapping(), ByCount(Number(1, 2 * MOST_PACKS, range(1, 4)), _points(1000)), "Scoring"
    )
    """Points for a whole set of red threes, such as ``{7: 1000}``. The largest set reached counts,
    and each further three scores ``red_three_bonus``."""
    red_threes_need_opening: bool = _option(True, Flag(), "Scoring")
    """Whether a team that never melded loses its red threes' points instead of gaining them."""

    def __attrs_post_init__(self) -> None:
        for name, declared in DECLARATIONS.items():
            object.__setattr__(self, name, declared.kind.checked(name, getattr(self, name)))


DECLARATIONS: Mapping[str, Declaration] = {
    each.name: each.metadata[Declaration] for each in fields(Options)
}
