"""All of the web table can be reached, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import position
from tests.examples.web_seat import phone, spot

pytestmark = [pytest.mark.browser, pytest.mark.slow]

TOO_SMALL = """buttons => buttons.filter(button => button.offsetParent
    && Math.min(button.offsetWidth, button.offsetHeight) < 44).map(button => button.textContent)"""


@pytest.mark.parametrize("size", [(375, 667), (320, 568)])
def test_a_phone_with_eight_teams_shows_the_stock_and_has_buttons_for_fingers(sit, size):
    you = sit(hf.new_game(players=8, teams=8, seed=1), phone(*size))
    stock = you.page.locator("#stock").bounding_box()
    assert 0 <= stock["y"] <= you.page.locator("footer").bounding_box()["y"] - stock["height"]
    you.press("Players")
    assert you.page.eval_on_selector_all("button:not(.card, .spot)", TOO_SMALL) == []


def test_any_meld_is_spread_out_by_keyboard(sit):
    game = hf.position(hf.KITCHEN_TABLE, hands=["5S 3C", "4S"], melds=["KS KH KD", "QS QH 2C"])
    you = sit(game)
    you.page.focus("#show-new-game")
    you.keys("Tab", "Enter")
    expect(you.page.get_by_role("dialog", name="Meld of queens")).to_be_visible()
    you.keys("Escape")
    you.page.focus("#log")
    you.keys("Tab")
    expect(you.page.locator(spot("K"))).to_be_focused()
    you.keys("Enter")
    assert you.cards("#cards .card") == "KS KH KD"


def test_the_size_of_the_teams_survives_a_change_of_seats(sit):
    you = sit(position("5S 3C"))
    you.press("New game")
    seats, teams = you.page.locator("#seat-count"), you.page.locator("#team-count")
    for count, label in [("5", "Each alone"), ("6", "3 teams of 2")]:
        seats.select_option(count)
        expect(teams.locator(":checked")).to_have_text(label)
    teams.select_option("Each alone")
    for count in ("8", "4"):
        seats.select_option(count)
        expect(teams.locator(":checked")).to_have_text("Each alone")
