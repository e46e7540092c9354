import io
import os
import runpy
import subprocess
import sys

import pytest

import handandfoot as hf
from handandfoot._cli import rules
from handandfoot._cli.main import main
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot._scorepad.printed_sheet import score_sheet
from tests.support import play, table


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required: COMMAND"),
        (["simulat"], "invalid choice: 'simulat'"),
        (["simulate", "--seed", "x"], "--seed"),
        (["simulate", "--play", "3"], "unrecognized arguments"),
        (["simulate", "--teams", "3"], "4 players cannot form 3 equal teams"),
        (["replay", "no\nsuch.json"], "no such.json: No such file or directory"),
    ],
)
def test_an_error_is_one_line_on_stderr_with_status_2(arguments, cause, capsys):
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith("handandfoot: error: ")
    assert cause in err


def test_python_dash_m(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["handandfoot", "--version"])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_module("handandfoot", run_name="__main__")
    assert capsys.readouterr().out == f"handandfoot {hf.__version__}\n"


def test_ctrl_c_exits_quietly(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(rules, "run", interrupt)
    assert (main(["rules", "classic"]), *capsys.readouterr()) == (130, "", "")


def test_a_closed_pipe_exits_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "handandfoot", "rules", "classic"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize(("score", "stream"), [("5", "stdout"), ("five", "stderr")])
def test_a_pipe_gets_utf_8_under_any_code_page(tmp_path, score, stream):
    path = tmp_path / "pad.csv"
    path.write_text(f"Round,Łucja,Them\n1,{score},10", encoding="utf-8")
    command = [sys.executable, "-m", "handandfoot", "score", path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, env=environment, capture_output=True)
    assert "Łucja" in getattr(result, stream).decode("utf-8")


def test_a_terminal_keeps_its_own_encoding(tmp_path, monkeypatch):
    class Terminal(io.TextIOWrapper):
        def isatty(self):
            return True

    path = tmp_path / "pad.csv"
    path.write_text("Round,Łucja,Zoë\n1,5,10", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", Terminal(io.BytesIO(), "cp1252"))
    assert main(["score", str(path)]) == 0
    assert sys.stdout.buffer.getvalue().split()[2:4] == [rb"\u0141ucja", b"Zo\xeb"]


def test_the_sheet_lines_up_wide_names_and_names_every_winner():
    sheet = score_sheet(["北京", "Them"], [[hf.Score(extra=1200)] * 2], [0, 1]).splitlines()
    assert sheet[0] == "Round 1              北京   Them"
    assert sheet[1:] == [
        "  Round total       1,200  1,200",
        "  Running total     1,200  1,200",
        "",
        "Winners: 北京 and Them, with 1,200 points.",
    ]


def test_the_sheet_of_a_position_starts_at_its_round():
    game = play(table("5S 6S", stock="", round_number=3), "discard 5S")
    for each in (game, hf.deal(game)):
        sheet = game_score_sheet(each).splitlines()
        assert (sheet[0].split()[:2], sheet[-1]) == (["Round", "3"], "The game is not over.")


def test_an_option_with_no_effect_is_noted(tmp_path, capsys):
    path = tmp_path / "ours.toml"
    path.write_text('base = "classic"\nextra_packs = 3\nwild_book_bonus = 2000', encoding="utf-8")
    assert main(["rules", str(path)]) == 0
    note = f'handandfoot: note: {path}: extra_packs: "Extra packs" has no effect, because '
    assert capsys.readouterr().err == note + '"Packs" is a fixed number.\n'
    for pair in ([str(path), "--diff", "vegas"], ["vegas", "--diff", str(path)]):
        assert (main(["rules", *pair]), capsys.readouterr().err[: len(note)]) == (0, note)
    path.write_text("extra_packs = 20\nclean_books_to_go_out = 100", encoding="utf-8")
    assert (main(["rules", str(path)]), capsys.readouterr().err) == (0, "")
