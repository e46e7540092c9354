"""Every option, declared once: its default, its kind, and its meaning in a player's words.

After a change here, run `python -m tests.regenerate`.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias, TypeVar, get_args

from attrs import field, fields, frozen

from handandfoot._base.frozen_mapping import FrozenMapping
from handandfoot._cards.card import NATURAL_RANKS, THREE
from handandfoot._cards.deck import MOST_JOKERS_PER_PACK, MOST_PACKS
from handandfoot._rules.options.card_values import CARD_TITLES, STANDARD_VALUES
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

RANK_KEYS = {THREE.value: "Black threes"} | {
    rank.value: CARD_TITLES[rank.value] for rank in NATURAL_RANKS
}

WildLimit: TypeAlias = Literal["up-to-naturals", "below-naturals", "half-of-naturals", "any"]
FinalDiscard: TypeAlias = Literal["optional", "required", "forbidden"]
RedThrees: TypeAlias = Literal["set-aside", "held"]
BookGrowth: TypeAlias = Literal["closed", "naturals", "any", "same-kind"]
TakeNeeds: TypeAlias = Literal["pair", "pair-or-wild", "pair-or-meld", "playable"]
TakeOnto: TypeAlias = Literal["any", "new-meld", "new-rank"]
BlackThrees: TypeAlias = Literal["dead", "going-out", "meldable"]
DiscardBan: TypeAlias = Literal["always", "until-own-book", "until-any-book", "until-all-books"]
MeldsPerRank: TypeAlias = Literal["one-open", "one"]
PacketEarnedBy: TypeAlias = Literal["empty-hand", "own-book", "team-book"]


class Declaration(NamedTuple):
    """What is known of one option."""

    default: object
    kind: Kind
    topic: str
    label: str
    help: str


def _option(default: _T, kind: Kind, topic: str, label: str, help: str) -> _T:
    declaration = Declaration(kind.checked("the default", default), kind, topic, label, help)
    return field(default=default, metadata={Declaration: declaration})


def _one_of(literal: object, *titles: str) -> OneOf:
    return OneOf(dict(zip(get_args(literal), titles, strict=True)))


def _points(usual_most: int, most_to_sample: int) -> Number:
    return Number(0, MOST_POINTS, (0, usual_most), range(0, most_to_sample + 1, 5))


def _books(usual_most: int, most_to_sample: int) -> Number:
    return Number(0, 100, (0, usual_most), range(most_to_sample + 1))


def _by_round(figure: Number) -> Figures:
    return Figures(figure, by_round=True)


def _by_rank(figure: Number) -> Keyed:
    return Keyed(dict.fromkeys(RANK_KEYS, figure), RANK_KEYS)


_DEAL, _GAME, _OPENING, _DRAWING, _PILE = "The deal", "The game", "Opening", "Drawing", "The pile"
_MELDS, _THREES, _GOING_OUT, _SCORING = "Melds", "Threes", "Going out", "Scoring"
DISCARDING = "Discarding"
"""Any option of this topic, away from its default, makes all ask which cards may be discarded."""
_FLAG, _RANKS = Flag(), SomeOf(OneOf(RANK_KEYS))


@frozen(kw_only=True, repr=False)
class Options:
    """The fields of a `RuleSet`, each checked alone. Only the rulebook says what they mean."""

    packs: int | None = _option(
        None,
        Number(1, MOST_PACKS, (2, 14), range(1, 4), "One for each player, and the extra packs"),
        _DEAL,
        "Packs",
        "How many packs of 52 cards, each with its jokers, are shuffled together.",
    )
    extra_packs: int = _option(
        1,
        Number(0, 94, (0, 3), range(3)),
        _DEAL,
        "Extra packs",
        "How many packs are added to the one for each player, when the number of packs is not "
        "fixed.",
    )
    jokers_per_pack: int = _option(
        2,
        Number(0, MOST_JOKERS_PER_PACK, (0, 4), range(5)),
        _DEAL,
        "Jokers in a pack",
        "How many jokers each pack has. Like twos, they are wild.",
    )
    hand_size: int = _option(
        11,
        Number(1, 100, (7, 22), range(1, 12)),
        _DEAL,
        "Cards in a hand",
        "The cards that each player is dealt, and plays first.",
    )
    knee_size: int = _option(
        0,
        Number(0, 100, (0, 15), range(4)),
        _DEAL,
        "Cards in a knee",
        "A knee is a third set of cards, which lies face down and is picked up before the foot. "
        "With 0 there is no knee.",
    )
    foot_size: int = _option(
        11,
        Number(1, 100, (7, 22), range(1, 7)),
        _DEAL,
        "Cards in a foot",
        "The cards that lie face down in front of each player, to be played last.",
    )
    redeal_start_card: bool = _option(
        False,
        _FLAG,
        _DEAL,
        "Start the pile with an ordinary card",
        "A wild or a three that is turned up at the deal goes under the stock, and another card "
        "is turned.",
    )
    packet_earned_by: PacketEarnedBy = _option(
        "empty-hand",
        _one_of(
            PacketEarnedBy,
            "Using up your hand",
            "Finishing a book yourself",
            "Anyone on your team finishing a book",
        ),
        _DEAL,
        "What brings your next cards",
        "What lets you pick up your knee, or your foot in a game with no knee.",
    )

    rounds: int | None = _option(
        4,
        Number(1, MOST_ROUNDS, (1, 8), range(1, 4), "No limit"),
        _GAME,
        "Rounds",
        "How many rounds make a game. A game with no limit needs a target score.",
    )
    target_score: int | None = _option(
        None,
        Number(1, MOST_TOTAL, (5000, 50_000), range(1, 2001), "No target"),
        _GAME,
        "Target score",
        "The game ends after a round that leaves a team at or above this total, or after the last "
        "round if that comes first.",
    )
    play_off_ties: bool = _option(
        False,
        _FLAG,
        _GAME,
        "Play off a tie",
        "A game that would end with the lead shared goes on for another round, and again if need "
        "be.",
    )
    adjustments: bool = _option(
        False,
        _FLAG,
        _GAME,
        "Let the host award points",
        "Whoever runs the game may add points to a team's round, or take some away, for anything "
        "that the players have agreed, such as cutting exactly the cards needed for a deal.",
    )

    opening_minimums: tuple[int, ...] = _option(
        (50, 90, 120, 150),
        Figures(_points(350, 90)),
        _OPENING,
        "Points to open",
        "What a team's first melds must be worth in round 1, round 2 and so on. Later rounds use "
        "the last number.",
    )
    opening_thresholds: tuple[int, ...] = _option(
        (),
        Figures(Number(-MOST_TOTAL, MOST_TOTAL, (0, 50_000), range(-200, 1501)), fewest=0),
        _OPENING,
        "Totals that raise the opening",
        "Makes the points to open depend on a team's total and not on the round. If the points to "
        "open are 50, 90 and 120, the totals 3,000 and 6,000 mean that a team needs 90 from 3,000 "
        "and 120 from 6,000. List them rising, one fewer than the points to open.",
    )

    draw_count: tuple[int, ...] = _option(
        (2,),
        _by_round(Number(1, 100, (1, 5), range(1, 5))),
        _DRAWING,
        "Cards in a draw",
        "How many cards you draw from the stock to begin your turn.",
    )
    draw_top_discard: bool = _option(
        False,
        _FLAG,
        _DRAWING,
        "Draw the top discard",
        "One card of your draw may be the top card of the pile, and you need not meld it. This "
        "needs a draw of at least two cards.",
    )
    reshuffles: int = _option(
        0,
        Number(0, 100, (0, 3), range(3)),
        _DRAWING,
        "Reshuffles",
        "How many times in a round the pile, less its top card, may become a new stock when the "
        "old one runs out.",
    )

    pile_take: tuple[int | None, ...] = _option(
        (7,),
        _by_round(Number(0, 1000, (0, 10), range(7, -1, -1), "The whole pile", "all")),
        _PILE,
        "Cards from the pile",
        "How many cards you get when you take the pile, counting its top card. With 0 the pile is "
        "never taken.",
    )
    take_needs: TakeNeeds = _option(
        "pair",
        _one_of(
            TakeNeeds,
            "Two cards that match the top card",
            "Two that match, or one and a wild",
            "Two that match, or an unfinished meld for the top card to join",
            "Any way to meld the top card",
        ),
        _PILE,
        "What takes the pile",
        "What you must meld from your hand along with the top card. A wild on top always needs "
        "two that match it.",
    )
    take_onto: TakeOnto = _option(
        "any",
        _one_of(
            TakeOnto,
            "Wherever it fits",
            "Into a new meld",
            "Into the team's first meld of its rank",
        ),
        _PILE,
        "Where the top card goes",
        "Where you may meld the top card when you take the pile.",
    )
    take_wild_top: bool = _option(
        False,
        _FLAG,
        _PILE,
        "Take the pile with a wild on top",
        "The pile may be taken even when its top card is wild. That card goes to a meld of wilds, "
        "so those must be allowed.",
    )
    take_before_opening: bool = _option(
        True,
        _FLAG,
        _PILE,
        "Take the pile before opening",
        "A team that has no melds yet may take the pile, by opening with its top card.",
    )
    take_needs_full_pile: bool = _option(
        False,
        _FLAG,
        _PILE,
        "Wait for a full pile",
        "A short pile cannot be taken. If taking the pile gives seven cards, it must hold at least "
        "seven.",
    )
    wild_freezes_pile: bool = _option(
        False,
        _FLAG,
        _PILE,
        "A wild freezes the pile",
        "While a wild lies anywhere in the pile, you can take it only with two cards that match "
        "the top card.",
    )
    draw_after_take: int = _option(
        0,
        Number(0, 100, (0, 2), range(3)),
        _PILE,
        "Cards drawn after taking the pile",
        "How many cards you also draw from the stock when you take the pile.",
    )

    book_size: int = _option(
        7,
        Number(3, 100, (5, 8), range(3, 8)),
        _MELDS,
        "Cards in a book",
        "A meld that reaches this many cards is finished. It becomes a book, and earns a bonus.",
    )
    book_growth: BookGrowth = _option(
        "closed",
        _one_of(
            BookGrowth,
            "Nothing",
            "Naturals, or wilds for a book of wilds",
            "Naturals and wilds, which turn a clean book dirty",
            "Naturals, and wilds unless the book is clean",
        ),
        _MELDS,
        "What a finished book takes",
        "Which cards may be added to a book. The limits on wilds still apply.",
    )
    melds_per_rank: MeldsPerRank = _option(
        "one-open",
        _one_of(MeldsPerRank, "A new one after each book", "Only one"),
        _MELDS,
        "Melds of one rank",
        "Whether a team that has a book of a rank may start another meld of it. If not, later "
        "cards go on the book, if it takes them.",
    )
    wild_limit: WildLimit = _option(
        "up-to-naturals",
        _one_of(
            WildLimit,
            "No more wilds than naturals",
            "Fewer wilds than naturals",
            "Two naturals for each wild",
            "Any share",
        ),
        _MELDS,
        "Share of wilds in a meld",
        "How many wilds (twos and jokers) a meld may hold beside its naturals (fours to aces). It "
        "always needs two naturals.",
    )
    max_wilds: int | None = _option(
        None,
        Number(0, 100, (0, 5), range(4), "No limit"),
        _MELDS,
        "Most wilds in a meld",
        "The most wilds in a meld that has naturals, however many naturals it has.",
    )
    naturals_for_wilds: tuple[int, ...] = _option(
        (),
        Figures(Number(2, 100, (2, 7), range(2, 6)), fewest=0),
        _MELDS,
        "Naturals needed for each wild",
        "The naturals that a meld needs for its first wild, its second and so on. With 3 and 5, "
        "one wild needs three naturals, two wilds need five, and no meld takes a third. The other "
        "limits on wilds still apply.",
    )
    first_book_clean: tuple[str, ...] = _option(
        (),
        _RANKS,
        _MELDS,
        "Ranks whose first book is clean",
        "A team's first meld and book of each of these ranks take no wilds.",
    )
    clean_only_ranks: tuple[str, ...] = _option(
        (),
        _RANKS,
        _MELDS,
        "Ranks that take no wilds",
        "No meld or book of these ranks ever takes a wild.",
    )
    wild_melds: bool = _option(
        False, _FLAG, _MELDS, "Melds of wilds", "A meld may be made only of twos and jokers."
    )

    discard_bans: Mapping[str, DiscardBan] = _option(
        FrozenMapping(),
        Keyed(
            dict.fromkeys(
                STANDARD_VALUES,
                _one_of(
                    DiscardBan,
                    "Never discarded",
                    "Not until your team has a book of them",
                    "Not until some team has a book of them",
                    "Not until every team has a book of them",
                ),
            ),
            CARD_TITLES,
        ),
        DISCARDING,
        "Cards that may not be discarded",
        "Each of these cards is banned from the pile, either all round or until there is a clean "
        "book of its rank (a wild book, for twos and jokers). If every card in your hand is "
        "banned, you may discard any of them.",
    )

    red_threes: RedThrees = _option(
        "set-aside",
        _one_of(RedThrees, "Set aside and replaced", "Kept in the hand"),
        _THREES,
        "Red threes",
        "What you do with a red three. One that is set aside scores a bonus. One that is kept can "
        "be discarded, and costs its value if it is still held at the end of the round.",
    )
    black_threes: BlackThrees = _option(
        "dead",
        _one_of(BlackThrees, "Never melded", "Melded only to go out", "Melded like any rank"),
        _THREES,
        "Black threes",
        "Whether black threes can be melded. Unless they meld like any rank, nobody can take the "
        "pile while one is on top.",
    )

    clean_books_to_go_out: tuple[int, ...] = _option(
        (2,),
        _by_round(_books(5, 2)),
        _GOING_OUT,
        "Clean books to go out",
        "How many books with no wilds a team needs before a player may go out.",
    )
    dirty_books_to_go_out: tuple[int, ...] = _option(
        (2,),
        _by_round(_books(5, 2)),
        _GOING_OUT,
        "Dirty books to go out",
        "How many books of naturals and wilds a team needs before a player may go out.",
    )
    wild_books_to_go_out: tuple[int, ...] = _option(
        (0,),
        _by_round(_books(2, 1)),
        _GOING_OUT,
        "Wild books to go out",
        "How many books of wilds alone a team needs before a player may go out. Melds of wilds "
        "must be allowed.",
    )
    rank_books_to_go_out: Mapping[str, int] = _option(
        FrozenMapping(),
        _by_rank(_books(2, 1)),
        _GOING_OUT,
        "Books of a rank to go out",
        "Clean books of certain ranks that a team also needs, such as one of sevens. A clean book "
        "of such a rank does not count toward the other books.",
    )
    book_counts_as: Mapping[str, str] = _option(
        FrozenMapping(),
        Keyed(
            {
                "clean": OneOf({"dirty": "A dirty book"}),
                "wild": OneOf({"clean": "A clean book", "dirty": "A dirty book"}),
            },
            {"clean": "A spare clean book", "wild": "A spare wild book"},
        ),
        _GOING_OUT,
        "What a spare book counts as",
        "For going out, a book that the team does not need may stand in for one of another kind. "
        "It still scores as what it is.",
    )
    final_discard: FinalDiscard = _option(
        "optional",
        _one_of(FinalDiscard, "Melded or discarded", "Discarded", "Melded"),
        _GOING_OUT,
        "The last card",
        "How you must play your last card to go out.",
    )
    floating: bool = _option(
        False,
        _FLAG,
        _GOING_OUT,
        "Floating",
        "You may play the last card of your foot without going out, as when your team still lacks "
        "a book. The round goes on, and you hold nothing until you draw in your next turn.",
    )
    partner_in_foot_to_go_out: bool = _option(
        False,
        _FLAG,
        _GOING_OUT,
        "Partners must be in the foot",
        "You may go out only once every partner has picked up the foot.",
    )
    partner_played_foot_to_go_out: bool = _option(
        False,
        _FLAG,
        _GOING_OUT,
        "Partners must have played from the foot",
        "You may go out only once every partner has held the foot during a turn of their own.",
    )
    partner_consent_to_go_out: bool = _option(
        False,
        _FLAG,
        _GOING_OUT,
        "Ask your partner first",
        "To go out, you must ask a partner in that turn, and hear yes.",
    )

    card_values: Mapping[str, int] = _option(
        FrozenMapping(),
        Keyed(dict.fromkeys(STANDARD_VALUES, _points(500, 60)), CARD_TITLES, STANDARD_VALUES),
        _SCORING,
        "Card values",
        "What each card scores when it is melded, and costs when it is still held at the end of "
        "the round.",
    )
    clean_book_bonus: int = _option(
        500,
        _points(1000, 700),
        _SCORING,
        "Points for a clean book",
        "The bonus for each book with no wilds.",
    )
    dirty_book_bonus: int = _option(
        300,
        _points(500, 500),
        _SCORING,
        "Points for a dirty book",
        "The bonus for each book of naturals and wilds.",
    )
    wild_book_bonus: int = _option(
        1500,
        _points(3000, 2000),
        _SCORING,
        "Points for a wild book",
        "The bonus for each book of wilds alone.",
    )
    rank_book_bonuses: Mapping[str, int] = _option(
        FrozenMapping(),
        _by_rank(_points(5000, 2000)),
        _SCORING,
        "Points for a book of a rank",
        "What a clean book of a certain rank scores instead of the usual bonus, such as 1,500 "
        "for sevens. It still counts as a clean book.",
    )
    score_cards_in_books: bool = _option(
        True,
        _FLAG,
        _SCORING,
        "Count the cards in books",
        "The cards in a book score their values, beside the book's bonus.",
    )
    going_out_bonus: tuple[int, ...] = _option(
        (100,),
        _by_round(_points(500, 300)),
        _SCORING,
        "Points for going out",
        "The bonus for the team whose player goes out.",
    )
    going_out_forgives_partners: bool = _option(
        False,
        _FLAG,
        _SCORING,
        "Going out forgives partners",
        "The team that goes out loses no points for the cards that its members still hold.",
    )
    red_three_bonus: int = _option(
        100,
        _points(500, 200),
        _SCORING,
        "Points for a red three",
        "The bonus for each red three that is set aside.",
    )
    red_three_totals: Mapping[int, int] = _option(
        FrozenMapping(),
        ByCount(Number(1, 2 * MOST_PACKS, (2, 12), range(1, 4)), _points(2000, 1000)),
        _SCORING,
        "Points for a set of red threes",
        "What a number of red threes score together, such as 1,000 for seven. Only the largest "
        "set that a team has counts, and each red three beyond it scores its usual bonus.",
    )
    red_threes_need_opening: bool = _option(
        True,
        _FLAG,
        _SCORING,
        "Red threes need an opening",
        "A team that never melded loses its red threes' points instead of gaining them.",
    )
    red_threes_need_books: tuple[str, ...] = _option(
        (),
        _RANKS,
        _SCORING,
        "Books that red threes need",
        "A team that lacks a clean book of each of these ranks loses its red threes' points "
        "instead of gaining them.",
    )

    def __attrs_post_init__(self) -> None:
        for name, declared in DECLARATIONS.items():
            object.__setattr__(self, name, declared.kind.checked(name, getattr(self, name)))


DECLARATIONS: Mapping[str, Declaration] = {
    each.name: each.metadata[Declaration] for each in fields(Options)
}
