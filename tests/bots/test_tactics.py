"""Each habit of the greedy and heuristic players, in a position that calls for it."""

import pytest

import handandfoot as hf
from handandfoot.bots import GreedyBot, HeuristicBot, arena
from tests.bots.support import BOOKS, CLEAN, ONE_OF_EACH, mover, one_turn, table
from tests.support import PRESETS

JUNK = "7C 8C 9C"
SIX_KINGS = "KS KS KH KH KD KD"
WILD_BOOKS = hf.CLASSIC.replace(wild_books_to_go_out=1)

BOTH = {
    "takes the pile": (table("AS AH 7C", pile="AD 4S", phase="draw"), "take AD AH AS"),
    "draws when it cannot": (table("AS 7C", pile="AD 4S", phase="draw"), "draw"),
    "opens": (table(f"AS AH AD {JUNK}"), "meld AD AH AS"),
    "opens with the wild on a pair": (
        table(f"4S 4H 4D 4C QS QH 2C {JUNK}"),
        "meld 4C 4D 4H 4S / QH QS 2C",
    ),
    "opens with the wild on a set if it must": (
        table(f"KS KH KD 2C {JUNK}"),
        "meld KD KH KS 2C",
    ),
    "melds naturals": (table(f"KC {JUNK}", "KS KH KD"), "meld KC"),
    "starts melds": (table(f"QS QH QD QC {JUNK}", "KS KH KD"), "meld QC QD QH QS"),
    "finishes a dirty book": (table(f"JK {JUNK}", "KS KS KH KH KD 2C"), "meld K: JK"),
    "keeps a needed meld clean": (table(f"JK {JUNK}", SIX_KINGS), "discard 7C"),
    "spends wilds to reach the foot": (table("QS QH 2C 3S", "KS KH KD"), "meld QH QS 2C"),
    "but not on a needed clean meld": (table("2C 7C", "KS KH KD"), "discard 7C"),
    "even when the wild is its last card": (table("2C", "KS KH KD"), "discard 2C"),
    "discards a black three first": (table(f"3S {JUNK}"), "discard 3S"),
    "or a costlier red one": (
        table(f"3S 3H {JUNK}", rules=ONE_OF_EACH.replace(red_threes="held")),
        "discard 3H",
    ),
    "then its loneliest card": (table("4S 4H 5S 5H QC"), "discard QC"),
    "and a wild last": (table("2S JK", "KS KH KD", in_foot=True), "discard 2S"),
    "builds a wild book that going out needs": (
        table(f"2S 2H JK {JUNK}", "KS KH KD", rules=WILD_BOOKS),
        "meld JK 2S 2H",
    ),
}

DIFFERENT = {
    "counts the cards face up": (table("7C 8C", pile="8S 8H"), "discard 7C", "discard 8C"),
    "keeps a pair for a good pile": (
        table(f"KC KC {JUNK}", "KS KH KD", pile="4S 5S 6S"),
        "meld KC KC",
        "discard 7C",
    ),
    "and melds what is beyond the pair": (
        table(f"KC KC KS {JUNK}", "KS KH KD", pile="4S 5S 6S"),
        "meld KC KC KS",
        "meld KS",
    ),
    "protects a spare clean meld": (
        table(f"JK {JUNK}", f"{CLEAN} / {SIX_KINGS}"),
        "meld K: JK",
        "discard 7C",
    ),
    "waits for a cheaper opening": (
        table(f"4S 4H 5S 5H 2C 2D {JUNK}"),
        "meld 4H 4S 2D / 5H 5S 2C",
        "discard 7C",
    ),
    "starts a dirty meld in the foot": (
        table(f"QS QH 2C 2D {JUNK}", "KS KH KD", in_foot=True),
        "discard 7C",
        "meld QH QS 2D",
    ),
    "chases a wild book": (
        table(f"2S 2H JK {JUNK}", "KS KH KD", rules=hf.CLASSIC),
        "discard 7C",
        "meld JK 2S 2H",
    ),
    "and saves wilds for it": (
        table(f"JK {JUNK}", "KS KS KH KH KD 2C", rules=hf.CLASSIC),
        "meld K: JK",
        "discard 7C",
    ),
}

NO_DIFFERENT = {
    "a small pile is not worth a pair": (
        table(f"KC KC {JUNK}", "KS KH KD", pile="4S"),
        "meld KC KC",
    ),
    "a book is worth more than a pair": (
        table(f"KC KC {JUNK}", "KS KS KH KH KD", pile="4S 5S 6S"),
        "meld KC KC",
    ),
    "a cheap wild book is not chased": (
        table(f"2S 2H JK {JUNK}", "KS KH KD", rules=hf.CLASSIC.replace(wild_book_bonus=500)),
        "discard 7C",
    ),
    "wilds are spent when the stock is low": (
        table(f"JK {JUNK}", f"{CLEAN} / {SIX_KINGS}", stock="9S 9H"),
        "meld K: JK",
    ),
    "and when a rival could go out": (
        table(f"JK {JUNK}", f"{CLEAN} / {SIX_KINGS}", theirs=BOOKS, feet=["6S", ""]),
        "meld K: JK",
    ),
}


@pytest.mark.parametrize(("game", "expected"), BOTH.values(), ids=BOTH)
def test_both_players(game, expected):
    assert str(GreedyBot()(mover(game))) == expected
    assert str(HeuristicBot()(mover(game))) == expected


@pytest.mark.parametrize(("game", "greedy", "heuristic"), DIFFERENT.values(), ids=DIFFERENT)
def test_the_heuristic_player_knows_more(game, greedy, heuristic):
    assert str(GreedyBot()(mover(game))) == greedy
    assert str(HeuristicBot()(mover(game))) == heuristic


@pytest.mark.parametrize(("game", "expected"), NO_DIFFERENT.values(), ids=NO_DIFFERENT)
def test_the_heuristic_player_knows_when_an_idea_does_not_apply(game, expected):
    assert str(HeuristicBot()(mover(game))) == expected


def test_greedy_plays_on_into_its_foot():
    actions, after = one_turn(table("QS QH JK KC", "KS KH KD"), GreedyBot())
    assert actions == ["meld KC", "meld QH QS JK", "discard 6S"]
    assert after.players[0].in_foot


@pytest.mark.slow
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_heuristic_player_outscores_the_greedy_one(rules):
    result = arena(HeuristicBot(), GreedyBot(), games=40, rules=rules, seed=500_000)
    assert result.margin_interval[0] > 0
