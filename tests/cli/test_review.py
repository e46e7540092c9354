"""`handandfoot review`, and the chart that it draws."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import handandfoot as hf
from handandfoot._cli.review import _in_words
from tests.bots.support import ONE_OF_EACH, table

SVG = "{http://www.w3.org/2000/svg}"


def blunder(rules=ONE_OF_EACH, names=("Ann", "Bo")):
    """On the last turn of the game, Ann throws away the card that would finish a book."""
    game = table("KC JK 9C", "KS KS KH KH KD KD", rules=rules, stock="", round_number=4)
    return hf.Record(game, meta={"names": names}).play(hf.parse_action("discard KC"))


@pytest.fixture
def saved(run):
    hf.save("game.json", blunder())


def test_a_mistake_is_told_with_its_turn_and_cards(run, saved):
    told = run("review", "game.json")
    assert told.endswith(
        "Player  Points lost a turn  Mistakes\n"
        "Ann                    560         1\n\n"
        "1 mistake, costliest first:\n\n"
        "Round 4, turn 1: Ann lost about 560 points\n"
        "  Held    9C KC JK\n"
        "  Melds   KS KS KH KH KD KD\n"
        "  Played  discard KC\n"
        "  Better  add KC to the kings\n"
    )
    assert told.startswith("Chance of winning") and "At the end" in told


def test_books_are_shown(run):
    game = table("KC JK 9C", "QS QS QH QH QD QD QC / KS KS KH KH KD KD", stock="")
    hf.save("game.json", hf.Record(game).play(hf.parse_action("discard KC")))
    assert "\n  Books   queens (clean)\n  Melds   KS " in run("review", "game.json")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("take KH KC KS", "take the pile, add KH KC KS to the kings"),
        ("meld K: JK / 9C 9D 9H", "add JK to the kings, meld 9C 9D 9H"),
        ("meld book 0: QH", "add QH to a book of queens"),
    ],
)
def test_a_move_says_where_its_cards_go(move, words):
    game = table(
        "KC KS 9C 9D 9H JK QH 5C",
        "QS QS QH QH QD QD QC / KS KH KD",
        rules=ONE_OF_EACH.replace(book_growth="any"),
        pile="KH",
        phase="draw" if "take" in move else "play",
    )
    assert _in_words(game, hf.parse_action(move)) == words


def test_good_moves_are_told_apart_from_no_moves(run):
    record = hf.Record(blunder().at(0)).play(hf.parse_action("meld KC"))
    hf.save("game.json", record)
    assert run("review", "game.json").endswith("No mistakes.\n")
    hf.save("game.json", hf.Record(record.game))
    told = run("review", "game.json")
    assert told.endswith("There are no moves to review.\n") and "begins" not in told


def test_a_seat_and_a_count_narrow_it(run, saved):
    assert run("review", "game.json", "--seat", 1).endswith("There are no moves to review.\n")
    assert run("review", "game.json", "--top", 0).endswith("1 mistake.\n")


def test_rules_that_are_not_learned_are_said_to_be(run):
    hf.save("game.json", blunder(ONE_OF_EACH.replace(clean_book_bonus=5000)))
    told = run("review", "game.json", "--svg", "chart.svg")
    assert "has not learned these rules" in told and "lost" not in told
    assert "has not learned these rules" in Path("chart.svg").read_text("utf-8")


def test_a_game_in_play_is_told_as_it_stands_now(run):
    hf.save("game.json", hf.Record(hf.new_game(seed=1)))
    told = run("review", "game.json")
    assert "Seat 0 and Seat 2" in told and "\nNow " in told


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--seat", 2], "seat must be from 0 to 1"),
        (["--round", 1], "round"),
        (["--top", -1], "--top must be at least 0"),
        (["--svg", "game.json", "--force"], "is the game itself"),
    ],
)
def test_bad_flags_are_named(run, saved, flags, message):
    assert message in run("review", "game.json", *flags, status=2)
    assert hf.load("game.json") == blunder()


def test_a_chart_replaces_a_file_only_by_force(run, saved):
    Path("chart.svg").write_text("mine")
    assert "--force" in run("review", "game.json", "--svg", "chart.svg", status=2)
    assert Path("chart.svg").read_text() == "mine"
    run("review", "game.json", "--svg", "chart.svg", "--force")
    chart = hf.svg.chances(hf.bots.review(blunder()), names=["Ann", "Bo"])
    assert Path("chart.svg").read_text("utf-8") == chart


def test_a_chart_marks_each_mistake_on_its_team_s_line_and_names_stay_text():
    chart = ElementTree.fromstring(hf.svg.chances(hf.bots.review(blunder()), names=["<b>&", "Bo"]))
    [dot] = chart.iter(f"{SVG}circle")
    line = next(chart.iter(f"{SVG}polyline"))
    assert line.get("points").split()[0] == f"{dot.get('cx')},{dot.get('cy')}"
    titles = [title.text for title in chart.iter(f"{SVG}title")]
    assert "<b>&: discard KC cost 560 points. Better: meld KC" in titles


def test_a_chart_needs_a_review_and_a_name_for_each_seat():
    with pytest.raises(TypeError, match="review must be a Review"):
        hf.svg.chances(blunder())
    with pytest.raises(hf.HandAndFootError, match="a name for each seat: 2, not 1"):
        hf.svg.chances(hf.bots.review(blunder()), names=["Ann"])
