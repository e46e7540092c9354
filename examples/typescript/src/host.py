"""The Python side: one room, with JSON text in and out."""

import json

import handandfoot as hf
from handandfoot.online import Room


class Host:
    def __init__(self, preset: str, changes: str, players: int, seed: int) -> None:
        rules = getattr(hf, preset).replace(**json.loads(changes))
        self.room = Room(hf.Record(hf.new_game(rules, players=players, seed=seed)))

    def connect(self, seat: int | None) -> str:
        return json.dumps(self.room.update_for(seat))

    def send(self, seat: int | None, message: str) -> str:
        self.room, updates = self.room.handle(seat, message)
        return json.dumps(list(updates.items()))
