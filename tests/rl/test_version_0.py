"""Version 0 keeps the encoding of release 1.0.0, and refuses the rules that it has no room for."""

import pytest

import handandfoot as hf
from handandfoot import rl
from tests.rl.episodes import digest
from tests.rl.support import ENDLESS, HOUSE, QUICK, nonzero_blocks, play, play_at_random, table_at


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
        rl.handandfoot_v0,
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
    assert nonzero_blocks(table, "player_1") == [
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


@pytest.mark.parametrize(
    ("arguments", "from_release_1_0_0"),
    [
        ({}, "1fa2a4022a544b9b"),
        ({"rules": hf.CLASSIC, "players": 3}, "ace5d21832c296b2"),
        (
            {"rules": QUICK.replace(pile_take=None, reshuffles=1), "players": 6, "teams": 2},
            "68e4e2ad19611d58",
        ),
        ({"rules": HOUSE}, "a0b4bd5718e3953f"),
        ({"rules": ENDLESS, "players": 2, "max_rounds": 1}, "d26d9320277094a0"),
    ],
)
def test_episodes_are_those_of_the_first_release(arguments, from_release_1_0_0):
    assert digest(rl.env(**arguments)) == from_release_1_0_0


@pytest.mark.parametrize("make", [rl.env, rl.handandfoot_v0.raw_env])
@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (hf.RuleSet(knee_size=5), "knee_size"),
        (hf.RuleSet(draw_top_discard=True), "draw_top_discard"),
        (hf.RuleSet(black_threes="meldable"), "black_threes"),
        (hf.RuleSet(rank_books_to_go_out={"7": 1}), "rank_books_to_go_out"),
        (hf.RuleSet(partner_played_foot_to_go_out=True), "partner_played_foot_to_go_out"),
        (hf.HAND_KNEE_AND_FOOT, "knee_size and rank_books_to_go_out"),
    ],
)
def test_rules_without_numbers_are_refused_by_name(make, rules, named):
    with pytest.raises(hf.HandAndFootError, match=f"cannot encode {named}; use .*handandfoot_v1"):
        make(rules)


def test_later_options_that_need_no_new_number_are_played():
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
    table = rl.env(rules, players=8)
    table.reset(seed=7)
    assert [terminated for _, terminated, _ in play_at_random(table).values()] == [True] * 8
