"""The environment keeps PettingZoo's contract."""

import copy
import pickle
import sys
from importlib import reload

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import handandfoot as hf
from handandfoot import rl
from handandfoot.bots import HeuristicBot
from handandfoot.rl import handandfoot_v1
from tests.rl.support import (
    ENDLESS,
    HOUSE,
    NEWER,
    QUICK,
    allowed,
    blocks,
    play,
    play_at_random,
    table_at,
    table_with,
)

LONGER = QUICK.replace(rounds=4)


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
        {"rules": HOUSE},
        {"rules": ENDLESS, "players": 2, "max_rounds": 1},
        {"rules": hf.CLASSIC, "players": 3},
        {"rules": NEWER.replace(packs=4), "players": 12, "max_rounds": 1},
        {"rules": hf.HAND_KNEE_AND_FOOT},
    ],
    ids=["default", "house", "truncated", "classic", "twelve", "knee"],
)
def test_pettingzoo_accepts_it(arguments):
    api_test(handandfoot_v1.env(**arguments), num_cycles=50)
    seed_test(lambda: handandfoot_v1.env(**arguments), num_cycles=10)


@pytest.mark.parametrize("flags", ["truncations", "terminations"])
@pytest.mark.parametrize("seats", [range(4), [0]], ids=["everybody", "the mover"])
def test_an_episode_can_be_ended_from_outside(flags, seats):
    table = handandfoot_v1.env(QUICK)
    table.reset(seed=7)
    play(table, "draw")
    getattr(table, flags).update({f"player_{seat}": True for seat in seats})
    with pytest.raises(hf.HandAndFootError, match="the episode is over"):
        play(table, "discard 4")
    endings = play_at_random(table)
    assert endings == {
        f"player_{seat}": (0, terminated, not terminated)
        for seat in range(4)
        for terminated in [flags == "terminations" and seat in seats]
    }
    table.reset()
    assert "draw" in allowed(table)


def test_the_others_play_on_until_the_turn_of_a_truncated_agent():
    table = table_at(QUICK, hands=["4S 9C", "9D"], phase="play")
    table.truncations["player_1"] = True
    play(table, "discard 4")
    assert play_at_random(table) == dict.fromkeys(["player_0", "player_1"], (0, False, True))


@pytest.mark.parametrize("blunders", [False, True])
def test_bots_play_beneath_the_wrapper_that_punishes_illegal_steps(blunders):
    table = TerminateIllegalWrapper(handandfoot_v1.env(QUICK.replace(rounds=1), players=2), -5)
    table.reset(seed=7)
    rewards = {}
    while table.agents:
        agent = table.agent_selection
        observation, rewards[agent], terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        elif agent == "player_1":
            mask = observation["action_mask"]
            table.step(mask.argmin() if blunders else mask.argmax())
        else:
            table.unwrapped.step(HeuristicBot()(table.view(agent)))
    assert [*rewards.values()] == ([0, -5] if blunders else [1, -1])


def test_an_agent_may_not_adjust_the_score():
    table = table_at(NEWER, hands=["4S 9C", "9D"])
    with pytest.raises(hf.IllegalAction, match="host"):
        table.step(hf.Adjust(0, 100))
    assert table.view("player_0").extra_points == (0, 0)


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
    table = handandfoot_v1.env(ENDLESS.replace(draw_count=100), players=2, max_rounds=max_rounds)
    table.reset(seed=0)
    while not table.truncations["player_0"]:
        view = table.view(table.agent_selection)
        table.step(hf.Draw() if view.phase == "draw" else hf.Discard(view.hand[0]))
    assert len(table.view("player_0").results) == rounds
    assert set(play_at_random(table).values()) == {(0, False, True)}


def test_ties_that_are_played_off_stop_after_100_rounds():
    rules = QUICK.replace(play_off_ties=True)
    for last_round, truncated in [(99, False), (100, True)]:
        table = handandfoot_v1.env(rules, players=2)
        tied = hf.position(
            rules,
            hands=["5C 9C", "9D"],
            feet=["", ""],
            stock="",
            phase="play",
            round_number=last_round,
        )
        table.reset(options={"game": tied})
        table.step(hf.parse_action("discard 5C"))
        assert (table.truncations["player_0"], table.terminations["player_0"]) == (truncated, False)


