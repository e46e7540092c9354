"""The environment keeps PettingZoo's contract, and the encoding of version 0."""

import copy
import pickle
import sys
from importlib import reload

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import handandfoot as hf
from handandfoot import rl
from tests.rl.support import QUICK, allowed, blocks, play, play_at_random, table_at

HOUSE = QUICK.replace(book_growth="any", partner_consent_to_go_out=True, red_threes="held")
ENDLESS = QUICK.replace(rounds=None, target_score=100_000_000)


@pytest.mark.filterwarnings(
    "error",
    "ignore:Action mask numpy array is all zeros",
    # Older PettingZoos give this advice to every masked environment but their own.
    "ignore:Observation space for each agent probably should be",
    "ignore:Observation is not a NumPy array",
)
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"rules": hf.CLASSIC, "players": 3},
        {"rules": HOUSE},
        {"rules": ENDLESS, "players": 2, "max_rounds": 1},
    ],
    ids=["default", "classic", "house", "truncated"],
)
def test_pettingzoo_accepts_it(arguments):
    api_test(rl.env(**arguments), num_cycles=200)
    seed_test(lambda: rl.env(**arguments), num_cycles=30)


def test_it_is_versioned():
    assert rl.env is rl.handandfoot_v0.env
    assert str(rl.env()) == "handandfoot_v0"


def test_the_actions_of_version_0():
    names = rl.env().action_names
    assert len(names) == 56
    assert names[:6] == ("draw", "take", "lay", "ask", "yes", "no")
    assert [names[number] for number in (6, 7, 8, 20, 21, 31, 32, 43, 44, 55)] == [
        *("discard 3B", "discard 3R", "discard 4", "discard JK", "place 4", "place A"),
        *("place 2 on 4", "place 2 on JK", "place JK on 4", "place JK on JK"),
    ]
    growing = rl.env(hf.CLASSIC.replace(book_growth="any")).action_names
    assert (growing[:56], len(growing)) == (names, 56 + 3 * 38)
    assert growing[59:62] == ("place natural on book 1", "place 2 on book 1", "place JK on book 1")


def test_the_observation_of_version_0():
    table = table_at(
        hf.CLASSIC.replace(book_growth="any", pile_take=2, reshuffles=3),
        hands=["9C", "3S KS KH QS 2C JK"],
        feet=["", "4S 4H"],
        melds=["AS AH AD", "QS QH 2D / 5S 5S 5H 5H 5D 5D 5C"],
        red_threes=["", "3H"],
        pile="KD 7C 7D",
        stock="8S 8H 8D 8C",
        turn=1,
        round_number=2,
    )
    play(table, "take", "place K", "place K", "place JK on Q", "place 2 on book 0")
    found = blocks(table, "player_1")
    nonzero = {name: {i: x for i, x in enumerate(row) if x} for name, row in found.items()}
    assert list(nonzero.items()) == [
        ("hand", {0: 1, 10: 1}),
        ("draft", {9: 3, 12: 1, 31: 1}),
        ("taking", {0: 1}),
        ("pile_top", {11: 1}),
        ("pile_take", {5: 1, 11: 1}),
        ("pile", {5: 2, 11: 1}),
        ("table", {1: 1, 3: 7, 10: 2, 12: 3, 13: 1}),
        ("melds", {16: 2, 17: 1, 44: 3}),
        ("books", {2: 1}),
        ("red_threes", {0: 1}),
        ("hand_sizes", {0: 6, 1: 1}),
        ("foot_sizes", {0: 2}),
        ("stock_size", {0: 4}),
        ("turn", {0: 1}),
        ("phase", {0: 1}),
        ("asker", {}),
        ("answer", {}),
        ("may_go_out", {}),
        ("books_to_go_out", {0: 1, 1: 1}),
        ("round_number", {0: 2}),
        ("reshuffles_left", {0: 3}),
        ("needed", {}),
        ("opening_minimums", {}),
        ("scores", {0: 640, 1: 60}),
        ("totals", {}),
        ("book_slots", {0: 2, 1: 7, 2: 1}),
    ]
    assert rl.env().observation_space("player_0")["observation"].shape == (245,)


