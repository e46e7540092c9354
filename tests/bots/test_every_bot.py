"""What every built-in bot promises."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from attrs.exceptions import FrozenInstanceError
from hypothesis import given, note

import handandfoot as hf
from handandfoot.bots import (
    CasualBot,
    ExpertBot,
    GreedyBot,
    HeuristicBot,
    PassiveBot,
    RandomBot,
    hint,
    play_out,
)
from handandfoot.strategies import games
from tests.bots.support import mover, one_turn, round_is_over, table

pytestmark = pytest.mark.slow

BOTS = [RandomBot(3), PassiveBot(), CasualBot(3), GreedyBot(), HeuristicBot(), ExpertBot()]
RULE_FILES = sorted((Path(__file__).parents[2] / "examples" / "rules").glob("*.toml"))
# Under most generated rules the expert is `HeuristicBot`, so it has tests of its own.
PLAIN_BOTS = BOTS[:-1]


@given(games(max_moves=100))
def test_takes_over_any_game_and_plays_legally_to_the_next_round(start):
    for bot in PLAIN_BOTS:
        note(repr(bot))
        game = start
        while not round_is_over(game):
            game = one_turn(game, bot)[1]
        if game.phase is hf.Phase.ROUND_OVER:
            seats = range(len(game.players))
            assert {bot(hf.view_for(game, seat)) for seat in seats} == {hf.Deal()}


@given(games(max_moves=100))
def test_a_copy_of_the_bot_gives_the_same_action_for_a_copy_of_the_view(game):
    if game.phase is not hf.Phase.GAME_OVER:
        copies, view = pickle.loads(pickle.dumps((BOTS, mover(game))))
        assert copies == BOTS
        assert [copy(view) for copy in copies] == [bot(mover(game)) for bot in BOTS]


def test_bots_are_frozen():
    with pytest.raises(FrozenInstanceError):
        RandomBot(1).seed = 2
    assert len({*BOTS, *BOTS}) == len(BOTS)


def test_another_process_with_another_hash_seed_plays_the_same_game():
    program = (
        "import handandfoot as hf; from handandfoot.bots import *;"
        "game = hf.new_game(hf.CLASSIC.replace(book_growth='any'), players=6, seed=5);"
        f"print(hf.to_json(play_out(game, {BOTS})))"
    )
    here = play_out(hf.new_game(hf.CLASSIC.replace(book_growth="any"), players=6, seed=5), BOTS)
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        there = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
        assert hf.from_json(hf.Game, there) == here


@pytest.mark.parametrize("chooser", [*BOTS, hint], ids=[*map(repr, BOTS), "hint"])
def test_a_view_with_no_move_is_refused(chooser):
    game = hf.new_game(hf.CLASSIC.replace(rounds=1), seed=1)
    with pytest.raises(hf.HandAndFootError, match="seat 2's view, and it is seat 0's turn"):
        chooser(hf.view_for(game, 2))
    with pytest.raises(hf.HandAndFootError, match="spectator"):
        chooser(hf.view_for(game, None))
    with pytest.raises(hf.HandAndFootError, match="the game is over"):
        chooser(mover(play_out(game, [GreedyBot()] * 4)))
    with pytest.raises(TypeError, match="view must be a View, not Game"):
        chooser(game)


@pytest.mark.parametrize("bot", BOTS[2:-1], ids=repr)
@pytest.mark.parametrize("path", RULE_FILES, ids=lambda path: path.stem)
def test_finishes_and_goes_out_under_each_example_rule_file(bot, path):
    rules = hf.load_rules(path)
    finished = [play_out(hf.new_game(rules, seed=seed), [bot] * 4) for seed in range(3)]
    went_out = [result.went_out is not None for game in finished for result in game.results]
    assert sum(went_out) > len(went_out) / 2


def test_random_bots_spread_evenly_over_the_actions():
    view = mover(table("4S 5S 6S 7S"))
    chosen = Counter(RandomBot(seed)(view) for seed in range(-400, 400))
    assert set(chosen) == set(hf.legal_actions(view))
    assert all(160 < times < 240 for times in chosen.values())


@pytest.mark.parametrize("kind", [RandomBot, CasualBot])
def test_a_seed_is_any_int_and_nothing_else(kind):
    view = mover(table("4S 5S"))
    assert kind(10**5000)(view) in hf.legal_actions(view)
    with pytest.raises(TypeError, match="seed must be an int"):
        kind("7")
