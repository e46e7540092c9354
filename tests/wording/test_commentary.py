"""Events in words."""

import json
import re
from typing import get_args

import pytest
from attrs import evolve

import handandfoot as hf
from tests.formats.mutations import ANY_DOCUMENT, MESSAGES

NAMES = ["North", "East", "South", "West"]
EVENTS = {json.loads(text)["type"]: hf.from_json(ANY_DOCUMENT, text) for text in MESSAGES}
EVENTS |= {
    "knee-picked-up": hf.KneePickedUp(seat=2, count=13, cards=None),
    "turn-ended": hf.TurnEnded(seat=3),
    "score-adjusted": hf.ScoreAdjusted(team=1, points=1000, totals=(0, 0)),
}
SAMPLES = [event for event in EVENTS.values() if isinstance(event, hf.Event)]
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
        ("pile-taken", {"cards": cards("KD")}, "North took KD from the top of the pile."),
        ("cards-melded", {}, "South melded JK with the queens."),
        ("cards-melded", {"cards": cards("QS QH 2C")}, "South melded QS QH 2C."),
        ("cards-melded", {"rank": hf.Rank.JOKER}, "South melded JK."),
        ("cards-melded", {"book": 0}, "South added JK to a book of queens."),
        (
            "cards-melded",
            {"all_cards": cards("QS QH QD JK")},
            "South added JK to the queens, making 3 queens and 1 wild.",
        ),
        (
            "cards-melded",
            {"rank": hf.Rank.JOKER, "book": 1, "all_cards": cards("2Sx7 JK")},
            "South added JK to a book of wilds, making 8 wilds.",
        ),
        (
            "game-ended",
            {"winners": (1,), "ended_early": True, "conceded": 0},
            "North & South conceded. East & West won with 4,100 points.",
        ),
        ("book-completed", {}, "South completed a dirty book of queens."),
        (
            "book-completed",
            {"book": hf.Book(rank=hf.Rank.JOKER, cards="2C 2C JK")},
            "South completed a wild book.",
        ),
        (
            "book-completed",
            {"book": hf.Book(rank=hf.Rank.THREE, cards="3C 3C 3S")},
            "South completed a clean book of threes.",
        ),
        ("knee-picked-up", {}, "South picked up a knee of 13 cards."),
        ("turn-ended", {}, "West had no card left to discard, so the turn ended."),
        ("score-adjusted", {}, "The host gave 1,000 points to East & West."),
        ("score-adjusted", {"points": -1}, "The host took 1 point from East & West."),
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
        (
            "game-ended",
            {"winners": (0, 1, 3), "totals": (5, 5, 0, 5)},
            "North, East and West shared the win with 5 points.",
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


def test_the_samples_hold_every_event():
    assert set(map(type, SAMPLES)) == set(get_args(hf.Event))


@pytest.mark.parametrize("seat", range(4))
def test_you_has_its_capital_only_at_the_start(seat):
    names = [*NAMES[:seat], "You", *NAMES[seat + 1 :]]
    shared = hf.GameEnded(winners=(0, 1, 2, 3), totals=(5, 5, 5, 5))
    for event in (*SAMPLES, shared):
        named = hf.narrate(event, NAMES)
        expected = re.sub(f"^{NAMES[seat]}", "You", named).replace(NAMES[seat], "you")
        assert hf.narrate(event, names) == expected


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\x1b[2JEve", r"\x1b[2JEve"),
        ("Eve\x9b31m\x07\x08\x7f", r"Eve\x9b31m\x07\x08\x7f"),
        ("\u202eEve\u2067\u200f\u061c", r"\u202eEve\u2067\u200f\u061c"),
        ("Eve\ud800", r"Eve\ud800"),
        ("Zo\xeb \u674e \u05d3\u05df", "Zo\xeb \u674e \u05d3\u05df"),
        ("\U0001f469\u200d\U0001f373", "\U0001f469\u200d\U0001f373"),
        ("bell", "bell"),
    ],
)
def test_a_name_stays_text(name, shown):
    for event in SAMPLES:
        assert hf.narrate(event, [name] * 4) == hf.narrate(event, ["@"] * 4).replace("@", shown)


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
