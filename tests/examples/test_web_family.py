"""Several people at the web table, each in a browser of their own, and the newer rules."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import BOOKS_TO_GO_OUT, SAMPLES, played, position
from tests.examples.web_seat import spot
from tests.support import written

pytestmark = [pytest.mark.browser, pytest.mark.slow]

HANDS = ["KS KH KD 2C 4C 5C 6C", "QS QH QD 2H 4H 5H 6H", "7D 8D 9D JD", "7S 8S 9S JS"]
STOCK = "KC 7C QC 7H 4D 5D 4S 5S 8C 9C 8H 9H 6D 10D 6S 10S 10C JC 10H JH AD AD AS AS"
CARD = re.compile(r"\b(?:10|[2-9JQKA])[CDHS]\b")  # not JK, which also names the wilds' spot
OVERHEAR = """
    const Socket = WebSocket, plainFetch = fetch;
    window.WebSocket = class extends Socket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({data}) => overhear(data));
        }
    };
    window.fetch = async (...request) => {
        const response = await plainFetch(...request);
        const text = await response.clone().text();
        if (text) overhear(text);
        return response;
    };
"""


def overhear(seat):
    """A list that fills with every answer and event that this page gets."""
    heard = []
    seat.page.expose_function("overhear", lambda text: heard.append(text))
    seat.page.add_init_script(OVERHEAR)
    seat.page.reload()
    seat.settle()
    return heard


def cards_seen_by(seat, record):
    """For each stamp's revision, the cards that the seat has held or seen by then."""
    seen = set(CARD.findall(json.dumps(hf.to_dict(hf.view_for(record.at(0), seat)))))
    by_revision = [set(seen)]
    for step in record.steps():
        told = [hf.view_for(step.game, seat), *hf.redact(step.events, seat)]
        seen.update(CARD.findall(json.dumps([hf.to_dict(each) for each in told])))
        by_revision.append(set(seen))
    return by_revision


def test_two_people_and_two_computers_play_a_round(sit, server_process):
    """The stock lasts three turns each. Nearly every card is the only one of its kind in play."""
    game = hf.position(hf.KITCHEN_TABLE, hands=HANDS, pile="3C", stock=STOCK)
    south = sit(game, link="?key=key0", people=(0, 1))
    west = sit(link="?key=key1")
    people, heard = [south, west], [overhear(south), overhear(west)]

    def west_drops_out():
        west.set_hidden(True)
        expect(south.page.locator('[data-place="seat-1"]')).to_contain_text("away")

    def server_restarts():
        server_process.kill()
        for each in people:
            expect(each.page.locator("#offline")).to_be_visible()
        server_process.start()
        for each in people:
            expect(each.page.locator("#offline")).to_be_hidden()

    mishaps = {0: west_drops_out, 1: lambda: west.set_hidden(False), 3: server_restarts}
    turns = 0
    while not hf.load(server_process.save).game.results:
        you = people[turns % 2]
        mishaps.pop(turns, lambda: None)()
        while you.wait_for_turn() != "round-over":
            you.keys("h")
            you.click("#follow-hint")
            if you.page.is_visible("#lay-down"):
                you.keys("l")
            assert you.prompt.get_attribute("data-tone") != "refusal"
            if you.page.get_attribute("body", "data-waiting-for") != "play":
                break
        turns += 1

    record = hf.load(server_process.save)
    assert not mishaps
    assert {step.seat for step in record.steps()} == {0, 1, 2, 3}
    for seat, you in enumerate(people):
        expect(you.page.locator("#verdict")).to_contain_text("Round 1 is over")
        seen, tables = cards_seen_by(seat, record), 0
        for text in heard[seat]:
            table = json.loads(text).get("table")
            assert seat == 0 or "key0" not in text
            if table and table["phase"] != "round-over":
                revision, tables = int(table["stamp"].split("-")[1]), tables + 1
                hand = sorted(hf.Card.parse(card["id"]) for card in table["hand"])
                assert table["staged"] or tuple(hand) == hf.view_for(record.at(revision), seat).hand
                assert set(CARD.findall(text)) <= seen[revision]
        assert tables > 10
    south.press("Deal next round")
    expect(west.page.locator("#round")).to_have_text("Round 2 of 4")
    expect(west.page.locator("#held li")).to_have_count(4)  # still there to be read


