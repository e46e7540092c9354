"""`handandfoot replay`."""

import json

import pytest

import handandfoot as hf
from handandfoot._cli.main import main
from tests.formats.mutations import SAMPLES, sample


@pytest.fixture
def replay(tmp_path, capsys):
    def run(data):
        (tmp_path / "game.json").write_text(json.dumps(data))
        return main(["replay", str(tmp_path / "game.json")]), *capsys.readouterr()

    return run


def test_it_prints_the_commentary_and_the_score_sheet(capsys):
    assert main(["replay", str(SAMPLES / "record.json")]) == 0
    first, second, sheet, outcome = capsys.readouterr().out.split("\n\n")
    assert first.startswith("Seat 0 drew 2 cards.\n")
    assert first.endswith("round 1 ended: Team 0 scored 4,130, Team 1 scored 1,855.")
    assert second.startswith("Round 2 was dealt")
    assert second.endswith("Seat 0 melded 9D.\nSeat 0 completed a dirty book of nines.")
    assert sheet.splitlines()[-1].split() == ["Running", "total", "4,130", "1,855"]
    assert outcome == "The game is not over.\n"


def test_a_game_with_no_moves_has_no_commentary(replay):
    assert replay(hf.to_dict(hf.Record(hf.new_game(seed=0)))) == (0, "The game is not over.\n", "")


@pytest.mark.parametrize("last", [[], ["deal"]], ids=["leads elsewhere", "illegal"])
def test_a_history_that_does_not_replay(replay, last):
    data = sample("record")
    data["actions"][-1:] = last
    status, out, error = replay(data)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "game.json: actions" in error

    status, out, error = replay(data | {"rules_revision": 0})
    assert (status, error) == (0, "")
    assert out.startswith("This game was played under another revision of the rules")
    assert "4,130" in out
    assert "drew" not in out


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.json")]) == 2
    assert capsys.readouterr().err.endswith("none.json: No such file or directory\n")
