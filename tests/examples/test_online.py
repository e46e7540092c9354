"""The server guide's example, as real processes that share one database."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest

import handandfoot as hf
from examples.online.table_store import Tables
from handandfoot.bots import GreedyBot
from handandfoot.online import Room
from tests.examples.tables import BOOKS_TO_GO_OUT, EXAMPLES, position

TABLE = 1
ACES = [{"card": card, "spot": {"rank": "A", "book": None}} for card in ("AS", "AH")]
DISCARD = {"type": "play", "revision": 0, "action": "discard 3C"}
STAGE = {"type": "stage", "revision": 0, "staged": ACES}


def script(name, *arguments):
    return subprocess.Popen(
        [sys.executable, "-u", EXAMPLES / "online" / name, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"no_proxy": "127.0.0.1"},
    )


class Server:
    def __init__(self, database, port=0, *options):
        self.process = script("table_server.py", "--database", database, "--port", port, *options)
        self.url = re.search(r"http://127\.0\.0\.1:\d+", self.process.stdout.readline())[0]
        self.port = int(self.url.rpartition(":")[2])

    def send(self, path, message=None):
        """Send a request, and leave its answer to be read."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request("POST", f"/{path}", json.dumps(message))
        return connection

    def post(self, path, message=None):
        return answer(self.send(path, message))

    def kill(self):
        with self.process:
            self.process.kill()


def answer(connection):
    with closing(connection):
        response = connection.getresponse()
        return {"status": response.status, **json.load(response)}


def accepted(reply):
    return reply["status"] == 200 and reply["refusal"] is None


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


@pytest.fixture
def tables(tmp_path):
    return Tables(str(tmp_path / "tables.db"))


@pytest.fixture
def serve(tables):
    started = []

    def start(*options):
        started.append(Server(tables.path, *options))
        return started[-1]

    yield start
    for server in started:
        server.kill()


