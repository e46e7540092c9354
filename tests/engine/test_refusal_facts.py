"""The facts that a refusal's English does not state, which only a frontend would miss."""

import pytest
from attrs import evolve

import handandfoot as hf
from handandfoot import RuleSet
from tests.support import book, table

DRAW_TOP = RuleSet(draw_top_discard=True, wild_freezes_pile=True, reshuffles=1)
RANK_BOOK = RuleSet(rank_books_to_go_out={"7": 1}, clean_books_to_go_out=1, dirty_books_to_go_out=0)
PLAYED_FOOT = RuleSet(
    partner_played_foot_to_go_out=True, clean_books_to_go_out=1, dirty_books_to_go_out=0
)
UNPLAYED = evolve(
    table("AS AH AD", PLAYED_FOOT, foot="", partner_foot="", melds=book("K")), unplayed_feet=(2,)
)
GROWING = RuleSet(book_growth="naturals")
KINGS, SIX_KINGS = book("K"), book("K", size=6)


def facing_a_king(melds, **options):
    return table("KS KH 5S", GROWING.replace(**options), melds=melds, pile="KD", phase="draw")


CASES = [
    (
        table("AS AH AD", RuleSet(packet_earned_by="own-book")),
        "meld AS AH AD",
        "packet-not-earned",
        {"needed": 1, "actual": 0},
    ),
    (table("2C 5S", melds=KINGS), "meld book 3: 2C", "no-such-book", {"book": 3, "book_count": 1}),
    (table("KS KH 5S", melds=SIX_KINGS), "meld KS KH", "no-room", {"room": 1, "size": 6}),
    (
        table("KS KH 2C", GROWING, melds=KINGS),
        "meld book 0: KS KH 2C",
        "book-takes-no-wilds",
        {"book": 0},
    ),
    (
        table("KS KH JK 5S", RuleSet(first_book_clean=["K"])),
        "meld KS KH JK",
        "first-book-clean",
        {"needed": 0, "actual": 1},
    ),
    (
        facing_a_king(KINGS, take_onto="new-meld"),
        "take book 0: KD KS KH",
        "take-onto-book",
        {"card": "KD", "book": 0},
    ),
    (facing_a_king(SIX_KINGS, take_onto="new-meld"), "take KD", "rank-has-meld", {"card": "KD"}),
    (facing_a_king(KINGS, take_onto="new-rank"), "take KD", "rank-has-book", {"card": "KD"}),
    (table("5S", DRAW_TOP, pile="7D 2S", phase="draw"), "draw top", "top-frozen", {"card": "7D"}),
    (
        table("5S", DRAW_TOP, stock="", phase="draw"),
        "draw top",
        "top-without-stock",
        {"card": "7D"},
    ),
    (table("5S", RuleSet(adjustments=True)), "adjust 2 +5", "no-such-team", {"team": 2}),
    (UNPLAYED, "meld AS AH AD", "partner-foot-unplayed", {"partner": 2}),
    (
        table("KS KH 5S", RuleSet(melds_per_rank="one"), melds=book("K", size=6)),
        "meld KS / KH",
        "no-second-meld",
        {"card": "KH", "room": 1},
    ),
    (
        table("AS AH", RANK_BOOK, foot="", melds=f"{book('7')} / AD AD AC"),
        "meld AS AH",
        "books-missing",
        {"books": ["clean"], "besides": ["7"]},
    ),
]


@pytest.mark.parametrize(("game", "action", "cause", "facts"), CASES, ids=[c[2] for c in CASES])
def test_a_refusal_has_its_facts(game, action, cause, facts):
    sent = hf.to_dict(hf.check(game, hf.parse_action(action)))
    assert (sent["cause"], {name: sent["facts"][name] for name in facts}) == (cause, facts)


def test_a_seat_out_of_turn_learns_whose_turn_it_is():
    assert hf.check(table("5S", turn=2), hf.Draw(), seat=1).facts == {"turn": 2}
