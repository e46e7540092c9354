"""`check_meld` and `points` say what the engine would."""

from collections import Counter

import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import cards, rule_sets

WILDS = hf.parse_cards("2S 2H JK")


@st.composite
def near_melds(draw):
    rank = draw(st.sampled_from(hf.Rank))
    naturals = [card for card in hf.Deck.standard(packs=1) if card.rank is rank]
    chosen = draw(st.lists(st.sampled_from(naturals), min_size=2, max_size=8))
    chosen += draw(st.lists(st.sampled_from(WILDS), max_size=3))
    chosen += [draw(cards())] * (draw(st.integers(0, 9)) == 9)
    return draw(st.permutations(chosen[draw(st.sampled_from([0, 0, 1])) :]))


def free_to_meld(rules, chosen):
    """A game in which nothing but the cards themselves can be at fault."""
    rules = rules.replace(packs=20, opening_minimums=0, opening_thresholds=())
    assume(not Counter(chosen) - Counter(hf.Deck.standard(20, rules.jokers_per_pack)))
    assume(rules.red_threes == "held" or not any(card.is_red_three for card in chosen))
    hand = " ".join(map(str, chosen))
    return hf.position(rules, hands=[f"{hand} 9C 9C 9C", "9D"], phase="play")


@settings(max_examples=settings().max_examples * 3)
@given(rule_sets(), near_melds())
def test_they_agree_with_the_engine(rules, chosen):
    game, action = free_to_meld(rules, chosen), hf.Lay([hf.Group(chosen)])
    verdict, engines = hf.check_meld(rules, chosen), hf.check(game, action)
    assert (verdict and attrs.astuple(verdict)) == (engines and attrs.astuple(engines))
    assert hf.points(rules, chosen) == sum(map(rules.card_value, chosen))
    if verdict is None:
        after = hf.apply(game, action)
        team = after.teams[0]
        [laid] = team.melds + team.books
        assert hf.check_meld(rules, laid) is None
        # A first book may earn a foot, and red threes with it.
        alone = attrs.evolve(after, teams=(attrs.evolve(team, red_threes=()), after.teams[1]))
        assert hf.points(rules, laid) == hf.progress(alone, 0).score


@pytest.mark.parametrize(
    ("text", "changes", "cause"),
    [
        ("4 4 4", {}, None),
        ("Kx7", {}, None),
        ("Kx8", {"book_growth": "closed"}, "larger-than-book"),
        ("Kx8", {"book_growth": "any"}, None),
        ("K K 2", {"first_book_clean": ["K"]}, "first-book-clean"),
        ("K K Q", {}, "stray-card"),
        ("3 3 3", {}, "three-melded"),
        ("3 3 3", {"black_threes": "meldable"}, None),
        ("", {}, "too-few-cards"),
    ],
)
def test_a_meld_is_judged_as_the_first_of_its_rank(text, changes, cause):
    violation = hf.check_meld(hf.KITCHEN_TABLE.replace(**changes), text)
    assert (violation and violation.cause) == cause


def test_only_a_book_gets_a_bonus():
    rules = hf.RuleSet(rank_book_bonuses={"7": 3000}, score_cards_in_books=True)
    assert [hf.points(rules, kind("7x7")) for kind in (str, hf.Meld, hf.Book)] == [35, 35, 3035]
    assert hf.points(rules.replace(score_cards_in_books=False), hf.Book("7x6 JK")) == 300
    assert (hf.points(rules, hf.Card.parse("JK")), hf.points(rules, "")) == (50, 0)


def test_a_book_that_is_too_short_for_the_rules_is_priced_as_a_meld():
    book = hf.Book("Kx6")
    assert [hf.points(hf.RuleSet(book_size=size), book) for size in (6, 7)] == [560, 60]


@pytest.mark.parametrize("ask", [hf.check_meld, hf.points])
@pytest.mark.parametrize("arguments", [("classic", "K K K"), (hf.CLASSIC, 7), (hf.CLASSIC, ["KS"])])
def test_wrong_types_are_refused(ask, arguments):
    with pytest.raises(TypeError, match=r"^(rules|cards|each card) must be"):
        ask(*arguments)
