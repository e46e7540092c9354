"""Each message, and each thing that a host does."""

import json
import pickle
import re

import pytest

import handandfoot as hf
from handandfoot._wording.refusals import CODE_OF
from handandfoot._wording.room_refusals import ROOM_REFUSALS
from handandfoot.bots import GreedyBot, PassiveBot
from handandfoot.online import Room
from tests.formats.mutations import sample
from tests.support import book, refused, table

ACES = [{"card": card, "spot": {"rank": "A", "book": None}} for card in ("AS", "AH", "AD")]
EVERYBODY = [0, 1, 2, 3, None]


def room_at(hand="AS AH AD AC 5S", *rules, undo=True, hints=True, **position):
    return Room(hf.Record(table(hand, *rules, **position)), undo=undo, hints=hints)


def send(room, kind, seat=0, **fields):
    return room.handle(seat, {"type": kind, "revision": room.revision, **fields})


def played(room, *actions):
    for action in actions:
        room, updates = send(room, "play", room.awaited, action=action)
        assert list(updates) == EVERYBODY
    return room


def test_a_move_goes_to_everybody_and_hidden_cards_to_their_owner():
    room, updates = send(room_at(phase="draw"), "play", action={"format": 1, "type": "draw"})
    assert [update["events"][0]["cards"] for update in updates.values()] == [
        ["6D", "6D"],
        *[None] * 4,
    ]
    assert [update["can_hint"] for update in updates.values()] == [True, *[False] * 4]
    assert (room.revision, room.version, updates[None]["awaited"]) == (1, 1, 0)


def test_a_bare_rank_is_read_from_the_senders_own_hand():
    assert str(played(room_at(), "meld A A A").record.actions[0]) == "meld AC AD AH"


def test_staging_is_private_and_changes_only_the_version():
    room, updates = send(room_at(), "stage", staged=ACES)
    assert (list(updates), room.revision, room.version) == ([0], 0, 1)
    assert room.update_for(0)["controls"]["staged_action"] == "meld AS AH AD"
    assert [room.update_for(seat) for seat in EVERYBODY[1:]] == [
        room_at().update_for(seat) for seat in EVERYBODY[1:]
    ]
    assert send(room, "stage", staged=ACES)[0] is room
    assert played(room, "meld AS AH AC").update_for(0)["controls"]["staged"] == []


def test_aiming_asks_about_the_cards_that_are_not_staged():
    room, _ = send(room_at(), "stage", staged=ACES)
    assert send(room, "aim", raised=["AC"])[1][0]["controls"]["raised_targets"] == [ACES[0]["spot"]]
    assert send(room, "aim", raised=["AS"])[1][0]["refusal"]["cause"] == "card-not-held"


def test_a_hint_can_be_played_as_it_is():
    room, updates = room_at().handle(0, {"type": "hint"})
    assert hf.from_dict(hf.bots.Hint, updates[0]["hint"]).cause == updates[0]["hint"]["cause"]
    assert played(room, updates[0]["hint"]["action"]).revision == 1


def test_an_undo_tells_everybody_to_redraw():
    room = played(room_at(), "meld AS AH AD")
    assert [room.update_for(seat)["can_undo"] for seat in (0, 2)] == [True, False]
    room, updates = send(room, "undo")
    assert [(each["redraw"], each["revision"]) for each in updates.values()] == [(True, 2)] * 5
    assert room.record.game == room_at().record.game


def staged_on(card, rank, book=None):
    return {
        "type": "stage",
        "revision": 0,
        "staged": [{"card": card, "spot": {"rank": rank, "book": book}}],
    }


REFUSED = [
    (room_at(), 0, {"type": "play", "revision": 1, "action": "discard 5S"}, "stale"),
    (room_at(), 0, {"type": "hint", "revision": 1}, "stale"),
    (room_at(), 1, {"type": "play", "revision": 0, "action": "discard 5S"}, "another-seats-turn"),
    (room_at(), None, {"type": "play", "revision": 0, "action": "discard 5S"}, "spectator"),
    (
        room_at("5S", hf.RuleSet(adjustments=True)),
        0,
        {"type": "play", "revision": 0, "action": "adjust 0 +9"},
        "host-only",
    ),
    (room_at(), 0, {"type": "undo", "revision": 0}, "nothing-to-undo"),
    (room_at(undo=False), 0, {"type": "undo", "revision": 0}, "undo-off"),
    (room_at(hints=False), 0, {"type": "hint"}, "hints-off"),
    (room_at(), 2, {"type": "hint"}, "another-seats-turn"),
    (room_at(), 2, staged_on("9C", "9"), "another-seats-turn"),
    (room_at(), 0, staged_on("KS", "K"), "card-not-held"),
    (room_at(), 0, staged_on("AS", "A", 0), "no-such-book"),
    (room_at(), 0, staged_on("AS", "5"), "stray-card"),
    (room_at(), 0, staged_on("5S", "5"), "too-few-cards"),
    (room_at().end()[0], 0, {"type": "play", "revision": 1, "action": "discard 5S"}, "ended-early"),
    (room_at(), 0, {"type": "play", "revision": 0, "action": "discard K"}, "rank-not-held"),
    (room_at(), 0, {"type": "play", "revision": 0, "action": "meld 5 5 5"}, "rank-not-held"),
    (
        room_at("3H 3S", hf.RuleSet(red_threes="held")),
        0,
        {"type": "play", "revision": 0, "action": "discard 3"},
        "which-three",
    ),
    (room_at(), 0, {"type": "play", "action": "discard 5S"}, "bad-message"),
    (room_at(), 0, {"type": "play", "revision": 0, "action": "dance"}, "bad-message"),
    (room_at(), 0, {"type": "undo", "revision": 0, "seat": 1}, "bad-message"),
    (room_at(), 0, "[" * 100_000, "bad-message"),
    (room_at(), 0, json.dumps({"type": "hint"}) + " " * 250_000, "bad-message"),
]


