"""Version 1 encodes every rule set, within bounds that a normaliser can use."""

import json
import sys
from pathlib import Path

import attrs
import numpy as np
import pytest
from hypothesis import given

import handandfoot as hf
from handandfoot.bots import HeuristicBot
from handandfoot.rl import handandfoot_v1
from handandfoot.rl._observations import Observer
from handandfoot.strategies import games
from tests.rl.episodes import digest
from tests.rl.support import (
    ENDLESS,
    HOUSE,
    NEWER,
    QUICK,
    allowed,
    blocks,
    nonzero_blocks,
    play,
    play_at_random,
    table_at,
    table_with,
)

# Generated rules, each with the digest of a whole episode under release 1.1.0.
GENERATED = Path(__file__).with_name("episodes_1_1_0.jsonl").read_text().splitlines()


def bounds(table, block):
    space, place = table.observation_space("player_0")["observation"], table.observation_layout
    return space.low[place[block]], space.high[place[block]]


def test_the_actions_of_version_1():
    names = handandfoot_v1.env().action_names
    assert len(names) == 60
    assert names[:7] == ("draw", "draw top", "take", "lay", "ask", "yes", "no")
    assert [names[number] for number in (7, 21, 22, 33, 34, 46, 47, 59)] == [
        *("discard 3B", "discard JK", "place 3B", "place A"),
        *("place 2 on 3", "place 2 on JK", "place JK on 3", "place JK on JK"),
    ]
    assert handandfoot_v1.env(hf.HAND_KNEE_AND_FOOT, players=12).action_names == names
    growing = handandfoot_v1.env(hf.CLASSIC.replace(book_growth="any")).action_names
    assert (growing[:60], len(growing)) == (names, 60 + 3 * (250 // 7))
    assert growing[63:66] == ("place natural on book 1", "place 2 on book 1", "place JK on book 1")


def test_the_observation_of_version_1():
    table = table_at(
        NEWER.replace(reshuffles=3),
        hands=["9C", "3S KS KH QS JK"],
        knees=["6S 6H", ""],
        feet=["7S 7H 7H", "4S 4H"],
        melds=["AS AH AD", "QS QH QD / 3S 3C 3C 2D"],
        red_threes=["", "3H"],
        pile="KD 7C 7D",
        stock="8S 8H 8D 8C",
        turn=1,
        round_number=2,
        totals=[-50, 700],
    )
    assert allowed(table) == {"draw", "draw top", "take"}
    play(table, "take", "place K", "place K", "place JK on Q", "place natural on book 0")
    assert nonzero_blocks(table, "player_1") == [
        ("hand", {10: 1}),
        ("draft", {0: 1, 10: 3, 34: 1}),
        ("taking", {0: 1}),
        ("pile_top", {11: 1}),
        ("pile_take", {5: 2, 11: 1}),
        ("pile", {5: 2, 11: 1}),
        ("table", {0: 3, 1: 1, 10: 3, 12: 3, 13: 1}),
        ("melds", {18: 3, 48: 3}),
        ("books", {1: 1}),
        ("red_threes", {0: 1}),
        ("hand_sizes", {0: 5, 1: 1}),
        ("knee_sizes", {1: 2}),
        ("foot_sizes", {0: 2, 1: 3}),
        ("unplayed_feet", {}),
        ("stock_size", {0: 4}),
        ("turn", {0: 1}),
        ("phase", {0: 1}),
        ("asker", {}),
        ("answer", {}),
        ("may_go_out", {}),
        ("books_counted", {1: 1}),
        ("books_to_go_out", {0: 1}),
        ("rank_books_to_go_out", {0: 1}),
        ("round_number", {0: 2}),
        ("reshuffles_left", {0: 3}),
        ("needed", {}),
        ("opening_minimums", {}),
        ("scores", {0: 430, 1: 60}),
        ("totals", {0: 700, 1: -50}),
        ("book_slots", {0: 1, 1: 4, 2: 1}),
    ]
    assert handandfoot_v1.env().observation_space("player_0")["observation"].shape == (282,)


def test_a_foot_that_is_not_yet_played_from_is_shown():
    rules = QUICK.replace(partner_played_foot_to_go_out=True)
    table = table_at(rules, hands=["4S", "9C", "9D", "9H"], phase="play")
    play(table, "discard 4")
    assert blocks(table, "player_1")["unplayed_feet"] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("arguments", "from_release_1_1_0"),
    [
        ({}, "ea136fb57642b3c4"),
        ({"rules": hf.CLASSIC, "players": 3}, "6b5da8aced8dea48"),
        (
            {"rules": QUICK.replace(pile_take=None, reshuffles=1), "players": 6, "teams": 2},
            "c6616b8d5d2c02b5",
        ),
        ({"rules": HOUSE}, "009cfcb3444c1f25"),
        ({"rules": ENDLESS, "players": 2, "max_rounds": 1}, "bd77d4f9ed410e8d"),
        ({"rules": hf.HAND_KNEE_AND_FOOT, "players": 2}, "0f1504482af01684"),
        ({"rules": NEWER}, "2057f23f4f77a360"),
    ],
)
@pytest.mark.no_cover
def test_episodes_never_change(arguments, from_release_1_1_0):
    assert digest(handandfoot_v1.env(**arguments)) == from_release_1_1_0


@pytest.mark.parametrize("case", [*map(json.loads, GENERATED)], ids=lambda case: case["digest"])
@pytest.mark.no_cover
def test_whole_episodes_under_generated_rules_never_change(case):
    totals = {int(count): n for count, n in case["rules"].get("red_three_totals", {}).items()}
    rules = hf.RuleSet(**case["rules"] | {"red_three_totals": totals})
    table = handandfoot_v1.raw_env(rules, players=case["players"], max_rounds=4)
    assert (digest(table, steps=900), table.agents) == (case["digest"], [])


def test_a_game_under_many_house_rules_is_played_to_its_end():
    rules = QUICK.replace(
        packs=3,
        rounds=1,
        red_three_totals={2: 1000},
        melds_per_rank="one",
        packet_earned_by="own-book",
        book_growth="same-kind",
        draw_after_take=1,
        take_onto="new-meld",
        floating=True,
        first_book_clean=["7"],
        book_counts_as={"wild": "clean"},
        naturals_for_wilds=[2, 4],
        adjustments=True,
    )
    table = handandfoot_v1.env(rules, players=8)
    table.reset(seed=7)
    assert [terminated for _, terminated, _ in play_at_random(table).values()] == [True] * 8


@pytest.mark.parametrize("rules", hf.named_rules().values(), ids=hf.named_rules())
def test_a_normaliser_tells_totals_apart(rules):
    table = table_at(rules, hands=["9C", "9D", "9H", "9S"], round_number=2, totals=[4120, 5160])
    low, high = bounds(table, "totals")
    ours, theirs = (np.float32(blocks(table, "player_0")["totals"]) - low) / (high - low)
    assert 0 < ours < ours + 0.003 < theirs < 1


def test_the_bounds_count_the_cards():
    table = handandfoot_v1.env()
    assert bounds(table, "hand")[1].tolist() == [10, 10, *[20] * 12, 10]
    # 22 clean books and 13 dirty, 2,900 in cards, and ten red threes; or 3,950 held.
    assert np.transpose(bounds(table, "scores"))[0].tolist() == [-1000, 18_800]
    assert np.transpose(bounds(table, "totals"))[0].tolist() == [4 * -4950, 4 * 18_900]


def test_a_race_keeps_its_bounds_however_long_it_may_last():
    rules = hf.RuleSet(rounds=None, target_score=8500)
    lowest = -(8500 + 18_900)
    endless = handandfoot_v1.env(rules, max_rounds=sys.maxsize)
    assert np.transpose(bounds(endless, "totals"))[0].tolist() == [lowest, -lowest]
    hands = ["9C", "9D", "9H", "9S"]
    table = table_at(rules, hands=hands, round_number=2, totals=[-90_000, 8000])
    assert blocks(table, "player_0")["totals"] == [lowest, 8000]


def assert_nothing_is_clipped(table):
    for agent in table.possible_agents[:2]:
        exact = Observer(table.observation_layout).figures_of(hf.Draft(table.view(agent)))
        assert table.observe(agent)["observation"].tolist() == exact.tolist()


@given(games().filter(lambda game: not game.winners))
def test_every_figure_lies_within_bounds_that_differ(game):
    table = table_with(game)
    space = table.observation_space("player_0")["observation"]
    assert (space.low < space.high).all()
    if game.rules.target_score:  # where the lower bound of totals is a floor
        table = table_with(attrs.evolve(game, totals=tuple(max(0, n) for n in game.totals)))
    assert_nothing_is_clipped(table)


@pytest.mark.parametrize("rules", [hf.HAND_KNEE_AND_FOOT, NEWER], ids=["knee", "newer"])
def test_good_play_stays_within_the_bounds(rules):
    table = handandfoot_v1.raw_env(rules.replace(rounds=1), players=2)
    table.reset(seed=7)
    while not table.terminations["player_0"]:
        table.step(HeuristicBot()(table.view(table.agent_selection)))
        assert_nothing_is_clipped(table)
