"""The web table plays only what was aimed, where it was aimed, on the table that was seen."""

import pytest
from playwright.sync_api import expect

import handandfoot as hf
from tests.examples.tables import played, position
from tests.examples.web_seat import CORNER, DESKTOP, phone, spot

pytestmark = [pytest.mark.browser, pytest.mark.slow]

KINGS = "KS KH KD"
SIX_KINGS = "KS KH KD KC KS KH"


def test_a_wild_goes_only_to_the_spot_that_it_is_put_on(sit, save):
    game = position("2C", melds=SIX_KINGS)
    you = sit(game)
    you.drag("2C", spot("5"))
    you.is_refused("A new meld of")
    you.drag("2C", "#us-title")
    you.is_refused("Choose a lit spot")
    you.drag("2C", spot("K", team=1))
    you.is_refused("your own team")
    you.lift("2C")
    you.click(spot("5"))
    you.is_refused("A new meld of")
    assert (played(save), you.hand) == ([], "2C")
    you.click(spot("K"))
    assert played(save) == ["meld K: 2C"]


def test_a_card_on_a_melds_spot_is_not_slipped_onto_a_growing_book(sit, save):
    rules = hf.KITCHEN_TABLE.replace(book_growth="any")
    you = sit(position("2C KC KC 5S 3C", rules=rules, melds=f"{SIX_KINGS} KD"))
    you.drag("2C", spot("K"))
    expect(you.prompt).to_contain_text("would join your book of kings")
    assert (played(save), you.outlined) == ([], "2C")
    you.lift("KC KC")
    you.click(spot("K"))
    (book,), (meld,) = (team := hf.load(save).game.teams[0]).books, team.melds
    assert (book.kind, len(meld.cards)) == (hf.BookKind.CLEAN, 3)


def test_a_wild_left_raised_is_not_melded_with_a_take(sit, save):
    others = ["4H 6H", "4D 6D", "KD 4S"]
    game = position("KS KH JK 5S 3C", melds="QS QH QD", others=others, turn=3)
    you = sit(game, link="?key=key0", people=(0, 3))
    east = sit(link="?key=key3")
    you.lift("JK")
    east.drag("KD", "#pile")
    assert (you.wait_for_turn(), you.raised) == ("draw", "")

    you.lift("JK")  # even when it is raised in the turn, the player is shown the take first
    you.click("#pile")
    assert (played(save), you.outlined) == (["discard KD"], "JK KD KH KS")
    you.press("Take back")
    you.click("#pile")
    assert played(save) == ["discard KD", "take KD KH KS"]


def test_no_card_rides_along_with_a_later_drag(sit, save):
    you = sit(position("KC KC KC 2C AS AH AD 5S 3C", melds=KINGS))
    you.card("2C").drag_to(you.card("3C"), source_position=CORNER, target_position=CORNER)
    you.drag("KC", spot("K"))
    you.drag("2C", spot("9"))
    you.is_refused("A new meld of")
    you.drag("KC", spot("K"))
    assert played(save) == ["meld KC", "meld KC"]
    you.press("Hint")
    assert you.raised
    you.drag("3C", "#pile")
    assert played(save)[2] == "discard 3C"


def test_a_double_click_does_one_thing(sit, save):
    you = sit(position("KC QC QS QH 5S 3C", melds=f"{KINGS} / QS QH QD"))
    you.lift("KC")
    you.double_click(spot("K"))
    expect(you.page.locator("dialog[open], [data-tone=refusal]")).to_have_count(0)
    you.drag("QC", spot("Q"))
    you.press("Undo")
    you.press("Hint")
    you.double_click("#follow-hint", then="#undo")
    assert len(played(save)) == 2

    you.page.focus("#undo")
    for _ in range(2):  # the key is held down
        you.page.keyboard.down("Enter")
        you.settle()
    assert played(save) == ["meld KC"]


def test_an_outlined_take_survives_the_pile_and_the_stock(sit, save):
    you = sit(position("KS KH AS AH AD 3C", pile="KD 4S 5S", phase="draw"))
    you.click("#pile")
    you.lift("AS AH AD")
    you.click(spot("A"))
    for heap in ("#pile", "#stock"):
        you.click(heap)
        you.is_refused("Lay down the outlined cards, or take them back")
        assert (played(save), you.outlined) == ([], "KD KH KS AD AH AS")
    you.press("Lay down")
    assert you.hand == "3C 4S 5S"


def test_a_pair_dragged_to_the_pile_takes_it(sit, save):
    you = sit(position("KS KH 5S 3C", melds="QS QH QD", pile="KD 4S", phase="draw"))
    you.lift("KS KH")
    expect(you.page.locator(".lit")).to_have_id("pile")
    you.drag("KS", "#pile")
    assert played(save) == ["take KD KH KS"]


