"""The plain cases. The search would hide a shortcut that gave up, so each is asked directly."""

import pytest

import handandfoot as hf
from handandfoot._search.hands import meldable
from handandfoot._search.shortcuts import could_open, plain_opening
from tests.support import listed


def hand_of(text):
    return meldable(hf.CLASSIC, sorted(hf.parse_cards(text)))


@pytest.mark.parametrize(
    ("hand", "most", "opening"),
    [
        ("KS KS KS 9C", 30, "meld KS KS KS"),
        ("KS KS JK 9C", 70, "meld KS KS JK"),
        ("4S 4S KS KS 2C", 40, "meld KS KS 2C"),
        ("4S 4S KS KS 2C JK", 100, "meld KS KS JK / 4S 4S 2C"),
        ("KS KS KS KS KS 2C 2C", 90, "meld KS KS KS KS KS 2C 2C"),
        ("4S 4S 4S KS KS 2C 2C", 75, "meld 4S 4S 4S 2C / KS KS 2C"),
    ],
)
def test_a_plain_opening_reaches_exactly_what_the_hand_is_worth(hand, most, opening):
    assert str(hf.Lay(plain_opening(hf.CLASSIC, hand_of(hand), most))) == opening
    assert could_open(hf.CLASSIC, hand_of(hand), most)
    assert plain_opening(hf.CLASSIC, hand_of(hand), most + 1) is None
    assert not could_open(hf.CLASSIC, hand_of(hand), most + 1)


def test_a_plain_opening_spends_no_wild_that_it_does_not_need():
    groups = plain_opening(hf.CLASSIC, hand_of("KS KS KS QS QS 2C"), 30)
    assert str(hf.Lay(groups)) == "meld KS KS KS"


def test_an_opening_take_lists_the_top_cards_group_first():
    game = hf.position(hf.CLASSIC, hands=["4S 4S 4S 4S AS AS 9C 8C", "9C"], pile="AD")
    assert listed(game)[1] == "take AD AS AS / 4S 4S 4S 4S"