def test_a_seed_gives_its_game_and_the_games_after():
    def deals(seed):
        table = handandfoot_v1.env(players=6, teams=2)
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
        (np.array(3), hf.HandAndFootError, r"action 3 \(lay\) is not in the action_mask"),
        (60, hf.HandAndFootError, "action must be from 0 to 59"),
        (-1, hf.HandAndFootError, "action must be from 0 to 59"),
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
        (lambda: handandfoot_v1.env(players=13), "players must be from 2 to 12"),
        (lambda: handandfoot_v1.env(max_rounds=0), "max_rounds must be at least 1"),
        (lambda: handandfoot_v1.env(render_mode="rgb_array"), "render_mode must be"),
        (lambda: handandfoot_v1.env().unwrapped.view("player_4"), "there is no agent 'player_4'"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(hf.HandAndFootError, match=message):
        call()


def test_it_renders_what_a_spectator_sees(capsys):
    expected = str(hf.view_for(hf.draw(hf.new_game(seed=7)), None))
    for mode, returned, printed in [("ansi", expected, ""), ("human", None, expected + "\n\n")]:
        table = handandfoot_v1.env(render_mode=mode)
        table.reset(seed=7)
        table.step(0)
        assert capsys.readouterr().out == printed
        assert table.render() == returned
        table.close()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "handandfoot.rl.handandfoot_v1")
    monkeypatch.delattr(rl, "handandfoot_v1")
    with pytest.raises(ModuleNotFoundError, match=r"pip install 'handandfoot\[rl\]'"):
        reload(rl)


@pytest.mark.parametrize(
    "asking",
    [
        "hf.rl.env",
        "hf.rl.handandfoot_v0",
        "from handandfoot.rl import env",
        "from handandfoot.rl import handandfoot_v0",
        "import handandfoot.rl.handandfoot_v0",
        "from handandfoot.rl.handandfoot_v0 import raw_env",
    ],
)
def test_a_retired_version_names_its_successor(asking):
    with pytest.raises(ImportError, match=r"is retired: use handandfoot\.rl\.handandfoot_v1"):
        exec(asking, {"hf": hf})


def test_a_version_that_never_was_is_simply_missing():
    assert not hasattr(rl, "handandfoot_v9")


def test_an_episode_starts_from_a_saved_game(tmp_path):
    game = hf.draw(hf.new_game(QUICK, seed=3))
    hf.save(tmp_path / "game.json", hf.Record(hf.discard(game, game.players[0].hand[0])))
    saved = hf.load(tmp_path / "game.json").game
    table = handandfoot_v1.env(QUICK)
    table.reset(seed=7)
    play_at_random(table)
    table.reset(options={"game": saved, "other": 1})
    assert (table.agent_selection, table.view("player_1")) == ("player_1", hf.view_for(saved, 1))
    assert blocks(table, "player_1") == blocks(table_with(saved), "player_1")
    assert [terminated for _, terminated, _ in play_at_random(table).values()] == [True] * 4


def test_a_seed_given_with_a_game_fixes_the_games_after():
    first, second = handandfoot_v1.env(), handandfoot_v1.env()
    first.reset(seed=7, options={"game": hf.new_game(seed=1)})
    second.reset(seed=7, options={"other": 1})
    assert first.view("player_0") == hf.view_for(hf.new_game(seed=1), 0)
    assert second.view("player_0") == hf.view_for(hf.new_game(seed=7), 0)
    for table in (first, second):
        table.reset()
    assert first.view("player_0") == second.view("player_0")


def after_round(number):
    hands = ["4S 9C", "9D", "9H", "9S"]
    game = hf.position(LONGER, hands=hands, stock="", phase="play", round_number=number)
    return hf.discard(game, "4S")


def test_a_game_between_rounds_is_dealt():
    game = after_round(1)
    assert table_with(game).view("player_0") == hf.view_for(hf.deal(game), 0)


@pytest.mark.parametrize(
    ("game", "error", "message"),
    [
        (after_round(4), hf.HandAndFootError, "the game is over"),
        (after_round(2), hf.HandAndFootError, "round 3 is to be played, and max_rounds is 2"),
        (hf.deal(after_round(3)), hf.HandAndFootError, "round 4 is to be played"),
        (hf.new_game(QUICK.replace(packs=3)), hf.HandAndFootError, "differ in packs and rounds$"),
        (hf.new_game(LONGER, players=2), hf.HandAndFootError, "has 2 players in 2 teams, and"),
        (hf.new_game(LONGER, teams=4), hf.HandAndFootError, "environment 4 players in 2 teams"),
        (hf.Record(hf.new_game(LONGER)), TypeError, "must be a Game .*, not Record"),
        (None, TypeError, "must be a Game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_does_not_fit_is_refused_and_changes_nothing(game, error, message):
    table, twin = (handandfoot_v1.env(LONGER, max_rounds=2) for _ in range(2))
    for each in (table, twin):
        each.reset(seed=7)
    with pytest.raises(error, match=message):
        table.reset(seed=8, options={"game": game})
    assert table.view("player_0") == twin.view("player_0")
    for each in (table, twin):
        each.reset()
    assert table.view("player_0") == twin.view("player_0")


def test_a_game_given_in_place_of_the_options_is_refused():
    with pytest.raises(TypeError, match="options must be a dict, not Game"):
        handandfoot_v1.env().reset(options=hf.new_game())


def test_an_observation_is_the_callers_to_change():
    table = table_at(hf.CLASSIC, hands=["AS AH AD 5C", "9C"], phase="play")
    before = blocks(table, "player_0"), allowed(table)
    for figures in table.observe("player_0").values():
        figures[:] = 1
    assert (blocks(table, "player_0"), allowed(table)) == before
