"""The search bot."""

import runpy
from types import SimpleNamespace

import pytest

import handandfoot as hf
from handandfoot.bots import HeuristicBot
from tests.examples.tables import EXAMPLES
from tests.support import written

example = SimpleNamespace(**runpy.run_path(str(EXAMPLES / "monte_carlo.py")))


def test_search_sees_what_habit_misses():
    # Only three cards are hidden, so the rival may well hold the pair of sevens.
    rules = hf.RuleSet(
        packs=1,
        hand_size=2,
        foot_size=2,
        book_size=3,
        opening_minimums=[0],
        clean_books_to_go_out=1,
        dirty_books_to_go_out=0,
        red_threes="held",
    )
    hidden = hf.parse_cards("7H 7D 4S")
    held = hf.parse_cards("7C 8C 8D 9C 9D")
    pile = [card for card in hf.Deck.standard(packs=1) if card not in (*hidden, *held)]
    game = hf.position(
        rules,
        hands=["7C 8C 8D 9C 9D", "7H 7D"],
        feet=["", ""],
        pile=written(pile),
        phase="play",
    )
    view = hf.view_for(game, 0)
    assert str(HeuristicBot()(view)) == "discard 7C"
    assert str(example.MonteCarloBot(samples=12)(view)) in ("discard 8C", "discard 9C")


@pytest.mark.no_cover
def test_plays_a_whole_round(capsys):
    example.main(["--samples", "1"])
    *moves, result = capsys.readouterr().out.splitlines()
    game = hf.new_game(hf.CLASSIC, players=2, seed=7)
    for move in moves:
        game = hf.apply(game, hf.parse_action(move.partition(": ")[2]))
    assert game.phase is hf.Phase.ROUND_OVER
    assert result == "Search {:,}, Heuristic {:,}".format(*game.totals)


def test_refuses_no_samples(capsys):
    with pytest.raises(SystemExit):
        example.main(["--samples", "0"])
    assert "at least 1" in capsys.readouterr().err