@pytest.mark.parametrize(("room", "seat", "message", "cause"), REFUSED, ids=[c[3] for c in REFUSED])
def test_a_refusal_changes_nothing_and_goes_to_its_sender(room, seat, message, cause):
    after, updates = room.handle(seat, message)
    refusal = updates[seat]["refusal"]
    assert (after is room, list(updates), refusal["cause"]) == (True, [seat], cause)
    assert (refusal["code"] is None) == (cause in ROOM_REFUSALS)
    if cause in ROOM_REFUSALS:
        assert sorted(refusal["facts"]) == sorted(ROOM_REFUSALS[cause].example)
        assert ROOM_REFUSALS[cause].write(refusal["facts"]) == refusal["message"]


def test_the_rooms_causes_are_all_reached_and_are_its_own():
    assert set(ROOM_REFUSALS) <= {cause for *_, cause in REFUSED}
    assert not set(ROOM_REFUSALS) & {*hf.ViolationCode, *CODE_OF}


def caught_up(room, seen):
    update = room.handle(1, {"type": "sync", "revision": seen})[1][1]
    return "redraw" if update["redraw"] else [event["type"] for event in update["events"]]


def test_sync_gives_the_events_since_the_last_undo():
    room = played(
        send(played(room_at(), "meld AS AH AD"), "undo")[0], "meld AS AH AC", "discard 5S"
    )
    room = hf.from_json(Room, hf.to_json(room.end()[0]))
    assert [caught_up(room, seen) for seen in (None, 0, 1, 2, 3, 4, 5, 6)] == [
        *["redraw"] * 3,
        ["cards-melded", "card-discarded", "game-ended"],
        ["card-discarded", "game-ended"],
        ["game-ended"],
        [],
        "redraw",
    ]


def test_a_record_may_have_had_an_undo_anywhere():
    record = played(room_at(), "meld AS AH AD").record
    assert caught_up(Room(record), 0) == ["cards-melded"]
    room = Room(record.undo().play(hf.parse_action("discard 5S")))
    assert [caught_up(room, seen) for seen in (2, 3)] == ["redraw", []]


def test_a_history_that_cannot_be_replayed_is_redrawn():
    old = sample("record") | {"actions": ["deal"], "revision": 1, "rules_revision": 0}
    assert caught_up(Room(hf.from_dict(hf.Record, old)), 0) == "redraw"


def test_the_first_update_tells_the_deal_without_other_hands():
    room = Room(hf.Record(hf.new_game(seed=1)))
    hands = room.update_for(2)["events"][0]["hands"]
    assert [hand is None for hand in hands] == [True, True, False, True]
    assert played(room, "draw").update_for(2)["events"] == []


def test_the_cards_that_everybody_was_caught_with_show_only_after_the_round():
    rules = hf.RuleSet(dirty_books_to_go_out=0)
    room = room_at("5S", rules, foot="", melds=f"{book('K')} / {book('Q')}")
    assert room.update_for(None)["caught_with"] is None
    room = played(room, "discard 5S")
    assert room.update_for(None)["caught_with"][:2] == [
        {"hand": [], "knee": [], "foot": []},
        {"hand": ["9C"], "knee": [], "foot": ["9D"]},
    ]
    assert (room.awaited, room.turn_number) == (1, 2)
    room, updates = send(room, "play", 3, action="deal")
    assert (updates[0]["caught_with"], room.awaited, room.turn_number) == (None, 1, 3)


def test_a_turn_lasts_through_melds_undos_and_consent():
    room = room_at("AS AH AD 5S", hf.RuleSet(partner_consent_to_go_out=True), foot="", phase="draw")
    seen = [(room.turn_number, room.awaited)]
    for action in ("draw", "meld AS AH AD", "undo", "ask", "no", "discard 5S", "draw"):
        room = send(room, "undo")[0] if action == "undo" else played(room, action)
        seen.append((room.turn_number, room.awaited))
    assert seen == [*[(1, 0)] * 4, (1, 2), (1, 0), (2, 1), (2, 1)]


