"""A card that is dropped on a spot, or near it, never lands on another."""

import pytest

import handandfoot as hf
from tests.examples.tables import played, position
from tests.examples.web_seat import DESKTOP, phone, spot

pytestmark = [pytest.mark.browser, pytest.mark.slow]

SIX_KINGS = "KS KH KD KC KS KH"
SCREENS = pytest.mark.parametrize("screen", [DESKTOP, phone()], ids=["desktop", "phone"])
SPLIT = position("7S 7S 2C JK", melds="KS KH KD KC KS 2H")
HINTED = "meld 7S 7S JK / K: 2C"


def points_around(you, selector):
    """Points on each part that looks like this lit spot, and points just clear of its glow.

    On a phone, one of those is squarely on the sevens, and is left out.
    """
    box = you.page.locator(selector).bounding_box()
    left, top = box["x"], box["y"]
    right, bottom = left + box["width"], top + box["height"]
    x, y = (left + right) / 2, (top + bottom) / 2

    def sides(gap):
        return [(left - gap, y), (right + gap, y), (x, top - gap), (x, bottom + gap)]

    badges = [
        each.bounding_box() for each in you.page.locator(f"{selector} :is(.tag, .count)").all()
    ]
    on_badges = [(each["x"] + 3, each["y"] + 3) for each in badges]
    corner, glow = (right + 2, top - 2), (x, bottom + 7)
    on_sevens = (
        "([x, y]) => document.elementFromPoint(x, y)?.closest('[data-place=meld-0-7]') != null"
    )
    outside = [point for point in sides(20) if not you.page.evaluate(on_sevens, [*point])]
    return [(x, y), *sides(2), corner, glow, *on_badges], outside


def stop_moves(you):
    """The moves that the page sends from now on. The table stays as it is for the next drop."""
    sent = []

    def stop(route):
        sent.append(route.request.post_data_json)
        route.fulfill(json={})

    you.page.route("**/api/play", stop)
    return sent


@SCREENS
def test_every_part_of_a_hinted_spot_takes_the_card_that_goes_there(sit, save, screen):
    you = sit(SPLIT, screen)
    sent = stop_moves(you)
    you.keys("h")
    on, outside = points_around(you, spot("K"))
    for point in on:
        you.drag_to_point("2C", *point)
    assert [move["action"] for move in sent] == [HINTED] * len(on)

    for card, point in [*(("2C", each) for each in outside), ("JK", on[1]), ("7S", on[0])]:
        you.drag_to_point(card, *point)
        you.keys("h")
    assert (len(sent), played(save), you.outlined) == (len(on), [], "")

    you.drag_to_point("JK", *on[0])
    you.is_refused("The hint put Joker with the sevens, so nothing was played.")
    you.drag_to_point("JK", *on[1])  # with the hint gone, the move is the player's own
    assert played(save) == ["meld K: JK"]


@SCREENS
def test_every_part_of_a_lit_spot_takes_a_wild_and_no_other_spot_gets_it(sit, save, screen):
    you = sit(position("7S 7S 2C JK 3C", melds=f"{SIX_KINGS} / 5S 5H 5D"), screen)
    you.lift("2C")
    on, outside = points_around(you, spot("K"))
    you.keys("Escape")
    for point in on:
        you.drag_to_point("2C", *point)
        assert played(save) == ["meld K: 2C"], point
        you.keys("u")
    you.lift("7S 7S 2C")
    for point in [on[1], *outside]:
        you.drag_to_point("2C", *point)
        assert (played(save), you.outlined, you.raised) == ([], "", "7S 7S 2C"), point


def test_the_ring_of_the_pile_or_of_a_book_is_part_of_it_for_a_click_too(sit, save):
    rules = hf.KITCHEN_TABLE.replace(book_growth="any")
    you = sit(position("KC 5S 3C", rules=rules, melds=f"{SIX_KINGS} KD / KS KH KD"))
    you.drag("KC", "#us-title")
    you.is_refused("these cards fit more than one")
    for card, selector in [("KC", '[data-place="book-0-0"]'), ("3C", "#pile")]:
        you.lift(card)
        box = you.page.locator(f"{selector}.lit").bounding_box()
        you.page.mouse.click(box["x"] - 2, box["y"] + 20)
        you.settle()
    record = hf.load(save)
    assert (len(record.at(1).teams[0].books[0].cards), played(save)[1]) == (8, "discard 3C")