def test_a_click_carries_the_table_that_was_seen_as_it_began(sit, save):
    first = sit(position("QC KS KH KD 5S 3C", melds="QS QH QD"))
    second = sit()
    first.drag("QC", spot("Q"))
    expect(second.page.locator("#undo")).to_be_enabled()

    # The kings reach the second window after its button goes down, as they can on gaining focus.
    second.page.hover("#undo")
    second.page.mouse.down()
    first.lift(KINGS)
    first.click(spot("K"))
    second.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(second.page.locator("#hand .card")).to_have_count(2)
    second.page.mouse.up()
    second.is_refused("The table changed")
    assert played(save) == ["meld QC", "meld KD KH KS"]


def test_a_second_tab_changes_only_its_own_setting(sit, save):
    first = sit(position("5S 3C"))
    second = sit()
    for tab in (first, second):
        tab.press("Settings")
    second.set_hidden(True)  # so it hears nothing of the colour
    first.page.get_by_label("Blue").check()
    expect(first.page.locator("body")).to_have_attribute("data-colour", "blue")
    second.page.get_by_label("Slow").check()
    expect(first.page.get_by_label("Slow")).to_be_checked()
    assert hf.load(save).meta["web"]["settings"] == {"speed": "slow", "colour": "blue"}


def test_a_hint_shows_where_each_wild_goes_and_can_be_dragged_there(sit, save):
    game = position("2C JK", melds=f"{SIX_KINGS} / QS QH QD QC QS 2D / 7S 7H 7D 7C 7S 2H")
    action = hf.bots.hint(hf.view_for(game, 0)).action
    goes = {str(card): group.rank.value for group in action.groups for card in group.cards}
    assert len({goes["2C"], goes["JK"]}) == 2
    you = sit(game)
    you.press("Hint")
    for card, shown in [("2C", "2♣"), ("JK", "Joker")]:
        expect(you.card(card)).to_have_text(f"→{goes[card]}")
        expect(you.page.locator(f"{spot(goes[card])}.lit .tag")).to_contain_text(shown)
    you.drag("JK", "#us-title")  # a miss
    you.is_refused("The hint put Joker with the")
    you.press("Hint")
    you.drag("JK", spot(goes["JK"]))
    assert played(save) == [str(action)]


def test_a_double_tap_does_one_thing(sit, save):
    you = sit(position("KC 5S 3C", melds=KINGS), phone())
    you.press("Hint")
    # As a browser that counts no taps sends them, the second on what has slid under the finger.
    you.page.evaluate(
        """async () => {
            const taps = [0, 1].map(() => new MouseEvent("click", {bubbles: true, detail: 1}));
            for (const button of document.querySelectorAll("#follow-hint, #undo")) {
                button.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
                button.dispatchEvent(taps.shift());
                do await new Promise(requestAnimationFrame);
                while (document.body.ariaBusy === "true");
            }
        }"""
    )
    assert played(save) == ["meld KC"]


def test_each_quick_click_on_undo_counts(sit, save):
    you = sit(position("KC KC KC KC QC 5S 3C", melds="QS QH QD"))
    for cards in ("KC KC KC", "KC", "QC"):
        you.lift(cards)
        you.click(spot(cards[0]))
    you.page.locator("#undo").evaluate(  # both before the table has answered
        "undo => [1, 2].map(detail => undo.dispatchEvent(new MouseEvent('click', {detail})))"
    )
    expect(you.page.locator("#hand .card")).to_have_count(4)
    assert played(save) == ["meld KC KC KC"]
    you.double_click("#undo")  # one more than there is to undo
    assert (played(save), you.prompt.get_attribute("data-tone")) == ([], "yours")


@pytest.mark.parametrize("screen", [DESKTOP, phone()], ids=["mouse", "finger"])
def test_a_click_on_a_card_may_slip(sit, screen):
    you = sit(position("KC QC 5S 3C"), screen)
    touch = you.page.context.new_cdp_session(you.page)
    for slip, raised in [(9, "5S"), (-20, ""), (1, "5S")]:  # the second ends on another card
        you.card("5S").hover(position=CORNER)  # which waits until it lies still
        box = you.card("5S").bounding_box()
        x, y = box["x"] + CORNER["x"], box["y"] + CORNER["y"]
        if screen is DESKTOP:
            you.page.mouse.down()
            you.page.mouse.move(x + slip, y)
            you.page.mouse.up()
        else:
            for step, places in [("Start", [x]), ("Move", [x + slip]), ("End", [])]:
                points = [{"x": each, "y": y} for each in places]
                touch.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points}
                )
        expect(you.card("5S")).to_have_attribute("aria-pressed", str(bool(raised)).lower())
        assert you.raised == raised
