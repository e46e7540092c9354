"""A refusal speaks of the table as it stands."""

import pytest

import handandfoot as hf
from tests.support import book, play, table

RULES = hf.KITCHEN_TABLE.replace
KINGS = "KS KH KD KC KS KH KD KC 5S 5H"
NO_BOOKS = {"clean_books_to_go_out": 0, "dirty_books_to_go_out": 0}


def refusal(game, action):
    return hf.check(game, hf.parse_action(action))


@pytest.mark.parametrize(
    ("melds", "action", "message"),
    [
        (book("K", size=5), "meld KS / KH KD", "Only 2 more cards fit in the meld of kings: "),
        ("", "meld KS KH KD / KC KS KH KD KC", "Only 7 cards fit in a meld of kings: "),
        ("", "meld KS KH KD KC KS KH KD / KC", "Only 7 cards fit in a meld of kings, and a new"),
        (book("K", size=6), "meld KS / book 0: KH KD KS", "There is no book 0"),
        (f"{book('K')} / KC KC KH", "meld book 0: KS", "The book of kings takes no more cards."),
    ],
)
def test_the_room_in_a_meld(melds, action, message):
    assert refusal(table(KINGS, melds=melds), action).message.startswith(message)


def test_three_wilds_beside_a_book_are_a_new_meld():
    game = table("2S 2H 2D 5S 5H", RULES(book_growth="any"), melds=book("K"))
    assert refusal(game, "meld K: 2S 2H 2D").message.startswith("A new meld needs at least two")


def test_red_threes_are_not_said_to_be_missing():
    rules = RULES(black_threes="meldable", red_threes="held")
    game = table("3H 3D 9S", rules, pile="3S", phase="draw")
    assert refusal(game, "take 3S 3H 3D").message == (
        "Taking the pile needs two black threes in your hand; you hold no black threes."
    )


def test_a_spare_book_of_a_required_rank_is_said_not_to_help():
    rules = RULES(rank_books_to_go_out={"7": 1}, clean_books_to_go_out=1, dirty_books_to_go_out=0)
    game = table("KS KH KD", rules, foot="", melds=f"{book('7')} / {book('7')}", pile="8D")
    violation = refusal(game, "meld KS KH KD")
    assert violation.message.startswith("Going out needs 1 more clean book (not of sevens), ")
    assert violation.facts["besides"] == ("7",)


def test_the_partner_who_holds_things_up_is_named():
    game = table("AS AH AD", RULES(partner_in_foot_to_go_out=True, **NO_BOOKS), foot="")
    assert refusal(game, "meld AS AH AD").facts["partner"] == 2


def test_a_no_is_told_from_not_asking():
    game = table("AS AH AD", RULES(partner_consent_to_go_out=True, **NO_BOOKS), foot="")
    assert refusal(game, "meld AS AH AD").facts["answer"] is None
    assert refusal(play(game, "ask", "no"), "meld AS AH AD").facts["answer"] is False


def test_progress_agrees_with_the_mover_about_a_partners_unplayed_foot():
    rules = RULES(partner_played_foot_to_go_out=True, opening_minimums=0, **NO_BOOKS)
    hands, feet = ["QS", "9C", "9D", "9H 9H"], ["", "4S", "5S", "4H"]
    game = hf.position(rules, hands=hands, feet=feet, stock="8S 8H QC QC 8D", turn=2, phase="play")
    game = play(game, "discard 9D")
    assert hf.progress(game, 0).may_go_out  # the partner could, in its next turn
    game = play(game, "draw", "discard 9H", "draw")
    assert refusal(game, "meld QS QC QC").cause == "partner-foot-unplayed"
    assert not hf.progress(game, 0).may_go_out


def test_packs_are_not_blamed_where_no_number_would_do():
    with pytest.raises(
        hf.HandAndFootError, match="nobody could go out: no number of packs can make"
    ):
        RULES(melds_per_rank="one", clean_books_to_go_out=6, dirty_books_to_go_out=6)


def test_a_score_pad_keeps_to_one_meld_of_each_rank():
    rules = RULES(melds_per_rank="one", wild_melds=True)
    with pytest.raises(hf.HandAndFootError, match="only one meld of wilds"):
        hf.score_tally(rules, hf.Tally(wild_books=2))
    with pytest.raises(hf.HandAndFootError, match="one meld of each rank, which is 11 in all"):
        hf.score_tally(rules, hf.Tally(clean_books=6, dirty_books=6))
    assert hf.score_tally(rules, hf.Tally(clean_books=6, dirty_books=5, wild_books=1)).total
