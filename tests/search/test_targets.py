"""The answers for a whole hand, in hands too large for brute force."""

from itertools import product
from random import Random

import pytest
from hypothesis import settings

import handandfoot as hf
from tests.search.brute_force import small_rules
from tests.search.test_controls import check_a_walk, fitting
from tests.support import written


def all_needed(rules, hand, spare_points=0):
    """In the foot, and unable to open without going out."""
    points = sum(rules._lookups.values[card] for card in hand)
    rules = rules.replace(opening_minimums=points - spare_points)
    game = hf.position(rules, hands=[written(hand), "9C"], feet=["", ""], phase="play")
    return hf.view_for(game, 0)


@pytest.mark.parametrize("book_growth", ["closed", "naturals", "any", "same-kind"])
def test_they_agree_with_a_search_for_each_card(book_growth):
    chance = Random(book_growth)
    cards = hf.parse_cards("KS KS KS AS AS 4S 4S 2S JK")
    for _ in range(1 + settings().max_examples // 12):
        rules = small_rules(chance, book_growth=book_growth, knee_size=0)
        hand = chance.choices(cards, k=chance.randint(8, 14))
        check_a_walk(all_needed(rules, hand, chance.choice([0, 5, 20, 60])), chance)


@pytest.mark.parametrize(
    ("spare_points", "places"), [(19, []), (20, ["K"]), (49, ["K"]), (50, ["K"])]
)
def test_only_a_wild_that_the_opening_can_spare_may_be_the_last_card(spare_points, places):
    rules = hf.CLASSIC.replace(book_size=4, max_wilds=1, clean_books_to_go_out=0)
    draft = hf.Draft(all_needed(rules, hf.parse_cards("KS KH KD 2S JK"), spare_points))
    assert list(draft.targets("JK")) == places
    assert list(draft.targets("2S")) == (places if spare_points >= 50 else [])


def test_an_opening_may_need_every_one_of_many_wilds():
    hand = hf.parse_cards("KS KH KD " * 2 + "QS QH QD " * 2 + "2S 2H JK " * 3)
    rules = hf.RuleSet(book_growth="any", opening_minimums=390)
    game = hf.position(rules, hands=[written(hand), "9C"], phase="play")
    draft = hf.Draft(hf.view_for(game, 0))
    assert [list(draft.targets(card)) for card in ("KS", "2S")] == [["K"], ["Q", "K"]]


@pytest.mark.parametrize(("book_size", "books"), [(7, 7), (3, 15)])
@pytest.mark.no_cover
def test_a_hundred_cards_go_out_by_whichever_places_are_offered(book_size, books):
    rules = hf.RuleSet(
        packs=100,
        hand_size=100,
        black_threes="meldable",
        book_growth="any",
        book_size=book_size,
        clean_books_to_go_out=books,
        dirty_books_to_go_out=books,
    )
    view = all_needed(rules, hf.draw(hf.new_game(rules, players=2, seed=1)).players[0].hand)
    draft, chance = hf.Draft(view), Random(0)
    enabled = hf.controls(draft)
    assert enabled.targets.keys() == set(view.hand)
    assert enabled.targets[view.hand[-1]] == fitting(draft, view.hand[-1:], enabled.spots)
    while draft.hand:
        card = draft.hand[-1]
        draft = draft.add(card, chance.choice(draft.targets(card)))
    assert draft.violation is None


@pytest.mark.parametrize("phase", ["draw", "play"])
@pytest.mark.parametrize("growth", ["closed", "naturals", "any", "same-kind"])
@pytest.mark.parametrize("melds", ["KSx4 / KS KS KS 2S", "KSx4 / KS KS KS / 4S 4S 4S 2S"])
def test_each_book_is_offered_only_for_the_cards_that_it_takes(melds, growth, phase):
    rules = hf.RuleSet(packs=40, book_size=4, book_growth=growth, take_needs="pair-or-wild")
    for hand, foot in product(["KS KS KS 2S 4S", "KS 2S JK"], ["9D", ""]):
        game = hf.position(
            rules, hands=[hand, "9C"], feet=[foot, ""], melds=[melds, ""], pile="KS", phase=phase
        )
        check_a_walk(hf.view_for(game, 0), Random(0))
