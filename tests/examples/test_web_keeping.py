"""The web table loses no game and no data, unless somebody plainly asks for that."""

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from handandfoot.online import Room
from tests.examples.tables import played, position

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_records_names_are_seated_and_its_meta_is_kept(sit, save):
    meta = {"names": ["Sud", "Ouest", "Nord", "Est"], "club": 12}
    hf.save(save, hf.Record(position("5S 3C", phase="draw"), meta=meta | {"web": {"page": "/12"}}))
    you = sit()
    you.click("#stock")
    expect(you.page.locator(".seat b")).to_have_text(["You", "Ouest", "Nord", "Est"])
    saved = hf.load(save).meta
    assert (played(save), saved.pop("web")["page"], saved) == (["draw"], "/12", meta)


def test_new_game_asks_first_and_keeps_the_game_that_it_replaces(sit, save):
    taken = save.with_name("game.1.json")
    taken.write_text("something else")
    you = sit(position("5S 3C", phase="draw"))
    you.click("#stock")
    game, question = hf.load(save).game, you.page.get_by_role("dialog", name="Leave this game?")
    you.press("New game")
    for field in ("Classic", "Name in seat 2"):
        you.page.get_by_label(field).focus()
        you.keys("Enter")
        expect(question).to_be_visible()
        you.keys("Enter")
        expect(question).to_be_hidden()
    assert hf.load(save).game == game

    you.start_new_game()
    assert played(save) == []
    assert hf.load(save.with_name("game.2.json")).game == game
    assert taken.read_text() == "something else"


def test_a_computer_never_agrees_to_stop_for_a_person(sit, save):
    south = sit(position("5S 3C"), link="?key=key0", people=(0, 1, 2))
    west = sit(link="?key=key1")
    banner = west.page.locator("#stopping")
    west.ask_to_stop()
    south.press("Agree to stop")
    west.hand_over(2)
    expect(banner).to_contain_text("Waiting for North")
    west.press("Play on")

    west.ask_to_stop()  # nor if the computer was there first
    south.press("Agree to stop")
    expect(banner).to_contain_text("Waiting for North")
    expect(west.page.locator("#stop-without")).to_be_hidden()
    assert not Room.load(save).winners
    south.press("Stop without them")
    assert Room.load(save).ended_early
