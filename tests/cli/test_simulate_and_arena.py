import json
import os
import re
import signal
import subprocess
import sys

import attrs
import pytest

import handandfoot as hf
from handandfoot._cli.main import main
from handandfoot._cli.score_sheet import game_score_sheet
from handandfoot.bots import GreedyBot, HeuristicBot, arena, play_out


@pytest.fixture
def run(capsys):
    def run(command, *more):
        status = main([*command.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run


def test_simulate_prints_and_saves_the_game_that_the_seed_gives(run, tmp_path):
    game = play_out(hf.new_game(hf.CLASSIC, players=6, teams=2, seed=7), [HeuristicBot()] * 6)
    path = tmp_path / "game.json"
    printed = run("simulate --rules classic --players 6 --teams 2 --seed 7 --save", path)
    assert printed == (0, f"Seed 7, 6 players\n\n{game_score_sheet(game)}\n", "")
    record = hf.load(path)
    assert (record.game, len(record.actions)) == (game, game.move_count)


def test_simulate_replaces_a_file_only_by_force(run, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("rounds = 1")
    refusal = f"handandfoot: error: {path} exists: choose another name, or add --force\n"
    assert run("simulate --rules", path, "--save", path) == (2, "", refusal)
    assert path.read_text() == "rounds = 1"
    assert run("simulate --force --rules", path, "--save", path)[0] == 0
    assert len(hf.load(path).game.results) == 1


def test_not_even_force_replaces_a_games_text(run, tmp_path):
    path, text = tmp_path / "puzzle.toml", 'Rules = "classic"\nhands = ["Q Q", "a slip"]'
    path.write_text(text)
    status, _, error = run("simulate --force --save", path)
    assert (status, path.read_text()) == (2, text) and "holds text that people read" in error


def test_simulate_prints_the_seed_that_it_picked(run):
    first = run("simulate")
    assert run("simulate --seed", re.match(r"Seed (\d+)", first[1])[1]) == first
    assert run("simulate") != first


def test_arena_prints_the_result_and_no_progress_into_a_pipe(run):
    result = arena(HeuristicBot(), GreedyBot(), games=4, rules=hf.CLASSIC, seed=3)
    status, out, err = run("arena Heuristic greedy --games 4 --rules classic --seed 3")
    assert (status, err) == (0, "")
    assert f"4 games: {result.wins} won, 0 tied, {result.losses} lost" in out
    assert f"{result.win_rate:.1%} (95% interval {result.win_rate_interval[0]:.1%} to" in out
    assert f"{result.margin:+,.0f} points a game" in out


def test_arena_json_is_the_same_with_several_jobs(run):
    result = attrs.asdict(arena(HeuristicBot(), GreedyBot(), games=4))
    expected = json.loads(json.dumps({"bot": "heuristic", "opponent": "greedy"} | result))
    for jobs in (1, 2):
        assert (
            json.loads(run("arena heuristic greedy --games 4 --json --jobs", jobs)[1]) == expected
        )


def test_one_deal_has_no_interval_for_the_margin(run):
    assert json.loads(run("arena greedy random --games 1 --json")[1])["margin_interval"] is None
    assert "needs more than one deal" in run("arena greedy random --games 1")[1]


def test_progress_on_a_terminal_is_erased_at_the_end(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = run("arena greedy greedy --games 4")[2].split("\r")
    assert shown == ["", "Played 2 of 4 games", "Played 4 of 4 games", " " * 40, ""]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_every_process_quietly(jobs):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "handandfoot", "arena", "greedy", "greedy"]
    with subprocess.Popen(
        [*command, "--games", "100000", "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # even under nohup
    ) as process:
        shown = os.read(screen, 1024)
        os.killpg(process.pid, signal.SIGINT)
        # The workers share this pipe, so it closes only when they have all gone.
        assert process.communicate(timeout=60)[0] == b""
    shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert re.fullmatch(rb"(\rPlayed \d+ of 100,000 games)+\r +\r", shown)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_the_workers_end_with_the_command(ending):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "handandfoot", "arena", "greedy", "greedy"]
    with subprocess.Popen(
        [*command, "--games", "100000", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
    ) as process:
        assert b"Played" in os.read(screen, 1024)
        getattr(process, ending)()
        try:
            assert process.communicate(timeout=60)[0] == b""
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            pytest.fail("a worker still holds the pipe")
    os.close(screen)
    os.close(terminal)
    assert process.returncode < 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --players 13", "players must be from 2 to 12"),
        ("simulate --teams 3", "cannot form 3 equal teams"),
        ("simulate --seed seven", "invalid int value"),
        ("simulate --rules clasic", "classic"),
        ("arena heuristic clever", "invalid choice: 'clever'"),
        ("arena heuristic greedy --games 0", "games must be from 1"),
        ("arena heuristic greedy --jobs 0", "--jobs must be from 1"),
    ],
)
def test_bad_input_is_one_line(run, command, message):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_save_that_cannot_be_written_is_an_error(run, tmp_path):
    status, _, err = run("simulate --seed 1 --save", tmp_path / "missing" / "game.json")
    assert (status, err.count("\n")) == (2, 1)
    assert "game.json" in err
