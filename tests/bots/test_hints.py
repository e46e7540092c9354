"""Hints are true, and say where cards are and where they go."""

import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.bots import hint
from handandfoot.strategies import games
from tests.bots.claims import follow_hint
from tests.bots.support import BOOKS, CLEAN, ONE_OF_EACH, mover, round_is_over, table
from tests.support import PRESETS


@pytest.mark.slow
@given(games(max_moves=100))
def test_every_reason_is_true_under_any_rules(game):
    while not round_is_over(game):
        game = follow_hint(game)[1]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
@pytest.mark.no_cover
def test_every_reason_is_true_in_a_whole_game(rules):
    game = hf.new_game(rules, seed=1)
    while not game.winners:
        game = follow_hint(game)[1]


FORBIDDEN = ONE_OF_EACH.replace(final_discard="forbidden")
NO_EIGHTS = "Discard your only eight: your team has no unfinished meld of eights, "
WORDINGS = {
    "Take the pile: your kings match it and it gives you 6 cards besides the top one.": table(
        "KS KH 7C", "QS QH QD", pile="KD 4S 4H 5S 5H 8S 8H 9S 9H", phase="draw"
    ),
    "Take the pile: your kings match it and it gives you no cards besides the top one.": table(
        "KS KH 7C 8C", "KS KH KD KC", pile="KD", phase="draw"
    ),
    "Draw: you hold no sixes, too few to take the pile.": table("7C", pile="6C", phase="draw"),
    "Meld 1 wild: that finishes a book of kings, for a bonus of 300. "
    "Put a joker on the meld of kings.": table("JK 7C 8C 9C", "KS KS KH KH KD 2C"),
    "Meld your whole hand: then you pick up your foot. "
    "Put a joker in the new meld of jacks and a two in the new meld of queens.": table(
        "JS JH QS QH 2C JK", "KS KH KD"
    ),
    NO_EIGHTS + "and the pile holds 1 eight.": table("8C 9C", pile="4S 8S"),
    NO_EIGHTS + "and 3 eights are melded on the table.": table("8C 9C", theirs="8S 8H 8D"),
    NO_EIGHTS + "3 eights are melded on the table, and the pile holds 2.": table(
        "8C 9C", theirs="8S 8H 8D", pile="4S 8S 8H"
    ),
    "Meld 1 card and keep one: then you discard it to go out, which ends the round.": table(
        "KC 3S", f"{BOOKS} / KS KH KD", in_foot=True, theirs="9S 9H 9D"
    ),
    "Discard your last card: that ends the round, and nobody goes out.": table(
        "3S", BOOKS, rules=FORBIDDEN, in_foot=True
    ),
    "Discard the costliest card allowed: the stock has run out, so that ends the round.": table(
        "3S 4S JK", stock=""
    ),
}


@pytest.mark.parametrize(("reason", "game"), WORDINGS.items())
def test_wording(reason, game, monkeypatch):
    monkeypatch.setattr("handandfoot.bots._hints._correction", lambda view, action: None)
    assert hint(mover(game)).reason == reason
    follow_hint(game)


def test_the_bonus_is_true_of_a_dirty_book_that_needed_a_clean_one_first():
    rules = ONE_OF_EACH.replace(first_book_clean=["4"])
    game = table("4C 9S KH", f"{CLEAN} / 4S 4S 4H 4H 4D 2D", rules=rules)
    assert hint(mover(game)).reason.endswith("finishes a book of fours, for a bonus of 300.")
    follow_hint(game)


def test_a_hint_does_not_foresee_that_a_hidden_red_three_ends_the_round():
    plain, draining = (
        table("9S", "KS KH KD", feet=[foot, "6H 7H"], stock="8C") for foot in ("6S 7S", "6S 3H")
    )
    assert hint(mover(plain)) == hint(mover(draining))
    assert [round_is_over(follow_hint(game)[1]) for game in (plain, draining)] == [False, True]


def test_the_facts_place_each_wild():
    facts = hint(mover(table("JS JH 2C JK", "KS KS KH KH KD 2D"))).facts
    places = zip(facts["wild_cards"], facts["wild_ranks"], facts["wild_spots"], strict=True)
    assert list(places) == [("JK", "J", "new-meld"), ("2C", "K", "meld")]


def test_a_discard_that_ends_the_round_says_so_when_costlier_cards_are_banned():
    rules = ONE_OF_EACH.replace(discard_bans={"2": "always"})
    advice = hint(mover(table("2C KS 5H", rules=rules, stock="")))
    assert (str(advice.action), advice.cause) == ("discard KS", "discard-ends-round")
