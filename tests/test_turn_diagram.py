"""The manual's diagram of a turn leaves out no move that real games make."""

from pathlib import Path

import pytest

import handandfoot as hf
from tests.support import play_randomly

QUICK = hf.RuleSet(
    packs=1,
    rounds=2,
    hand_size=2,
    foot_size=1,
    opening_minimums=0,
    take_needs="playable",
    clean_books_to_go_out=0,
    dirty_books_to_go_out=0,
)


@pytest.mark.parametrize(
    "options", [[], ["draw_top_discard", "floating", "partner_consent_to_go_out"]]
)
def test_every_move_of_random_games_is_an_arrow(options, monkeypatch):
    pytest.importorskip("sphinx")
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "docs" / "_ext")
    from turn_diagram import moves_seen, verb

    arrows = moves_seen(options)
    rules = QUICK.replace(**dict.fromkeys(options, True))
    for seed in range(40):
        for before, action, after in play_randomly(hf.new_game(rules, seed=seed), seed):
            assert verb(action) in arrows[before.phase, after.phase]
