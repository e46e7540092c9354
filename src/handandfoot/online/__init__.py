"""One game served to many clients: JSON in, JSON out.

>>> from handandfoot.online import Room
>>> room = Room(hf.Record(hf.new_game(seed=7)))
>>> room, updates = room.handle(0, {"type": "play", "revision": 0, "action": "draw"})
>>> updates[1]["events"][0]["count"], updates[1]["events"][0]["cards"]
(2, None)
"""

from handandfoot.online._room import Room
from handandfoot.online._update_types import Update

__all__ = ["Room", "Update"]
