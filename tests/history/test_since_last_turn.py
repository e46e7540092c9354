"""What a seat has missed."""

from itertools import islice

import pytest

import handandfoot as hf
from handandfoot._history import record as record_module
from tests.support import play_randomly, refused, table


def played(game, *moves):
    record = hf.Record(game)
    for move in moves:
        record = record.undo() if move == "undo" else record.play(hf.parse_action(move))
    return record


def told(record, seat):
    return [hf.narrate(event) for event in record.since_last_turn(seat)]


def test_it_leaves_out_the_seats_own_turn_hidden_cards_and_what_was_undone():
    game = hf.position(hf.CLASSIC, hands=["5S 5H", "AS AH AD 9C"], stock="4S 4H 6S 6H 7S 7H")
    record = played(game, "draw", "discard 5S", "draw", "meld AS AH AD", "undo", "discard 9C")
    assert told(record, 0) == ["Seat 1 drew 2 cards.", "Seat 1 discarded 9C."]
    assert told(record, 1) == []


def test_answering_is_not_a_turn():
    game = table("5S 5H", hf.RuleSet(partner_consent_to_go_out=True), foot="")
    record = played(game, "ask", "no")
    assert [len(told(record, seat)) for seat in range(4)] == [2, 2, 2, 2]


@pytest.mark.parametrize("look_back", [1, 64])
def test_it_matches_a_list_kept_move_by_move(look_back, monkeypatch):
    monkeypatch.setattr(record_module, "_FIRST_LOOK_BACK", look_back)
    record = hf.Record(hf.new_game(hf.RuleSet(packs=2, hand_size=7, foot_size=7), seed=3))
    missed = [[*hf.deal_events(record.game)] for _ in range(4)]
    for before, action, after in islice(play_randomly(record.game, 1), 90):
        assert [record.since_last_turn(seat) for seat in range(4)] == [
            hf.redact(missed[seat], seat) for seat in range(4)
        ]
        record, events = record.step(action)
        for each in missed:
            each += events
        if isinstance(action, hf.Discard) or len(after.results) > len(before.results):
            missed[before.turn].clear()
    assert record.game.round_number > 1


def test_there_must_be_such_a_seat():
    with refused("seat must be from 0 to 3, not 4"):
        hf.Record(table("5S")).since_last_turn(4)
