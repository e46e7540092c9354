"""Corners that generated positions seldom reach, each swept against brute force."""

from itertools import product
from random import Random

import pytest

import handandfoot as hf
from tests.search.test_search import check_draft, check_listing, check_small_steps
from tests.support import listed

pytestmark = pytest.mark.slow

SMALL = hf.RuleSet(packs=40, book_size=4, clean_books_to_go_out=1, dirty_books_to_go_out=0)


def check(rules, hand, melds, foot="", **others):
    game = hf.position(rules, hands=[hand, "9C"], feet=[foot, ""], melds=[melds, ""], **others)
    check_listing(game)
    for seed in range(3):
        check_draft(game, Random(seed))
    if game.phase == "play":
        check_small_steps(game)
    return game


@pytest.mark.parametrize("needs", ["pair", "pair-or-wild"])
@pytest.mark.parametrize("final_discard", ["optional", "required", "forbidden"])
@pytest.mark.parametrize(("book_size", "drawn"), [(4, 0), (4, 1), (5, 0)])
def test_a_take_that_finishes_a_meld_with_less_than_its_price(
    needs, final_discard, book_size, drawn
):
    rules = SMALL.replace(
        take_needs=needs, final_discard=final_discard, book_size=book_size, draw_after_take=drawn
    )
    hands = ["KS KS", "KS 2S", "KS KS 2S", "KS KS KS 3S", "KS KS 4S 4S 4S"]
    for hand, pile, books in product(hands, ["KS", "KS 3S"], [1, 2]):
        check(rules.replace(clean_books_to_go_out=books), hand, "KS KS KS", pile=pile)


@pytest.mark.parametrize("growth", ["naturals", "same-kind"])
@pytest.mark.parametrize("limit", ["up-to-naturals", "below-naturals", "half-of-naturals", "any"])
def test_several_wilds_may_finish_a_book_that_will_take_no_more(growth, limit):
    rules = SMALL.replace(book_growth=growth, wild_limit=limit, wild_melds=True)
    tables = ["KS KS KS", "KS KS 2S", "4S 4S 2S / KS KS KS", "2S 2S 2S"]
    for melds, hand in product(tables, ["2S JK", "KS 2S JK", "KS KS KS 2S 2S"]):
        check(rules, hand, melds, foot="9D", phase="play")
    for hand in ("KS KS 2S JK", "KS KS KS KS 2S JK"):
        check(rules.replace(book_size=3), hand, "4S 4S 4S", foot="9D", phase="play")


@pytest.mark.parametrize("growth", ["naturals", "any", "same-kind"])
@pytest.mark.parametrize("melds", ["2S 2S 2S 2S", "KS KS KS KS / 2S 2S 2S 2S / 4S 4S 4S 4S"])
def test_spare_wilds_where_a_wild_book_may_grow(growth, melds):
    rules = SMALL.replace(book_growth=growth, wild_melds=True, take_wild_top=True)
    for hand in ("2S", "2S JK", "2S 2S JK JK", "2S 2S 2S JK JK"):
        check(rules, hand, melds, phase="play")
        check(rules, hand, melds, pile="2S")


@pytest.mark.parametrize("growth", ["closed", "naturals", "any"])
def test_naturals_and_wilds_around_a_first_book_that_must_be_clean(growth):
    rules = SMALL.replace(book_growth=growth, first_book_clean=["K"], dirty_books_to_go_out=1)
    for kings, wilds in product(range(1, 6), ["2S", "2S JK"]):
        check(rules, "KS " * kings + wilds, "KS KS KS", phase="play")


@pytest.mark.parametrize("books_of_kings", [1, 2])
@pytest.mark.parametrize("growth", ["closed", "naturals"])
def test_a_take_that_is_legal_only_if_it_finishes_the_books_of_a_rank(books_of_kings, growth):
    rules = SMALL.replace(
        book_size=3,
        book_growth=growth,
        rank_books_to_go_out={"K": books_of_kings},
        clean_books_to_go_out=0,
    )
    for hand in ("KS KS", "KS KS 3S", "KS KS KS KS KS", "KS KS 4S 4S 4S", "KS KS KS KS 2S"):
        check(rules, hand, "4S 4S 4S", pile="KS")
        check(rules, hand, "", pile="KS")
        check(rules, f"KS {hand}", "4S 4S 4S", phase="play")


def test_the_shorter_opening_drops_only_groups_that_are_spare_together():
    rules = hf.CLASSIC.replace(opening_minimums=60)
    hand = "4S 4H 4D 5S 5H 5D 6S 6H 6D KS KH KD 9C 8C"
    game = hf.position(rules, hands=[hand, "9C"], phase="play")
    assert listed(game)[1] == "meld 5D 5H 5S / 6D 6H 6S / KD KH KS"
