import copy
import pickle

import attrs
import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.strategies import rule_sets
from tests.regenerate import CHANGES, rule_changes
from tests.support import refused


def test_the_presets():
    shared = {
        "extra_packs": 1,
        "rounds": 4,
        "opening_minimums": (50, 90, 120, 150),
        "jokers_per_pack": 2,
        "hand_size": 11,
        "foot_size": 11,
        "draw_count": (2,),
        "pile_take": (7,),
        "book_size": 7,
        "clean_book_bonus": 500,
        "dirty_book_bonus": 300,
        "wild_book_bonus": 1500,
        "going_out_bonus": (100,),
        "red_three_bonus": 100,
    }
    different = {
        "packs": (None, 5),
        "redeal_start_card": (False, True),
        "wild_limit": ("up-to-naturals", "below-naturals"),
        "wild_melds": (False, True),
        "take_wild_top": (False, True),
        "clean_books_to_go_out": ((2,), (1,)),
        "dirty_books_to_go_out": ((2,), (1,)),
        "final_discard": ("optional", "required"),
        "score_cards_in_books": (True, False),
        "red_threes_need_opening": (True, False),
    }
    for name, values in ({name: (both, both) for name, both in shared.items()} | different).items():
        assert (getattr(hf.KITCHEN_TABLE, name), getattr(hf.CLASSIC, name)) == values, name


def test_card_values():
    values = [hf.CLASSIC.card_value(card) for card in hf.parse_cards("JK 2S AS KS 8S 7S 4S 3S 3H")]
    assert values == [50, 20, 20, 10, 10, 5, 5, 5, 100]
    with refused("card must be a Card, not str", TypeError):
        hf.CLASSIC.card_value("AS")


def test_card_values_are_laid_over_the_standard_ones():
    rules = hf.RuleSet(card_values={"joker": 25})
    assert (rules.card_values["8"], rules.card_values["joker"], len(rules.card_values)) == (
        10,
        25,
        15,
    )
    assert repr(rules) == "RuleSet(card_values={'joker': 25})"
    assert hf.RuleSet(card_values={"A": 20}) == hf.KITCHEN_TABLE


def test_a_mapping_field_is_a_copy_that_ignores_order():
    bonuses = {"7": 1500, "5": 3000}
    rules = hf.RuleSet(rank_book_bonuses=bonuses)
    bonuses.clear()
    assert {rules} == {hf.RuleSet(rank_book_bonuses={hf.Rank.FIVE: 3000, "7": 1500})}
    assert rules.rank_book_bonuses == {"5": 3000, "7": 1500}
    assert repr(rules) == "RuleSet(rank_book_bonuses={'5': 3000, '7': 1500})"


@given(rule_sets())
def test_rule_sets_hash_pickle_copy_and_print(rules):
    twins = [pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules), rules.replace()]
    twins += [eval(repr(rules), {"RuleSet": hf.RuleSet}), hf.RuleSet(**attrs.asdict(rules))]
    assert set(twins) == {rules}
    assert {twin.for_round(2) for twin in twins} == {rules.for_round(2)}


def test_replace_is_typed_for_every_field():
    assert CHANGES.read_text("utf-8") == rule_changes(), "run python -m tests.regenerate"
    with refused("there is no rule 'pile_tak' (did you mean 'pile_take'?)", TypeError):
        hf.CLASSIC.replace(pile_tak=5)


def test_by_round_fields():
    assert hf.RuleSet(draw_count=[2, 2], pile_take=(7, 7, 7)) == hf.KITCHEN_TABLE
    assert hf.RuleSet(draw_count=[3, 3, 4, 4]).draw_count == (3, 3, 4)
    rules = hf.CLASSIC.replace(
        draw_count=range(1, 7),
        pile_take=[5, None],
        going_out_bonus=[100, 200],
        clean_books_to_go_out=[1, 2],
        dirty_books_to_go_out=[3, 4],
        wild_books_to_go_out=[0, 1],
    )
    assert attrs.astuple(rules.for_round(1)) == (50, 1, 5, 100, 1, 3, 0)
    assert attrs.astuple(rules.for_round(5)) == (150, 5, None, 200, 2, 4, 1)
    assert attrs.astuple(rules.for_round(99)) == (150, 6, None, 200, 2, 4, 1)
    with refused("the round number must be at least 1, not 0"):
        rules.for_round(0)


