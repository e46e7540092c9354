"""The web table, played in a real Chromium against the real server."""

import functools
import re

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import BOOKS_TO_GO_OUT, EXAMPLES, position
from tests.examples.web_seat import CORNER, phone, spot
from tests.support import written

pytestmark = [pytest.mark.browser, pytest.mark.slow]

OPENING_HAND = "KS KH KD QS QH 2C 5S 3C"
CONSENT = hf.CLASSIC.replace(partner_consent_to_go_out=True)


def test_a_familys_own_rules_are_set_up_printed_played_by_clicking_and_reviewed(
    sit, save, monkeypatch
):
    """The round is short, and the rules are far from any that the expert learns."""
    ours = {"packs": 2, "hand_size": 7, "foot_size": 5, "draw_count": 4, "book_size": 4}
    monkeypatch.setattr(hf, "new_game", functools.partial(hf.new_game, seed=7))
    you = sit(position("5S 3C"))
    page, clicked = you.page, set()
    you.press("New game")
    page.get_by_label("Player in seat 2").select_option("Expert computer")
    page.get_by_label("Classic").check()
    expect(page.locator("#unlearned")).to_be_hidden()
    you.press("Change these rules")
    page.get_by_label("Call them").fill("Friday at the lake")
    for name, value in ours.items():
        you.option(name).get_by_role("spinbutton").fill(str(value))
    you.press("Read these rules")
    printed = prints(you)
    you.keys("Escape", "Escape")
    expect(page.locator("#unlearned")).to_be_visible()
    you.start_new_game()
    rules = hf.load(save).game.rules
    assert rules == hf.CLASSIC.replace(**ours)
    assert words(printed) == words(hf.describe(rules, title="Friday at the lake"))
    expect(page.locator('[data-seat="1"]')).to_contain_text("expert: it has not learned")

    while you.wait_for_turn() != "round-over":
        you.click("#hint")
        # Lower the hint's cards and raise them again, so that the move is the person's own.
        cards, places = you.cards("#hand [aria-pressed=true]"), page.locator(".lit")
        place = places.first.get_attribute("data-place")
        if cards and places.count() == 1 and you.wait_for_turn() == "play":
            you.keys("Escape")
            you.lift(cards)
        you.click(f'[data-place="{place}"]')
        clicked.add(place.split("-")[0])
        if page.is_visible("#lay-down"):
            you.click("#lay-down")
        assert you.prompt.get_attribute("data-tone") != "refusal"
    assert clicked == {"stock", "meld", "pile"}

    (result,) = hf.load(save).game.results
    for label, line in [("Book bonuses", "book_bonuses"), ("Round total", "total")]:
        row = page.get_by_role("row", name=label).get_by_role("cell")
        expect(row).to_have_text([figure(getattr(score, line)) for score in result.scores])
    expect(page.locator(".total b")).to_have_text([figure(each.total) for each in result.scores])
    you.press("Review round 1")
    expect(page.locator("#review")).to_contain_text("has not learned these rules")
    expect(page.locator("#review img")).not_to_have_js_property("naturalWidth", 0)
    you.keys("Escape")
    you.press("Deal next round")
    expect(page.locator("#round")).to_have_text("Round 2 of 4")
    assert you.wait_for_turn() == "draw"
    expect(page.get_by_role("log")).to_contain_text("East discarded")


def prints(you):
    """Press Print, and give all the text that would be on the paper."""
    page = you.page
    page.evaluate("addEventListener('beforeprint', () => window.printed = true)")
    you.press("Print")
    page.wait_for_function("() => window.printed")
    page.emulate_media(media="print")
    is_whole = """sheet => sheet.scrollHeight <= sheet.clientHeight
        && getComputedStyle(sheet.querySelector("h1")).clipPath === "none" """
    assert page.locator("#rules").evaluate(is_whole)
    text = page.inner_text("body")
    page.emulate_media(media="screen")
    return text


def words(text):
    return re.findall(r"\w+", re.sub(r"(?m)^\d\. ", "", text))


def figure(points):
    return f"{points:,}".replace("-", "−")


