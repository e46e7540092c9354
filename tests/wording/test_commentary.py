"""Events in words."""

import json

import pytest
from attrs import evolve

import handandfoot as hf
from tests.formats.mutations import ANY_DOCUMENT, MESSAGES

NAMES = ["North", "East", "South", "West"]
EVENTS = {json.loads(text)["type"]: hf.from_json(ANY_DOCUMENT, text) for text in MESSAGES}
cards = hf.parse_cards


@pytest.mark.parametrize(
    ("name", "changes", "line"),
    [
        ("round-dealt", {}, "Round 2 was dealt, with 9D turned up and East to start."),
        ("cards-drawn", {}, "East drew 2 cards."),
        ("cards-drawn", {"cards": cards("4S JK")}, "East drew 2 cards (4S JK)."),
        ("cards-drawn", {"count": 0, "cards": ()}, "East found the stock empty."),
        ("cards-drawn", {"replacement": True}, "East drew 2 cards to replace red threes."),
        (
            "cards-drawn",
            {"count": 1, "replacement": True},
            "East drew 1 card to replace a red three.",
        ),
        ("pile-taken", {}, "North took 2 cards (KD 5C) from the pile."),
        ("cards-melded", {}, "South melded JK with the queens."),
        ("cards-melded", {"cards": cards("QS QH 2C")}, "South melded QS QH 2C."),
        ("cards-melded", {"rank": hf.Rank.JOKER}, "South melded JK."),
        ("cards-melded", {"book": 0}, "South added JK to a book of queens."),
        ("book-completed", {}, "South completed a dirty book of queens."),
        (
            "book-completed",
            {"book": hf.Book(rank=hf.Rank.JOKER, cards="2C 2C JK")},
            "South completed a wild book.",
        ),
        ("red-three-set-aside", {}, "West set aside a red three, 3H."),
        ("foot-picked-up", {}, "North picked up a foot of 2 cards (4S AH)."),
        ("foot-picked-up", {"cards": None}, "North picked up a foot of 2 cards."),
        ("card-discarded", {}, "East discarded 3S."),
        ("stock-reshuffled", {}, "The pile was shuffled into a new stock of 31 cards."),
        ("consent-asked", {}, 'North asked South, "May I go out?"'),
        ("consent-answered", {}, "South said yes."),
        ("consent-answered", {"consent": False}, "South said no."),
        (
            "round-ended",
            {},
            "North went out, and round 4 ended: North & South scored 900, East & West scored -75.",
        ),
        ("game-ended", {}, "North & South won with 5,200 points."),
        (
            "game-ended",
            {"winners": (1, 3), "totals": (0, 5, 0, 5)},
            "East and West shared the win with 5 points.",
        ),
    ],
)
def test_each_event_has_its_line(name, changes, line):
    assert hf.narrate(evolve(EVENTS[name], **changes), names=NAMES) == line


def test_without_names_it_speaks_of_seats_and_teams():
    ended = EVENTS["round-ended"]
    assert hf.narrate(EVENTS["card-discarded"]) == "Seat 1 discarded 3S."
    assert hf.narrate(evolve(ended, result=evolve(ended.result, went_out=None))) == (
        "Nobody went out, and round 4 ended: Team 0 scored 900, Team 1 scored -75."
    )


def test_a_name_cannot_start_another_line():
    line = hf.narrate(EVENTS["card-discarded"], ["", "East\nNorth\u2028{0}"])
    assert line == "East North {0} discarded 3S."


@pytest.mark.parametrize(
    ("name", "names"),
    [("card-discarded", NAMES[:1]), ("game-ended", NAMES[:3]), ("game-ended", [])],
)
def test_too_few_names_are_refused(name, names):
    with pytest.raises(hf.HandAndFootError, match="give one for each seat"):
        hf.narrate(EVENTS[name], names)


@pytest.mark.parametrize(
    ("name", "names"),
    [("draw", None), ("game-ended", "NESW"), ("game-ended", {0: "N"}), ("game-ended", [1, 2])],
)
def test_wrong_types_are_refused(name, names):
    with pytest.raises(TypeError, match="must be"):
        hf.narrate(EVENTS[name], names)
