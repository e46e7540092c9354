"""What release 1.1.0 added to format 1 opens for ever. Never write these samples again."""

import handandfoot as hf
from handandfoot.online import Room
from tests.formats import mutations

SAMPLES = mutations.SAMPLES.with_name("release-1.1.0")
cards = hf.parse_cards


def opened(cls, name):
    return hf.from_json(cls, (SAMPLES / f"{name}.json").read_bytes())


def test_a_game_under_the_new_options_replays_to_its_scores():
    record = hf.load(SAMPLES / "record.json")
    assert record.meta["names"] == ["North", "East", "Süd", "West"]
    assert (len(record.actions), record.game.totals) == (310, (6590, 7440))
    assert {hf.DrawTop, hf.Adjust} <= {type(action) for action in record.actions}
    first = record.game.results[0]
    assert (first.went_out, first.scores[1].extra, record.game.winners) == (1, 100, (1,))
    assert list(record.steps())[-1].game == record.game


def test_the_view_keeps_its_knees_and_adjustments():
    view = opened(hf.View, "view")
    assert view == hf.view_for(hf.load(SAMPLES / "record.json").at(80), view.seat)
    assert (view.knee_sizes, view.extra_points) == ((0, 0, 3, 0), (0, 100))
    assert view.hand == cards("3S 4C 4S KD")


def test_the_rule_file_gives_the_saved_rules():
    rules = hf.load_rules(SAMPLES / "rules.toml")
    assert rules == hf.load(SAMPLES / "record.json").game.rules
    assert (rules.knee_size, rules.floating, dict(rules.red_three_totals)) == (3, True, {2: 500})


def test_a_room_opens_with_its_staged_card_and_plays_on():
    room = Room.load(SAMPLES / "room.json")
    assert room.record == hf.load(SAMPLES / "room.json")
    assert room.record.game.rules == hf.HAND_KNEE_AND_FOOT
    assert (room.version, room.revision, room.awaited, room.turn_number) == (29, 28, 2, 7)
    assert (room.undo, room.hints) == (True, False)
    controls = room.update_for(2)["controls"]
    assert controls["staged"] == [{"card": "5C", "spot": {"rank": "5", "book": None}}]
    _, updates = room.handle(2, {"type": "play", "revision": 28, "action": controls["actions"][-1]})
    assert updates[None]["revision"] == 29


def test_a_room_remembers_where_its_last_undo_fell():
    room = Room.load(SAMPLES / "room.json")
    before, after = (room.handle(0, {"type": "sync", "revision": n})[1][0] for n in (23, 24))
    assert (before["redraw"], after["redraw"]) == (True, False)


def test_a_room_that_ended_early_stays_ended():
    room = Room.load(SAMPLES / "ended-room.json")
    assert (room.record.game.totals, room.conceded, room.winners) == ((900, 400), 0, (1,))
    _, updates = room.handle(0, {"type": "play", "revision": room.revision, "action": "draw"})
    assert updates[0]["refusal"]["cause"] == "ended-early"


def test_the_score_pad_opens():
    assert opened(hf.ScorePad, "score-pad").totals == (6065, 2900)