def test_first_melds_are_staged_taken_back_laid_down_and_undone(sit, save):
    game = position(OPENING_HAND)
    you = sit(game)
    dealt, points = you.hand, you.page.locator("#staged-points")
    you.lift("KS KH KD")
    expect(you.page.locator(".lit")).to_have_attribute("data-place", "meld-0-K")
    you.click("#us-title")
    expect(points).to_have_text("30 of 50 points")
    assert you.cards(".staged") == "KD KH KS"
    you.press("Lay down")
    expect(you.prompt).to_have_text(hf.check(game, hf.parse_action("meld KS KH KD")).message)
    expect(you.prompt).to_have_attribute("data-tone", "refusal")
    you.press("Take back")
    assert (you.hand, you.cards(".staged")) == (dealt, "")

    for cards, rank in [("KS KH KD", "K"), ("QS QH 2C", "Q")]:
        you.lift(cards)
        you.click(spot(rank))
    expect(points).to_have_text("70 of 50 points")
    assert hf.load(save).game == game
    you.press("Lay down")
    assert (you.hand, you.cards(".staged")) == ("3C 5S", "")
    assert hf.load(save).game.teams[0].has_opened
    you.press("Undo")
    assert (you.hand, hf.load(save).game) == (dealt, game)
    expect(you.page.locator("#undo")).to_be_disabled()


def test_cards_are_dragged_to_melds_books_and_the_pile(sit, save):
    rules = hf.KITCHEN_TABLE.replace(book_growth="naturals")
    melds = f"{BOOKS_TO_GO_OUT} / JS JH JD / AS AH AD"
    you = sit(position("QS QH QD JK KC 3C 4C", rules=rules, melds=melds))
    you.lift("QS QH")
    you.drag("QD", spot("Q"))
    you.drag("JK", spot("A"))
    you.drag("KC", '[data-place="book-0-0"]')
    assert (you.cards(f"{spot('Q')} .card"), you.hand) == ("QD QH QS", "3C 4C")
    assert you.cards(f"{spot('A')} .card") == "JK AS AH AD"
    expect(you.page.locator('[data-place="book-0-0"] .count')).to_have_text("8")
    you.drag("3C", "#pile")
    assert you.wait_for_turn() == "draw"
    assert str(hf.load(save).actions[3]) == "discard 3C"


def test_a_hint_raises_its_cards_and_gives_its_reason(sit, save):
    game = position("AS AH AD 2C 3C 4C 9H", melds="AS AH AC")
    advice = hf.bots.hint(hf.view_for(game, 0))
    you = sit(game)
    with you.page.expect_response("**/api/hint") as response:
        you.press("Hint")
    assert response.value.json()["hint"]["reason"] == advice.reason
    expect(you.prompt).to_contain_text(max(re.split(r"\b\w+[CDHS]\b|JK", advice.reason), key=len))
    cards = sorted(card for group in advice.action.groups for card in group.cards)
    assert you.cards("#hand [aria-pressed=true]") == written(cards)
    you.press("Play it")
    assert hf.load(save).actions == (advice.action,)


def test_pause_holds_the_others_and_the_clock_through_a_reload(sit, save):
    game = position("AS 3C", turn=1, phase="draw")
    hf.save(save, hf.Record(game, meta={"web": {"settings": {"speed": "slow"}, "seconds": 3600}}))
    you = sit()
    you.press("Pause")
    paused = you.page.get_by_role("dialog", name="Paused")
    expect(paused).to_be_visible()
    before, clock = hf.load(save), you.page.inner_text("#clock")
    you.page.reload()
    expect(paused).to_be_visible()
    you.page.wait_for_timeout(2000)  # longer than a slow computer takes
    assert (hf.load(save), you.page.inner_text("#clock")) == (before, clock)
    assert clock.startswith("1:0")
    stamp = you.page.get_attribute("body", "data-stamp")
    you.press("Resume")
    expect(you.page.locator("body")).not_to_have_attribute("data-stamp", stamp)
    assert hf.load(save).revision > before.revision


def test_a_reload_and_a_killed_server_resume_mid_turn(sit, server_process):
    you = sit(position(OPENING_HAND, phase="draw"))
    you.click("#stock")
    you.lift("KS KH KD")
    you.click(spot("K"))
    table = you.hand, you.cards(".staged")
    you.page.reload()
    you.settle()
    assert (you.hand, you.cards(".staged")) == table

    server_process.kill()
    you.press("Take back")
    expect(you.page.locator("#offline")).to_be_visible()
    server_process.start()
    expect(you.page.locator("#offline")).to_be_hidden()
    assert (you.hand, you.cards(".staged")) == table
    you.lift("QS QH 2C")
    you.click(spot("Q"))
    you.press("Lay down")
    assert hf.load(server_process.save).game.teams[0].has_opened


