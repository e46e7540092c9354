"""A review names what a player could have seen to be wrong, and hints never advise that."""

from functools import cache

import pytest

import handandfoot as hf
from handandfoot.bots import CasualBot, HeuristicBot, evaluate, hint, review
from handandfoot.bots._expert.learned import knowledge_of
from tests.bots.claims import follow_hint, mistakes_of
from tests.bots.support import BOOKS, ONE_OF_EACH, mover, round_is_over, table

SHORT = hf.CLASSIC.replace(rounds=2)
LAST_ROUND = ONE_OF_EACH.replace(rounds=1)


@cache
def casual_game(rules=SHORT, players=4):
    record = hf.Record(hf.new_game(rules, players=players, seed=12))
    while not record.game.winners:
        record = record.play(CasualBot()(mover(record.game)))
    return record


@cache
def whole():
    return review(casual_game())


def test_the_chances_run_from_the_deal_to_the_result():
    record, report = casual_game(), whole()
    assert len(report.chances) == len(record.actions) + 1
    assert all(sum(each) == pytest.approx(1) for each in report.chances)
    assert 0.25 < report.chances[0][0] < 0.75
    assert report.chances[-1][record.game.winners[0]] == 1
    assert report.rounds == {1: 0, 2: record.actions.index(hf.Deal()) + 1}


def test_the_chances_of_three_teams_add_up():
    report = review(casual_game(hf.CLASSIC.replace(rounds=1), 3), seat=0)
    assert all(len(each) == 3 and sum(each) == pytest.approx(1) for each in report.chances)


def test_mistakes_come_costliest_first_and_agree_with_evaluate():
    record, mistakes = casual_game(), whole().mistakes
    costs = [mistake.cost for mistake in mistakes]
    assert len(costs) > 1 and costs == sorted(costs, reverse=True)
    for mistake in mistakes:
        game = record.at(mistake.index)
        evaluation = evaluate(mover(game))
        assert (game.turn, record.actions[mistake.index]) == (mistake.seat, mistake.played)
        assert mistake.better == evaluation.moves[0].action
        assert 0 < mistake.cost <= evaluation.margin - evaluation.price(mistake.played).margin


def test_one_round_is_a_part_of_the_whole():
    part, start = review(casual_game(), round_number=2), whole().rounds[2]
    assert (part.start, part.rounds, part.chances) == (start, {2: 0}, whole().chances[start:])
    assert part.mistakes == tuple(each for each in whole().mistakes if each.index >= start)


def test_one_seat_has_its_own_mistakes_and_its_own_view_of_the_chances():
    record, seat = casual_game(), whole().mistakes[0].seat
    own = review(record, seat)
    assert own.mistakes == tuple(each for each in whole().mistakes if each.seat == seat)
    assert own.points_lost == {seat: whole().points_lost[seat]}
    for index in range(0, len(own.chances), 17):
        seen = evaluate(hf.view_for(record.at(index), seat))
        assert own.chances[index][seat % 2] == seen.win_chance


def test_luck_and_hidden_cards_change_no_judgement():
    def reviewed(stock, theirs):
        game = hf.position(SHORT, hands=["AS AH 5C", theirs], pile="AD 9C", stock=stock)
        return review(hf.Record(game).play(hf.Draw()), seat=0)

    lucky, unlucky = reviewed("JK JK 4C 4D 6C 6D", "8C"), reviewed("3S 3C 4C 4D 6C 6D", "2C")
    assert lucky.chances[0] == unlucky.chances[0] and lucky.chances[1] > unlucky.chances[1]
    assert (lucky.points_lost, lucky.mistakes) == (unlucky.points_lost, unlucky.mistakes)


def test_points_lost_are_by_the_turn():
    game = table("KC JK 9C", "KS KS KH KH KD KD", stock="")
    report = review(hf.Record(game).play(hf.parse_action("discard KC")))
    assert report.points_lost == {0: 560} and report.mistakes[0].cost == 560


def test_giving_up_points_to_win_the_game_is_no_mistake():
    melds = f"{BOOKS} / QS QS QH QH QD QD / JS JS JH JH JD JD / 8S 8S 8H 8H 8D 8D"
    game = table("KS KH KD 9C", melds, rules=LAST_ROUND, in_foot=True, totals=[0, 1000])
    evaluation = evaluate(mover(game))
    assert max(move.margin for move in evaluation.moves) > evaluation.margin + 200
    assert evaluation.win_chance > 0.99 and not mistakes_of(game, evaluation.moves[0].action)


def test_no_mistake_is_named_under_rules_that_are_not_learned():
    rules = ONE_OF_EACH.replace(clean_book_bonus=5000)
    game = table("KC JK 9C", "KS KS KH KH KD KD", rules=rules, stock="")
    report = review(hf.Record(game).play(hf.parse_action("discard KC")))
    assert (report.learned, report.mistakes) == (False, ())


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"seat": 4}, hf.HandAndFootError, "seat must be from 0 to 3"),
        ({"round_number": 3}, hf.HandAndFootError, "round_number must be from 1 to 2"),
        ({"seat": "0"}, TypeError, "seat must be an int"),
        ({"record": hf.new_game(seed=1)}, TypeError, "record must be a Record"),
    ],
)
def test_bad_arguments_are_named(arguments, error, message):
    with pytest.raises(error, match=message):
        review(**{"record": casual_game()} | arguments)


def test_a_player_who_follows_the_hints_makes_no_mistake():
    record, corrected = hf.Record(hf.new_game(SHORT, seed=2)), 0
    while not record.game.winners:
        advice = hint(mover(record.game))
        corrected += advice.action != HeuristicBot()(mover(record.game))
        record = record.play(advice.action)
    assert corrected and not review(record).mistakes


def test_a_hint_says_when_going_out_would_lose_the_game():
    game = table("KS KH KD 9C", BOOKS, rules=LAST_ROUND, in_foot=True, totals=[0, 5000])
    assert hint(mover(game)).cause == "discard-to-stay-in"
    assert not round_is_over(follow_hint(game)[1])


@pytest.mark.parametrize(("stock", "share"), [("6D 6D 5D 5D", 0.5), ("", 1)])
def test_an_estimated_loss_is_cut_to_the_part_that_proved_true_and_a_counted_one_is_not(
    stock, share, monkeypatch
):
    game = table("KC JK 9C", "KS KS KH KH KD KD", stock=stock)
    record, known = hf.Record(game).play(hf.parse_action("discard JK")), knowledge_of(mover(game))
    lost = []
    for percent in (100, 50):
        told = known._replace(percent_true=percent)
        monkeypatch.setattr("handandfoot.bots._expert.judge.knowledge_of", lambda _, k=told: k)
        lost.append(review(record).points_lost[0])
    assert lost[0] > 100 and lost[1] == pytest.approx(share * lost[0], abs=1)
