import copy
import pickle
import re

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import handandfoot as hf
from handandfoot.strategies import cards
from tests.support import refused, written


@given(cards())
def test_a_card_survives_notation_pickle_and_copy(card):
    twins = [hf.Card.parse(str(card)), hf.Card(card.rank, card.suit), copy.deepcopy(card)]
    twins += [hf.Card.parse(card.name), *hf.parse_cards(card.name)]
    twins += [pickle.loads(pickle.dumps(card)), eval(repr(card), {"Card": hf.Card})]
    assert set(twins) == {card}


def test_the_53_faces_are_wild_natural_or_threes():
    faces = set(hf.Deck.standard())
    assert len(faces) == 53
    assert written(sorted(card for card in faces if card.is_wild)) == "2C 2D 2H 2S JK"
    assert written(sorted(card for card in faces if card.is_red_three)) == "3D 3H"
    assert sum(card.is_natural for card in faces) == 44


def test_cards_and_ranks_sort_as_a_hand_is_fanned():
    assert written(sorted(hf.parse_cards("JK 2S AS 10S KS 9S 4S 3H"))) == "3H 4S 9S 10S KS AS 2S JK"
    assert sorted(hf.Rank) == list(hf.Rank)
    assert hf.Rank.TEN > hf.Rank.NINE >= hf.Rank.NINE <= hf.Rank.NINE
    assert not hf.Rank.TEN < hf.Rank.TEN
    with pytest.raises(TypeError):
        sorted([hf.Card.parse("AS"), "AS"])


def test_a_card_is_frozen_and_works_in_match():
    card = hf.Card.parse("QH")
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        card.rank = hf.Rank.KING
    match card:
        case hf.Card(hf.Rank.QUEEN, suit):
            assert suit is hf.Suit.HEARTS
        case _:
            pytest.fail("no match")


@pytest.mark.parametrize(
    "text",
    [
        "10H AS JK",
        "th as joker",
        " 10h,as ,, Joker\n",
        "10♥ A♠ jk",
        "T♥️A♠️🃏",
        "10♡\u00a0A♤\tJK",
        "\ufeff10 ❤️ A s JK",
    ],
)
def test_notation_as_people_type_it(text):
    assert written(hf.parse_cards(text)) == "10H AS JK"


@pytest.mark.parametrize("text", ["", "K", "1S", "11H", "KX", "JKS", "AS KS", "S"])
def test_what_is_not_one_card_is_refused(text):
    with refused(f"{text!r} is not a card: write a rank and a suit, such as AS or 10H, or JK"):
        hf.Card.parse(text)


def test_bad_parts_are_refused():
    with refused("a joker has no suit, and every other card has one"):
        hf.Card(hf.Rank.JOKER, hf.Suit.CLUBS)
    with refused("a joker has no suit, and every other card has one"):
        hf.Card(hf.Rank.ACE)
    with refused("'1' is not a rank: write 2 to 10, J, Q, K, A or JK"):
        hf.Card("1", "S")
    with refused("'X' is not a Suit: they are C, D, H, S"):
        hf.Card("A", "X")
    with refused("a rank must be a str, not int", TypeError):
        hf.Card(5, "S")
    with refused("notation must be a str, not NoneType", TypeError):
        hf.parse_cards(None)


def test_long_notation_is_refused_and_long_words_are_cut_short():
    with refused("notation may be at most 100,000 characters long"):
        hf.parse_cards("AS " * 33_334)
    with pytest.raises(hf.HandAndFootError, match=r"^'X{40}\.\.\.' is not a card"):
        hf.parse_cards("x" * 1000)


@given(st.text() | st.text("AKQJT1023SHDC♠♥\ufe0f ,"))
def test_any_text_is_cards_or_a_clear_error(text):
    try:
        read = hf.parse_cards(text)
    except hf.HandAndFootError as error:
        assert re.search("is not a (card|repeat)|needs its suit|say how many", str(error))
    else:
        assert hf.parse_cards(written(read)) == read


def test_cards_and_ranks_in_words():
    assert [card.name for card in hf.parse_cards("10H JK")] == ["ten of hearts", "joker"]
    assert [hf.Rank.SIX.plural, hf.Rank.KING.plural] == ["sixes", "kings"]
