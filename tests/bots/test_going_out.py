"""Finding the way out, choosing the moment, and asking a partner."""

from random import Random

import attrs
import pytest

import handandfoot as hf
from handandfoot.bots import GreedyBot, HeuristicBot
from tests.bots.support import BOOKS, CLEAN, ONE_OF_EACH, mover, one_turn, round_is_over, table

CONSENT = ONE_OF_EACH.replace(partner_consent_to_go_out=True)
NEARLY_BOOKS = "QS QS QH QH QD QD / JS JS JH JH JD JD"


def goes_out(game, bot):
    after = one_turn(game, bot)[1]
    return round_is_over(after) and after.results[-1].went_out == 0


def can_go_out(game):
    """Try every series of listed actions."""
    waiting, seen = [game], set()
    while waiting:
        game = waiting.pop()
        for action in hf.legal_actions(game):
            after = hf.apply(game, action)
            if round_is_over(after) and after.results[-1].went_out == 0:
                return True
            key = after.players[0].hand, after.teams[0]
            if after.phase is hf.Phase.PLAY and key not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def endgame(chance):
    """Few ranks and small books, so that a way out often exists and is often narrow."""
    rules = hf.RuleSet(
        packs=20,
        book_size=chance.choice([3, 4, 5]),
        book_growth=chance.choice(["closed", "naturals", "any"]),
        wild_limit=chance.choice(["up-to-naturals", "below-naturals", "any"]),
        wild_melds=chance.choice([False, True]),
        clean_books_to_go_out=chance.choice([0, 1, 2]),
        dirty_books_to_go_out=chance.choice([0, 1, 2]),
        final_discard=chance.choice(["optional", "required", "forbidden"]),
    )
    melds = []
    for card in ("KS", "QS", "JS"):
        size, wilds = chance.randint(3, rules.book_size), chance.choice([0, 1])
        melds.append(" ".join([card] * (size - wilds) + ["2S"] * wilds))
    hand = chance.choices(["KS", "KS", "QS", "9S", "2S", "2S", "3S"], k=chance.randint(2, 6))
    return table(" ".join(hand), " / ".join(melds), rules=rules, in_foot=True, stock="4S 4H")


@pytest.mark.no_cover
def test_greedy_goes_out_exactly_when_brute_force_can():
    chance = Random(1)
    endgames = [endgame(chance) for _ in range(400)]
    possible = [can_go_out(game) for game in endgames]
    for game, expected in zip(endgames, possible, strict=True):
        assert goes_out(game, GreedyBot()) == expected, f"{game.rules}\n{mover(game)}"
    assert 100 < sum(possible) < 300


@pytest.mark.parametrize("bot", [GreedyBot(), HeuristicBot()], ids=repr)
@pytest.mark.parametrize(
    ("final_discard", "hand", "expected"),
    [
        ("optional", "KC KC", ["meld KC KC"]),
        ("optional", "KC 3S", ["meld KC", "discard 3S"]),
        ("required", "KC KC", ["meld KC", "discard KC"]),
        ("forbidden", "KC QS QH JK", ["meld QH QS JK / KC"]),
    ],
)
def test_plays_the_last_card_as_the_rules_ask(bot, final_discard, hand, expected):
    rules = ONE_OF_EACH.replace(final_discard=final_discard)
    game = table(hand, f"{BOOKS} / KS KH KD", rules=rules, in_foot=True, theirs="9S 9H 9D")
    assert one_turn(game, bot)[0] == expected
    assert goes_out(game, bot)


def test_names_a_book_to_be_rid_of_three_wilds():
    rules = ONE_OF_EACH.replace(book_growth="any", wild_limit="any")
    assert goes_out(table("2S 2H JK 3S", BOOKS, rules=rules, in_foot=True), GreedyBot())


def test_heuristic_stays_in_while_its_team_has_more_to_come():
    game = table("QC 3S", f"{BOOKS} / {NEARLY_BOOKS}", in_foot=True)
    assert goes_out(game, GreedyBot())
    assert not goes_out(game, HeuristicBot())


@pytest.mark.parametrize("ending", [{"rounds": 1}, {"target_score": 1000}], ids=str)
def test_in_the_deciding_round_heuristic_goes_out_only_to_win(ending):
    rules = ONE_OF_EACH.replace(**ending)
    game = table("QC 3S", f"{BOOKS} / {NEARLY_BOOKS}", rules=rules, in_foot=True)
    assert goes_out(game, HeuristicBot())
    assert not goes_out(attrs.evolve(game, totals=(0, 5000)), HeuristicBot())


def with_partner(hand, melds, rules=CONSENT, **changes):
    return table(hand, melds, rules=rules, in_foot=True, players=4, **changes)


@pytest.mark.parametrize("bot", [GreedyBot(), HeuristicBot()], ids=repr)
def test_asks_hears_yes_and_goes_out(bot):
    game = with_partner("KC 3S", f"{BOOKS} / KS KH KD", theirs=NEARLY_BOOKS)
    assert one_turn(game, bot)[0] == ["ask", "yes", "meld KC", "discard 3S"]


def test_after_a_no_it_plays_on():
    game = hf.apply(with_partner("KC 3S", f"{BOOKS} / KS KH KD"), hf.Ask())
    assert one_turn(hf.apply(game, hf.Answer(False)), GreedyBot())[0] == ["discard 3S"]


def test_heuristic_says_no_when_its_team_has_more_to_come():
    asked = hf.apply(with_partner("QC 3S", f"{BOOKS} / {NEARLY_BOOKS}"), hf.Ask())
    assert HeuristicBot()(mover(asked)) == hf.Answer(False)
    assert GreedyBot()(mover(asked)) == hf.Answer(True)


@pytest.mark.parametrize(
    "game",
    [
        with_partner("KC 3S 3C", f"{BOOKS} / KS KH KD"),
        with_partner("KC 3S", f"{CLEAN} / KS KS KH KH KD KD"),
        with_partner("KC 3S", f"{BOOKS} / KS KH KD", CONSENT.replace(final_discard="forbidden")),
        with_partner(
            "KC 3S", f"{BOOKS} / KS KH KD", CONSENT.replace(partner_in_foot_to_go_out=True)
        ),
    ],
    ids=["cards left", "wrong books", "discard forbidden", "partner not in the foot"],
)
def test_does_not_ask_when_a_yes_would_not_help(game):
    assert "ask" not in one_turn(game, GreedyBot())[0]
