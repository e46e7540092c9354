"""The web table's page, without a browser."""

import copy
import json

from fastapi.testclient import TestClient
from webtable.app import create_app
from webtable.keeper import Keeper
from webtable.seats import seat_with

from tests.examples.tables import write_save

NEW_GAME = {
    "rules": {"base": "classic"},
    "seats": [{"name": "You", "player": "person"}, {"name": "West", "player": "easy"}],
    "teams": 2,
    "you": 0,
}


class Page:
    """Makes the requests that the page makes."""

    def __init__(self, save, game=None, clock=lambda: 0, people=()):
        if game:
            write_save(save, game, people=people)
        self.keeper = Keeper(save, clock)
        self.app = create_app(self.keeper)
        self.open("key0" if people else None)

    def open(self, key):
        self.client = TestClient(self.app, base_url="http://localhost:8000")
        self.client.params = {"key": key} if key else {}
        self.key = key
        return self.look()

    def beside(self, key):
        """Another page at the same table."""
        return copy.copy(self).open(key)

    def look(self):
        """What the page would be sent on connecting, without waking the clock."""
        table = self.keeper.table
        seat = seat_with(self.key, table.notes.seats)
        reply = {} if seat is None else self.app.state.audience.reply(table, seat)
        self.reply = json.loads(json.dumps(reply))
        self.table = self.reply.get("table")
        return self

    def first_news(self, **headers):
        url = f"ws://localhost:8000/api/events?{self.client.params}"
        with self.client.websocket_connect(url, headers=headers) as socket:
            return socket.receive_json()

    def post(self, route, status=200, **body):
        response = self.client.post(f"/api/{route}", json=body)
        assert response.status_code == status, response.text
        self.reply = response.json()
        self.table = self.reply.get("table", self.table)
        return self.reply

    def get(self, route, status=200):
        response = self.client.get(f"/api/{route}")
        assert response.status_code == status, response.text
        return response.json()

    def move(self, route, status=200, **body):
        return self.post(route, status, **{"stamp": self.table["stamp"]} | body)

    def place(self, cards, place=None):
        return self.move("place", cards=cards, place=place)

    def new_game(self, status=200, **choices):
        return self.move("new-game", status, **NEW_GAME | choices)

    def refused(self, route, **body):
        before = self.keeper.table
        message = self.move(route, 422, **body)["message"]
        assert self.keeper.table == before
        return message

    def lit(self, cards):
        return self.move("spots", cards=cards)["places"]

    @property
    def game(self):
        return self.keeper.table.room.record.game

    @property
    def hand(self):
        return " ".join(card["id"] for card in self.table["hand"])

    def spots(self, layer):
        team = self.table["teams"][0]
        return {
            spot["place"]: " ".join(sorted(card["id"] for card in spot[layer]))
            for spot in team["melds"] + team["books"]
            if spot[layer]
        }
