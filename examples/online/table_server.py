"""Serve two-person tables over HTTP. Any number of these may share one database."""

import argparse
import json
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from table_store import Tables

import handandfoot as hf
from handandfoot.online import Room

LONGEST_MESSAGE = 250_000
LONGEST_WAIT = 25  # seconds, which is less than proxies allow


class Server(ThreadingHTTPServer):
    tables: Tables


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_POST(self) -> None:
        size = self.headers.get("Content-Length", "0")
        if not size.isdecimal() or int(size) > LONGEST_MESSAGE:
            return self.reply(HTTPStatus.BAD_REQUEST, {"error": "The message is too long."})
        return self.reply(*self.answer(self.rfile.read(int(size))))

    def answer(self, message: bytes) -> tuple[HTTPStatus, object]:
        tables = self.server.tables
        if self.path == "/tables":
            keys = tables.open(Room(hf.Record(hf.new_game(hf.KITCHEN_TABLE, players=2))))
            return HTTPStatus.OK, {"seats": [keys[0], keys[1]], "spectators": keys[None]}

        key, *route = self.path.removeprefix("/").split("/")
        if not (login := tables.log_in(key)):
            return HTTPStatus.NOT_FOUND, {"error": "That key opens no table."}
        table, seat = login
        match route:
            case []:
                updates = tables.change(table, lambda room: room.handle(seat, message))
            case ["after", seen] if seen.isdecimal():
                give_up = time.monotonic() + LONGEST_WAIT
                while tables.revision(table) == int(seen) and time.monotonic() < give_up:
                    if seat is not None:  # so a game that its players have left stays as it is
                        tables.play_overdue(table, time.time())
                    time.sleep(0.1)
                sync = {"type": "sync", "revision": int(seen)}
                _, updates = tables.load(table).handle(seat, sync)
            case ["concede"] if seat is not None:
                team = hf.view_for(tables.load(table).record.game, seat).team
                try:
                    updates = tables.change(table, lambda room: room.end(conceded=team))
                except hf.HandAndFootError as error:
                    return HTTPStatus.CONFLICT, {"error": str(error)}
            case _:
                return HTTPStatus.NOT_FOUND, {"error": "That key has no such route."}
        return HTTPStatus.OK, updates[seat]

    def reply(self, status: HTTPStatus, data: object) -> None:
        body = json.dumps(data).encode()
        with suppress(ConnectionError):  # a client that has gone catches up when it returns
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, because a path holds a secret key."""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", default="handandfoot-tables.db")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--turn-seconds", type=float, default=120)
    options = parser.parse_args()
    with Server((options.host, options.port), Handler) as server, suppress(KeyboardInterrupt):
        server.tables = Tables(options.database, options.turn_seconds)
        print(f"Serving on http://{options.host}:{server.server_port}", flush=True)
        server.serve_forever()
