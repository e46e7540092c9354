"""Positions that the tests of both frontends sit down to."""

from pathlib import Path

import handandfoot as hf

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
RULE_FILES = sorted((EXAMPLES / "rules").glob("*.toml"))
BOOKS_TO_GO_OUT = "KS KH KD KC KS KH KD / 5S 5H 5D 5C 5S 2C 2S"


def position(hand, *, rules=hf.KITCHEN_TABLE, melds="", **more):
    """Four players, of whom seat 0 holds `hand`."""
    foot = "4C 6C 7C 8C 9C"
    return hf.position(
        rules,
        hands=[hand, *more.pop("others", ["4H 6H 7H 8H", "4D 6D 7D 8D", "4S 6S 7S 8S"])],
        feet=more.pop("feet", [foot] * 4),
        melds=[melds, ""],
        **{"pile": "9S", "phase": "play"} | more,
    )


def write_save(path, game, speed="instant"):
    hf.save(path, hf.Record(game, meta={"web": {"settings": {"speed": speed}}}))
