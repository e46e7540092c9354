"""The last cards of a hand go where they score: into books, and down on the stock's last turn."""

from functools import cache
from random import Random

import pytest

import handandfoot as hf
from handandfoot.bots import CasualBot, GreedyBot, HeuristicBot
from handandfoot.bots._situation import Situation
from tests.bots.support import BOOKS, ONE_OF_EACH, mover, one_turn, round_is_over, table
from tests.support import written

every_melder = pytest.mark.parametrize("bot", [CasualBot(), GreedyBot(), HeuristicBot()], ids=repr)


@every_melder
@pytest.mark.parametrize(
    ("hand", "melds", "book"),
    [
        ("KC QD 5H", "KS KS KH KH KD KD / QS QH QC", "K"),
        ("2C QD 5H", "KS KS KH KH KD 2D / QS QH QC", "K"),
        ("KC 2C QD 5H", "KS KS KH KH 2D / QS QH QC", "K"),
        ("4S 4H 4D AS AS AH AH AD AD AC", "QS QH QC", "A"),
    ],
)
def test_other_melds_do_not_use_up_the_cards_that_a_book_needs(bot, hand, melds, book):
    _, game = one_turn(table(hand, melds, in_foot=True), bot)
    assert [each.rank for each in game.teams[0].books] == [book]


def score(game):
    return game.results[-1].scores[0].total


@cache
def best_score(game):
    """By trying every series of listed actions."""
    if round_is_over(game):
        return score(game)
    return max(best_score(hf.apply(game, action)) for action in hf.legal_actions(game))


def last_turn(seed):
    chance = Random(seed)
    rules = chance.choice(
        [
            ONE_OF_EACH,
            hf.CLASSIC,
            hf.CLASSIC.replace(book_growth="any", melds_per_rank="one"),
            ONE_OF_EACH.replace(book_growth="naturals", final_discard="forbidden", max_wilds=2),
        ]
    )
    melds = [
        " ".join([f"{rank}S"] * chance.randint(3, 5) + ["2H"] * chance.randint(0, 1))
        for rank in chance.sample("QK9", chance.randint(1, 2))
    ]
    hand = chance.choices(["QH", "QD", "KH", "KD", "9H", "4C", "3S", "2C", "2D", "JK"], k=5)
    melds = " / ".join(melds + [BOOKS] * chance.randint(0, 1))
    return table(" ".join(hand[: chance.randint(2, 5)]), melds, rules=rules, in_foot=True, stock="")


@pytest.mark.parametrize("seed", range(150))
@pytest.mark.no_cover
def test_the_last_turn_scores_the_most_that_it_can(seed):
    game = last_turn(seed)
    assert score(one_turn(game, HeuristicBot())[1]) == best_score(game), mover(game)


@every_melder
def test_no_wild_is_kept_or_thrown_on_the_last_turn_if_it_can_be_melded(bot):
    game = table("2C JK 8S 8H 5C 6C", "KS KH KD", stock="")
    _, game = one_turn(game, bot)
    assert sum(meld.wild_count for meld in game.teams[0].melds) == 2


HUGE = hf.RuleSet(packs=100, hand_size=100, draw_count=100, black_threes="meldable")


@pytest.mark.parametrize("stock", [None, ""], ids=["with a stock", "on the last turn"])
def test_a_huge_hand_takes_few_tries(stock, monkeypatch):
    hand = hf.draw(hf.new_game(HUGE, seed=1)).players[0].hand
    game = table(written(hand), "KS KH KD", rules=HUGE, in_foot=True, stock=stock)
    tries, after = [], Situation.after
    monkeypatch.setattr(Situation, "after", lambda *given: tries.append(1) or after(*given))
    assert hf.check(game, HeuristicBot()(mover(game))) is None
    assert len(hand) == 200 and len(tries) < 500
