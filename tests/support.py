"""Ways to set up and play games that many tests share."""

from contextlib import contextmanager
from random import Random

import pytest

import handandfoot as hf

PRESETS = {
    "KITCHEN_TABLE": hf.KITCHEN_TABLE,
    "CLASSIC": hf.CLASSIC,
    "HAND_KNEE_AND_FOOT": hf.HAND_KNEE_AND_FOOT,
}
FIRST_PRESETS = ["KITCHEN_TABLE", "CLASSIC"]


def play_randomly(game, seed):
    """Yield (before, action, after) for each move to the end of the game, if it has one."""
    chance = Random(seed)
    while actions := hf.legal_actions(game):
        action = actions[int(chance.random() * len(actions))]  # `choice` may change with Python
        before, game = game, hf.apply(game, action)
        yield before, action, game


def table(hand, rules=hf.KITCHEN_TABLE, *, foot="4C 5C 6C", melds="", red_threes="", **others):
    """Four players, seat 0 to play with `hand`; the other seats hold a nine and a foot."""
    partner_foot = others.pop("partner_foot", "9D")
    if rules.knee_size:
        others["knees"] = [others.pop("knee", "9H"), "9H", others.pop("partner_knee", "9H"), "9H"]
    defaults = {"pile": "7D", "stock": "6D 6D 5D 5D", "phase": "play"}
    return hf.position(
        rules,
        hands=[hand, "9C", "9C", "9C"],
        feet=[foot, "9D", partner_foot, "9D"],
        melds=[melds, others.pop("their_melds", "")],
        red_threes=[red_threes, ""],
        **defaults | others,
    )


def play(game, *actions):
    for action in actions:
        game = hf.apply(game, hf.parse_action(action))
    return game


def refusal(game, action):
    """The code that an action is refused with, or None."""
    violation = hf.check(game, hf.parse_action(action))
    return violation and violation.code


def listed(state):
    return [str(action) for action in hf.legal_actions(state)]


def written(cards):
    return " ".join(map(str, cards))


def book(rank, wilds=0, size=7):
    """Notation for a book of a rank."""
    naturals = [f"{rank}{'SHDC'[index % 4]}" for index in range(size - wilds)]
    return " ".join(naturals + [f"2{'SHDC'[index % 4]}" for index in range(wilds)])


@contextmanager
def refused(message, kind=hf.HandAndFootError):
    """Expect an error with exactly this message."""
    with pytest.raises(kind) as error:
        yield
    assert str(error.value) == message
