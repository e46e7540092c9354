"""The terminal game, played through its standard input."""

import re
import signal
import subprocess
import sys

import pytest

import handandfoot as hf
from tests.examples.tables import EXAMPLES, position, write_save

pytestmark = pytest.mark.slow


def start(save, *options):
    return subprocess.Popen(
        [sys.executable, "-u", EXAMPLES / "terminal.py", "--save", save, *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A test runner in the background passes on that it ignores Ctrl-C.
        preexec_fn=None
        if sys.platform == "win32"
        else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run(save, typed, *options, status=0):
    with start(save, *options) as process:
        output, _ = process.communicate(typed, timeout=120)
    assert process.returncode == status
    assert "Traceback" not in output
    return output


def until_prompt(process):
    output = ""
    while not output.endswith("> ") and (letter := process.stdout.read(1)):
        output += letter
    return output


def answer(process, line):
    process.stdin.write(line + "\n")
    process.stdin.flush()
    return until_prompt(process)


def follow_hints(process):
    """All that is printed until the game ends."""
    outputs = [until_prompt(process)]
    while outputs[-1].endswith("> "):
        outputs.append(answer(process, re.search("Try: (.*)", answer(process, "hint"))[1]))
    return "".join(outputs)


def test_a_whole_game_is_played_by_typing_its_hints(save, tmp_path):
    rules = tmp_path / "short.toml"
    rules.write_text('base = "classic"\nrounds = 2\n')
    with start(save, "--rules", rules, "--seed", "7") as process:
        output = follow_hints(process)
    game = hf.load(save).game
    assert (process.returncode, game.phase, len(game.results)) == (0, hf.Phase.GAME_OVER, 2)
    assert output.splitlines()[-1].split() == ["Total", *(f"{total:,}" for total in game.totals)]
    assert "book bonuses" in output
    (taken := save.with_stem(f"{save.stem}.1")).write_text("an earlier game")
    assert "The finished game is kept in" in run(save, "")
    assert hf.load(save).game.move_count == 0
    assert hf.load(save.with_stem(f"{save.stem}.2")).game == game
    assert taken.read_text() == "an earlier game"


def test_a_rooms_file_is_refused_and_its_concession_stands(save):
    room = hf.online.Room(hf.Record(hf.new_game(seed=7))).end(conceded=0)[0]
    hf.save(save, room)
    assert "holds a room" in run(save, "draw\n", status=1)
    assert hf.online.Room.load(save) == room


@pytest.mark.parametrize("other", [("--rules", "vegas"), ("--players", "4"), ("--seed", "8")])
def test_a_game_in_progress_is_never_played_in_place_of_the_one_asked_for(save, other):
    table = ("--rules", "classic", "--players", "2", "--seed", "7")
    run(save, "draw\n", *table)
    assert "Another game is in progress" in run(save, "", *other, status=1)
    assert "Resuming" in run(save, "", *table)
    assert hf.load(save).actions == (hf.Draw(),)


def test_a_round_of_hand_knee_and_foot_is_played_with_more_options(save, tmp_path):
    rules = tmp_path / "ours.toml"
    rules.write_text(
        'base = "hand-knee-and-foot"\nrounds = 1\ndraw_top_discard = true\n'
        'floating = true\nblack_threes = "meldable"\n'
    )
    with start(save, "--rules", rules, "--seed", "7") as process:
        output = follow_hints(process)
    assert (process.returncode, hf.load(save).game.phase) == (0, hf.Phase.GAME_OVER)
    for told in ("Round 1 was dealt", "knee of 13", "You picked up a knee", "of sevens"):
        assert told in output
    assert not re.search(r"Seat \d picked up a knee of 13 cards \(", output)


@pytest.mark.parametrize("name", hf.named_rules())
def test_rules_are_chosen_by_name(save, name):
    run(save, "", "--rules", name)
    assert hf.load(save).game.rules == hf.named_rules()[name]


def test_a_file_wins_over_a_name_and_an_unknown_name_is_told_the_others(save, monkeypatch):
    monkeypatch.chdir(save.parent)
    assert "hand-knee-and-foot" in run(save, "", "--rules", "vagas", status=1)
    assert not save.exists()
    (save.parent / "vegas").write_text("rounds = 1")
    run(save, "", "--rules", "vegas", "--players", "12")
    game = hf.load(save).game
    assert (game.rules, len(game.players)) == (hf.KITCHEN_TABLE.replace(rounds=1), 12)


@pytest.mark.parametrize(
    ("option", "where", "typed", "told"),
    [
        ({"draw_top_discard": True}, {"phase": "draw"}, "draw top", "You took 9S from the top"),
        ({"black_threes": "meldable"}, {}, "meld 3 3 3", "You melded 3C 3S 3S"),
        ({"floating": True}, {"feet": [""] * 4}, "meld K K K", "You had no card left"),
        ({"book_growth": "same-kind"}, {}, "meld book 0: Q", "You added QS to a book"),
        ({"adjustments": True}, {}, "adjust 1 +100", "gave 100 points to Seat 1 & Seat 3"),
    ],
)
def test_an_options_move_is_played_only_under_that_option(save, option, where, typed, told):
    plain = hf.KITCHEN_TABLE.replace(book_growth="closed")
    melds = "QS QH QD QC QS QH QD / KS KH KD"
    hand = "KS KH KD" if "floating" in option else "3C 3S 3S QS KS"
    for rules in (plain, plain.replace(**option)):
        write_save(save, position(hand, rules=rules, melds=melds, **where))
        assert (told in run(save, f"{typed}\n")) == (rules != plain)


def test_a_game_resumes_mid_turn_and_a_meld_can_still_be_undone(save):
    game = position("AS AH AD 3C 4C")
    write_save(save, game)
    assert "The game is saved" in run(save, "meld a a a\n")
    assert hf.load(save).game == hf.meld(game, "AD AH AS")
    assert "Resuming" in run(save, "undo\nquit\ndiscard 3C\n")
    assert hf.load(save).game == game


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("drwa", "did you mean 'draw'"),
        ("hnit", "Did you mean 'hint'?"),
        ("discard", "needs its cards"),
        ("discard 1X", "is not a card"),
        ("draw", "You have drawn already"),
        ("undo", "nothing to undo"),
        (" HELP ", "discard 3S"),
        ("scores", "Total"),
        ("rules", "Going out"),
    ],
)
def test_typos_and_questions_are_answered_and_change_nothing(save, typed, reply):
    write_save(save, position("AS AH AD 3C 4C"))
    before = save.read_bytes()
    assert reply in run(save, f"\n{typed}\n")
    assert save.read_bytes() == before


