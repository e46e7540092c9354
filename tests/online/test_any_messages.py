"""Any mix of messages from any seats, with restarts, under generated rules."""

import json
from random import Random

import attrs
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from jsonschema import Draft202012Validator

import handandfoot as hf
from handandfoot._base.filling import copy_as
from handandfoot.bots import GreedyBot, PassiveBot
from handandfoot.online import Room
from handandfoot.strategies import games
from tests.engine.follower import Follower
from tests.formats.mutations import mutated

UPDATE, MESSAGE = (
    Draft202012Validator({"$defs": hf.json_schema()["$defs"], "$ref": f"#/$defs/{name}"})
    for name in ("Update", "Message")
)
chances = st.integers(0, 2**32).map(Random)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary(),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["type", "revision", 1]), inner)
    ),
    max_leaves=4,
)


class Client:
    """It takes a view only when it is told to redraw, and otherwise follows the events."""

    def __init__(self, update):
        self.connected = True
        self.receive(update)

    def receive(self, update):
        self.update = json.loads(json.dumps(update))
        assert self.update == update
        view = hf.from_dict(hf.View, update["view"])
        if update["redraw"]:
            self.follower = Follower(view)
        for event in () if update["redraw"] else update["events"]:
            self.follower.see(hf.from_dict(hf.Event, event))
        assert attrs.evolve(self.follower.view, move_count=view.move_count) == view

    def message(self, chance):
        """Something that its screen offers, or that it might try anyway."""
        controls, hand = self.update["controls"], self.update["view"]["hand"]
        staged = controls["staged"] or controls["take"]
        placings = [
            [*staged, {"card": card, "spot": chance.choice(spots)}]
            for card, spots in controls["targets"].items()
        ]
        anywhere = [{"card": card, "spot": chance.choice(controls["spots"])} for card in hand[:2]]
        melds = [each for each in controls["actions"] if each.startswith(("meld", "take"))]
        action = chance.choice(melds or controls["actions"] or ["draw", "adjust 0 +5"])
        choices = [
            {"type": "play", "action": controls["staged_action"] or action},
            {"type": "play", "action": hf.to_dict(hf.parse_action(action))},
            {"type": "stage", "staged": chance.choice(placings or [staged])},
            {"type": "stage", "staged": chance.choice([[], anywhere])},
            {"type": "aim", "raised": chance.sample(hand, min(2, len(hand)))},
            {"type": "hint"},
            *[{"type": "undo"}] * (6 if self.update["can_undo"] else 1),
        ]
        return chance.choice(choices) | {"revision": self.update["revision"]}


def with_other_hidden_cards(room, seat):
    """The room, as far as this seat can tell."""
    game = room.record.game
    twin = hf.sample_game(hf.view_for(game, seat), 1)
    record = copy_as(hf.Record, room.record, game=twin)
    return copy_as(Room, room, record=record, _staged=room._staged if seat == game.turn else ())


class AnyMessages(RuleBasedStateMachine):
    @initialize(
        game=games(max_moves=150), undo=st.sampled_from([True, True, False]), hints=st.booleans()
    )
    def open_a_room(self, game, undo, hints):
        self.room = Room(hf.Record(game), undo=undo, hints=hints)
        seats = [*range(len(game.players)), None]
        self.clients = {seat: Client(self.room.update_for(seat)) for seat in seats}

    def somebody(self, chance):
        if self.room.awaited is None or chance.random() < 0.25:
            return chance.choice(list(self.clients))
        return self.room.awaited

    def send(self, seat, message):
        before = self.room
        if not self.clients[seat].connected:
            self.come_back(seat)
        updates = self.deliver(*before.handle(seat, message))
        if updates[seat]["refusal"]:
            assert self.room is before
        if self.room.revision == before.revision:
            assert list(updates) == [seat]
            self.check_secrecy(before, seat, message, updates[seat])
        return updates[seat]

    def check_secrecy(self, before, seat, message, update):
        if not (update["caught_with"] or update["events"]):
            assert with_other_hidden_cards(before, seat).handle(seat, message)[1] == {seat: update}

    def deliver(self, room, updates):
        before, self.room = self.room, room
        assert room.version == before.version + (room != before)
        if room.revision != before.revision:
            assert (room.revision, list(updates)) == (before.revision + 1, list(self.clients))
        for seat, update in updates.items():
            assert update["view"] == hf.to_dict(hf.view_for(room.record.game, seat))
            assert update["revision"] == room.revision
            if self.clients[seat].connected:
                self.clients[seat].receive(update)
        return updates

    def come_back(self, seat):
        client = self.clients[seat]
        client.connected = True
        self.deliver(
            *self.room.handle(seat, {"type": "sync", "revision": client.update["revision"]})
        )

    @rule(chance=chances)
    def send_what_screens_offer(self, chance):
        for _ in range(4):
            seat = self.somebody(chance)
            message = self.clients[seat].message(chance)
            update = self.send(seat, chance.choice([message, json.dumps(message)]))
        MESSAGE.validate(message)
        UPDATE.validate(update)

    @rule(chance=chances)
    def send_a_damaged_message(self, chance):
        seat = self.somebody(chance)
        self.send(seat, mutated(json.dumps(self.clients[seat].message(chance)), chance.randrange))

    @rule(chance=chances, message=anything)
    def send_nonsense(self, chance, message):
        assert self.send(self.somebody(chance), message)["refusal"]["cause"] == "bad-message"

    @rule(chance=chances)
    def drop_or_come_back(self, chance):
        seat = chance.choice(list(self.clients))
        if self.clients[seat].connected:
            self.clients[seat].connected = False
        else:
            self.come_back(seat)

    @rule()
    def restart(self):
        restarted = hf.from_json(Room, hf.to_json(self.room))
        assert (restarted, hash(restarted)) == (self.room, hash(self.room))
        self.room = restarted

    @precondition(lambda self: not self.room.winners)
    @rule(bot=st.sampled_from([GreedyBot(), PassiveBot()]), chance=chances)
    def let_a_bot_play(self, bot, chance):
        before, seat = self.room, chance.choice(list(self.clients))
        updates = self.deliver(*before.play_bot(before.awaited, bot))
        if not updates[seat]["caught_with"]:
            # All but the events comes from what this seat may know, and those are redacted.
            twin = with_other_hidden_cards(self.room, seat).update_for(seat)
            assert twin | {"redraw": False, "events": []} == updates[seat] | {"events": []}
        _, events = before.record.step(self.room.record.actions[-1])
        assert updates[seat]["events"] == [hf.to_dict(each) for each in hf.redact(events, seat)]

    @precondition(
        lambda self: self.room.record.game.rules.adjustments and not self.room.ended_early
    )
    @rule(points=st.integers(-500, 500))
    def adjust(self, points):
        self.deliver(*self.room.adjust(1, points))

    @precondition(lambda self: self.room.revision > 12 and not self.room.winners)
    @rule(conceded=st.sampled_from([None, 0]))
    def end_early(self, conceded):
        self.deliver(*self.room.end(conceded=conceded))


TestAnyMessages = AnyMessages.TestCase
TestAnyMessages.settings = settings(
    max_examples=max(2, settings().max_examples // 3), stateful_step_count=20
)