def test_new_game_seats_people_who_get_in_only_by_their_links(sit, save):
    you = sit(position("5S 3C"))
    page, onlooker = you.page, sit()
    you.press("New game")
    page.get_by_label("Seats").select_option("6")
    page.get_by_label("Teams").select_option("2 teams of 3")
    page.get_by_label("Player in seat 2").select_option("Me")
    page.get_by_label("Player in seat 1").select_option("Another person")
    page.get_by_label("Player in seat 3").select_option("Easy computer")
    page.get_by_label("Name in seat 2").fill("West")
    page.get_by_label("Hand, Knee and Foot").check()
    you.press("Change these rules")
    you.option("floating").get_by_role("checkbox").check()
    you.press("Done")
    you.start_new_game()
    expect(page.locator("#new-game .problem")).to_have_text("Give each seat a different name.")
    page.get_by_label("Name in seat 2").fill("Zoë")
    you.start_new_game()

    page.locator('[data-seat="0"]').get_by_role("button", name="Copy link").click()
    guest = sit(link=you.clipboard)
    record = hf.load(save)
    assert record.meta["names"] == ["West", "Zoë", "North", "East", "Robin", "Wren"]
    assert record.game.rules == hf.HAND_KNEE_AND_FOOT.replace(floating=True)
    page.reload()
    you.settle()
    for seat, person in enumerate([guest, you]):
        assert person.hand == written(record.game.players[seat].hand)
    expect(guest.page.locator("#us-title")).to_have_text("You, North & Robin")
    expect(guest.page.locator("#show-new-game")).to_be_hidden()
    expect(onlooker.page.locator("#no-seat")).to_be_visible()
    expect(onlooker.page.locator("#hand")).to_be_hidden()


def test_a_computer_stands_in_and_the_table_agrees_to_stop(sit, server):
    game = position("5S 3C", turn=1, phase="draw", totals=[100, 700], round_number=2)
    south = sit(game, link="?key=key0", people=(0, 1))
    south.hand_over(1)
    assert south.wait_for_turn() == "draw"

    west = sit(link="?key=key1")
    expect(west.prompt).to_have_text("A computer is playing for you.")
    west.press("Take my seat back")
    expect(west.prompt).to_have_text("South is playing…")
    wish = {"stamp": west.page.get_attribute("body", "data-stamp"), "seat": 0, "playing": True}
    refusal = west.page.request.post(f"{server.url}api/stand-in?key=key1", data=wish)
    assert (refusal.status, "is at the table" in refusal.text()) == (403, True)
    for answer in ("Play on", "Agree to stop"):
        west.ask_to_stop()
        expect(south.page.locator("#stopping")).to_contain_text("West would like to stop")
        south.press(answer)
        expect(west.page.locator("#stopping")).to_be_hidden()
    verdict = "The game was stopped early. {} and East win"
    expect(south.page.locator("#verdict")).to_contain_text(verdict.format("West"))
    expect(west.page.locator("#verdict")).to_contain_text(verdict.format("You"))


def test_somebody_reading_the_scores_is_told_when_the_table_waits_for_them(sit):
    game = position("3C", rules=hf.CLASSIC, melds=BOOKS_TO_GO_OUT, feet=["", "4C", "", "4C"])
    south = sit(hf.discard(game, "3C"), link="?key=key0", people=(0, 1))
    verdict = sit(link="?key=key1").page.locator("#scores[open] #verdict")
    south.press("Close")
    south.ask_to_stop()
    expect(verdict).to_contain_text("South went out. South would like to stop")
    south.press("Play on")
    south.press("Deal next round")
    expect(verdict).to_have_text("It is your turn.")


def test_the_knee_rank_books_black_threes_draw_top_and_floating_are_played(sit, save):
    rules = hf.HAND_KNEE_AND_FOOT.replace(
        black_threes="meldable", draw_top_discard=True, floating=True
    )
    game = position(
        "3C 3S",
        rules=rules,
        melds="7S 7H 7D 7C 7S 7H",
        knees=["7D 7D 7D", "9H", "9D", "9C"],
        feet=["3C", "4C", "4C", "4C"],
        pile="7C 9S",
        stock="3S" + " 9D 8H 5C 5H" * 4,
        phase="draw",
    )
    you = sit(game, link="?key=key0", people=(0, 1))
    seat, goals = you.page.locator('[data-place="seat-0"]'), you.page.locator("#ours .goals")
    expect(seat).to_contain_text("knee 3, foot 1")
    expect(goals).to_contain_text("0/1 sevens")
    you.press("Draw the top card")
    you.drag("7C", spot("7"))
    expect(seat).to_contain_text("in the knee")
    expect(goals).to_contain_text("1/1 sevens")
    assert you.cards("#hand .new").endswith("7D 7D 7D")
    for cards in ("3C 3S 3S", "7D 7D 7D", "3C"):
        you.lift(cards)
        you.click(spot(cards[0]))
    expect(you.prompt).to_contain_text("Waiting for West")
    expect(seat).to_contain_text("0 cards")
    assert played(save) == ["draw top", "meld 7C", "meld 3C 3S 3S", "meld 7D 7D 7D", "meld 3C"]


def test_a_save_from_the_first_release_resumes(sit, save):
    shutil.copy(SAMPLES / "web-1.0.0.json", save)
    you = sit()
    assert (you.outlined, you.hand) == ("2C QS QH KS KH KD KC", "3C 5S 8C")
    assert you.cards("#hand .new") == "8C"
    expect(you.page.locator("body")).to_have_attribute("data-colour", "blue")
    expect(you.page.get_by_label("Fast")).to_be_checked()
    expect(you.page.locator("#clock")).to_have_text(re.compile("^(1:[45]|2:)"))
    you.press("Undo")
    assert you.hand == "3C 5S 8C KC"
    you.press("Lay down")
    assert hf.load(save).game.teams[0].has_opened