def test_the_others_draws_stay_hidden(save):
    write_save(save, position("AS 3C", stock="QS QH JS JH 10S 10H 5C 5D 5H"))
    output = run(save, "discard 3C\n")
    assert "Seat 1 drew 2 cards." in output
    assert not re.search(r"Seat \d drew 2 cards \(", output)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_leaves_the_game_saved(save):
    with start(save, "--seed", "7", "--rules", EXAMPLES / "rules/vegas.toml") as process:
        until_prompt(process)
        answer(process, "draw")
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=120)
    assert (process.returncode, hf.load(save).actions) == (0, (hf.Draw(),))
    assert "The game is saved" in output


PUZZLE = """rules = "classic"
hands = ["9 cards", "QS QH JK 5S"]
pile = "QD 4S"
turn = 1
round_number = 3
totals = [700, 900]
"""


def test_a_position_is_played_as_the_seat_to_move_and_resumed(save, tmp_path):
    (puzzle := tmp_path / "puzzle.toml").write_text(PUZZLE)
    output = run(save, "scores\ndraw\n", "--start", puzzle)
    assert "You are seat 1, on team 1." in output
    assert re.search(r"Round 2 +700 +900", output)
    assert "You discarded 5S" in run(save, "discard 5S\n", "--start", puzzle)
    assert "You are seat 1" in run(save, "")
    assert (hf.load(save).at(0), puzzle.read_text()) == (hf.parse_position(PUZZLE), PUZZLE)
    puzzle.write_text(PUZZLE.replace("4S", "4H"))
    assert "Another game is in progress" in run(save, "", "--start", puzzle, status=1)
    assert "has its own rules" in run(save, "", "--start", puzzle, "--seed", "0", status=2)


@pytest.mark.parametrize("finished", [False, True])
def test_a_text_is_never_saved_over_or_moved(save, finished):
    last_move = 'stock = ""\nphase = "play"\nmoves = "discard 5S"'
    text = PUZZLE.replace("= 3", "= 4") + last_move * finished
    save.write_text(text)
    assert "holds text" in run(save, "draw\n", status=1)
    assert save.read_text() == text


def test_a_damaged_save_is_kept(save):
    save.write_text("{")
    assert "left as it was" in run(save, "draw\n", status=1)
    assert save.read_text() == "{"