def test_bots_play_a_room_to_its_end():
    room = Room(hf.Record(hf.new_game(hf.CLASSIC.replace(rounds=1), seed=2)))
    while room.awaited is not None:
        room, updates = room.play_bot(room.awaited, GreedyBot())
    assert updates[0]["winners"] == list(room.winners) == list(room.record.game.winners) != []
    with refused("The game is already over."):
        room.end()


def test_an_adjustment_keeps_the_staged_cards():
    room, _ = send(room_at("AS AH AD 5S", hf.RuleSet(adjustments=True)), "stage", staged=ACES)
    room, updates = room.adjust(1, -50)
    assert (updates[0]["controls"]["staged"], updates[3]["progress"][1]["score"]) == (ACES, -50)
    assert (room.revision, room.version) == (1, 2)


@pytest.mark.parametrize(
    ("totals", "conceded", "winners"),
    [([900, 100], None, [0]), ([900, 100], 0, [1]), ([900, 100], 1, [0]), ([5, 5], None, [0, 1])],
)
def test_an_early_end(totals, conceded, winners):
    before, _ = send(room_at(totals=totals), "stage", staged=ACES)
    room, updates = before.end(conceded=conceded)
    assert (room.record, room.revision, room.awaited) == (before.record, 1, None)
    for update in updates.values():
        assert (update["winners"], update["ended_early"], update["conceded"]) == (
            winners,
            True,
            conceded,
        )
        assert update["controls"]["actions"] == update["controls"]["staged"] == []
        assert not (update["can_hint"] or update["caught_with"])
    for call in (lambda: room.play_bot(0, PassiveBot()), lambda: room.adjust(0, 1)):
        with refused("The game was ended early."):
            call()


@pytest.mark.parametrize(
    ("conceded", "line"),
    [
        (0, "Team 0 conceded. Team 1 won with 100 points."),
        (None, "The game was ended early. Team 0 won with 900 points."),
    ],
)
def test_an_early_end_is_told_to_all_who_have_not_seen_it(conceded, line):
    def told(update):
        return [hf.narrate(hf.from_dict(hf.Event, event)) for event in update["events"]]

    def since(revision):
        return told(room.handle(1, {"type": "sync", "revision": revision})[1][1])

    before = played(room_at(totals=[900, 100]), "meld AD AH AS")
    room, updates = before.end(conceded=conceded)
    assert {tuple(told(each)) for each in (*updates.values(), room.update_for(1))} == {(line,)}
    assert [since(n) for n in range(3)] == [["Seat 0 melded AD AH AS.", line], [line], []]
    assert [*map(hf.narrate, room.since_last_turn(1))] == since(0)
    assert before.since_last_turn(1) == before.record.since_last_turn(1)


def test_a_move_may_be_in_a_players_words():
    room = played(room_at(), "meld three aces")
    assert len(room.record.game.teams[0].melds[0]) == 3


def test_a_hosts_mistakes_are_raised():
    room = room_at()
    with refused("seat must be from 0 to 3, not 4"):
        room.handle(4, {})
    with refused("It is not your turn."):
        room.play_bot(1, PassiveBot())
    with refused("conceded must be from 0 to 1, not 2"):
        room.end(conceded=2)
    with refused("record must be a Record, not Game", TypeError):
        Room(room.record.game)


def test_meta_stays_the_applications_own():
    room = room_at().with_meta({"table": 7})
    assert (room.version, room.revision) == (1, 0)
    assert send(room, "stage", staged=ACES)[0].end()[0].record.meta == {"table": 7}


def test_changing_an_update_changes_no_later_one():
    room = room_at()
    room.update_for(0)["view"]["rules"].clear()
    assert room.update_for(0)["view"]["rules"]["book_size"] == 7


def test_a_room_and_a_record_open_each_others_saves(tmp_path):
    room, path = send(room_at(hints=False), "stage", staged=ACES)[0], tmp_path / "room.json"
    hf.save(path, room)
    assert Room.load(path) == room == pickle.loads(pickle.dumps(room))
    assert hf.load(path) == room.record
    hf.save(path := tmp_path / "record.json", room.record)
    assert Room.load(path) == Room(room.record)
    assert "AS" not in repr(room)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"last_undo": 1}, "last_undo must be from 0 to 0, not 1"),
        ({"conceded": 1}, "conceded: the game has not been ended"),
        ({"conceded": 2, "ended_early": True}, "conceded must be from 0 to 1, not 2"),
        ({"staged": ACES * 2}, "staged: AS is not among the cards left in the hand"),
        ({"record": hf.to_dict(hf.Draw())}, "record.type: expected a record, not 'draw'"),
    ],
)
def test_a_damaged_room_is_refused(change, message):
    with pytest.raises(hf.HandAndFootError, match=re.escape(message)):
        hf.from_dict(Room, hf.to_dict(room_at()) | change)
