"""The expert's moves, and what `evaluate` says of them."""

import pytest
from hypothesis import given, settings

import handandfoot as hf
from handandfoot.bots import ExpertBot, HeuristicBot, arena, evaluate, hint
from handandfoot.bots._expert.learned import WEIGHTS, knowledge_of
from handandfoot.bots._expert.net import Lanes
from handandfoot.bots._expert.pricing import Pricer
from handandfoot.strategies import games
from tests.bots.support import BOOKS, ONE_OF_EACH, mover, one_turn, round_is_over, table
from tests.bots.test_last_cards import best_score, last_turn, score
from tests.support import play

EXPERT = ExpertBot()
LAST_ROUND = ONE_OF_EACH.replace(rounds=1)


def one_round(game):
    while not round_is_over(game):
        yield game
        game = hf.apply(game, EXPERT(mover(game)))


def is_learned(rules, **seating):
    return evaluate(mover(hf.new_game(rules, seed=1, **seating))).learned


@pytest.mark.parametrize("rules", [hf.KITCHEN_TABLE, hf.CLASSIC], ids=["kitchen-table", "classic"])
@pytest.mark.no_cover
def test_it_plays_the_first_of_the_moves_which_are_legal_and_in_order(rules):
    for game in one_round(hf.new_game(rules, seed=3)):
        evaluation = evaluate(mover(game))
        actions = [move.action for move in evaluation.moves]
        figures = [(move.win_chance, move.margin) for move in evaluation.moves]
        assert evaluation.learned and EXPERT(mover(game)) == actions[0]
        assert figures == sorted(figures, reverse=True)
        assert figures[0] == (evaluation.win_chance, evaluation.margin)
        assert set(hf.legal_actions(game)) <= set(actions)
        assert not any(hf.check(game, action) for action in actions)
        assert evaluation.price(actions[-1]) == evaluation.moves[-1]


@pytest.mark.slow
@settings(max_examples=min(25, settings().max_examples))
@given(games(max_moves=100))
def test_any_seat_of_any_game_can_be_evaluated(game):
    for seat in {game.turn, 0}:
        evaluation = evaluate(hf.view_for(game, seat))
        assert 0 <= evaluation.win_chance <= 1
        assert bool(evaluation.moves) == bool(hf.legal_actions(hf.view_for(game, seat)))
        assert not any(hf.check(game, move.action, seat=seat) for move in evaluation.moves)
    if not game.winners:
        one_turn(game, EXPERT)


@pytest.mark.parametrize("name", hf.named_rules())
@pytest.mark.no_cover
def test_it_plays_a_round_under_each_of_the_named_rules(name):
    rules = hf.named_rules()[name]
    *_, last = one_round(hf.new_game(rules, players=2, seed=2))
    assert all(team.has_opened for team in last.teams)


def test_it_leaves_the_usual_move_only_for_a_clear_gain():
    gains = []
    for game in one_round(hf.new_game(hf.CLASSIC, seed=3)):
        evaluation, usual = evaluate(mover(game)), HeuristicBot()(mover(game))
        if not game.players[game.turn].in_foot and evaluation.moves[0].action != usual:
            gains.append(evaluation.margin - evaluation.price(usual).margin)
    assert len(gains) > 5 and min(gains) >= 30


def test_summing_only_what_a_move_changes_gives_the_whole_sum():
    for game in list(one_round(hf.new_game(hf.CLASSIC, players=3, seed=5)))[::3]:
        net = knowledge_of(mover(game)).net
        for price in Pricer(mover(game), net).prices(hf.legal_actions(game)):
            if prospect := price.prospect:
                assert price.margin == prospect.points + net.forecast(prospect.counts).margin


def test_packed_rows_add_as_their_numbers_do():
    lanes = Lanes(3, "i")
    assert lanes.unpack(lanes.pack([-5, 0, 7]) - 3 * lanes.pack([1, -2, 9])) == (-8, 6, -20)


@pytest.mark.parametrize("seed", range(40))
def test_the_last_turn_is_counted_exactly(seed):
    game = last_turn(seed)
    _, ended = one_turn(game, lambda view: evaluate(view).moves[0].action)
    assert score(ended) == best_score(game)