def test_a_partner_answers_and_the_winners_are_rewarded():
    table = table_at(
        HOUSE.replace(rounds=1),
        hands=["KS KH", "9C", "9D", "9H"],
        feet=[""] * 4,
        melds=["KS KH KD KC", ""],
        phase="play",
    )
    assert allowed(table) == {"ask", "discard K"}
    play(table, "ask")
    assert (table.agent_selection, allowed(table)) == ("player_2", {"yes", "no"})
    play(table, "yes")
    seen = blocks(table, "player_1")
    assert (seen["asker"], seen["answer"], seen["may_go_out"]) == ([0, 0, 0, 1], [1, 0], [0, 1])
    play(table, "place natural on book 0", "lay", "discard K")
    assert table.rewards == {"player_0": 1, "player_1": -1, "player_2": 1, "player_3": -1}
    assert play_at_random(table) == {
        f"player_{seat}": (reward, True, False) for seat, reward in enumerate([1, -1, 1, -1])
    }
    with pytest.raises(hf.HandAndFootError, match="the episode is over"):
        table.step(None)


def test_a_tie_of_every_team_rewards_nobody():
    table = table_at(
        QUICK.replace(rounds=1), hands=["4S 9C", "9D"], feet=["", ""], stock="", phase="play"
    )
    play(table, "discard 4")
    with pytest.raises(hf.HandAndFootError, match="the episode is over"):
        table.step(0)
    assert set(play_at_random(table).values()) == {(0, True, False)}


@pytest.mark.parametrize(("max_rounds", "rounds"), [(2, 2), (None, 100)])
def test_a_game_with_no_round_limit_is_truncated(max_rounds, rounds):
    table = rl.env(ENDLESS.replace(draw_count=100), players=2, max_rounds=max_rounds)
    table.reset(seed=0)
    while not table.truncations["player_0"]:
        view = table.view(table.agent_selection)
        table.step(hf.Draw() if view.phase == "draw" else hf.Discard(view.hand[0]))
    assert len(table.view("player_0").results) == rounds
    assert set(play_at_random(table).values()) == {(0, False, True)}


def test_a_seed_gives_its_game_and_the_games_after():
    def deals(seed):
        table = rl.env(players=6, teams=2)
        table.reset(seed=seed)
        first = table.view("player_0")
        table.reset()
        return first, table.view("player_0")

    first, second = deals(7)
    assert first == hf.view_for(hf.new_game(players=6, teams=2, seed=7), 0)
    assert deals(np.int64(7)) == (first, second)
    assert len({first, second, *deals(-7), *deals(None), *deals(None)}) == 8


def test_it_copies_and_pickles_in_the_middle_of_a_draft():
    table = table_at(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    play(table, "place A")
    for twin in (copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        play(twin, "place A", "place A", "lay")
        assert twin.view("player_0").hand == hf.parse_cards("5C")
    assert allowed(table) == {"place A"}


@pytest.mark.parametrize(
    ("action", "error", "message"),
    [
        (0, hf.HandAndFootError, r"action 0 \(draw\) is not in the action_mask"),
        (np.array(2), hf.HandAndFootError, r"action 2 \(lay\) is not in the action_mask"),
        (56, hf.HandAndFootError, "action must be from 0 to 55"),
        (-1, hf.HandAndFootError, "action must be from 0 to 55"),
        (hf.parse_action("discard 5C"), hf.HandAndFootError, "a draft is begun"),
        (None, TypeError, "action must be an int"),
        (31.0, TypeError, "action must be an int"),
        (True, TypeError, "action must be an int"),
    ],
)
def test_a_refused_action_changes_nothing(action, error, message):
    table = table_at(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    play(table, "place A")
    before = blocks(table, "player_0")
    with pytest.raises(error, match=message):
        table.step(action)
    assert (blocks(table, "player_0"), allowed(table)) == (before, {"place A"})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rl.env(players=7), "players must be"),
        (lambda: rl.env(max_rounds=0), "max_rounds must be at least 1"),
        (lambda: rl.env(render_mode="rgb_array"), "render_mode must be"),
        (lambda: rl.env().unwrapped.view("player_4"), "there is no agent 'player_4'"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(hf.HandAndFootError, match=message):
        call()


def test_it_renders_what_a_spectator_sees(capsys):
    expected = str(hf.view_for(hf.draw(hf.new_game(seed=7)), None))
    for mode, returned, printed in [("ansi", expected, ""), ("human", None, expected + "\n\n")]:
        table = rl.env(render_mode=mode)
        table.reset(seed=7)
        table.step(0)
        assert capsys.readouterr().out == printed
        assert table.render() == returned
        table.close()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "handandfoot.rl.handandfoot_v0")
    monkeypatch.delattr(rl, "handandfoot_v0")
    with pytest.raises(ModuleNotFoundError, match=r"pip install 'handandfoot\[rl\]'"):
        reload(rl)
