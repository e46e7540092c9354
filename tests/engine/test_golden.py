"""A seed gives the same game in every release, process and Python version."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import handandfoot as hf
from tests.support import FIRST_PRESETS, PRESETS, play, play_randomly, table, written

GOLDEN = Path(__file__).with_name("golden")


def summary(game):
    scores = " ".join(str(score.total) for score in game.results[-1].scores)
    return f"# round {game.round_number}: out {game.results[-1].went_out}, scores {scores}"


def transcript(preset):
    """A game's actions, a turn to a line, with each round's result."""
    text = ""
    game = hf.new_game(PRESETS[preset], players=2, seed=7)
    for before, action, after in play_randomly(game, 7):
        text += f"{action}; " if after.phase == "play" else f"{action}\n"
        if after.results != before.results:
            text += summary(after) + "\n"
    return text


@pytest.mark.parametrize(
    ("rules", "seed", "deal"),
    [
        (
            hf.KITCHEN_TABLE,
            7,
            [
                "3C 6S 7C 7D 7D 9C QH KH AC 2S JK",
                "6D 4S JS 6C 8S 5H 8D 3S 9C 9H QH",
                "3S",
                "6D 3S 9S QC",
            ],
        ),
        (
            hf.CLASSIC,
            -7,
            [
                "4S 5S 7H 9S 10D JC QS QS KS JK JK",
                "10S 8C 6S 10S KS 6S 7C 5H 2H 4H 3D",
                "6D",
                "KD 9D 9C QC",
            ],
        ),
        (
            hf.CLASSIC,
            2**128 + 1,
            [
                "5S 6S JD JS QH QS KC KC KC AC 2H",
                "JS 6C 4D JD 9D 8D 7H 10D 7C 4D JK",
                "JH",
                "4C 5C QH AD",
            ],
        ),
    ],
)
def test_golden_deals(rules, seed, deal):
    game = hf.new_game(rules, seed=seed)
    parts = game.players[0].hand, game.players[3].foot, game.pile, game.stock[:4]
    assert list(map(written, parts)) == deal


def test_golden_reshuffle_and_position():
    game = table(
        "5S", hf.RuleSet(reshuffles=1), stock="", pile="7D 4S 5H 6S 7S 8S 9S", phase="draw"
    )
    assert written(hf.draw(game).stock) == "4S 9S 5H 7S"
    assert written(hf.position(hf.CLASSIC, hands=["KS", "9C"], seed=7).stock[:4]) == "8D 2S 6H 3D"


@pytest.mark.parametrize("preset", FIRST_PRESETS)
def test_golden_game(preset):
    """It is replayed, not regenerated: which openings are listed is free to change."""
    game = hf.new_game(PRESETS[preset], players=2, seed=7)
    for line in (GOLDEN / f"{preset.lower()}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            assert summary(game) == line
        else:
            game = play(game, *line.split(";"))
    assert game.phase == "game-over"


@pytest.mark.parametrize("hash_seed", ["0", "12345"])
def test_another_process_plays_the_same_game(hash_seed):
    script = "from tests.engine.test_golden import transcript; print(transcript('CLASSIC'), end='')"
    other = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout == transcript("CLASSIC")
