"""`handandfoot replay`."""

import json
import re

import pytest

import handandfoot as hf
from handandfoot._cli.main import main
from handandfoot.online import Room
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
    assert first.startswith("Round 1 was dealt, with 10S turned up and North to start.\n")
    assert first.endswith("round 1 ended: North & Süd scored 4,130, East & West scored 1,855.")
    assert second.startswith("Round 2 was dealt")
    assert second.splitlines()[-2].startswith("    North added 9D to the nines, making ")
    assert second.endswith("\n    North completed a dirty book of nines.")
    assert sheet.splitlines()[-1].split() == ["Running", "total", "4,130", "1,855"]
    assert outcome == "The game is not over.\n"


def test_a_game_with_no_moves_tells_its_deal_and_no_hand(replay):
    status, out, error = replay(hf.to_dict(hf.Record(hf.new_game(seed=0))))
    assert (status, error) == (0, "")
    assert out.splitlines()[:3] == [
        "Round 1 was dealt, with 6D turned up and Seat 0 to start.",
        "   Seat 2 set aside a red three, 3H.",
        "   Seat 2 drew 1 card to replace a red three.",
    ]


@pytest.mark.parametrize("names", [None, "NESW", ["N", "E"], ["N", "E", "S", 4], ["", "", "", ""]])
def test_names_that_are_not_one_for_each_seat_are_passed_over(replay, names):
    status, out, _ = replay(sample("record") | {"meta": {"names": names}})
    assert (status, "Seat 0 drew 2 cards." in out, "Team 0 (0+2)" in out) == (0, True, True)


def test_names_stay_text(replay):
    _, out, _ = replay(sample("record") | {"meta": {"names": ["N\x1b[2J", "E\u202e", "S", "W"]}})
    assert "N\\x1b[2J & S" in out
    assert not {"\x1b", "\u202e"} & set(out)


def test_a_rooms_save_tells_of_its_early_end(replay):
    room, _ = Room(hf.load(SAMPLES / "record.json")).end(conceded=0)
    _, out, _ = replay(hf.to_dict(room))
    assert "\nThe game was ended early.\n" in out
    assert out.endswith("Winner: East & West, with 1,855 points.\n")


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


def test_a_transcript_reads_back_and_has_the_commentarys_numbers(run, tmp_path):
    save = SAMPLES.with_name("release-1.1.0") / "record.json"
    text, told = run("replay", "--text", save), run("replay", save)
    (tmp_path / "game.txt").write_text(text, "utf-8")
    assert run("replay", "game.txt") == told
    turns = re.findall(r"^(\d+)\. (\w+):", text, re.MULTILINE)
    assert turns == re.findall(r"^ *(\d+)\. (\w+) ", told, re.MULTILINE)
    assert [int(number) for number, _ in turns] == list(range(1, len(turns) + 1)) != []


def test_a_transcript_notes_an_early_end(run):
    save = SAMPLES.with_name("release-1.1.0") / "ended-room.json"
    text = run("replay", "--text", save)
    assert text.endswith("# The game was ended early.\n")
    assert hf.parse_record(text).game == hf.load(save).game


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.json")]) == 2
    assert capsys.readouterr().err.endswith("none.json: No such file or directory\n")
