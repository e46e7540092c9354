"""Bare ranks and unknown cards in a position, and the state of a turn."""

from collections import Counter

import pytest

import handandfoot as hf
from tests.support import refusal, refused, table, written

TWO_PACKS = hf.KITCHEN_TABLE.replace(packs=2)


def test_bare_ranks_leave_the_suits_that_are_named_anywhere():
    game = hf.position(TWO_PACKS, hands=["K K", "K"], melds=["Kx3", ""], stock="KS KS")
    kings = [*game.players[0].hand, *game.players[1].hand, *game.teams[0].melds[0]]
    assert Counter(map(str, kings)) == {"KH": 2, "KD": 2, "KC": 2}
    with refused("cards: KS appears 3 times, but the packs hold 2"):
        hf.position(TWO_PACKS, hands=["Kx8", "K"])


def test_a_bare_three_is_black_except_among_the_red_threes():
    game = hf.position(TWO_PACKS, hands=["3 3", "9"], red_threes=["3x2", "red three"])
    assert written(game.players[0].hand) == "3C 3S"
    assert [written(team.red_threes) for team in game.teams] == ["3H 3D", "3H"]


@pytest.mark.parametrize("text", ["KS 9 cards", "ks, 9CARDS ", "K♠ and 9 cards"])
def test_unknown_cards_follow_the_named_ones(text):
    game = hf.position(hf.CLASSIC, hands=["1 card", text], pile=text, stock=text, feet=[text, ""])
    for cards in game.pile, game.stock, game.players[0].foot:
        assert (str(cards[0]), len(cards)) == ("KS", 10)
    assert hf.view_for(game, None).hand_sizes == (1, 10)


def test_no_unknown_card_in_a_hand_is_a_three_that_would_have_been_set_aside():
    def red_threes_held(rules, cards):
        game = hf.position(rules, hands=["50 cards", f"{cards} cards"], feet=["", ""])
        return sum(card.is_red_three for player in game.players for card in player.hand)

    assert red_threes_held(TWO_PACKS, 54) == 0
    assert red_threes_held(TWO_PACKS.replace(red_threes="held"), 58) == 4
    with refused("the 108 cards not named are too few for the hands and the pile"):
        red_threes_held(TWO_PACKS, 55)


def test_the_threes_passed_over_do_not_gather_in_the_first_foot():
    games = [hf.position(TWO_PACKS, hands=["30 cards"] * 2, seed=seed) for seed in range(100)]
    first, second = (
        sum(card.is_red_three for game in games for card in game.players[seat].foot)
        for seat in (0, 1)
    )
    assert 60 < first < 125  # 92 are expected
    assert 60 < second < 125


def test_a_partners_answer_decides_going_out():
    rules = hf.RuleSet(
        partner_consent_to_go_out=True, clean_books_to_go_out=1, dirty_books_to_go_out=0
    )
    yes, no = (
        table("KS 5S", rules, foot="", melds="Qx7 / Kx3", answer=each) for each in (True, False)
    )
    assert (refusal(yes, "meld KS"), refusal(no, "meld KS")) == (None, "must-keep-two")
    assert refusal(no, "ask") == "cannot-ask"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"answer": True, "phase": "draw"}, "answer: a partner is asked after the draw"),
        ({"answer": True}, "answer: "),
        ({"reshuffles_left": 1}, "reshuffles_left must be from 0 to 0, not 1"),
        ({"extra_points": [5]}, "extra_points needs a number for each team: 2, not 1"),
        ({"extra_points": [5, 0]}, "extra_points: these rules have no adjustments"),
        ({"unplayed_feet": [4]}, "each of unplayed_feet must be from 0 to 3, not 4"),
        ({"unplayed_feet": [0]}, r"unplayed_feet: at most \[\] could be"),
        ({"pile": "kings"}, "say how many kings"),
    ],
)
def test_what_cannot_be_is_refused(arguments, message):
    with pytest.raises(hf.HandAndFootError, match=f"^{message}"):
        table("5S", **arguments)