def test_a_turn_is_played_by_keyboard_and_cards_have_names(sit, save):
    you = sit(
        position(
            "3C JK", melds="KS KH KD / AS AH AD", phase="draw", stock="4C KC" + " 9D 9H 5C 5H" * 3
        )
    )
    you.keys("d")
    names = ["three of clubs", "four of clubs", "king of clubs", "joker"]
    hand = you.page.get_by_role("toolbar", name="Your hand")
    for name in names:
        expect(hand.get_by_role("button", name=name, pressed=False)).to_be_visible()
    you.keys("ArrowRight", "End", "Space")
    expect(you.page.locator(".spot.lit")).to_have_count(2)
    you.keys("m")
    expect(you.page.locator(spot("K"))).to_be_focused()
    you.keys("Tab", "Enter", "End", "Enter", "m", "Home", "Space", "p")
    assert list(map(str, hf.load(save).actions[:4])) == [
        "draw",
        "meld A: JK",
        "meld KC",
        "discard 3C",
    ]


def test_a_hand_of_25_is_played_by_touch_on_a_phone(sit, save):
    hand = "3S 3C 4H 4D 5S 6C 6D 7H 8S 8C 9D 10H 10S 10C JD JS QH QC KS KD AH AS 2C 2H JK"
    you = sit(position(hand, melds=BOOKS_TO_GO_OUT), phone())
    assert you.page.evaluate("document.documentElement.scrollWidth") == 375
    covered = you.page.eval_on_selector_all(
        "#hand .card",
        """cards => cards.filter(card => {
            const {left, top} = card.getBoundingClientRect();
            return document.elementFromPoint(left + 20, top + 30) !== card;
        }).length""",
    )
    assert covered == 0
    for card in ("10H", "10S", "10C"):
        you.card(card).tap(position=CORNER)
    expect(you.page.locator("#pile")).to_be_in_viewport(ratio=0.9)
    you.page.tap(spot("10"))
    you.settle()
    expect(you.page.locator("#hand .card")).to_have_count(22)
    you.card("3S").tap(position=CORNER)
    you.page.tap("#pile")
    expect(you.page.locator("#hand .card")).to_have_count(21)
    assert list(map(str, hf.load(save).actions[:2])) == ["meld 10C 10H 10S", "discard 3S"]


def test_the_person_asks_to_go_out_and_sees_the_game_end(sit, save):
    others = ["4H 6H", "4D", "4S 6S"]
    feet = ["", "JK JK JK", "", "JK JK JK"]
    rules = CONSENT.replace(rounds=1)
    you = sit(position("3C", rules=rules, melds=BOOKS_TO_GO_OUT, others=others, feet=feet))
    you.press("Scores")
    expect(you.page.locator("#download-game")).to_be_hidden()
    you.press("Copy this position")
    assert you.clipboard == hf.dump_position(hf.view_for(hf.load(save).game, 0))
    you.keys("Escape", "Escape")
    you.press("Ask to go out")
    expect(you.prompt).to_contain_text("North says yes.")
    you.lift("3C")
    you.click("#pile")
    expect(you.page.locator("#verdict")).to_have_text("You and North win!")
    expect(you.page.locator("#copy-position")).to_be_hidden()
    with you.page.expect_download() as download:
        you.press("Download the game")
    record = hf.load(download.value.path())
    assert (record.game, record.meta["names"][2]) == (hf.load(save).game, "North")
    you.press("Play again")
    you.press("Start new game")
    expect(you.page.locator("#hand .card")).to_have_count(11)


def test_the_rules_and_settings_follow_a_new_game(sit, save):
    game = position(OPENING_HAND)
    you = sit(game)
    page = you.page
    you.press("New game")
    expect(page.locator("#rule-choices input")).to_have_count(len(hf.named_rules()))
    you.press("Cancel")
    assert hf.load(save).game == game

    you.press("Settings")
    page.get_by_label("Blue").check()
    expect(page.locator("body")).to_have_attribute("data-colour", "blue")
    you.keys("Escape")
    you.press("New game")
    page.get_by_label("Race to 8,500").check()
    you.start_new_game()
    expect(page.locator("#round")).to_have_text("Round 1, to 8,500")
    expect(page.locator("body")).to_have_attribute("data-colour", "blue")
    expect(page.locator("#stock")).to_have_accessible_name(re.compile("3 reshuffles left"))
    assert hf.load(save).game.rules == hf.load_rules(EXAMPLES / "rules/race-to-8500.toml")
    you.press("Rules")
    rules = page.get_by_role("dialog", name="Rules in play: Race to 8,500")
    expect(rules.get_by_role("heading", name="Going out")).to_be_attached()
    expect(rules.get_by_role("row", name="Jokers 50")).to_be_attached()


def test_a_damaged_save_is_reported_on_the_page(sit, save):
    save.write_text('{"<img src=x>": 1}')
    you = sit()
    expect(you.page.locator("#notice")).to_contain_text("game.json could not be opened")
    you.click("#stock")
    assert save.read_text() == '{"<img src=x>": 1}'
