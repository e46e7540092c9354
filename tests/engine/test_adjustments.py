"""The host's adjustments, and positions with a score."""

import pytest

import handandfoot as hf
from tests.support import listed, play, refused, table

RULES = hf.RuleSet(adjustments=True)


def ended(**changes):
    """Seat 0's team has -35 points, and the other -40."""
    return play(table("5S 5H", RULES.replace(**changes), foot="4C 4C", stock=""), "discard 5H")


def test_points_wait_for_the_end_of_the_round_in_play():
    before = table("5S 5H", RULES, foot="4C 4C", stock="")
    game, events = hf.step(play(before, "adjust 1 +100"), hf.Adjust(1, -30))
    assert events == (hf.ScoreAdjusted(team=1, points=-30, totals=(0, 0)),)
    assert (game.extra_points, game.move_count, hf.progress(game, 1).score) == ((0, 70), 2, 70)
    assert (game.players, game.turn, game.phase) == (before.players, before.turn, before.phase)
    assert hf.from_json(hf.Game, hf.to_json(game)) == game
    game = play(game, "discard 5H")
    assert ([score.extra for score in game.results[0].scores], game.totals) == ([0, 70], (-35, 30))
    assert hf.deal(game).extra_points == (0, 0)


def test_after_the_last_round_the_winners_are_worked_out_again():
    game, events = hf.step(ended(rounds=1), hf.Adjust(1, 10))
    assert (ended(rounds=1).winners, game.winners, game.results[0].scores[1].extra) == (
        (0,),
        (1,),
        10,
    )
    assert events[1:] == (hf.GameEnded(winners=(1,), totals=(-35, -30)),)


def test_an_adjustment_can_end_a_game_and_open_it_again():
    over = play(ended(target_score=100), "adjust 1 +140")
    assert (over.phase, over.winners) == ("game-over", (1,))
    again = play(over, "adjust 1 -5")
    assert (again.phase, again.winners, again.totals) == ("round-over", (), (-35, 95))
    assert hf.deal(again).round_number == 2


def test_a_partner_can_still_answer_after_one():
    rules = RULES.replace(partner_consent_to_go_out=True)
    assert play(table("5S", rules, foot=""), "ask", "adjust 0 +5", "yes").answer is True


def test_only_the_host_may_and_only_under_the_option():
    game, action = table("5S", RULES), hf.Adjust(1, 100)
    refusals = [
        *(hf.check(game, action, seat=seat) for seat in (0, 1, None)),
        hf.check(hf.view_for(game, 0), action),
        hf.check(table("5S"), action),
        hf.check(game, hf.Adjust(2, 100)),
    ]
    assert {violation.code for violation in refusals} == {"not-allowed"}
    assert [each.cause for each in refusals] == [
        *["host-only"] * 4,
        "no-adjustments",
        "no-such-team",
    ]
    assert listed(game) == ["discard 5S"]


@pytest.mark.parametrize("text", ["adjust 1 -100", "Adjust  1  − 100 "])
def test_notation(text):
    assert hf.parse_action(text) == hf.from_json(hf.Action, hf.to_json(hf.Adjust(1, -100)))
    assert str(hf.parse_action("adjust 0 5")) == "adjust 0 +5"
    assert hf.parse_action("Draw  TOP") == hf.parse_action(str(hf.DrawTop()))


def test_bad_adjustments():
    for text in ("adjust", "adjust 100", "adjust us +100", "adjust 1 1,000"):
        with refused("'adjust' needs a team and its points, as in 'adjust 1 +100'"):
            hf.parse_action(text)
    with refused("points must be from -1,000,000 to 1,000,000, not 1,000,001"):
        hf.Adjust(0, 1_000_001)
    with refused("team must be an int, not str", TypeError):
        hf.Adjust("0", 1)


@pytest.mark.parametrize("round_number", [1, 4])
def test_a_position_has_its_totals(round_number):
    rules = hf.HAND_KNEE_AND_FOOT.replace(target_score=20_000)
    game = table(
        "5S 5H", rules, foot="4C", stock="", totals=[20_500, -50], round_number=round_number
    )
    assert [hf.progress(game, team).opening_minimum for team in (0, 1)] == [90, 50]
    assert hf.from_json(hf.View, hf.to_json(hf.view_for(game, 0))).totals == (20_500, -50)
    after = play(game, "discard 5H")
    assert (after.totals, after.winners) == ((20_450, -110), (0,))
    assert hf.from_json(hf.Game, hf.to_json(after)) == after


def test_bad_totals():
    assert table("5S", totals=[0, 0]) == table("5S")
    with refused("totals needs a number for each team: 2, not 4"):
        table("5S", totals=[0] * 4)
    with refused("totals must be a sequence of ints, not int", TypeError):
        table("5S", totals=5)


@pytest.mark.parametrize("total", [-100_000_001, 100_000_001])
def test_a_positions_totals_have_a_limit(total):
    with refused(f"each of totals must be from -100,000,000 to 100,000,000, not {total:,}"):
        table("5S", totals=[total, 0])