@contextmanager
def writes_held_up(tables):
    """Servers can read meanwhile, so those that are sent a message all start from one version."""
    with closing(sqlite3.connect(tables.path, timeout=60)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield
        time.sleep(0.05)


@contextmanager
def commits_held_up(tables):
    """A reader lets a writer begin, and keeps it from finishing."""
    with closing(sqlite3.connect(tables.path, timeout=60)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM rooms").fetchall()
        yield


def open_mid_turn(tables, rules=hf.KITCHEN_TABLE):
    room = Room(hf.Record(position("AS AH AD 3C 4C", rules=rules)))
    return room, tables.open(room)


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["while it writes", "once it has written"])
@pytest.mark.parametrize(
    ("route", "message", "act"),
    [
        pytest.param("", DISCARD, lambda room: room.handle(0, DISCARD), id="move"),
        pytest.param("", STAGE, lambda room: room.handle(0, STAGE), id="staged cards"),
        pytest.param("/concede", None, lambda room: room.end(conceded=0), id="early end"),
    ],
)
def test_a_change_happens_once_when_its_server_is_killed(
    tables, serve, moment, route, message, act
):
    before, keys = open_mid_turn(tables)
    once, _ = act(before)
    assert once.version == 1
    doomed, survivor = serve(), serve()
    if moment == "while it writes":
        with commits_held_up(tables), closing(doomed.send(keys[0] + route, message)):
            wait_until(Path(f"{tables.path}-journal").exists)
            doomed.kill()
        assert tables.load(TABLE) == before
    else:
        with closing(doomed.send(keys[0] + route, message)):
            wait_until(lambda: tables.load(TABLE) == once)
            doomed.kill()

    survivor.post(keys[0] + route, message)  # the client read no answer, so it tries again
    assert tables.load(TABLE) == once
    assert serve().post(keys[0], {"type": "sync"}) == {"status": 200, **once.update_for(0)}


@pytest.mark.slow
def test_two_servers_race_through_a_round_and_one_keeps_being_killed(tables, serve):
    rules = hf.CLASSIC.replace(adjustments=True)
    keys = tables.open(Room(hf.Record(hf.new_game(rules, players=2, seed=7))))
    doomed, survivor = serve(), serve()
    kills = stagings = 0

    def race(one, other, *, kill):
        """Whether each request was accepted. One that a kill cut off is sent again."""
        nonlocal doomed, kills
        with writes_held_up(tables):
            first, second = doomed.send(*one), survivor.send(*other)
        if not kill:
            return accepted(answer(first)), accepted(answer(second))
        with closing(first):
            doomed.kill()
        doomed, kills = serve(), kills + 1
        survivor_took_it = accepted(answer(second))
        return accepted(doomed.post(*one)), survivor_took_it

    for number in range(40):
        room = tables.load(TABLE)
        seat, view = room.awaited, hf.view_for(room.record.game, room.awaited)
        action = GreedyBot()(view)

        if isinstance(action, hf.Lay):  # staging races with the host, and both must hold
            staged = hf.to_dict(hf.controls(hf.Draft.from_action(view, action)))["staged"]
            stage = {"type": "stage", "revision": room.revision, "staged": staged}

            def adjust_after_staging(old, stage=stage, key=keys[seat]):
                survivor.post(key, stage)
                return old.adjust(0, 5)

            tables.change(TABLE, adjust_after_staging)
            assert tables.load(TABLE) == room.handle(seat, stage)[0].adjust(0, 5)[0]
            room, stagings = tables.load(TABLE), stagings + 1

        rivals = [action, hf.legal_actions(view)[-1]]
        plays = [{"type": "play", "revision": room.revision, "action": str(a)} for a in rivals]
        kill = number % 10 == 5
        taken = race(*((keys[seat], play) for play in plays), kill=kill)
        outcomes = [room.handle(seat, play)[0] for play in plays]
        if not any(taken):
            assert kill  # it was stored, and the answer died with the server
            assert tables.load(TABLE) == outcomes[0]
        else:
            assert sum(taken) == 1
            assert tables.load(TABLE) == outcomes[taken.index(True)]

    room = tables.load(TABLE)
    taken = race((f"{keys[0]}/concede",), (f"{keys[1]}/concede",), kill=False)
    assert sum(taken) == 1
    doomed.kill()
    assert tables.load(TABLE) == room.end(conceded=taken.index(True))[0]
    assert kills == 4
    assert stagings


def test_staging_cannot_overwrite_a_move_or_an_early_end(tables):
    for table, rival in enumerate([lambda room: room.handle(0, DISCARD), Room.end], start=1):
        before, _ = open_mid_turn(tables)

        def stage_too_late(room, table=table, rival=rival):
            if not room.version:
                tables.change(table, rival)
            return room.handle(0, STAGE)

        assert tables.change(table, stage_too_late)[0]["refusal"]
        assert tables.load(table) == rival(before)[0]


def deadline(tables):
    with closing(sqlite3.connect(tables.path)) as db:
        return db.execute("SELECT deadline FROM rooms").fetchone()[0]


def play(tables, action):
    def act(room):
        message = {"type": "play", "revision": room.revision, "action": action}
        return room.handle(room.awaited, message)

    assert tables.change(TABLE, act).keys() == {0, 1, 2, 3, None}


def test_the_timer_plays_out_one_turn_and_stops_with_the_game(tables):
    open_mid_turn(tables)
    assert deadline(tables) is None  # people are still sitting down
    play(tables, "discard 3C")
    due = deadline(tables)
    tables.play_overdue(TABLE, due - 1)
    assert tables.revision(TABLE) == 1
    for _ in range(4):
        tables.play_overdue(TABLE, due)
    assert list(map(type, tables.load(TABLE).record.actions)) == [hf.Discard, hf.Draw, hf.Discard]
    assert deadline(tables) > due
    tables.change(TABLE, Room.end)
    assert deadline(tables) is None


def test_a_partner_who_is_asked_has_a_timer_of_their_own(tables):
    rules = hf.CLASSIC.replace(partner_consent_to_go_out=True)
    tables.open(Room(hf.Record(position("4C", rules=rules, melds=BOOKS_TO_GO_OUT, feet=[""] * 4))))
    play(tables, "ask")
    due = deadline(tables)
    for _ in range(2):
        tables.play_overdue(TABLE, due)
    assert tables.load(TABLE).record.actions == (hf.Ask(), hf.Answer(True))


def test_a_server_times_turns_only_while_a_player_waits(tables, serve):
    _, keys = open_mid_turn(tables)
    server = serve(0, "--turn-seconds", 0)
    waiting = server.send(f"{keys[None]}/after/1")
    assert answer(waiting)["redraw"]  # there is no such revision yet
    waiting = server.send(f"{keys[1]}/after/0")
    server.post(keys[0], DISCARD)
    assert answer(waiting)["events"][0]["card"] == "3C"
    watching = server.send(f"{keys[None]}/after/1")
    time.sleep(0.7)
    assert tables.revision(TABLE) == 1  # the turn is overdue, but no player is waiting for it
    for reply in (server.post(f"{keys[0]}/after/1"), answer(watching)):
        drawn = reply["events"][0]
        assert (drawn["type"], drawn["seat"], drawn["cards"]) == ("cards-drawn", 1, None)


def test_a_key_opens_one_seat_of_one_table(tables, serve):
    server = serve()
    one, other = server.post("tables"), server.post("tables")
    draw = {"type": "play", "revision": 0, "action": "draw"}
    assert server.post(one["seats"][1], draw)["refusal"]["cause"] == "another-seats-turn"
    assert server.post(one["spectators"], draw)["refusal"]["cause"] == "spectator"
    assert server.post(one["seats"][0], "draw")["refusal"]["cause"] == "bad-message"
    for path in ("", "no-key", f"{one['spectators']}/concede", f"{one['seats'][0]}/after/soon"):
        assert server.post(path)["status"] == 404
    assert accepted(server.post(other["seats"][0], draw))
    assert (tables.revision(1), tables.revision(2)) == (0, 1)

    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("POST", f"/{one['seats'][0]}", headers={"Content-Length": "250001"})
        assert answer(connection) == {"status": 400, "error": "The message is too long."}


def follow_hints(client):
    """Type each hint until the client stops, and return all that it printed."""
    output, since_typing = "", ""
    while letter := client.stdout.read(1):
        output, since_typing = output + letter, since_typing + letter
        if since_typing.endswith("\n> "):
            hinted = re.search("Try: (.*)", since_typing)
            print(hinted[1] if hinted else "hint", file=client.stdin, flush=True)
            since_typing = ""
    return output


@pytest.mark.slow
def test_two_people_play_a_game_through_a_restart(tables, serve):
    game = hf.new_game(hf.CLASSIC.replace(rounds=1, packs=2), players=2, seed=7)
    keys, server = tables.open(Room(hf.Record(game))), serve()
    with (
        script("table_client.py", f"{server.url}/{keys[0]}") as one,
        script("table_client.py", f"{server.url}/{keys[1]}") as other,
        ThreadPoolExecutor() as pool,
    ):
        try:
            playing = [pool.submit(follow_hints, client) for client in (one, other)]
            wait_until(lambda: tables.revision(TABLE) > 10)
            server.kill()
            serve(server.port)
            outputs = [each.result(timeout=120) for each in playing]
        finally:
            one.kill()
            other.kill()
    (winner,) = tables.load(TABLE).winners
    for seat, output in enumerate(outputs):
        assert "Trying again" in output
        assert output.endswith(f"Won by team {winner}\n")
        assert f"Seat {seat} drew 2 cards (" in output
        assert f"Seat {1 - seat} drew 2 cards (" not in output
