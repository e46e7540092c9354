"""People at the web table are told what the others did, in each of their windows."""

import pytest
from playwright.sync_api import expect

from tests.examples.tables import position

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_the_log_names_whoever_paused_refused_or_handed_over(sit):
    south = sit(position("5S 3C", turn=1, phase="draw"), link="?key=key0", people=(0, 1))
    expect(south.prompt).to_contain_text("Waiting for West, who is away.")
    west = sit(link="?key=key1")
    expect(south.prompt).to_have_text("West is playing…")
    souths_log, wests_log = (each.page.get_by_role("log") for each in (south, west))

    west.press("Pause")
    expect(south.page.locator("#paused")).to_contain_text("West paused the game.")
    south.press("Resume")
    south.ask_to_stop()
    west.press("Play on")
    expect(souths_log.locator("li")).to_have_text(
        [
            "West paused the game.",
            "You resumed the game.",
            "You asked to stop the game.",
            "West chose to play on.",
        ]
    )

    south.hand_over(1)
    expect(wests_log).to_contain_text("South let a computer stand in for you.")
    expect(wests_log).to_contain_text("Your stand-in discarded")
    expect(souths_log).to_contain_text("West's stand-in discarded")

    south.ask_to_stop()
    west.press("Agree to stop")
    expect(west.page.locator("#verdict")).to_contain_text("South can start the next game.")
    expect(south.page.locator("#verdict")).to_have_text(
        "The game was stopped before any round was finished."
    )
    south.press("Play again")
    south.press("Start new game")
    expect(wests_log).to_contain_text("South started a new game. The last one is kept in game.1")


def test_the_creators_other_window_stays_seated_as_people_come_and_go(sit):
    you = sit(position("5S 3C"))
    other = sit(beside=you)
    for player in ("Another person", "Easy computer", "Another person"):
        you.press("New game")
        you.page.get_by_label("Player in seat 2").select_option(player)
        you.page.get_by_label("Name in seat 1").fill("South")
        you.start_new_game()
        you.keys("Escape")
        stamp = you.page.get_attribute("body", "data-stamp")
        expect(other.page.locator("body")).to_have_attribute("data-stamp", stamp)
        expect(other.page.locator("#hand")).to_be_visible()


def test_a_move_gets_through_with_six_windows_open_in_one_browser(sit):
    first = sit(position("5S 3C", phase="draw"))
    *_, last = (sit(beside=first) for _ in range(5))
    last.click("#stock")
    expect(first.page.locator("#hand .card")).to_have_count(4)
