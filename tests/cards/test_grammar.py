"""One grammar for cards, wherever they are written."""

from collections import Counter

import pytest

import handandfoot as hf
from handandfoot._cards.grammar import choose_suits, read_cards
from tests.support import refused, table, written

SEVEN_KINGS = [
    "Kx7",
    "k x 7",
    "K×7",
    "K*3 kings x4",
    "seven kings",
    "7 Kings",
    "six kings and a king",
    "K, K, 4 kings, one king",
    "king of spades, king of hearts and KDx1 K♣ Kx3",
]


@pytest.mark.parametrize("text", SEVEN_KINGS)
def test_melds_tallies_and_actions_read_alike(text):
    kings = hf.Book("Kx7")
    assert hf.Book(text) == kings
    assert hf.score_tally(hf.KITCHEN_TABLE, hf.Tally(melds=text)).total == 570
    assert hf.score_tally(hf.KITCHEN_TABLE, hf.Tally(held=text)).total == -70
    [group] = hf.parse_action(f"meld {text}", hf.view_for(table(f"{kings} 5S 5H"), 0)).groups
    assert sorted(group.cards) == sorted(kings)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("six six sixx2", "6S 6H 6D 6C"),
        ("six sixes", "6S 6H 6D 6C 6S 6H"),
        ("three three three", "3S 3C 3S"),
        ("three black threes", "3S 3C 3S"),
        ("two twos, 2 jokers", "2S 2H JK JK"),
        ("2, two kings", "2S KS KH"),
        ("A A joker", "AS AH JK"),
        ("K KS K", "KH KS KD"),
    ],
)
def test_counts_are_told_from_ranks_and_suits_come_in_rotation(text, cards):
    assert str(hf.Meld(text)) == cards


def test_open_suits_are_chosen_from_what_is_left():
    left = Counter(hf.parse_cards("KS KH KC KC 3D 3S"))
    assert written(choose_suits(read_cards("K K KS 3R 3"), left)) == "KC KH KS 3D 3S"
    assert written(left.elements()) == "KC"


def test_a_list_of_cards_takes_words_and_repeats_but_needs_suits():
    assert written(hf.parse_cards("Ten of Hearts, JKx2, 6 of clubs x2")) == "10H JK JK 6C 6C"
    with refused("'K' needs its suit, as in KS"):
        hf.parse_cards("Kx2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kings", "say how many kings, as in 3 kings or Kx3"),
        ("0 kings", "'0 KINGS' is not a repeat"),
        ("2 kings x2", "is not a repeat"),
        ("Kx", "'Kx' is not a repeat"),
        ("king of clovers", "'KING OF CLOVERS' is not a card"),
        ("one kings", "'ONE' is not a card"),
        ("Kx9999 " * 10_000, "at most 10,000 cards"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_counted_is_refused(text, cause):
    for read in (hf.Meld, lambda text: hf.Tally(held=text)):
        with pytest.raises(hf.HandAndFootError, match=cause):
            read(text)


def test_many_groups_cannot_unfold_into_millions_of_cards():
    with refused("notation may name at most 10,000 cards"):
        hf.parse_action("meld " + "/".join(["KSx9999"] * 1000))


def test_a_lone_number_in_words_is_not_taken_for_a_held_card():
    with refused("'five' could be a count: write a card's rank in digits"):
        hf.Tally(held="five")
