"""What the web table says is true, and can be seen."""

import signal
import sys

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import BOOKS_TO_GO_OUT, played, position
from tests.examples.web_seat import CORNER, phone, spot

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_may_go_out_shows_only_while_it_is_so_and_the_foot_is_marked_new(sit):
    feet = ["KC 9C", "JK JK", "4C 6C", "QS"]
    you = sit(position("AS AH AD", rules=hf.CLASSIC, melds=BOOKS_TO_GO_OUT, feet=feet))
    ours = you.page.locator("#ours .goals")
    expect(ours).to_contain_text("1/1 dirty")
    expect(ours).not_to_contain_text("May go out")
    you.lift("AS AH AD")
    you.click(spot("A"))
    assert you.cards("#hand .new") == "9C KC"
    expect(ours).to_contain_text("May go out")


def test_a_rounds_end_turns_over_the_cards_held(sit):
    feet = ["", "JK JK", "", "QS"]
    you = sit(position("3C", rules=hf.CLASSIC, melds=BOOKS_TO_GO_OUT, feet=feet))
    you.press("Hint")
    expect(you.prompt).to_contain_text("ends the round")
    you.click("#pile")
    expect(you.page.locator("#held li b")).to_have_text(["You", "West", "North", "East"])
    assert you.cards("#held li:nth-child(2) .card") == "4H 6H 7H 8H JK JK"
    expect(you.page.locator("#ours .goals")).not_to_contain_text("May go out")


def test_a_hints_count_can_be_checked_in_the_pile_and_in_a_book_by_touch(sit):
    pile = "9S QD 4S QH"
    you = sit(position("QS 8S 8H 6S 6H", melds=BOOKS_TO_GO_OUT, pile=pile), phone())
    you.page.tap('[data-place="book-0-1"]')
    expect(you.page.get_by_role("dialog", name="Book of fives, dirty")).to_be_visible()
    assert sorted(you.cards("#cards .card").split()) == sorted(BOOKS_TO_GO_OUT.split()[8:])
    you.press("Close")
    you.press("Hint")
    expect(you.prompt).to_contain_text("the pile holds 2 queens")
    you.page.tap("#look")
    expect(you.page.get_by_role("dialog", name="The pile")).to_be_visible()
    assert you.cards("#cards .card") == pile


