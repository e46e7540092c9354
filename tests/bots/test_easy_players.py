"""The beginner, and the stand-in for a player whose time has run out."""

import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.bots import CasualBot, GreedyBot, PassiveBot, RandomBot, arena
from handandfoot.strategies import games
from tests.bots.support import BOOKS, ONE_OF_EACH, mover, one_turn, table
from tests.support import PRESETS


def casual_choices(game):
    return {str(CasualBot(seed)(mover(game))) for seed in range(60)}


def test_a_beginner_sometimes_overlooks_the_pile():
    game = table("AS AH 7C", pile="AD 4S", phase="draw")
    assert casual_choices(game) == {"take AD AH AS", "draw"}


def test_a_beginner_may_break_a_pair_but_keeps_sets_and_wilds():
    game = table("4S 4H 4D 8C 9S 9H 2C", round_number=4)  # too few points to open
    assert casual_choices(game) == {"discard 8C", "discard 9H"}


def test_a_beginner_never_keeps_a_three_or_misses_a_meld():
    assert casual_choices(table("3C 8C 9S 9H")) == {"discard 3C"}
    assert casual_choices(table("KC 8C 9S 9H", "KS KH KD")) == {"meld KC"}


def test_a_beginner_does_not_see_that_a_rank_is_prized():
    game = table("7C KS", rules=ONE_OF_EACH.replace(rank_book_bonuses={"7": 5000}))
    assert str(GreedyBot()(mover(game))) == "discard KS"
    assert "discard 7C" in casual_choices(game)


@pytest.mark.slow
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_beginner_plays_between_random_and_greedy(rules):
    assert arena(CasualBot(), GreedyBot(), games=40, rules=rules).margin_interval[1] < 0
    assert arena(CasualBot(), RandomBot(), games=2, rules=rules).wins == 2


@given(games(max_moves=100))
def test_a_stand_in_only_draws_discards_agrees_and_deals(game):
    if not game.winners:
        action = PassiveBot()(mover(game))
        assert isinstance(action, hf.Discard) or str(action) in ("draw", "yes", "deal")


def test_a_stand_in_leaves_the_pile_and_keeps_what_melds():
    game = table("AS AH KC 8C", "KS KH KD", pile="AD 4S", stock="2C JK 9C 9D", phase="draw")
    assert one_turn(game, PassiveBot())[0] == ["draw", "discard 8C"]


def test_a_stand_in_lets_a_partner_go_out():
    rules = ONE_OF_EACH.replace(partner_consent_to_go_out=True, partner_in_foot_to_go_out=False)
    asked = hf.apply(table("9C", BOOKS, rules=rules, in_foot=True, players=4), hf.Ask())
    assert PassiveBot()(mover(asked)) == hf.Answer(True)
