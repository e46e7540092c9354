import re
import sys

import pytest

from handandfoot._cli.main import main

# With two packs the stock is soon gone, and every team loses points in every round.
HOPELESS = "packs = 2\nopening_minimums = 400\ntarget_score = 5000\n"


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("handandfoot._cli.simulate._PATIENCE", 3)

    def simulate(rules):
        (tmp_path / "ours.toml").write_text(rules)
        status = main(["simulate", "--seed", "7", "--rules", str(tmp_path / "ours.toml")])
        return status, *capsys.readouterr()

    return simulate


def test_a_game_that_nobody_can_win_stops_with_the_reason(simulate):
    status, out, err = simulate(HOPELESS + 'rounds = "none"')
    assert (status, out) == (2, "")
    assert re.fullmatch(r".* after 3 rounds with seed 7: .* target_score of 5,000 looks .*\n", err)


def test_a_game_with_a_last_round_is_played_to_it(simulate):
    status, out, err = simulate(HOPELESS + "rounds = 6")
    assert (status, err, "Round 6" in out) == (0, "", True)


def test_a_game_that_climbs_is_played_to_its_target(simulate):
    status, out, _ = simulate('rounds = "none"\ntarget_score = 15000')
    assert (status, "Round 5" in out) == (0, True)


def test_a_terminal_shows_each_round_and_is_left_clean(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, first, second, last = simulate("rounds = 2")[2].split("\r\x1b[K")
    assert (first, second[:8], last) == ("Round 1: the leader has 0 points", "Round 2:", "")