def test_a_counted_margin_differs_by_what_the_scores_do():
    game = table("KC JK 9C", "KS KS KH KH KD KD", stock="")
    best, thrown = evaluate(mover(game)).margin, hf.parse_action("discard KC")
    lost = score(one_turn(game, EXPERT)[1]) - score(hf.apply(game, thrown))
    assert best - evaluate(mover(game)).price(thrown).margin == lost == 560


@pytest.mark.parametrize(("theirs", "goes_out"), [(500, True), (2000, False)])
def test_in_the_last_round_it_goes_out_only_to_win(theirs, goes_out):
    game = table("KS KH KD 9C", BOOKS, rules=LAST_ROUND, in_foot=True, totals=[0, theirs])
    assert one_turn(game, EXPERT)[1].winners == ((0,) if goes_out else ())


def test_it_asks_before_going_out_and_its_partner_agrees():
    rules = LAST_ROUND.replace(partner_consent_to_go_out=True)
    game = table("KS KH KD 9C", BOOKS, rules=rules, in_foot=True, players=4, totals=[0, 700])
    actions, game = one_turn(game, EXPERT)
    assert {"ask", "yes"} <= set(actions) and game.winners == (0,)


def test_a_lead_raises_the_chance_and_counts_for_more_in_the_last_round():
    def chance(lead, number):
        game = table("KS 9C", players=4, totals=[lead, 0], round_number=number)
        return evaluate(mover(game)).win_chance

    assert chance(0, 2) < chance(2000, 2) < chance(2000, 4) < 1


def test_a_finished_game_has_its_result():
    game = play(table("9C", BOOKS, rules=LAST_ROUND, in_foot=True), "discard 9C")
    won, lost = (evaluate(hf.view_for(game, seat)) for seat in (0, 1))
    assert (won.win_chance, lost.win_chance, won.moves) == (1, 0, ())
    assert won.margin == -lost.margin == game.totals[0] - game.totals[1]


def test_an_action_that_is_not_listed_has_a_price_and_an_illegal_one_has_none():
    evaluation = evaluate(mover(table("KS KH KD QS QH QD 9C 8C", "4S 4H 4D")))
    both = hf.parse_action("meld KS KH KD / QS QH QD")
    assert both not in [move.action for move in evaluation.moves]
    assert abs(evaluation.price(both).margin - evaluation.margin) < 300
    with pytest.raises(hf.IllegalAction):
        evaluation.price(hf.Draw())


def test_only_a_seat_s_view_is_evaluated():
    game = hf.new_game(seed=1)
    with pytest.raises(hf.HandAndFootError, match="spectator"):
        evaluate(hf.view_for(game, None))
    with pytest.raises(TypeError, match="view must be a View, not Game"):
        evaluate(game)


@pytest.mark.parametrize(
    ("changes", "learned"),
    [
        ({"rounds": 2}, True),
        ({"rounds": None, "target_score": 7250}, True),
        ({"clean_book_bonus": 550, "card_values": {"A": 15}}, True),
        ({"clean_book_bonus": 5000}, False),
        ({"card_values": {"K": 90}}, False),
        ({"opening_minimums": [50, 400]}, False),
        ({"pile_take": None}, False),
        ({"book_size": 5}, False),
    ],
    ids=str,
)
def test_the_learned_range_of_rules(changes, learned):
    assert is_learned(hf.CLASSIC.replace(**changes)) == learned


def test_outside_its_range_it_plays_and_hints_as_the_heuristic_bot():
    assert not is_learned(hf.KITCHEN_TABLE, players=8)
    for game in one_round(hf.new_game(hf.CLASSIC.replace(book_size=5), seed=1)):
        assert EXPERT(mover(game)) == hint(mover(game)).action == HeuristicBot()(mover(game))


def test_the_weights_are_small():
    assert len(WEIGHTS.read_bytes()) <= 500_000


@pytest.mark.slow
def test_it_outscores_the_heuristic_bot():
    assert arena(EXPERT, HeuristicBot(), games=30, rules=hf.CLASSIC).margin > 0
