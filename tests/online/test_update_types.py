"""The types of an update say what the schema says, and what a room sends."""

from typing import get_args, get_type_hints

import handandfoot as hf
from handandfoot.online import Room, Update
from tests.update_types import UPDATE_TYPES, update_types


def test_they_follow_from_the_schema():
    assert UPDATE_TYPES.read_text("utf-8") == update_types(), "run python -m tests.regenerate"


def test_they_have_the_keys_that_a_room_sends():
    update, hints = Room(hf.Record(hf.new_game(seed=7))).update_for(0), get_type_hints(Update)
    assert update.keys() == hints.keys()
    for part in ("view", "controls"):
        assert update[part].keys() == get_type_hints(hints[part]).keys()
    [event] = get_args(hints["events"])
    assert len(get_args(event)) == len(get_args(hf.Event))
