"""The numbers of a record's turns."""

from functools import reduce

import handandfoot as hf
from handandfoot._history.turns import turn_numbers
from tests.support import table


def numbers(game, moves):
    actions = map(hf.parse_action, moves.split("; "))
    return turn_numbers(reduce(hf.Record.play, actions, hf.Record(game)))


def test_each_way_to_draw_begins_a_turn():
    rules = hf.CLASSIC.replace(draw_top_discard=True, adjustments=True)
    game = hf.position(rules, hands=["5C AS", "AH AD 9C"], pile="7D", stock="4S 4S 4H 4H 4D 4D")
    moves = "adjust 0 +5; draw; discard AS; take AS AH AD; discard 9C; adjust 1 +5; draw top"
    assert numbers(game, moves) == [0, 1, 1, 2, 2, 2, 3]


def test_a_start_within_a_turn_is_turn_1_and_the_count_runs_through_the_deals():
    rules = hf.RuleSet(partner_consent_to_go_out=True)
    game = table("5S 6S", rules, foot="", stock="")
    assert numbers(game, "ask; no; discard 5S; deal; draw") == [1, 1, 1, 1, 2]


def test_no_actions_have_no_numbers():
    assert turn_numbers(hf.Record(table("5S 6S"))) == []