def test_thresholds_pick_the_minimum_by_total():
    rules = hf.RuleSet(opening_minimums=(50, 90, 120), opening_thresholds=(3000, 6000))
    totals = (-500, 2999, 3000, 5999, 6000)
    assert [rules.for_round(3, total=n).opening_minimum for n in totals] == [50, 50, 90, 90, 120]
    with refused("total must be an int, not str", TypeError):
        rules.for_round(1, total="3000")
    assert hf.CLASSIC.for_round(2, total=9000).opening_minimum == 90


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"packs": 101}, "packs must be from 1 to 100, not 101"),
        ({"rounds": 0}, "rounds must be from 1 to 1,000, not 0"),
        ({"book_size": 2}, "book_size must be from 3 to 100, not 2"),
        ({"draw_count": (2, 0)}, "draw_count must be from 1 to 100, not 0"),
        ({"draw_count": ()}, "draw_count must list from 1 to 1,000 numbers"),
        ({"draw_count": [2] * 1001}, "draw_count must list from 1 to 1,000 numbers"),
        ({"draw_count": range(1, 10**12)}, "draw_count must list from 1 to 1,000 numbers"),
        ({"card_values": {"K": -1}}, "card_values['K'] must be from 0 to 1,000,000, not -1"),
        (
            {"rank_book_bonuses": {"2": 5}},
            "rank_book_bonuses has no key '2'; its keys are 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A",
        ),
        (
            {"card_values": {"jokers": 5}},
            "card_values has no key 'jokers' (did you mean 'joker'?); its keys are "
            "4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2, joker, black_three, red_three",
        ),
        (
            {"red_threes": "hold"},
            "red_threes must be one of 'set-aside', 'held', not 'hold' (did you mean 'held'?)",
        ),
        (
            {"take_wild_top": True},
            "take_wild_top needs wild_melds: the top card goes to a wild meld",
        ),
        (
            {"wild_books_to_go_out": (0, 1)},
            "wild_books_to_go_out needs wild_melds: nobody could go out",
        ),
        (
            {"max_wilds": 0},
            "dirty_books_to_go_out needs max_wilds of at least 1: nobody could go out",
        ),
        (
            {"rounds": None},
            "with no limit on rounds, the game needs a target_score, or it could never end",
        ),
        (
            {"opening_thresholds": 3000},
            "opening_minimums must list 2 numbers, not 4, because opening_thresholds lists 1",
        ),
        (
            {"opening_thresholds": (1, 2, 2)},
            "opening_thresholds must rise from each total to the next",
        ),
        (
            {"packs": 2, "opening_minimums": (50, 1165)},
            "nobody could open: opening_minimums asks for 1,165 points, but in 2 packs "
            "the card_values of all that can be melded make 1,160",
        ),
        (
            {"packs": 1},
            "nobody could go out: 1 pack cannot make the books that clean_books_to_go_out, "
            "dirty_books_to_go_out and book_size ask for",
        ),
    ],
)
def test_bad_rules_are_refused(changes, message):
    with refused(message):
        hf.RuleSet(**changes)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"packs": "5"}, "packs must be an int, not str"),
        ({"hand_size": None}, "hand_size must be an int, not NoneType"),
        ({"rounds": True}, "rounds must be an int, not bool"),
        ({"draw_count": "2"}, "draw_count must be an int, not str"),
        ({"draw_count": (2, 2.0)}, "draw_count must be an int, not float"),
        ({"wild_melds": 1}, "wild_melds must be a bool, not int"),
        ({"wild_limit": None}, "wild_limit must be a str, not NoneType"),
        ({"card_values": [5]}, "card_values must be a mapping, not list"),
        ({"card_values": {4: 5}}, "each key of card_values must be a str, not int"),
    ],
)
def test_wrong_types_are_refused(changes, message):
    with refused(message, TypeError):
        hf.RuleSet(**changes)


def books(clean, dirty, wild=0, **others):
    return hf.RuleSet(
        clean_books_to_go_out=clean,
        dirty_books_to_go_out=dirty,
        wild_books_to_go_out=wild,
        wild_melds=True,
        **others,
    )


@pytest.mark.parametrize(
    ("most", "too_many", "others"),
    [
        ((11, 0), (12, 0), {"packs": 2}),  # a rank's eight cards make one clean book
        ((0, 2), (0, 3), {"packs": 1}),  # four naturals need three of the six wilds
        ((0, 0, 1), (0, 0, 2), {"packs": 2}),
        ((0, 5, 1), (0, 6, 1), {"packs": 2}),
        ((0, 11), (0, 12), {"packs": 2, "max_wilds": 1, "jokers_per_pack": 20}),
        ((11, 5), (11, 6), {"packs": 2, "wild_limit": "any", "jokers_per_pack": 20}),
        ((10, 4), (10, 5), {"packs": 2}),  # 100 cards can be melded
    ],
)
def test_counting_refuses_just_the_books_that_cannot_be_made(most, too_many, others):
    assert books(*most, **others).packs == others["packs"]
    with pytest.raises(hf.HandAndFootError, match="nobody could go out"):
        books(*too_many, **others)


def test_counting_looks_only_at_what_can_be_melded_in_rounds_that_are_played():
    assert books(1, 1, packs=2, opening_minimums=(1160, 5000), rounds=1).rounds == 1
    no_wilds = {"packs": 2, "max_wilds": 0, "dirty_books_to_go_out": 0}
    assert hf.RuleSet(opening_minimums=805, wild_melds=True, **no_wilds).max_wilds == 0
    with pytest.raises(hf.HandAndFootError, match="make 800"):
        hf.RuleSet(opening_minimums=805, **no_wilds)
    with pytest.raises(hf.HandAndFootError, match="nobody could open"):
        hf.RuleSet(packs=2, opening_minimums=(50, 5000), opening_thresholds=100, rounds=1)
