"""The table in plain text."""

from unicodedata import east_asian_width

import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import games
from tests.support import book, play, refused, table

NAMES = ["North", "East", "South", "West"]
ONE_BOOK = hf.RuleSet(clean_books_to_go_out=1, dirty_books_to_go_out=0)


def shown(game, names=NAMES):
    return hf.show(hf.view_for(game, 0), names)


def unwrapped(game):
    return " ".join(shown(game).split())


def test_the_whole_table():
    melds = f"{book('K')} / 8S 8H 2D"
    pile = "7D 4S 4H 4D 5H 5C 6H 6S"
    game = table("5S QD", foot="", melds=melds, red_threes="3H", pile=pile, totals=[1200, -5])
    assert shown(game).splitlines() == [
        "Round 1 of 4: North to play",
        "",
        "North & South",
        "  Score: 1,200, and 710 this round",
        "  North (you): 2 cards, in the foot",
        "  South: 1 card, foot of 1",
        "  Book 0: kings, clean, 7 cards",
        "  Eights: 8S 8H 2D",
        "  Red threes: 3H",
        "  To go out: 1 more clean book and 2",
        "    more dirty books",
        "",
        "East & West",
        "  Score: -5, and 0 this round",
        "  East: 1 card, foot of 1",
        "  West: 1 card, foot of 1",
        "  To open: 50 points",
        "",
        "Stock: 4 cards",
        "Pile: 7D 4S 4H 4D 5H 5C 6H and 1 more",
        "Your hand: 5S QD",
    ]


def test_the_first_line_says_what_is_awaited():
    rules = hf.RuleSet(partner_consent_to_go_out=True, rounds=None, target_score=1)
    played = [table("5S 5H", rules, foot="", stock="AS", phase="draw")]
    for action in ["draw", "ask", "no", "discard AS"]:
        played.append(play(played[-1], action))
    played.append(play(table("5S 5H", rules, melds=book("K"), stock=""), "discard 5S"))
    headings = [str(hf.view_for(game, None)).partition("\n\n")[0] for game in played]
    assert [" ".join(heading.split()) for heading in headings] == [
        "Round 1: Seat 0 to draw",
        "Round 1: Seat 0 to play",
        "Round 1: Seat 0 asked to go out, Seat 2 to answer",
        "Round 1: Seat 0 to play (partner said no)",
        "Round 1: round over",
        "Round 1: game over, won by Team 0",
    ]


@pytest.mark.parametrize(
    ("changes", "foot", "line"),
    [
        ({}, "4C", "To go out: reach the foot"),
        ({}, "", "May go out"),
        ({"partner_in_foot_to_go_out": True}, "", "To go out: South to reach the foot"),
        ({"partner_consent_to_go_out": True}, "", "To go out: a partner's yes"),
        ({"rank_books_to_go_out": {"7": 1}}, "", "To go out: 1 more clean book of sevens"),
    ],
)
def test_it_says_what_stands_in_the_way_of_going_out(changes, foot, line):
    rules = ONE_BOOK.replace(**{"partner_in_foot_to_go_out": False} | changes)
    assert line in unwrapped(table("5S", rules, foot=foot, melds=book("K")))


def test_a_finished_round_is_counted_once():
    game = play(table("5S 5H", melds=book("K"), stock="", totals=[1000, 0]), "discard 5S")
    assert f"Score: {game.totals[0]:,}, with {game.totals[0] - 1000} this round" in shown(game)
    assert "To " not in shown(game)


def test_a_frozen_pile_says_so():
    game = table("5S", hf.RuleSet(wild_freezes_pile=True, take_needs="playable"), pile="7D 2S")
    assert "Pile (frozen): 7D 2S" in shown(game)


@given(games(), st.text(max_size=60) | st.text("李 x", min_size=15, max_size=60))
def test_it_fits_a_phone_and_shows_the_hand(game, name):
    view = hf.view_for(game, 0)
    assert str(view) == hf.show(view)
    for text in (str(view), hf.show(view, [name] * len(game.players))):
        for line in text.splitlines():
            assert sum(1 + (east_asian_width(letter) in "WF") for letter in line) <= 40
        assert text.rpartition("Your hand:")[2].split() == ([*map(str, view.hand)] or ["empty"])


def test_a_name_stays_text():
    text = shown(table("5S"), ["You", "\x1b[2J", "A\nStock: 9", "{0}"])
    assert "\n  You: 1 card" in text
    assert "\nYou & A Stock: 9\n" in text
    assert "\n\\x1b[2J & {0}\n" in text


def test_bad_arguments_are_refused():
    with refused("names needs one for each seat: 4, not 2"):
        shown(table("5S"), NAMES[:2])
    with refused("view must be a View, not Game", TypeError):
        hf.show(table("5S"))