def test_paused_and_cannot_be_saved_go_when_they_stop_being_true(sit, server, tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    server.save = folder / "game.json"
    you = sit(position("5S 3C", phase="draw"))
    other = sit()
    you.set_hidden(True)  # so it hears nothing of the pause
    other.press("Pause")
    expect(other.page.locator("#paused")).to_be_visible()
    you.click("#stock")
    you.set_hidden(False)
    expect(you.page.locator("#paused")).to_be_visible()
    other.press("Resume")
    expect(you.page.locator("#paused")).to_be_hidden()
    expect(you.page.get_by_text("is paused")).to_have_count(0)

    folder.rename(tmp_path / "away")
    you.click("#stock")
    expect(you.page.get_by_text("cannot be saved")).to_be_visible()
    (tmp_path / "away").rename(folder)
    expect(you.page.get_by_text("cannot be saved")).to_have_count(0)
    assert (played(server.save), you.hand) == ([], "3C 5S")


@pytest.mark.skipif(sys.platform == "win32", reason="a process cannot be stopped there")
def test_a_hung_server_is_seen_on_a_phone_and_plays_no_click_late(sit, server_process):
    you = sit(position("KC QC 5S 3C", melds=f"{BOOKS_TO_GO_OUT} / QS QH QD"), phone(320, 568))
    you.card("QC").tap(position=CORNER)
    expect(you.page.locator(".spot.lit")).to_have_count(1)
    assert you.page.evaluate("scrollY") > 0
    server_process.process.send_signal(signal.SIGSTOP)
    you.page.tap(spot("Q"))
    expect(you.page.locator("#waiting:visible")).to_be_in_viewport(ratio=1)
    you.page.tap("#hint")
    expect(you.page.locator("#offline")).to_be_in_viewport(ratio=1)
    you.settle()  # only once the page has given up on the click is it surely too late
    you.page.tap(spot("Q"))
    server_process.process.send_signal(signal.SIGCONT)
    expect(you.page.locator("#offline")).to_be_hidden()
    you.keys("Escape")
    you.drag("3C", "#pile")
    assert played(server_process.save)[0] == "discard 3C"


def test_a_refusal_leaves_the_clock_alone_and_time_away_is_not_played(sit, server):
    you = sit(position("5S 3C"))

    def seconds_after(milliseconds):
        you.page.wait_for_timeout(milliseconds)
        stale = {"stamp": "", "agree": False}  # its refusal shows the table, and wakes no clock
        return you.page.request.post(f"{server.url}api/stop", data=stale).json()["table"]["seconds"]

    clock = you.page.locator("#clock")
    expect(clock).not_to_have_text("0:00")
    you.click("#stock")
    expect(you.prompt).to_have_attribute("data-tone", "refusal")
    assert clock.inner_text() != "0:00"

    you.set_hidden(True)
    assert any(seconds_after(0) == seconds_after(50) for _ in range(100)), "the clock runs on"
    before, shown = seconds_after(0), clock.inner_text()
    assert (seconds_after(1500), clock.inner_text()) == (before, shown)
    with you.page.expect_websocket() as opened:
        you.set_hidden(False)
    opened.value.wait_for_event("framereceived")
    assert hf.load(server.save).meta["web"]["seconds"] == before


def test_the_log_reads_as_english_and_names_stay_text(sit, save):
    rules = hf.CLASSIC.replace(partner_consent_to_go_out=True)
    game = position("3C", rules=rules, melds=BOOKS_TO_GO_OUT, feet=["4C", "4C", "", "4C"], turn=2)
    seats = [{"name": name, "player": "hard"} for name in ("You", "West", "<i>JK</i>", "East")]
    seats[0]["player"] = "person"
    hf.save(save, hf.Record(game, meta={"web": {"seats": seats}}).play(hf.Ask()))
    you = sit()
    expect(you.page.get_by_role("log")).to_contain_text("<i>JK</i> asked you")
    expect(you.prompt).to_have_text("<i>JK</i> asks: “May I go out?”")
    you.press("Not yet")
    assert hf.load(save).actions[1] == hf.Answer(False)


def test_nothing_is_cut_off_on_a_narrow_phone(sit):
    you = sit(hf.new_game(hf.named_rules()["vegas"], players=8, seed=1), phone(320, 568))
    page = you.page
    too_wide = """() => [document.documentElement, ...document.querySelectorAll(
        "dialog[open], dialog[open] .scroller")].filter(each => each.scrollWidth > 320
        || each.scrollWidth > each.clientWidth).map(each => each.id || each.tagName)"""
    assert page.evaluate(too_wide) == []
    you.press("New game")
    you.press("Read these rules")
    assert page.evaluate(too_wide) == []
    you.press("Close")
    you.press("Change these rules")
    page.eval_on_selector_all("#topics details", "all => all.forEach(each => each.open = true)")
    assert page.evaluate(too_wide) == []
    you.press("Done")
    you.press("Cancel")
    for width in (320, 390):
        page.set_viewport_size({"width": width, "height": 568})
        you.press("Rules")
        expect(page.locator("#rules-text table").first).to_be_visible()
        sheet = page.locator("#rules-text")
        assert sheet.evaluate("each => [each.scrollWidth - each.clientWidth, each.scrollTop]") == [
            0,
            0,
        ]
        sheet.evaluate("each => each.scrollTo(0, 400)")
        you.press("Close")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_ctrl_c_stops_the_server_while_a_page_is_open(sit, server_process):
    you = sit(position("5S 3C"))
    server_process.process.send_signal(signal.SIGINT)
    assert server_process.process.wait(timeout=60) == 0
    expect(you.page.locator("#offline")).to_be_visible()
