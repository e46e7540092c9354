"""The expert at the web table: as a player, and going over a round with each person."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from webtable.table import Table
from webtable.words import in_words

import handandfoot as hf
from handandfoot import bots, svg
from tests.examples.tables import LAST_TURN, position
from tests.examples.web_page import Page

pytestmark = pytest.mark.slow


@pytest.mark.browser
def test_each_person_reviews_their_own_round_while_the_next_is_played(sit):
    south = sit(LAST_TURN, link="?key=key0", people=(0, 1))
    west = sit(link="?key=key1")
    south.drag("KS", "#pile")
    for you in (south, west):
        you.press("Review round 1")
    mistake = south.page.locator(".mistake")
    expect(mistake).to_contain_text("Your move: Discard K♠")
    expect(mistake).to_contain_text("Better: Meld K♠")
    expect(mistake.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    expect(west.page.locator("#review")).to_contain_text("no clear mistake")

    south.keys("Escape")
    south.press("Deal next round")
    expect(west.page.locator("#review[open] #review-news")).to_have_text("It is your turn.")


def test_a_review_is_of_a_finished_round_and_from_the_seats_view(save):
    page = Page(save, LAST_TURN)
    page.post("review", 422, round=1)
    page.move("play", action="discard KS")
    review, names = page.post("review", round=1), ["You", "West", "North", "East"]
    report = bots.review(page.keeper.table.room.record, seat=0)
    assert review["chart"] == svg.chances(report, names=names)
    assert review["mistakes"][0]["picture"] == svg.view(hf.view_for(LAST_TURN, 0), names=names)

    page.move("play", action="deal")
    assert page.post("review", round=1) == review
    page.move("stop", agree=True)
    for number in (0, 2, 3):
        assert "played to its end" in page.post("review", 422, round=number)["message"]


def test_the_rounds_before_a_position_are_not_offered_for_review(save):
    page = Page(save, position("5C 3C", stock="", round_number=3, totals=[100, 700]))
    results = page.move("play", action="discard 3C")["table"]["results"]
    assert [(each["round"], each["mayReview"]) for each in results] == [(2, False), (3, True)]
    page.post("review", 422, round=2)
    page.post("review", round=3)


def test_a_stand_ins_mistake_is_not_called_the_persons(save, monkeypatch):
    monkeypatch.setattr(bots.GreedyBot, "__call__", lambda *_: hf.parse_action("discard KS"))
    page = Page(save, LAST_TURN, people=(0, 1))
    page.move("stand-in", seat=0, playing=True)
    table = page.keeper.change(Table.advance)
    assert bots.review(table.room.record, seat=0).mistakes
    assert page.post("review", round=1)["mistakes"] == []


def test_play_goes_on_while_a_review_is_worked_out(save, monkeypatch):
    begun, may_end = threading.Event(), threading.Event()

    def slow_review(*arguments, review=bots.review):
        begun.set()
        assert may_end.wait(60), "the table waited for the review"
        return review(*arguments)

    monkeypatch.setattr(bots, "review", slow_review)
    page = Page(save, LAST_TURN)
    page.move("play", action="discard KS")
    with page.client, ThreadPoolExecutor() as beside:  # entered, it has one event loop for all
        asked = beside.submit(page.client.post, "/api/review", json={"round": 1})
        assert begun.wait(60)
        page.move("play", action="deal")
        may_end.set()
        assert (asked.result().status_code, page.table["round"]) == (200, 2)


def test_the_expert_level_is_the_librarys_expert(save):
    game = hf.new_game(hf.CLASSIC, players=2, seed=3)
    seats = [{"name": "West", "player": "expert"}, {"name": "You", "player": "person"}]
    hf.save(save, hf.Record(game, meta={"web": {"seats": seats, "creator": 1}}))
    page = Page(save)
    assert isinstance(page.keeper.table.notes.seats[0].bot, bots.ExpertBot)
    page.keeper.change(Table.advance)
    assert page.game == hf.apply(game, bots.ExpertBot()(hf.view_for(game, 0)))
    assert page.table["unlearned"] is False


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ("draw", "Draw from the stock"),
        ("draw top", "Draw the top card of the pile"),
        ("take KD KH KS / Q: 2C", "Take the pile, and meld KD KH KS, then 2C with the queens"),
        ("meld book 0: KS / book 1: JK", "Meld KS on a book of kings, then JK on a book"),
        ("ask", "Ask to go out"),
        ("no", "Tell your partner no"),
    ],
)
def test_a_move_is_told_without_notation(action, words):
    assert in_words(hf.parse_action(action)) == words
