"""Positions that the tests of both frontends sit down to."""

from pathlib import Path

import handandfoot as hf

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
BOOKS_TO_GO_OUT = "KS KH KD KC KS KH KD / 5S 5H 5D 5C 5S 2C 2S"
SEAT_NAMES = ("South", "West", "North", "East", "Robin", "Wren", "Finch", "Lark")
SAMPLES = Path(__file__).with_name("samples")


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


# The stock is empty, so the round ends with this turn. To discard the king is to lose a book.
LAST_TURN = position("KS 5C 3C", melds="KS KH KD KC KH KD", stock="")


def write_save(path, game, speed="instant", people=()):
    """Each of two or more `people` is a seat, whose key is "key" and its number."""
    notes = {"settings": {"speed": speed}}
    if people:
        notes["seats"] = [
            {"name": name, "player": "person", "key": f"key{seat}"}
            if seat in people
            else {"name": name, "player": "hard"}
            for seat, name in enumerate(SEAT_NAMES[: len(game.players)])
        ]
    hf.save(path, hf.Record(game, meta={"web": notes}))


def played(save):
    return [str(action) for action in hf.load(save).actions]
