"""The web table takes a legal move, and says truly why it refuses any other."""

import pytest
from playwright.sync_api import expect

from tests.examples.tables import played, position
from tests.examples.web_seat import spot

pytestmark = [pytest.mark.browser, pytest.mark.slow]

KING_ON_TOP = {"pile": "KD 4S", "phase": "draw"}


@pytest.mark.parametrize(
    ("kings", "take"), [("KS KH KD KC KS", "take KD KH"), ("KS KH KD KC KS KH", "take KD")]
)
def test_a_pair_takes_the_pile_where_its_meld_has_no_room_for_it(sit, save, kings, take):
    you = sit(position("KS KH 5S 3C", melds=kings, **KING_ON_TOP))
    you.lift("KS KH")
    expect(you.page.locator(".lit")).to_have_id("pile")
    you.drag("KS", "#pile")
    assert played(save) == [take]


def test_a_wild_raised_with_a_take_goes_to_the_meld_that_needs_it(sit, save):
    you = sit(position("KS KH QS QH 2C 9S 5S", **KING_ON_TOP))
    you.lift("9S")
    you.click("#pile")
    you.is_refused("You cannot discard yet. Draw or take the pile first.")
    you.lift("KS KH QS QH 2C")
    you.click("#pile")
    you.is_refused("A new meld of nines needs at least 3 cards")
    you.keys("Escape")
    you.lift("KS KH QS QH 2C")
    you.click("#pile")
    assert you.cards(f"{spot('Q')} .staged") == "2C QH QS"
    you.press("Lay down")
    assert played(save) == ["take KD KH KS / QH QS 2C"]


def test_a_hint_says_to_lay_down_the_opening_that_it_outlined(sit, save):
    you = sit(position("AS AH AD 5S 3C"))
    you.press("Hint")
    you.press("Play it")
    you.press("Hint")
    expect(you.prompt).to_have_text("Lay down the outlined cards.")
    assert you.outlined == "AD AH AS"
    you.click("#lay-down.lit")
    assert len(played(save)) == 1


def test_a_click_in_a_computers_turn_is_told_whose_turn_it_is(sit):
    you = sit(position("5S 3C"), link="?key=key0", people=(0, 2))
    you.set_hidden(True)  # so its next click is on a table that the computer has since changed
    you.drag("3C", "#pile")
    sit(link="?key=key2").wait_for_turn()
    you.click("#stock")
    you.is_refused("It is not your turn.")
